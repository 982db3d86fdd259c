"""A real nginx, with the configuration that the manual gives."""

import os
import re
import shutil
import socket
from pathlib import Path

from tests.support.processes import Process, missing_program

ROOT = Path(__file__).parents[2]
_PATH = os.pathsep.join([os.environ["PATH"], "/usr/sbin", str(ROOT / ".tools/nginx/usr/sbin")])
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx(Process):
    def __init__(self, first, second):
        program = shutil.which("nginx", path=_PATH) or missing_program("nginx is not installed")
        super().__init__()
        self.url = f"http://127.0.0.1:{self.port}"
        manual = (ROOT / "docs" / "server/deploy.md").read_text("utf-8")
        (site,) = re.findall(r"```nginx\n(.*?)```", manual, re.DOTALL)
        ports = {"8000": self.port, "8001": first.port, "8002": second.port}
        site = re.sub(r"\b800\d\b", lambda found: str(ports[found[0]]), site)
        folders = "".join(f"{kind}_temp_path {kind};" for kind in _TEMPORARY)
        (self.directory / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid;"
            f"events {{ worker_connections 1024; }} http {{ {folders}\n{site} }}"
        )
        self.command = [program, "-p", self.directory, "-c", "nginx.conf", "-e", "stderr"]

    @property
    def access_log(self):
        return (self.directory / "parlour.log").read_text()

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
