import json
import re
import sqlite3
from contextlib import closing

import pytest

from parlour_server.engine.storage.compression import expand
from tests.support.playing import lose, next_view, offered, play_muse, tiger
from tests.support.processes import Server
from tests.support.seats import create, join, ok, refused, table

SEED = 8_765_432_198_765
CARD = 7777
# Card 7777 is the only one with this word.
DECK = "hint,word,aliases\n" + "\n".join(
    "Beast,Quokka,Setonix" if number == CARD else f"Thing,filler{number}x,"
    for number in range(1, CARD + 2)
)


def everything_sent_to(seat):
    """Every byte of every route, and of an attempt at every action."""
    routes = ("", "/lobby", "/messages", "/history", "/records/0", "/records/1", "/records/2")
    responses = [seat.get(route) for route in routes]
    responses.append(seat.get(after=0, wait=1))
    for verb in ("change_card", "begin"):
        responses.append(seat.send(f"master_word.{verb}"))
    for verb in ("joker", "accept", "reject", "foul"):
        responses.append(seat.send(f"master_word.{verb}", card="r1c1"))
    responses.append(seat.send("master_word.tokens", count=9))
    responses.append(seat.send("session.set_options", options={"first_card": "x"}))
    with seat.stream() as events:
        streamed = json.dumps(next(events)[1])
    text = streamed + "".join(f"{response.headers}{response.text}" for response in responses)
    # What is random or follows the clock can hold the card's number by chance.
    for drawn in (seat.code, *(response.headers["x-request-id"] for response in responses)):
        text = text.replace(drawn, "")
    return re.sub(r'"(version|last_message_id|id)": ?\d+|\.\d{6}Z', "", text)


def assert_keeps_secrets(seat, others, *more):
    text = everything_sent_to(seat).lower()
    assert "master_word" in text
    tokens = [token for other in others for token in (other.token, other.stream_token)]
    for secret in ("quokka", "setonix", str(CARD), str(SEED), *tokens, *more):
        assert secret.lower() not in text


@pytest.fixture
def deck(server):
    return ok(server.http.post("/v1/decks?kind=words", content=DECK), 201)


def test_a_seeker_who_reads_every_byte_learns_no_secret(server, deck):
    guide, bo, cy = table(server, "master_word", 3, deck=deck["id"], first_card=CARD, seed=SEED)
    assert (guide.state()["word"], guide.state()["number"]) == ("Quokka", CARD)
    assert_keeps_secrets(bo, [guide, cy], "Beast", deck["id"])
    guide.act("master_word.begin")
    for seeker in (bo, bo, cy, cy):
        seeker.act("master_word.clue", text="Furry")
    guide.act("master_word.ask", card="r1c1", text="How furry?")
    assert_keeps_secrets(bo, [guide, cy], deck["id"])
    with pytest.raises(AssertionError):
        assert_keeps_secrets(guide, [bo, cy])


def test_the_search_for_secrets_tells_a_leak_from_chance():
    unlucky = f"""
import types
from parlour_server.api.middleware import requests
from parlour_server.sessions.members import credentials
requests.os = types.SimpleNamespace(urandom=lambda size: bytes.fromhex("{CARD}".rjust(16, "0")))
credentials._ALPHABET = "{CARD}"
"""
    with Server().patched(unlucky) as server:
        guide, bo, cy = tiger(server, 3)
        assert str(CARD) in bo.code and str(CARD) in bo.get().headers["x-request-id"]
        assert_keeps_secrets(bo, [guide, cy])
        cy.act("session.say", text=f"card{CARD}")
        with pytest.raises(AssertionError, match=str(CARD)):
            assert_keeps_secrets(bo, [guide, cy])


def test_history_tells_nothing_of_an_aborted_game(server, deck):
    guide, bo, cy = tiger(server, 3, deck=deck["id"], first_card=CARD, seed=SEED)
    refused(bo.get("/records/1"), 404, "record_not_found")
    guide.act("session.abort")
    assert_keeps_secrets(bo, [guide, cy], deck["id"])

    guide.act("session.start")
    guide.act("master_word.begin")
    lose(guide, bo)
    refused(bo.get("/records/1"), 404, "record_not_found")
    record = ok(bo.get("/records/2"))
    assert [dealt["number"] for dealt in record["dealt"]] == [CARD + 1]
    assert record["options"]["deck"] == "custom"
    assert_keeps_secrets(bo, [guide, cy], deck["id"])


def test_the_answer_lies_anywhere_among_the_six(server):
    """Thousands of turns are counted on the rules themselves; this shows that it is served so."""
    places = set()
    for seed in range(3):
        seats = table(server, "muse", 4, seed=seed)
        for turn in play_muse(seats, "over")["state"]["turns"]:
            places.add([card["id"] for card in turn["table"]].index(turn["answer"]))
    assert len(places) >= 5


def test_the_join_code_alone_gives_the_lobby_and_nothing_else(server):
    guide, *_ = tiger(server)
    stranger = create(server, "muse")
    lobby = ok(server.http.get(f"{guide.path}/lobby"))
    fields = {"code", "game", "status", "players", "spectators", "seat_free", "locked", "managed"}
    assert set(lobby) == fields
    assert (lobby["status"], lobby["seat_free"], len(lobby["players"])) == ("playing", False, 4)
    for headers in ({}, stranger.auth, {"Authorization": "Basic eDp5"}):
        for route in ("", "/events", "/messages", "/records/1"):
            refused(server.http.get(guide.path + route, headers=headers), 401, "unauthorized")
        refused(server.http.post(f"{guide.path}/actions", json={}, headers=headers), 401)
        refused(server.http.delete(guide.path, headers=headers), 401)
    refused(server.http.get(f"{guide.path}/events?token={stranger.stream_token}"), 401)


def test_no_seeker_becomes_the_guide_and_a_spectator_sees_no_more(server):
    guide, bo, *_ = tiger(server)
    refused(bo.send("session.set_side", side="guide"), 409, "wrong_phase")
    again = server.http.post(f"{guide.path}/players", json={"name": "Bo 2", "side": "guide"})
    refused(again, 409, "game_in_progress")
    assert join(server, guide.code, "Bo 2", spectator=True).state() == bo.state()


def test_being_host_adds_no_knowledge(server):
    host = create(server, "master_word", side="seekers")
    guide, cy = (join(server, host.code, name) for name in ("Bo", "Cy"))
    assert host.act("session.start")["state"] == cy.state() != guide.state()


def test_a_view_has_no_id_of_an_uploaded_deck(server, deck):
    _, bo, _ = tiger(server, 3, deck=deck["id"])
    assert bo.view()["options"]["deck"] == "custom"
    body = {"game": "master_word", "name": "Bo", "options": {"deck": "custom"}}
    refused(server.http.post("/v1/sessions", json=body), 404, "deck_not_found")
    refused(server.http.get(f"/v1/decks/{deck['id']}", headers=bo.auth), 401)


def test_a_stream_follows_its_members_role_as_the_guide_changes(replicas):
    al, bo, cy = tiger(replicas[0], 3)
    with al.via(replicas[1]).stream() as als, bo.via(replicas[1]).stream() as bos:
        assert next_view(als)["state"]["word"] == "Tiger"
        assert next_view(bos)["state"]["word"] is None
        lose(al, cy)
        al.act("session.rematch")
        al.act("session.start")
        assert next_view(bos, lambda view: view["game_number"] == 2)["state"]["word"]
        assert next_view(als, lambda view: view["game_number"] == 2)["state"]["word"] is None


def test_a_stream_follows_its_members_role_as_the_muse_changes(replicas):
    seats = table(replicas[0], "muse", 4, first_side="red")
    with seats[0].via(replicas[1]).stream() as events:
        play_muse(seats, "clue")
        view = next_view(events, lambda view: view["state"]["phase"] == "clue")
        assert view["you"]["role"] == "muse"
        assert view["state"]["masterpiece"]
        assert view["state"]["hand"] is None
        play_muse(seats, "choose_muse")
        assert (
            next_view(events, lambda view: view["state"]["turns"])["state"]["masterpiece"] is None
        )


def test_a_stream_token_reads_the_same_view_and_cannot_act(server):
    guide, *_ = tiger(server)
    reader = {"Authorization": f"Bearer {guide.stream_token}"}
    view = ok(server.http.get(guide.path, headers=reader))
    assert (view["state"], offered(view)) == (guide.state(), offered(guide.view()))
    acted = server.http.post(f"{guide.path}/actions", json={"type": "nonsense"}, headers=reader)
    refused(acted, 403, "read_only_token")
    refused(server.http.delete(guide.path, headers=reader), 403, "read_only_token")


def test_only_the_stream_token_goes_in_a_url_and_only_for_events(server):
    host = create(server, "muse")
    with server.http.stream("GET", f"{host.path}/events?token={host.stream_token}") as response:
        assert response.status_code == 200
    refused(server.http.get(f"{host.path}/events?token={host.token}"), 401)
    refused(server.http.get(f"{host.path}?token={host.stream_token}"), 401)


def test_tokens_and_keys_are_neither_stored_nor_logged(request, store, store_flags, tmp_path):
    key = "a-key-that-works-like-a-password-0123"
    with Server(*store_flags) as server:
        body, headers = {"game": "muse", "name": "Findable"}, {"Idempotency-Key": key}
        seat = ok(server.http.post("/v1/sessions", json=body, headers=headers), 201)
        url = f"/v1/sessions/{seat['code']}/events?token={seat['stream_token']}"
        with server.http.stream("GET", url):
            pass
        if store == "redis":
            client = request.getfixturevalue("redis_server").client()
            parts = client.hgetall(f"{store_flags[-1]}session:{seat['code']}").items()
        else:
            with closing(sqlite3.connect(tmp_path / "data" / "parlour.sqlite3")) as db:
                parts = db.execute("SELECT name, value FROM parts").fetchall()
        stored = repr([(name, expand(value)) for name, value in parts])
        server.terminate()
        assert "streamEvents" in server.log
        assert "Findable" in stored
        for secret in (key, seat["token"], seat["stream_token"]):
            assert secret not in stored + server.log


def test_ages_are_never_shown(server):
    al = create(server, "muse", age=141, options={"target": 1, "misses": 1})
    bo = join(server, al.code, "Bo", age=139)
    assert al.act("session.start")["state"]["muse"] == bo.id
    play_muse([al, bo], "over")
    for route in ("", "/lobby", "/records/1"):
        assert not re.search(
            r'"age"|:(141|139)[,}]', re.sub(r'"version":\d+', "", al.get(route).text)
        )
