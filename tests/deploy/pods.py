"""The manifests' containers as plain processes, with their own commands, variables and probes."""

import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import yaml

from tests.support.processes import NO_REDIS, Process, free_port, missing_program
from tests.support.programs import ROOT

MANIFESTS = ROOT / "deploy/kubernetes"


def manifest(kind):
    """The first object of this kind."""
    files = yaml.safe_load((MANIFESTS / "kustomization.yaml").read_text())["resources"]
    objects = (
        each for file in files for each in yaml.safe_load_all((MANIFESTS / file).read_text())
    )
    return next(each for each in objects if each["kind"] == kind)


class Pod(Process):
    """Only addresses differ from the manifest: hosts are loopback, and ports are free ones."""

    def __init__(self, kind, password, ports):
        super().__init__()
        self._ports = ports
        self.template = manifest(kind)["spec"]["template"]
        (self.container,) = self.template["spec"]["containers"]
        self.command = [self._local(word) for word in self.container["command"]]
        variables = {}
        for each in self.container["env"]:
            if "value" in each:
                text = self._local(each["value"])
                value = re.sub(r"\$\((\w+)\)", lambda found: variables[found[1]], text)
            else:
                secret = each["valueFrom"]["secretKeyRef"]
                value = {("parlour", "REDIS_PASSWORD"): password}[secret["name"], secret["key"]]
            variables[each["name"]] = value
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        self.environment = variables | {"PATH": path}

    def port_named(self, name):
        numbers = {each["name"]: each["containerPort"] for each in self.container["ports"]}
        return self._ports[str(numbers[name])]

    def passes(self, name):
        probe = self.container[name]
        seconds = probe["timeoutSeconds"]
        if "exec" in probe:
            command = [self._local(word) for word in probe["exec"]["command"]]
            done = subprocess.run(
                command, env=self.environment, capture_output=True, timeout=seconds
            )
            return done.returncode == 0
        if "tcpSocket" in probe:
            with socket.socket() as client:
                port = self.port_named(probe["tcpSocket"]["port"])
                return client.connect_ex(("127.0.0.1", port)) == 0
        url = f"http://127.0.0.1:{self.port_named(probe['httpGet']['port'])}"
        try:
            reply = httpx.get(url + probe["httpGet"]["path"], timeout=seconds, trust_env=False)
        except httpx.TransportError:
            return False
        return reply.is_success

    def answers(self):
        return self.passes("readinessProbe")

    def _local(self, text):
        text = re.sub(r"0\.0\.0\.0|parlour-redis", "127.0.0.1", text)
        return re.sub(r"\b\d{4}\b", lambda found: str(self._ports[found[0]]), text)


class RedisPod(Pod):
    def __init__(self, password):
        shutil.which("redis-server") or missing_program(NO_REDIS)
        super().__init__("StatefulSet", password, {"6379": free_port()})
        self.port = self.port_named("redis")


class ServerPod(Pod):
    def __init__(self, password, redis):
        ports = {"8000": free_port(), "9000": free_port(), "6379": redis.port}
        super().__init__("Deployment", password, ports)
        self.port = ports["8000"]
        self.environment["PARLOUR_PORT"] = str(self.port)
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=40, trust_env=False)
        self.metrics_port = ports[self.template["metadata"]["annotations"]["prometheus.io/port"]]

    def __exit__(self, *exception):
        self.http.close()
        super().__exit__(*exception)
