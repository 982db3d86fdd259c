"""A game from another package gets all that the server has, through the SDK's untyped seat."""

import json
import os
import subprocess
import sys
from contextlib import closing

import msgspec
import pytest
from jsonschema import Draft202012Validator

from parlour_sdk import Conflict, NotFound, RuleViolation
from parlour_server.api.openapi.document import document
from parlour_server.sessions.catalog import Catalog
from tests.kit.example import FOLDER, cuckoo


def flock(client, **options):
    host = client.create("cuckoo", "Al", options=options)
    seats = [host, *(client.join(host.code, name) for name in ("Bo", "Cy", "Di"))]
    host.start()
    return seats


def by_role(seats):
    (impostor,) = (seat for seat in seats if seat.view().you.role == "cuckoo")
    return impostor, [seat for seat in seats if seat is not impostor]


def sing(seats):
    for seat in seats:
        seat.act({"type": "cuckoo.sing", "text": f"Tweet from {seat.name}"})


def unmask(seats):
    impostor, birds = by_role(seats)
    sing(seats)
    impostor.act({"type": "cuckoo.vote", "player": birds[0].id})
    return [bird.act({"type": "cuckoo.vote", "player": impostor.id}) for bird in birds][-1]


def replay(record, environment):
    command = [sys.executable, "-m", "parlour_server", "replay", "-"]
    text = msgspec.json.encode(record).decode()
    return subprocess.run(
        command, input=text, capture_output=True, text=True, env=os.environ | environment
    )


def test_the_example_is_under_200_lines():
    assert len((FOLDER / "parlour_cuckoo.py").read_text().splitlines()) < 200


def test_only_a_server_with_the_package_has_the_game(client):
    games = {game.id: game for game in client.games()}
    assert sorted(games) == ["cuckoo", "master_word", "muse"]
    assert games["cuckoo"].options_schema["properties"]["seconds"]["default"] == 60
    assert "cuckoo" not in Catalog.installed().games


def test_the_guides_snippet_runs(plugin_server):
    guide = (FOLDER.parents[1] / "docs" / "games/plugins.md").read_text()
    snippet = guide.split("```python\n")[1].split("```")[0]
    names = {}
    exec(snippet.replace("http://127.0.0.1:8000", plugin_server.url), names)
    assert names["view"].game == "cuckoo"


def test_a_whole_game_is_played_and_its_record_replays(client, with_plugin):
    seats = flock(client, seconds=3600)
    with pytest.raises(NotFound):
        seats[0].record()
    view = unmask(seats)
    assert (view.status, view.state["result"]) == ("finished", {"winner": "birds"})

    record = seats[1].record()
    assert sorted(player.role for player in record.players) == ["bird", "bird", "bird", "cuckoo"]
    story = replay(record, with_plugin)
    assert story.returncode == 0, story.stderr
    assert "Tweet from Cy" in story.stdout
    forged = replay(msgspec.structs.replace(record, result={"winner": "cuckoo"}), with_plugin)
    assert (forged.returncode, "The result differs" in forged.stderr) == (1, True)


def test_roles_the_nest_and_votes_reach_only_those_who_may_know_them(client, plugin_server):
    seats = flock(client, seconds=3600)
    screen = client.join(seats[0].code, "Screen", spectator=True)
    impostor, birds = by_role(seats)
    (nest,) = {bird.view().state["nest"] for bird in birds}
    assert nest in cuckoo.NESTS
    sing(seats)
    birds[0].act({"type": "cuckoo.vote", "player": impostor.id})

    path = f"/v1/sessions/{screen.code}"
    for seat in (*seats, screen):
        sent = plugin_server.http.get(path, headers={"Authorization": f"Bearer {seat.token}"})
        view = sent.json()
        assert (nest in sent.text) == (seat in birds)
        assert [p["id"] for p in view["players"] if p["role"]] == [seat.id] * (seat in seats)
        assert view["state"]["votes"] == ({seat.id: impostor.id} if seat is birds[0] else {})
    assert {player.role for player in client.lobby(screen.code).players} == {None}


def test_its_refusals_are_the_servers_own(client):
    seats = flock(client, seconds=3600)
    with pytest.raises(Conflict) as early:
        seats[0].act({"type": "cuckoo.vote", "player": seats[1].id})
    sing(seats)
    with pytest.raises(RuleViolation) as oneself:
        seats[0].act({"type": "cuckoo.vote", "player": seats[0].id})
    assert (early.value.code, oneself.value.field) == ("wrong_phase", "player")


def test_a_stream_carries_the_moves_of_others(client):
    al, bo, *_ = flock(client, seconds=3600)
    with closing(al.watch()) as views:
        assert next(views).state["clues"][1]["text"] is None
        bo.act({"type": "cuckoo.sing", "text": "Warm"})
        assert next(views).state["clues"][1] == {"player": bo.id, "text": "Warm"}


def test_the_timer_ends_a_game_in_which_nobody_moves(client):
    al, *_ = flock(client, seconds=1)
    with closing(al.watch()) as views:
        last = next(view for view in views if view.status == "finished")
    assert last.state["result"] == {"winner": "cuckoo"}
    record = al.record()
    times = [(event.kind, (event.at - record.started_at).seconds) for event in record.actions]
    assert times == [("timeout", 1), ("timeout", 2)]


def test_a_group_changes_to_the_game_and_keeps_its_code(client):
    host = client.create("muse", "Al")
    view = host.act({"type": "session.set_game", "game": "cuckoo", "options": {"seconds": 5}})
    assert (view.game, view.code, view.options["seconds"]) == ("cuckoo", host.code, 5)


def test_the_served_spec_describes_the_games_views_actions_and_records(client, plugin_server):
    spec = plugin_server.http.get("/openapi.json").json()

    def valid(name, value):
        schema = {"$ref": f"#/components/schemas/{name}", "components": spec["components"]}
        return Draft202012Validator(schema).is_valid(value)

    seats = flock(client, seconds=3600)
    unmask(seats)
    path, auth = f"/v1/sessions/{seats[0].code}", {"Authorization": f"Bearer {seats[0].token}"}
    view, record = (
        plugin_server.http.get(path + end, headers=auth).json() for end in ("", "/records/1")
    )
    assert valid("View", view)
    assert not valid("View", view | {"state": view["state"] | {"clues": [{"text": "Warm"}]}})
    assert valid("Record", record)
    assert valid("Action", {"type": "cuckoo.sing", "text": "Warm"})
    assert not valid("Action", {"type": "cuckoo.sing", "text": ""})
    assert valid("CreateRequest", {"game": "cuckoo", "name": "Al", "options": {"seconds": 5}})


def test_its_clue_does_not_take_the_name_of_muses(plugin_server):
    served = plugin_server.http.get("/openapi.json").json()["components"]["schemas"]
    plain = json.loads(json.dumps(document(Catalog.installed())["components"]["schemas"]))
    assert plain.keys() <= served.keys()
    assert (served["Clue"], served["MuseState"]) == (plain["Clue"], plain["MuseState"])
    assert list(served["parlour_cuckoo.Clue"]["properties"]) == ["player", "text"]
