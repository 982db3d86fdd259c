"""Backing up and restoring, step by step as the manual says."""

import sqlite3
import subprocess
from contextlib import closing

from tests.faults.watching import chat, say
from tests.support.playing import tiger
from tests.support.processes import RedisServer, Server, wait_for

DURABLE = ("--appendonly", "yes", "--appendfsync", "always")


def play_around(server, back_up):
    _, bo, _ = tiger(server, 3, seconds=None)
    say(bo, "Before")
    back_up()
    say(bo, "After")
    return bo


def assert_plays_on(seat):
    assert chat(seat) == ["Before"]
    assert seat.act("master_word.clue", text="Tiger")["state"]["result"]["reason"] == "word_on_clue"


def test_redis(keep, tmp_path):
    redis = keep(RedisServer(*DURABLE, "--repl-diskless-sync-delay", 0))
    command = ["redis-cli", "-u", redis.url, "--rdb", tmp_path / "dump.rdb"]
    seat = play_around(keep(Server("--redis", redis.url)), lambda: subprocess.check_call(command))

    with RedisServer("--dir", tmp_path, "--appendonly", "no") as loading, loading.client() as cli:
        cli.config_set("appendonly", "yes")
        wait_for(lambda: not cli.info("persistence")["aof_rewrite_in_progress"])
    restored = keep(RedisServer("--dir", tmp_path, *DURABLE))
    assert_plays_on(seat.via(keep(Server("--redis", restored.url))))


def test_sqlite(keep, tmp_path):
    server = keep(Server())

    def back_up():
        """What the shell's `.backup` calls."""
        with (
            closing(sqlite3.connect(server.directory / "parlour-data/parlour.sqlite3")) as live,
            closing(sqlite3.connect(tmp_path / "parlour.sqlite3")) as copy,
        ):
            live.backup(copy)

    assert_plays_on(play_around(server, back_up).via(keep(Server("--data", tmp_path))))
