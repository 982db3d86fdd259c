"""`schemathesis run`, with all its checks and phases, against a real server."""

import json
import os
import subprocess
import sys

import pytest

from tests.contract import document
from tests.support.processes import ADMIN_KEY, BACKEND_KEY, Server

pytestmark = pytest.mark.slow

SPEC = document.load()
OPERATIONS = set(document.by_id(SPEC))
# Set CONTRACT_SEED and CONTRACT_EXAMPLES for another or a longer run.
SEED = os.environ.get("CONTRACT_SEED", "1")
EXAMPLES = int(os.environ.get("CONTRACT_EXAMPLES", "20"))
CONFIG = f"""{(document.ROOT / "schemathesis.toml").read_text()}
[phases.fuzzing.generation]
max-examples = {EXAMPLES}

[phases.stateful.generation]
max-examples = {EXAMPLES // 4}

# Each upload starts a process to read it.
[[operations]]
include-operation-id = "uploadDeck"
phases.fuzzing.generation.max-examples = {EXAMPLES // 4}
"""
# What Schemathesis sends next depends on the answers, so the server is seeded too.
SEEDED_SERVER = f"""
import random, types
from unittest.mock import patch
for module in "sessions.members.credentials", "sessions.play.transitions", "decks.library.library":
    draw = lambda size, chance=random.Random(module + "{SEED}"): chance.randbytes(size).hex()
    seeded = types.SimpleNamespace(token_hex=draw, token_urlsafe=draw)
    patch(f"parlour_server.{{module}}.secrets", seeded).start()
"""


def schemathesis(server, directory, *flags, spec=None):
    """Gives the finished process, and the calls that it made."""
    log = directory / "calls"
    log.touch()
    (directory / "schemathesis.toml").write_text(CONFIG)
    command = [sys.executable, "-m", "schemathesis.cli", "run"]
    command += [spec or f"{server.url}/openapi.json", "--url", server.url, "--checks", "all"]
    # Its health checks time the generation, which a busy machine would fail.
    command += ["--seed", SEED, "--suppress-health-check", "too_slow"]
    environment = {
        "SCHEMATHESIS_HOOKS": "tests.contract.hooks",
        "PYTHONPATH": str(document.ROOT),
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
        "NO_PROXY": "127.0.0.1",
        "CONTRACT_LOG": str(log),
    }
    process = subprocess.run(
        [*command, "--request-timeout", "60", *flags],
        cwd=directory,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    return process, [json.loads(line) for line in log.read_text().splitlines()]


def accepted(calls, key, *phases):
    chosen = (call for call in calls if call["status"] < 300 and call["phase"] in phases)
    return {call[key] for call in chosen} - {None}


@pytest.fixture(scope="module")
def own_server(redis_server):
    flags = ["--redis", redis_server.url, "--redis-prefix", "contract:", "--admin-key", ADMIN_KEY]
    with Server(*flags, "--backend-key", BACKEND_KEY).patched(SEEDED_SERVER) as server:
        yield server
        assert "Traceback" not in server.log, server.log


@pytest.mark.timeout(1200)
def test_it_finds_nothing_and_gets_past_the_tokens(own_server, tmp_path):
    process, calls = schemathesis(own_server, tmp_path)
    assert process.returncode == 0, process.stdout
    for phase in ("coverage", "fuzzing"):
        assert {call["operation"] for call in calls if call["phase"] == phase} == OPERATIONS
    assert accepted(calls, "operation", "examples", "coverage", "fuzzing") == OPERATIONS
    assert accepted(calls, "action", "examples") == document.action_types(SPEC)
    roles = {"muse", "artist", "rival", "onlooker", "guide", "seeker", "spectator"}
    assert accepted(calls, "role", "examples", "coverage", "fuzzing", "stateful") == roles
    by_back_end = accepted(calls, "by_back_end", "examples", "coverage", "fuzzing")
    assert by_back_end >= {"createSession", "joinSession", "act"}
    assert accepted(calls, "role", "stateful"), "No scenario got past a token."


def test_it_finds_what_is_planted(own_server, tmp_path):
    spec = document.load()
    operations = document.by_id(spec)
    operations["listGames"]["security"] = [{"token": []}]
    del operations["listDecks"]["responses"]["200"]
    operations["listDecks"]["responses"]["204"] = {"description": "Nothing."}
    spec["components"]["schemas"]["Health"]["properties"]["status"]["enum"] = ["fine"]
    operations["listMessages"]["parameters"][1]["schema"] |= {"minimum": -5, "maximum": 5}
    (tmp_path / "planted.json").write_text(json.dumps(spec))
    chosen = "^(listGames|listDecks|getHealth|listMessages)$"
    flags = [
        "--phases",
        "coverage",
        "--continue-on-failure",
        "--include-operation-id-regex",
        chosen,
    ]
    process, _ = schemathesis(own_server, tmp_path, *flags, spec="planted.json")
    assert process.returncode == 1, process.stdout
    for complaint in (
        "without authentication",
        "Undocumented status code",
        "Response violates schema",
        "Schema-valid request rejected",
        "Schema-violating request accepted",
    ):
        assert complaint in process.stdout
