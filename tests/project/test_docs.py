"""The manual agrees with the code."""

import re
from pathlib import Path

import pytest

from parlour_server.api import request
from parlour_server.api.limits import rates
from parlour_server.api.streaming import stream
from parlour_server.cli.serve import serve
from parlour_server.engine.bots import pool
from parlour_server.engine.operations import inputs
from parlour_server.rules import cards
from parlour_server.sessions import limits

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
DEPLOY = (ROOT / "docs" / "server/deploy.md").read_text("utf-8")
LIMITS = (ROOT / "docs" / "server/limits.md").read_text("utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")(?!\w+:|#)([^)#"]+)', page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_sections_name_real_headings(page):
    def anchors(file):
        text = (page.parent / file if file else page).read_text("utf-8")
        headings = re.findall(r"^#+ (.+)", text, re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}

    links = re.findall(r"\]\((?!\w+:)([^)#]*)#([^)]+)", page.read_text("utf-8"))
    assert [(file, anchor) for file, anchor in links if anchor not in anchors(file)] == []


def test_every_flag_is_described():
    flags = [param.opts[0] for param in serve.params]
    assert [flag for flag in flags if f"`{flag}" not in DEPLOY + LIMITS] == []


@pytest.mark.parametrize(
    ("what", "limit"),
    [
        ("a JSON body", inputs.MAX_JSON_BYTES),
        ("its nesting", inputs.MAX_JSON_DEPTH),
        ("a pause while", request.MAX_PAUSE_SECONDS),
        ("a name", limits.MAX_NAME_LENGTH),
        ("a Master Word card", cards.MAX_WORD_LENGTH),
        ("a Muse clue", cards.MAX_CLUE_LENGTH),
        ("a chat message", limits.MAX_MESSAGE_LENGTH),
        ("an idempotency key", inputs.MAX_KEY_LENGTH),
        ("members", limits.MAX_MEMBERS),
        ("one player's", limits.MAX_ACTIONS_EACH_GAME),
        ("one member's streams", limits.MAX_STREAMS_EACH_MEMBER),
        ("a stream whose", stream.STALL_SECONDS),
        ("a bot's", limits.MAX_BOT_PAUSE_SECONDS),
        ("one bot's moves", limits.MAX_BOT_MOVES_EACH_STEP),
        ("bots thinking", pool.MAX_THINKING_AT_ONCE),
        ("chat that is kept", limits.MESSAGES_KEPT),
        ("records", limits.RECORDS_KEPT),
        ("idempotency keys", limits.RECEIPTS_KEPT),
    ],
)
def test_a_limit_is_stated(what, limit):
    assert re.search(rf"^\| {what}[^|]*\| {limit:,} ", LIMITS, re.MULTILINE)


@pytest.mark.parametrize("rate", [rates.TOKEN, rates.CREATIONS, rates.UPLOADS, rates.WRONG_CODES])
def test_a_rate_is_stated(rate):
    assert f"| {rate.most} in {rate.seconds} seconds |" in LIMITS
    assert f"its first {rates.UNCOUNTED_REQUESTS} in" in LIMITS


@pytest.mark.parametrize(
    "flag",
    [p for p in serve.params if p.name.startswith(("table_", "address_", "upload_"))],
    ids=str,
)
def test_a_limit_that_is_a_setting_is_stated(flag):
    assert f"| `{flag.opts[0]}` | {flag.default:,} |" in LIMITS


def test_every_guarantee_names_tests_that_exist():
    table = (ROOT / "docs" / "guarantees.md").read_text("utf-8")
    rows = [line for line in table.splitlines() if line.startswith("| ")][1:]
    for row in rows:
        named = re.findall(r"`(\w+/test_\w+\.py)(?:::(\w+))?`", row)
        assert named, row
        for file, test in named:
            assert f"def {test or 'test_'}" in (ROOT / "tests" / file).read_text("utf-8")
