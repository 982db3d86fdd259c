"""The example game, built and installed where only these tests' processes find it."""

import os
import subprocess
import sys

import pytest

from parlour_sdk import Client
from tests.kit.example import FOLDER
from tests.support.processes import Server


@pytest.fixture(scope="module")
def with_plugin(tmp_path_factory):
    """Environment variables for a process that is to have the plugin."""
    target = tmp_path_factory.mktemp("plugin")
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]
    command = [sys.executable, "-m", "pip", "install", *offline, "--target", target, FOLDER]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return {"PYTHONPATH": os.pathsep.join(filter(None, [str(target), os.getenv("PYTHONPATH")]))}


@pytest.fixture(scope="module")
def plugin_server(with_plugin):
    with Server(environment=with_plugin) as server:
        yield server
        assert "Traceback" not in server.log, server.log


@pytest.fixture
def client(plugin_server):
    with Client(plugin_server.url) as client:
        yield client
