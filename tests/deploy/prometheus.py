"""A real Prometheus, with the alert rules loaded."""

import json
import os
import shutil

import httpx

from tests.support.processes import Process, missing_program
from tests.support.programs import ROOT

RULES = ROOT / "deploy/monitoring/alerts.yaml"
_PATH = os.pathsep.join([os.environ["PATH"], str(ROOT / ".tools/prometheus/usr/bin")])


def program(name):
    return shutil.which(name, path=_PATH) or missing_program(f"{name} is not installed")


class Prometheus(Process):
    def __init__(self, scraped_port):
        path = program("prometheus")
        super().__init__()
        targets = [{"targets": [f"127.0.0.1:{scraped_port}"]}]
        config = {
            "global": {"scrape_interval": "1s", "evaluation_interval": "1s"},
            "rule_files": [str(RULES)],
            "scrape_configs": [{"job_name": "games", "static_configs": targets}],
        }
        (self.directory / "config").write_text(json.dumps(config))
        self.command = [path, "--config.file=config", "--storage.tsdb.path=data"]
        self.command += [f"--web.listen-address=127.0.0.1:{self.port}"]
        self._http = httpx.Client(base_url=f"http://127.0.0.1:{self.port}", trust_env=False)

    def series(self, query):
        """The labels of each series in the answer."""
        reply = self._http.get("/api/v1/query", params={"query": query})
        assert reply.is_success, f"{query}: {reply.text}"
        return [each["metric"] for each in reply.json()["data"]["result"]]

    def answers(self):
        try:
            return self._http.get("/-/ready").is_success
        except httpx.TransportError:
            return False

    def __exit__(self, *exception):
        self._http.close()
        super().__exit__(*exception)
