"""Other people's tools take the OpenAPI document, and the clients that they make play a game."""

import json
import re
import shutil
import sys

import pytest

from tests.contract import document
from tests.interop.game import PLAYERS, TRANSCRIPT
from tests.support.programs import ROOT, node_tool, run

pytestmark = pytest.mark.slow


def test_redocly_finds_no_fault():
    quiet = {"REDOCLY_TELEMETRY": "off", "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true"}
    report = json.loads(run(node_tool("redocly"), "lint", "--format=json", document.FILE, **quiet))
    # Probes and lists take no input, and so have no 4xx.
    found = [each["message"] for each in report["problems"] if "4XX" not in each["message"]]
    # `Event` is for people's own code: the stream's type has its members.
    assert found == ['Component: "Event" is never used.']


def test_openapi_python_client(spec, any_server, tmp_path):
    # Its hooks would only reformat the code.
    (tmp_path / "config.yml").write_text("post_hooks: []")
    command = [sys.executable, "-m", "openapi_python_client", "generate", "--path", spec]
    said = run(*command, "--config", "config.yml", cwd=tmp_path, with_errors=True)
    # It knows no media type for a file but application/octet-stream, which uploads can use.
    warnings = re.findall(r"WARNING.*\s+(.*)", said)
    assert [each for each in warnings if not re.search("Unsupported content.type", each)] == []
    assert "Unable to" not in said
    played = run(
        sys.executable,
        PLAYERS / "play.py",
        any_server.url,
        PYTHONPATH=str(tmp_path / "parlour-client"),
    )
    assert played.splitlines() == TRANSCRIPT


def test_hey_api_with_zod(spec, any_server, tmp_path):
    plugins = ["@hey-api/client-fetch", "zod", {"name": "@hey-api/sdk", "validator": True}]
    output = {"path": "client", "importFileExtension": ".js"}
    settings = {"input": str(spec), "output": output, "plugins": plugins}
    (tmp_path / "openapi-ts.config.mjs").write_text(f"export default {json.dumps(settings)};")
    (tmp_path / "package.json").write_text('{"type": "module"}')
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    shutil.copy(PLAYERS / "play.ts", tmp_path)
    run(node_tool("openapi-ts"), cwd=tmp_path)
    flags = ["--strict", "--skipLibCheck", "--module", "nodenext", "--types", "node"]
    run(node_tool("tsc"), *flags, "play.ts", cwd=tmp_path)
    assert run("node", "play.js", any_server.url, cwd=tmp_path).splitlines() == TRANSCRIPT
