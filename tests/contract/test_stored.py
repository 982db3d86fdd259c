"""Whatever an earlier release stored, this one opens whole, and plays to the end."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from urllib.parse import urlsplit

import pytest

from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.play.replay import read_record, replay
from tests.contract import document, stores
from tests.contract.party import Http, accepted, phase_of
from tests.support.processes import RedisServer
from tests.support.seats import NAMES, as_user

pytestmark = pytest.mark.slow

FOLDERS = sorted(stores.FOLDER.iterdir())
SAVED = [(folder, store) for folder in FOLDERS for store in stores.FILES]
CATALOG = Catalog.installed()


@pytest.fixture(scope="module", params=SAVED, ids=lambda each: f"{each[0].name}-{each[1]}")
def saved(request):
    """One server for each file: the notes, and what it showed before anything was changed."""
    notes = stores.notes(*request.param)
    with stores.opened(*request.param) as server:
        yield server, notes, {name: read(server, note) for name, note in notes["sessions"].items()}
        assert "Traceback" not in server.log, server.log


def read(server, note):
    party = stores.party_of(server, note)
    anybody = next(iter(party.members))
    numbers = [record["game_number"] for record in note["records"]]
    return {
        "views": {who: party.view(who) for who in party.members},
        "chat": {who: accepted(party.ask("listMessages", who)) for who in party.members},
        "records": [accepted(party.ask("getRecord", anybody, n=number)) for number in numbers],
    }


def losses(old, new, place=""):
    """Where `new` differs from `old`, other than by having more fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from (
                losses(value, new[key], f"{place}.{key}") if key in new else [f"{place}.{key}"]
            )
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from losses(*pair, f"{place}[{index}]")
    elif old != new or type(old) is not type(new):
        yield f"{place}: {old!r} became {new!r}"


def lasting(view):
    """A view without the clock, and with its offers by name, since a release may add some."""
    # Before format 4, those who may not chat could rename, and a bot could face mimed clues.
    may_chat = any(offer["type"] == "session.say" for offer in view["actions"])
    withdrawn = [] if may_chat else ["session.rename"]
    if view["status"] == "playing" and view["options"].get("typed_only") is False:
        withdrawn.append("session.add_bot")
    offers = {
        f"{offer['type']} {offer['required']}": {
            name: dict.fromkeys(map(str, schema.get("enum", ())))
            for name, schema in offer["fields"].items()
        }
        for offer in view["actions"]
        if offer["type"] not in withdrawn
    }
    obstacle = view["cannot_start"] and view["cannot_start"]["code"]
    return view | {"now": None, "actions": offers, "cannot_start": obstacle}


def due(view):
    if view["host_claim"]:
        return datetime.fromisoformat(view["host_claim"]["deadline"])
    grace = timedelta(seconds=view["options"]["grace_seconds"])
    return datetime.fromisoformat(view["deadline"]) + grace


def test_views_chat_and_records_are_whole(saved):
    _, notes, shown = saved
    for name, note in notes["sessions"].items():
        for who, view in shown[name]["views"].items():
            expected = note["views"][who]
            # On a machine whose clock is behind the files', nothing has fallen due yet.
            if "views_once_due" in note and datetime.fromisoformat(view["now"]) >= due(expected):
                assert view["version"] > expected["version"]
                # These follow from the moment at which the deadline was noticed.
                dated = {key: view[key] for key in ("version", "expires_at")}
                expected = note["views_once_due"][who] | dated
            assert list(losses(lasting(expected), lasting(view), name)) == []
        for part in ("chat", "records"):
            assert list(losses(note[part], shown[name][part], name)) == []


def test_nothing_is_made_up_about_who_won_before_format_4(saved):
    _, notes, shown = saved
    for name, note in notes["sessions"].items():
        for old, record in zip(note["records"], shown[name]["records"], strict=True):
            assert record.get("winners") == old.get("winners")
            assert [p.get("bot") for p in record["players"]] == [
                p.get("bot") for p in old["players"]
            ]
        for who, view in shown[name]["views"].items():
            assert view["standings"] == note["views"][who].get("standings", [])


def test_uploaded_decks_are_whole(saved):
    server, notes, _ = saved
    for deck in notes["decks"].values():
        shown = accepted(Http(server.http)("getDeck", id=deck["shown"]["id"], token=deck["token"]))
        assert list(losses(deck["shown"], shown)) == []
    if photos := notes["decks"].get("photos"):
        photo = server.http.get(urlsplit(photos["shown"]["cards"][0]["image"]).path)
        assert photo.headers["content-type"] == "image/webp"


def test_receipts_stream_tokens_and_users_still_hold(saved):
    server, notes, _ = saved
    if note := notes["sessions"].get("managed"):
        view = Http(server.http)("getView", code=note["code"], headers=as_user(NAMES[1]))
        assert accepted(view)["you"]["id"] == "p2"
    for receipt in notes["receipts"]:
        party = stores.party_of(server, notes["sessions"][receipt["session"]])
        who, body, headers = receipt["who"], receipt["body"], receipt["headers"]
        version = party.view(who)["version"]
        assert party.send(who, body, headers=headers)["version"] == version
        _, problem = party.ask("act", who, body=body | {"text": "Other"}, headers=headers)
        assert problem["code"] == "idempotency_key_reused"
        view = accepted(
            party.call("getView", code=party.code, token=party.members[who].stream_token)
        )
        assert view["you"]["id"] == who


def test_every_game_plays_on_to_a_record_that_replays(saved):
    server, notes, _ = saved
    for name, note in notes["sessions"].items():
        party = stores.party_of(server, note)
        view = party.view()
        if view["status"] == "finished":
            party.do("session.rematch")
        elif any(player["vacant"] for player in view["players"]):
            party.do("session.seat")
        before = accepted(party.ask("getHistory", view["you"]["id"]))["entries"]
        view = party.play()
        entries = accepted(party.ask("getHistory", view["you"]["id"]))["entries"]
        assert entries[: len(before)] == before and entries[-1]["type"] == "session.finished"
        assert view["status"] == "finished", name
        for number in range(1, view["game_number"] + 1):
            shown = accepted(party.ask("getRecord", view["you"]["id"], n=number))
            record = read_record(json.dumps(shown), CATALOG)
            assert len(list(replay(record, CATALOG.games[view["game"]]))) > 1
        assert shown["result"] == view["state"]["result"]


@pytest.mark.parametrize("store", stores.FILES)
def test_the_present_format_is_saved_in_every_phase_and_mode(store):
    sessions = stores.notes(stores.CURRENT, store)["sessions"]
    views = [view for note in sessions.values() for view in note["views"].values()]
    schemas = document.load()["components"]["schemas"]
    for game, state in (("muse", "MuseState"), ("master_word", "MasterWordState")):
        own = [view for view in views if view["game"] == game]
        phases = schemas[state]["properties"]["phase"]["enum"]
        assert {phase_of(view) for view in own} == {"lobby", *phases}
        assert any(player["vacant"] for view in own for player in view["players"])
        assert any(view["options"]["deck"] == "custom" for view in own)
    muse = [view["state"] for view in views if view["game"] == "muse" and view["state"]]
    assert {len(state["teams"]) for state in muse} == {1, 2, 3}
    chat = sessions["chat"]["chat"]["p1"]["messages"]
    assert {message["channel"] for message in chat} == {"all", "side"}
    assert sum(len(note["records"]) for note in sessions.values()) >= 5
    claim, timer = sessions["host claim"], sessions["running timer"]
    assert claim["views"]["p2"]["host_claim"] and claim["views_once_due"]["p2"]["you"]["host"]
    assert timer["views"]["p1"]["deadline"] and phase_of(timer["views_once_due"]["p1"]) == "guide"


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_nothing_in_the_files_expires(folder, tmp_path):
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    with RedisServer("--dir", tmp_path) as redis, redis.client() as client:
        assert {client.ttl(key) for key in client.scan_iter()} == {-1}
    with closing(sqlite3.connect(tmp_path / stores.FILES["sqlite"])) as db:
        times = db.execute("SELECT expires FROM sessions UNION SELECT expires FROM blobs")
        assert times.fetchall() == [(stores.YEAR_9999,)]


def test_the_comparison_sees_losses_and_allows_new_fields():
    old = {"rows": [{"tokens": 1}], "word": None}
    assert not list(losses(old, {"rows": [{"tokens": 1, "new": 2}], "word": None, "new": 3}))
    for rows in ([], [{}], [{"tokens": 2}], [{"tokens": True}], [{"tokens": 1}] * 2, None):
        assert list(losses(old, {"rows": rows, "word": None}))
