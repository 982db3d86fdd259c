"""The manifests on a real Kubernetes control plane: `make kubernetes-check`.

It has no nodes, so pods are admitted and never started.
"""

import json
import secrets
import subprocess

import pytest

from tests.deploy.pods import MANIFESTS, manifest
from tests.support.processes import Process, free_port, wait_for
from tests.support.programs import run


class Etcd(Process):
    def __init__(self):
        super().__init__()
        self.url, peers = (f"http://127.0.0.1:{port}" for port in (self.port, free_port()))
        self.command = ["etcd", "--listen-client-urls", self.url, "--listen-peer-urls", peers]
        self.command += ["--advertise-client-urls", self.url, "--unsafe-no-fsync"]
        self.command += [
            "--initial-advertise-peer-urls",
            peers,
            f"--initial-cluster=default={peers}",
        ]

    def answers(self):
        return "ready to serve client requests" in self.log


class ApiServer(Process):
    def __init__(self, etcd):
        super().__init__()
        token = secrets.token_hex()
        (self.directory / "tokens").write_text(f"{token},admin,1,system:masters\n")
        run("openssl", "genrsa", "-out", "accounts.key", "2048", cwd=self.directory)
        self.command = [
            "kube-apiserver",
            f"--etcd-servers={etcd.url}",
            f"--secure-port={self.port}",
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            "--endpoint-reconciler-type=none",
            "--cert-dir=.",
            "--token-auth-file=tokens",
            "--authorization-mode=RBAC",
            "--service-cluster-ip-range=10.0.0.0/24",
            "--service-account-issuer=parlour",
            "--service-account-key-file=accounts.key",
            "--service-account-signing-key-file=accounts.key",
        ]
        # A file of its own, so that kubectl cannot reach any cluster of the user's.
        self.config = self.directory / "kubeconfig"
        cluster = {
            "server": f"https://127.0.0.1:{self.port}",
            "certificate-authority": "apiserver.crt",
        }
        context = {"cluster": "test", "user": "admin", "namespace": "parlour"}
        config = {
            "clusters": [{"name": "test", "cluster": cluster}],
            "users": [{"name": "admin", "user": {"token": token}}],
            "contexts": [{"name": "test", "context": context}],
            "current-context": "test",
        }
        self.config.write_text(json.dumps(config))

    def kubectl(self, *arguments, given=None):
        """Any warning, such as of a deprecated field, is a failure."""
        command = ["kubectl", "--kubeconfig", self.config, "--cache-dir", self.directory / "cache"]
        command += ["--warnings-as-errors", *arguments]
        return subprocess.run(command, input=given, capture_output=True, text=True)

    def do(self, *arguments):
        done = self.kubectl(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def get(self, *arguments):
        return json.loads(self.do("get", *arguments, "--output=json"))

    def answers(self):
        return self.kubectl("get", "--raw=/readyz").returncode == 0


class Controllers(Process):
    def __init__(self, api):
        super().__init__()
        self._api = api
        self.command = ["kube-controller-manager", f"--kubeconfig={api.config}", "--secure-port=0"]
        self.command += ["--leader-elect=false", "--flex-volume-plugin-dir=plugins"]

    def answers(self):
        return self._api.get("serviceaccounts", "--all-namespaces")["items"]


@pytest.fixture(scope="module")
def cluster():
    with Etcd() as etcd, ApiServer(etcd) as api, Controllers(api):
        api.do("create", "namespace", "parlour")
        levels = [f"pod-security.kubernetes.io/{mode}=restricted" for mode in ("enforce", "warn")]
        api.do("label", "namespace", "parlour", *levels)
        api.do("apply", "--validate=strict", "--kustomize", MANIFESTS)
        wait_for(lambda: len(api.get("pods")["items"]) == 3, 60, "three pods to be admitted")
        yield api


def selected(cluster, labels):
    selector = ",".join(f"{name}={value}" for name, value in labels.items())
    return cluster.get("pods", "--selector", selector)["items"]


def test_the_ingress_leads_to_the_public_port_of_both_servers(cluster):
    (rule,) = cluster.get("ingress/parlour")["spec"]["rules"]
    backend = rule["http"]["paths"][0]["backend"]["service"]
    service = cluster.get("service", backend["name"])["spec"]
    (port,) = service["ports"]
    assert port["name"] == backend["port"]["name"]
    containers = [pod["spec"]["containers"][0] for pod in selected(cluster, service["selector"])]
    assert len(containers) == 2
    for container in containers:
        assert {"name": port["targetPort"], "containerPort": 8000, "protocol": "TCP"} in container[
            "ports"
        ]
        assert container["image"].startswith("registry.example.com/parlour:")


def test_redis_has_a_volume_and_lets_in_only_the_servers(cluster):
    (redis,) = selected(cluster, cluster.get("service/parlour-redis")["spec"]["selector"])
    (volume,) = redis["spec"]["volumes"]
    cluster.get("persistentvolumeclaim", volume["persistentVolumeClaim"]["claimName"])
    policy = cluster.get("networkpolicy/parlour-redis")["spec"]
    assert selected(cluster, policy["podSelector"]["matchLabels"]) == [redis]
    allowed = selected(cluster, policy["ingress"][0]["from"][0]["podSelector"]["matchLabels"])
    assert [pod["spec"]["containers"][0]["name"] for pod in allowed] == ["parlour", "parlour"]


def test_the_disruption_budget_counts_both_servers(cluster):
    def status():
        return cluster.get("poddisruptionbudget/parlour")["status"]

    wait_for(lambda: status()["expectedPods"] == 2)
    assert status()["desiredHealthy"] == 1


def test_no_secret_is_supplied(cluster):
    assert cluster.get("secrets")["items"] == []


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [({"comand": ["parlour"]}, "unknown field"), ({"securityContext": {}}, "PodSecurity")],
)
def test_a_faulty_manifest_would_be_noticed(cluster, fault, complaint):
    deployment = manifest("Deployment")
    deployment["spec"]["template"]["spec"]["containers"][0].update(fault)
    flags = ["--validate=strict", "--dry-run=server", "--filename=-"]
    done = cluster.kubectl("apply", *flags, given=json.dumps(deployment))
    assert done.returncode != 0 and complaint in done.stderr
