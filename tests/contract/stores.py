"""Saving a Redis dump and a SQLite file from real servers, and opening copies of them."""

import gzip
import json
import shutil
import sqlite3
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path

from parlour_server.decks.library.library import FORMAT as DECK_FORMAT
from parlour_server.sessions.model import FORMAT as SESSION_FORMAT
from parlour_server.sessions.wire import RECORD_FORMAT
from parlour_server.store.sqlite import FILE_NAME
from parlour_server.store.sqlite.file import FORMAT as FILE_FORMAT
from tests.contract import stored_games
from tests.contract.party import Http, Member, Party, accepted
from tests.support.processes import BACKEND_KEY, RedisServer, Server, wait_for

FOLDER = Path(__file__).parent / "stored"
# The formats share one count: whichever changes takes the next number.
CURRENT = FOLDER / f"format-{max(SESSION_FORMAT, DECK_FORMAT, FILE_FORMAT, RECORD_FORMAT)}"
FILES = {"redis": "dump.rdb", "sqlite": FILE_NAME}
YEAR_9999 = 253_370_764_800_000


@contextmanager
def serving(store, directory):
    """A server on this directory's file, and its Redis if it has one."""
    # Pictures' URLs would otherwise hold the port.
    flags = ["--public-url", "http://parlour.example", "--backend-key", BACKEND_KEY]
    if store == "sqlite":
        with Server("--data", directory, *flags) as server:
            yield server, None
    else:
        with (
            RedisServer("--dir", directory) as redis,
            Server("--redis", redis.url, *flags) as server,
        ):
            yield server, redis


@contextmanager
def opened(folder, store):
    with tempfile.TemporaryDirectory() as directory:
        shutil.copyfile(folder / FILES[store], Path(directory) / FILES[store])
        with serving(store, directory) as (server, _):
            yield server


def notes(folder, store):
    """The tokens, and what the servers of the day showed."""
    return json.loads(gzip.decompress((folder / f"{store}.json.gz").read_bytes()))


def party_of(server, note):
    return Party(Http(server.http), note["code"], [Member(**each) for each in note["members"]])


def save(folder):
    folder.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda store: _save(folder, store), FILES))


def _save(folder, store):
    with tempfile.TemporaryDirectory() as directory:
        with serving(store, directory) as (server, redis):
            decks, parties, receipts = stored_games.play(Http(server.http))
            sessions = {name: _note(party) for name, party in parties.items()}
            if redis:
                _dump_for_ever(redis)
        if not redis:
            _compact_for_ever(Path(directory) / FILE_NAME)
        shutil.copyfile(Path(directory) / FILES[store], folder / FILES[store])
    with opened(folder, store) as server:
        for name, has_fallen_due in stored_games.FALLING_DUE.items():
            party = party_of(server, sessions[name])
            wait_for(lambda: has_fallen_due(party.view()), 120, name)  # noqa: B023
            sessions[name]["views_once_due"] = {who: party.view(who) for who in party.members}
    saved = {"decks": decks, "sessions": sessions, "receipts": receipts}
    (folder / f"{store}.json.gz").write_bytes(gzip.compress(json.dumps(saved).encode(), mtime=0))


def _note(party):
    views = {who: party.view(who) for who in party.members}
    anybody, view = next(iter(views.items()))
    records = (party.ask("getRecord", anybody, n=n + 1) for n in range(view["game_number"]))
    return {
        "code": party.code,
        "members": [asdict(member) for member in party.members.values()],
        "views": views,
        "chat": {who: accepted(party.ask("listMessages", who)) for who in party.members},
        "records": [record for status, record in records if status == 200],
    }


# Expiry is the one thing that is changed, as no --ttl is long enough for a test's whole life.
def _dump_for_ever(redis):
    with redis.client() as client:
        for key in client.scan_iter():
            client.persist(key)
        client.save()


def _compact_for_ever(file):
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        for table in ("sessions", "blobs"):
            db.execute(f"UPDATE {table} SET expires = ?", (YEAR_9999,))
        db.execute("VACUUM")
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
