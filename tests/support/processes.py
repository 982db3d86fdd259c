"""Real server and Redis processes, on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

NO_REDIS = "redis-server is not installed (apt-get install redis-server, or brew install redis)"
ADMIN_KEY = "a key for the tests"
BACKEND_KEY = "the back end of the tests"
_WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:])
_WORKERS = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1"))
# A port must stay free while its process restarts. So these lie below the range of outgoing ports,
# and a run's workers, who share a parent, never try the same one. Browsers refuse port 10080.
_PORTS = iter(range(11_000 + os.getppid() * 7919 % 15_000 + _WORKER, 32_000, _WORKERS))


def free_port():
    for port in _PORTS:
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port
    raise RuntimeError("No port is free.")


def wait_for(condition, seconds=30, what="the condition"):
    """Poll until the condition gives something true, and return that."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.03)
    return result


def missing_program(reason):
    """Skip what needs a program that is not installed; in CI nothing may be skipped."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


class Process:
    """A process group that can be killed and started again. Use it in a `with`."""

    def __init__(self, port=None):
        self.port = port or free_port()
        self.directory = Path(tempfile.mkdtemp(prefix="parlour-test-"))
        self.command, self.environment, self.process = [], {}, None

    @property
    def log(self):
        return (self.directory / "log").read_text(errors="replace")

    def start(self, wait=True):
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("PARLOUR_") and name not in ("PORT", "REDIS_URL")
        }
        with (self.directory / "log").open("ab") as log:
            self.process = subprocess.Popen(
                [str(word) for word in self.command],
                cwd=self.directory,
                env=inherited | self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self.wait_until_up() if wait else self

    def wait_until_up(self):
        def up():
            assert self.process.poll() is None, f"{self.command[0]} exited:\n{self.log}"
            return self.answers()

        wait_for(up, 90, f"port {self.port}")
        return self

    def answers(self):
        raise NotImplementedError

    def signal(self, number):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, number)

    def kill(self):
        """kill -9, workers included."""
        if self.process and self.process.returncode is None:
            self.signal(signal.SIGKILL)
            self.process.wait()

    def terminate(self):
        """Shut down as a deploy would."""
        self.process.terminate()
        self.process.wait(30)

    def __enter__(self):
        try:
            return self if self.process else self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *exception):
        self.kill()
        shutil.rmtree(self.directory, ignore_errors=True)


class RedisServer(Process):
    def __init__(self, *flags, port=None):
        program = shutil.which("redis-server") or missing_program(NO_REDIS)
        super().__init__(port)
        self.command = [program, "--port", self.port, "--bind", "127.0.0.1", "--save", "", *flags]
        self.url = f"redis://127.0.0.1:{self.port}"

    def client(self, **options):
        return redis.Redis(
            "127.0.0.1", self.port, protocol=2, retry=Retry(NoBackoff(), 0), **options
        )

    def answers(self):
        try:
            with self.client(socket_timeout=2) as client:
                return client.ping()
        except redis.AuthenticationError:
            return True
        except redis.RedisError:
            return False


class Server(Process):
    """`parlour serve` with these flags. With no --redis or --data, it has a file of its own."""

    def __init__(self, *flags, rate_limits=False, environment=None, port=None):
        super().__init__(port)
        self.command = [sys.executable, "-m", "parlour_server", "serve", "--port", self.port]
        self.command += [*flags, *(() if rate_limits else ["--no-rate-limits"])]
        self.environment = environment or {}
        self.url = f"http://127.0.0.1:{self.port}"
        # It speaks no TLS, and loading the certificates would take longer than most tests.
        self.http = httpx.Client(base_url=self.url, timeout=40, trust_env=False, verify=False)

    def patched(self, source):
        """Run this Python first, to shorten a wait or plant a fault. Call it before `start`."""
        self.command[1:3] = ["-c", f"{source}\nfrom parlour_server.cli import main\nmain()"]
        return self

    def open_streams(self, headers=None):
        """With long polls, as /metrics counts them."""
        metrics = self.http.get("/metrics", headers=headers).text
        return int(float(metrics.partition("\nparlour_streams ")[2].split()[0]))

    def answers(self):
        try:
            return self.http.get("/healthz").is_success
        except httpx.TransportError:
            return False

    def __exit__(self, *exception):
        self.http.close()
        super().__exit__(*exception)
