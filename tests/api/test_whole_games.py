"""Both games from start to finish, with requests alternating between two replicas."""

import itertools
import json
import subprocess
import sys

import pytest

from tests.support.playing import TIGER, follow_first_offer
from tests.support.seats import ok, table


def replayed(record):
    command = [sys.executable, "-m", "parlour_server", "replay", "-"]
    return subprocess.run(command, input=json.dumps(record), capture_output=True, text=True)


def test_the_publishers_tiger_example_replays(replicas):
    turn = itertools.cycle(replicas)
    guide, *seekers = table(replicas[0], "master_word", 4, first_card=1)
    guide.act("master_word.begin")
    for number, (clues, tokens) in enumerate(TIGER, 1):
        for seeker, clue in zip(seekers, clues, strict=True):
            view = seeker.via(next(turn)).act("master_word.clue", text=clue)
            assert (view["state"]["hint"], view["state"]["word"]) == ("Animal", None)
        view = guide.via(next(turn)).act("master_word.tokens", count=tokens)
        if number == 4:
            guide.act("master_word.joker", card=view["state"]["rows"][2]["cards"][1]["id"])
    seekers[0].act("master_word.clue", text="Panther")
    state = seekers[1].act("master_word.solution", text="Tiger")["state"]

    assert state["result"] == {
        "won": True,
        "reason": "solved",
        "rank": "bloodhound",
        "own_card": False,
    }
    assert [row["tokens"] for row in state["rows"]] == [2, 0, 1, 1, 3, None]
    cards = [card for row in state["rows"] for card in row["cards"]]
    assert [card["text"] for card in cards if card["joker"]] == ["Can swim"]

    record = ok(seekers[2].get("/records/1"))
    story = replayed(record)
    assert story.returncode == 0, story.stderr
    assert 'Al played the Joker on "Can swim".' in story.stdout
    record["result"]["rank"] = "master_fox"
    forged = replayed(record)
    assert forged.returncode == 1
    assert "The result differs" in forged.stderr


@pytest.mark.parametrize(("players", "options"), [(2, {}), (4, {}), (6, {"teams": 3})])
def test_muse_is_played_to_the_end_from_its_offers_alone(replicas, players, options):
    turn = itertools.cycle(replicas)
    seats = {seat.id: seat for seat in table(replicas[0], "muse", players, **options)}
    view = seats["p1"].view()
    while view["status"] == "playing":
        mover = seats[view["waiting_for"][0]].via(next(turn))
        view = follow_first_offer(mover)

    state = view["state"]
    best = max(len(team["claimed"]) for team in state["teams"])
    assert best == 5 if state["result"]["winner"] else len(state["set_aside"]) == 3
    picture = replicas[0].http.get(state["turns"][0]["table"][0]["image"])
    assert picture.headers["content-type"] == "image/svg+xml"
    assert replayed(ok(seats["p1"].get("/records/1"))).returncode == 0
