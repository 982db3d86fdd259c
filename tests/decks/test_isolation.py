"""Uploads are read in child processes."""

import asyncio
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
import uvloop

from parlour_server.decks import limits
from parlour_server.decks.errors import DeckError, DeckTooLarge
from parlour_server.decks.isolation import read_deck_apart
from parlour_server.decks.kinds.built_in import BUILT_IN, WORDS
from tests.decks.files import CARDS, TABLES, as_csv, as_xlsx
from tests.support.processes import wait_for

# Its reader gets a pipe that the test holds open, so it can only end by noticing the death.
SERVER = """
import asyncio, subprocess
from parlour_server.decks.isolation import read_deck_apart
from parlour_server.decks.kinds.built_in import WORDS
run = subprocess.run
subprocess.run = lambda command, input, **options: run(command, **options)
asyncio.run(read_deck_apart(b"", WORDS))
"""


def children(pid):
    found = []
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            found += map(int, listing.read_text().split())
    return found


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def test_every_kind_is_read_under_uvloop_by_a_bounded_number_of_children():
    before, most = set(children(os.getpid())), 0

    async def read_all():
        nonlocal most
        reads = asyncio.gather(*(read_deck_apart(as_xlsx(TABLES[k]), BUILT_IN[k]) for k in TABLES))
        while not reads.done():
            most = max(most, len(set(children(os.getpid())) - before))
            await asyncio.sleep(0.005)
        return await reads

    assert [reading.cards for reading in uvloop.run(read_all())] == list(CARDS.values())
    assert 1 <= most <= limits.MAX_READERS < len(TABLES)


def test_warnings_and_refusals_come_back_as_they_are():
    assert "duplicate" in asyncio.run(read_deck_apart(b"A,B\nA,B", WORDS)).warnings[1]
    with pytest.raises(DeckError, match="Row 1: the word") as refusal:
        asyncio.run(read_deck_apart(b"Noise,?!", WORDS))
    assert not isinstance(refusal.value, DeckTooLarge)
    with pytest.raises(DeckTooLarge, match="columns"):
        asyncio.run(read_deck_apart(b"hint,word\n" + b"a," * 1000, WORDS))


def test_a_reader_that_runs_out_of_time_is_ended(monkeypatch):
    monkeypatch.setattr(limits, "MAX_READ_SECONDS", 0)
    before = set(children(os.getpid()))
    with pytest.raises(DeckTooLarge, match="too long"):
        asyncio.run(read_deck_apart(as_csv(TABLES["words"]), WORDS))
    assert set(children(os.getpid())) <= before


def test_a_reader_does_not_outlive_a_killed_server():
    with subprocess.Popen([sys.executable, "-c", SERVER], stdin=subprocess.PIPE) as server:
        try:
            (reader,) = wait_for(lambda: children(server.pid))
            # Its second thread starts just before it begins to read.
            wait_for(lambda: len(list(Path(f"/proc/{reader}/task").iterdir())) > 1)
        finally:
            server.send_signal(signal.SIGKILL)
        assert wait_for(lambda: not is_running(reader))
