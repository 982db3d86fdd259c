"""What only the embedded store has to get right."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import timedelta

import pytest

from parlour_server.store.protocol import Commit, StoreRefusesWrites, StoreUnavailable
from parlour_server.store.sqlite import FILE_NAME, SqliteStore
from parlour_server.store.sqlite import file as sqlite_file
from parlour_server.store.sqlite.file import FORMAT, SqliteFile

LONG = timedelta(hours=1)
OPEN_ON_CUE = """
import datetime, pathlib, sys
from parlour_server.store.sqlite.file import SqliteFile
while path := sys.stdin.readline().strip():
    file = SqliteFile(pathlib.Path(path))
    print(file.tally("opened", datetime.timedelta(hours=1), 1).hits, flush=True)
    file.close()
"""


def outsider(directory):
    return closing(sqlite3.connect(directory / FILE_NAME, isolation_level=None))


def test_a_file_of_a_newer_format_is_refused_and_left_alone(tmp_path):
    SqliteFile(tmp_path / FILE_NAME).close()
    with outsider(tmp_path) as db:
        db.execute(f"PRAGMA user_version = {FORMAT + 1}")
    before = (tmp_path / FILE_NAME).read_bytes()
    command = [sys.executable, "-m", "parlour_server", "serve", "--port", "0", "--data", tmp_path]
    result = subprocess.run(command, capture_output=True, text=True, timeout=90, env={})
    assert result.returncode == 1
    assert "a newer release wrote it" in result.stderr
    assert "Traceback" not in result.stderr
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_several_processes_open_a_new_file_at_once(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    processes = [subprocess.Popen([sys.executable, "-c", OPEN_ON_CUE], **pipes) for _ in range(4)]
    try:
        for attempt in range(25):
            for process in processes:
                print(tmp_path / str(attempt) / FILE_NAME, file=process.stdin)
            assert sorted(each.stdout.readline().strip() for each in processes) == list("1234")
    finally:
        for process in processes:
            process.kill()
            process.communicate()


def test_only_the_owner_can_read_the_files(tmp_path):
    with closing(SqliteFile(tmp_path / FILE_NAME)):
        assert {path.stat().st_mode & 0o777 for path in tmp_path.iterdir()} == {0o600}


@pytest.mark.anyio
async def test_everything_that_has_expired_leaves_the_file(tmp_path):
    def rows():
        with outsider(tmp_path) as db:
            tables = ("sessions", "parts", "blobs", "tallies")
            return [db.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in tables]

    with closing(SqliteFile(tmp_path / FILE_NAME)) as file:
        for number, ttl in enumerate([LONG, *[timedelta(0)] * 120]):
            file.commit(Commit(str(number), 0, 1, ttl, {"a": b""}))
            file.put_blob(str(number), b"", ttl)
            file.tally(str(number), ttl, 1)
    assert rows() == [121] * 4
    store = SqliteStore(tmp_path)
    await store.read("0", ["a"])
    async with asyncio.timeout(30):
        while rows() != [1] * 4:
            await asyncio.sleep(0.02)
    await store.close()


@pytest.mark.anyio
async def test_a_locked_file_is_unavailable_until_it_is_free(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_file, "_BUSY_SECONDS", 0.05)
    store = SqliteStore(tmp_path)
    with outsider(tmp_path) as db:
        db.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreUnavailable):
            await store.commit(Commit("A", 0, 1, LONG, {}))
    assert await store.commit(Commit("A", 0, 1, LONG, {}))
    await store.close()


@pytest.mark.anyio
async def test_a_full_disk_refuses_writes_and_still_serves_reads(tmp_path):
    store = SqliteStore(tmp_path)
    await store.commit(Commit("A", 0, 1, LONG, {"a": b"kept"}))
    await store._run(lambda: store._file._db.execute("PRAGMA max_page_count = 1").fetchall())
    with pytest.raises(StoreRefusesWrites):
        await store.commit(Commit("A", 1, 2, LONG, {"a": bytes(100_000)}))
    assert (await store.read("A", ["a"])).values == [b"kept"]
    assert await store.commit(Commit("A", 1, 2, LONG, {}))
    await store.close()


@pytest.mark.anyio
async def test_a_damaged_file_is_unavailable(tmp_path):
    SqliteFile(tmp_path / FILE_NAME).close()
    content = (tmp_path / FILE_NAME).read_bytes()
    (tmp_path / FILE_NAME).write_bytes(content[:4096].ljust(len(content), b"\xff"))
    store = SqliteStore(tmp_path)
    with pytest.raises(StoreUnavailable, match="malformed"):
        await store.read("A", ["a"])
    await store.close()


def test_writes_reach_the_disk_itself_on_macos(tmp_path):
    with closing(SqliteFile(tmp_path / FILE_NAME)) as file:
        assert file._db.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.parametrize(
    ("last_faulty", "fixed"), [("3.44.5", "3.44.6"), ("3.50.6", "3.50.7"), ("3.51.2", "3.51.3")]
)
def test_versions_with_the_wal_reset_bug_are_known(last_faulty, fixed):
    def has_bug(version):
        return sqlite_file.has_wal_reset_bug(tuple(map(int, version.split("."))))

    assert all(map(has_bug, (last_faulty, "3.40.1", "3.46.1")))
    assert not any(map(has_bug, (fixed, "3.53.0")))
