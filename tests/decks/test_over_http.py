"""People's own decks on real servers, with each store."""

import json
import time
from contextlib import ExitStack
from urllib.parse import quote

import msgspec
import pytest

from tests.decks.files import CARDS, TABLES, as_csv, as_text, as_xlsx, many_words
from tests.support.processes import Server
from tests.support.seats import ok, refused, table

OWLS = b"hint,word\nBird,Owl\nBird,Wren\n"
SVG = b'<svg xmlns="http://www.w3.org/2000/svg"><circle r="%d"/></svg>'


def send(server, data, kind="words", media_type="application/octet-stream"):
    headers = {"Content-Type": media_type}
    return server.http.post("/v1/decks", params={"kind": kind}, content=data, headers=headers)


def upload(server, data, kind="words", **options):
    return ok(send(server, data, kind, **options), 201)


def call(server, method, deck, token=None):
    headers = {"Authorization": f"Bearer {token or deck['token']}"}
    return server.http.request(method, f"/v1/decks/{deck['id']}", headers=headers)


def test_an_upload_is_read_on_another_replica_by_its_owner_alone(replicas):
    here, there = replicas
    deck = upload(here, OWLS + b"Bird,owl")
    assert (deck["kind"], deck["count"]) == ("words", 2)
    assert deck["warnings"] == ["Row 4 is dropped: it is a duplicate of row 2."]
    assert [card["word"] for card in ok(call(there, "GET", deck))["cards"]] == ["Owl", "Wren"]
    refused(there.http.get(f"/v1/decks/{deck['id']}"), 401)
    refused(call(there, "DELETE", deck, token="not-its-token"), 401)
    assert deck["id"] not in there.http.get("/v1/decks").text


@pytest.mark.parametrize(
    ("kind", "data"),
    [
        ("words", as_xlsx(TABLES["words"])),
        ("pictures", as_csv(TABLES["pictures"], ";")),
        ("inspirations", as_text(TABLES["inspirations"], "\t").encode("utf-16")),
    ],
    ids=["words", "pictures", "inspirations"],
)
def test_a_deck_that_is_read_back_uploads_as_the_same_deck(any_server, kind, data):
    # The media type that curl sends when it is given none.
    deck = upload(any_server, data, kind, media_type="application/x-www-form-urlencoded")
    first = call(any_server, "GET", deck)
    again = upload(any_server, first.content, kind, media_type="application/json")
    assert again["warnings"] == []
    cards = json.loads(msgspec.json.encode(CARDS[kind]))
    assert ok(call(any_server, "GET", again))["cards"] == ok(first)["cards"] == cards


def test_the_built_in_pictures_can_be_read_and_sent_back(any_server):
    built_in = any_server.http.get("/v1/decks/parlour-masterpieces")
    copy = upload(any_server, built_in.content, "pictures")
    assert ok(call(any_server, "GET", copy))["cards"] == ok(built_in)["cards"]


def test_a_refusal_has_the_right_status_and_names_the_cause(any_server):
    assert 'Row 4: the word "?!"' in refused(send(any_server, OWLS + b"Noise,?!"), 422)["detail"]
    assert "256 columns" in refused(send(any_server, OWLS + b"a," * 1000), 413)["detail"]
    assert "kind" in refused(send(any_server, OWLS, "poems"), 400)["detail"]


def test_an_uploaded_deck_is_dealt_and_shown_as_custom(server):
    deck = upload(server, as_csv(many_words(10_000)))
    guide, seeker, _ = table(server, "master_word", 3, deck=deck["id"], first_card=10_000)
    assert guide.state()["word"] == "Word 9999"
    for seat in (guide, seeker):
        assert seat.view()["options"]["deck"] == "custom"
        assert deck["id"] not in seat.get().text


def test_deleting_a_deck_stops_new_games_only(replicas):
    here, there = replicas
    deck = upload(here, b"hint,word\nFish,Cod\nFish,Eel")
    guide, *_ = table(here, "master_word", 3, deck=deck["id"], first_card=1)
    in_lobby, *_ = table(here, "master_word", 3, start=False, deck=deck["id"])
    assert call(here, "DELETE", deck).status_code == 204
    refused(in_lobby.send("session.start"), 404, "deck_not_found")
    refused(call(there, "GET", deck), 404)
    body = {"game": "master_word", "name": "Al", "options": {"deck": deck["id"]}}
    refused(there.http.post("/v1/sessions", json=body), 404, "deck_not_found")
    assert guide.via(there).act("master_word.change_card")["state"]["word"] == "Eel"


@pytest.mark.slow
def test_a_deck_in_use_does_not_expire(redis_server, tmp_path):
    """Deleted, its cards have only a lease of twice the ttl. Both stores wait that out together."""
    ttl = 8  # Redis's clock cannot be put forward, and a stall must not end the sessions.
    stores = ["--redis", redis_server.url, "--redis-prefix", "lease:"], ["--data", tmp_path]
    with ExitStack() as stack:
        servers = [
            stack.enter_context(Server(*flags, "--ttl", ttl).start(wait=False))
            for flags in stores
            for _ in range(2)
        ]
        players, newcomers = servers[::2], servers[1::2]
        decks = [upload(server.wait_until_up(), OWLS) for server in players]
        for server in newcomers:
            server.wait_until_up()
        tables = []
        for server, deck in zip(players, decks, strict=True):
            tables.append(table(server, "master_word", 3, deck=deck["id"], first_card=1))
            assert call(server, "DELETE", deck).status_code == 204
        lease_ends = time.monotonic() + 2 * ttl + 0.5
        while time.monotonic() < lease_ends:
            for _, seeker, _ in tables:
                seeker.act("session.say", text="Still here")
            time.sleep(0.5)
        # These replicas have never held the deck, so it must come from the store.
        for (guide, *_), newcomer in zip(tables, newcomers, strict=True):
            assert guide.via(newcomer).act("master_word.change_card")["state"]["word"] == "Wren"


def test_installed_decks_are_listed_played_and_served(store_flags, tmp_path):
    folder = tmp_path / "decks" / "our trip"
    folder.mkdir(parents=True)
    (folder.parent / "birds.csv").write_bytes(OWLS)
    for n in range(20):
        (folder / f"café #{n}.svg").write_bytes(SVG % n)
    with Server(*store_flags, "--decks", folder.parent) as server:
        listed = ok(server.http.get("/v1/decks"))
        assert {
            "id": "birds",
            "kind": "words",
            "count": 2,
            "title": "birds",
            "language": None,
        } in listed
        assert ("our trip", "pictures", 20) in [(d["id"], d["kind"], d["count"]) for d in listed]

        guide, *_ = table(server, "master_word", 3, deck="birds", first_card=2)
        assert (guide.state()["word"], guide.view()["options"]["deck"]) == ("Wren", "birds")

        seats = table(server, "muse", 2, deck="our trip", first_side="red")
        muse = next(seat for seat in seats if seat.view()["you"]["role"] == "muse")
        card = muse.state()["hand"]["masterpieces"][0]
        number = int(card["description"].removeprefix("café #"))
        assert card["image"].startswith(f"{server.url}/v1/pictures/{quote('our trip')}/")
        assert server.http.get(card["image"]).content == SVG % number


def test_a_bad_installed_deck_stops_the_server_and_is_named(tmp_path):
    (tmp_path / "birds.csv").write_bytes(OWLS + b"Bird,")
    with Server("--decks", tmp_path).start(wait=False) as server:
        assert server.process.wait(60) != 0
        assert "birds.csv: Row 4: the word is missing" in server.log
        assert "Traceback" not in server.log
