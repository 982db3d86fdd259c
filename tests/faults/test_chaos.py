"""The chaos run. For the long one: `PARLOUR_SOAK=long pytest -s tests/faults/test_chaos.py`."""

import asyncio
import copy
import gc
import os
import resource

import pytest

from tests.faults.chaos import Chaos
from tests.faults.crowd import FULL_GAMES, SHORT_GAMES

LONG = os.environ.get("PARLOUR_SOAK") == "long"
TABLES = 200
KINDS, ROUNDS, MOVES_BETWEEN = (FULL_GAMES, 10, 200) if LONG else (SHORT_GAMES, 1, 20)
OPEN_FILES = 8192

pytestmark = [pytest.mark.slow, pytest.mark.timeout(3600 if LONG else 600)]


@pytest.fixture(scope="module")
def chaos():
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(OPEN_FILES, hard)), hard))
    with Chaos(TABLES, KINDS) as run:
        # The bots are the bottleneck, and would spend much of their time collecting garbage.
        run.callback(gc.set_threshold, *gc.get_threshold())
        gc.set_threshold(100_000)
        run.start()
        print(f"\n{asyncio.run(run.run(ROUNDS, MOVES_BETWEEN))}")
    return run


def test_no_acknowledged_move_is_lost_or_doubled_and_no_stream_is_left_behind(chaos):
    outcome = chaos.outcome
    assert [fault for table in outcome.tables for fault in table.ledger.broken_promises()] == []
    assert "Traceback" not in outcome.logs, outcome.logs
    assert all(table.ledger.records for table in outcome.tables)


def test_every_fault_struck_in_mid_play(chaos):
    outcome = chaos.outcome
    assert outcome.games_at_once >= 200
    assert {table.game for table in outcome.tables} == {"muse", "master_word"}
    assert [strike.fault for strike in outcome.strikes] == list(chaos.faults) * ROUNDS
    for strike in outcome.strikes:
        assert strike.victims > 0, strike
        assert strike.games_in_play >= TABLES // 4, strike


def actions(ledger):
    return ledger.records[1]["actions"]


def reader(ledger):
    return next(iter(ledger.final_views))


DAMAGE = {
    "lost move": (lambda ledger: actions(ledger).pop(0), "Moves"),
    "doubled move": (lambda ledger: actions(ledger).append(actions(ledger)[0]), "Moves"),
    "changed move": (lambda ledger: actions(ledger)[0]["action"].update(type="other"), "Moves"),
    "lost game": (lambda ledger: ledger.records.pop(1), "Moves"),
    "lost message": (lambda ledger: ledger.chat.pop(), "Chat"),
    "doubled message": (lambda ledger: ledger.chat.append(ledger.chat[0]), "Chat"),
    "skipped message": (lambda ledger: ledger.streamed_chat[reader(ledger)].pop(), "once"),
    "skipped entry": (lambda ledger: ledger.streamed_history[reader(ledger)].pop(-2), "history"),
    "older view": (lambda ledger: ledger.streamed_versions[reader(ledger)].append(1), "backwards"),
    "stale view": (lambda ledger: ledger.streamed_view[reader(ledger)].update(step=0), "final"),
    "500": (lambda ledger: ledger.statuses.append(500), "500"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_the_checker_notices(chaos, damage):
    ledger = copy.deepcopy(next(t.ledger for t in chaos.outcome.tables if t.ledger.chat))
    spoil, complaint = DAMAGE[damage]
    assert not ledger.broken_promises()
    spoil(ledger)
    assert any(complaint in each for each in ledger.broken_promises())
