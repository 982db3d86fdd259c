"""Redis with TLS, under Sentinel and as a cluster, made of real processes."""

import shutil
import subprocess

from tests.support.processes import RedisServer, free_port, missing_program, wait_for

SLOTS = 16384


def certificate(directory, name, address="127.0.0.1"):
    """A self-signed certificate, which is its own authority, and its key."""
    program = shutil.which("openssl") or missing_program("openssl is not installed")
    public, key = directory / f"{name}.crt", directory / f"{name}.key"
    curve = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"]
    request = ["req", "-x509", "-nodes", "-days", "2", *curve]
    names = ["-subj", f"/CN={name}", "-addext", f"subjectAltName=IP:{address}"]
    command = [program, *request, *names, "-out", public, "-keyout", key]
    subprocess.run(command, check=True, capture_output=True)
    return public, key


def tls_flags(public, key):
    """A TLS port, and the flags that open it. Clients must show the same certificate."""
    port = free_port()
    files = ["--tls-cert-file", public, "--tls-key-file", key, "--tls-ca-cert-file", public]
    return port, ["--tls-port", port, *files]


class Sentinel(RedisServer):
    def __init__(self, master_port, quorum, *settings, flags=()):
        super().__init__("--sentinel", *flags)
        lines = [
            f"sentinel monitor games 127.0.0.1 {master_port} {quorum}",
            "sentinel down-after-milliseconds games 1000",
            "sentinel failover-timeout games 3000",
            *settings,
        ]
        (self.directory / "sentinel.conf").write_text("\n".join(lines))
        self.command.insert(1, "sentinel.conf")


def ask(server, *command, **options):
    with server.client(decode_responses=True, **options) as client:
        return client.execute_command(*command)


class ClusterNode(RedisServer):
    def __init__(self, *flags):
        self.bus = free_port()
        super().__init__("--cluster-enabled", "yes", "--cluster-port", self.bus, *flags)

    @property
    def id(self):
        return ask(self, "CLUSTER", "MYID")

    def meet(self, other):
        ask(self, "CLUSTER", "MEET", "127.0.0.1", other.port, other.bus)


def form_cluster(masters, *spares):
    """Share the slots between `masters`. `spares` join with none."""
    nodes = [*masters, *spares]
    for number, node in enumerate(nodes):
        ask(node, "CLUSTER", "SET-CONFIG-EPOCH", number + 1)
    for number, node in enumerate(masters):
        first, end = (SLOTS * share // len(masters) for share in (number, number + 1))
        ask(node, "CLUSTER", "ADDSLOTS", *range(first, end))
    for number, node in enumerate(nodes):
        for other in nodes[:number]:
            node.meet(other)

    def agrees(node):
        known = ask(node, "CLUSTER", "NODES")
        met = len(known.splitlines()) == len(nodes) and "handshake" not in known
        return met and "cluster_state:ok" in ask(node, "CLUSTER", "INFO")

    wait_for(lambda: all(map(agrees, nodes)), 60, "the cluster")
