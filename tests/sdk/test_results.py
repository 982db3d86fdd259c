"""Winners, standings and Muse's timer, through the engine and the SDK."""

import pytest

from parlour_sdk import Client, history, models
from parlour_sdk.agents import describe
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.play.replay import read_record, replay
from tests.support import seats
from tests.support.processes import wait_for
from tests.support.steady import SteadyServer


def test_standings_outlast_a_change_of_game():
    with Client.local() as client:
        al = client.muse.create("Al", seconds=30)
        others = [client.muse.join(al.code, name) for name in ("Bo", "Cy")]
        al.start()
        client.advance(3600)
        view = al.view()
        assert (view.options.seconds, view.result.winner) == (30, None)
        assert "ran out of time" in describe(view)
        entries = al.history()
        missed = [each.missing for each in entries if isinstance(each, history.MuseTurnMissed)]
        assert missed == ["clue"] * 3 and entries[-1].winners == al.record().winners == []
        al.rematch()
        client.resume(al.code, al.token).set_game("master_word")
        guide, bo, cy = (client.master_word.resume(al.code, each.token) for each in (al, *others))
        guide.start()
        guide.begin()
        for seeker in (bo, bo, cy, cy):
            seeker.clue("Zzz")
        guide.tokens(0)
        bo.solution(guide.view().word)
        assert guide.view().standings == [models.Standing(f"p{n}", 2, 1) for n in (1, 2, 3)]


@pytest.fixture
def steady():
    with SteadyServer(environment={"PARLOUR_BOT_MODEL": "off"}) as server:
        yield server


def test_a_bot_plays_on_past_a_silent_player_and_the_record_names_it(steady):
    host = seats.create(steady, "muse", age=5, options={"seconds": 600, "misses": 2})
    host.act("session.add_bot", pause=0)
    view = host.act("session.start")
    while view["status"] == "playing":
        wait_for(lambda: host.view()["waiting_for"] == [host.id], what="the bot's moves")
        view = steady.skip(600, host)
    first, second = host.state()["turns"]
    assert (first["clue"]["text"], second["guess"]) == (None, "") and second["clue"]["text"]
    catalog = Catalog.installed()
    record = read_record(host.get("/records/1").content, catalog)
    assert [player.bot for player in record.players] == [False, True]
    assert list(replay(record, catalog.games["muse"]))[-1].state.result == record.result
