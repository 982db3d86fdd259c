"""Backing up and restoring, step by step as the manual says."""

import re
import shutil
import subprocess
from urllib.parse import quote

from tests.faults.deployments import ask
from tests.faults.test_access import PASSWORD, documented_acl
from tests.faults.watching import chat, say
from tests.project.test_docs import DEPLOY
from tests.support.playing import tiger
from tests.support.processes import RedisServer, Server, missing_program, wait_for

DURABLE = ("--appendonly", "yes", "--appendfsync", "always")


def documented(pattern):
    return re.search(pattern, DEPLOY)[1]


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
    ask(redis, *documented_acl())
    ask(redis, *documented(r"`(ACL SETUSER backup .*?)`").replace("PASSWORD", PASSWORD).split())
    ask(redis, "CONFIG", "SET", "requirepass", "admin")
    command = documented(r"(REDISCLI_AUTH=.*)").replace("HOST", "127.0.0.1")
    command = command.replace("6379", str(redis.port)).replace("PASSWORD", PASSWORD)

    def back_up():
        subprocess.run(command.replace("--user backup", "").replace(PASSWORD, "admin"), **shell)
        (tmp_path / "dump.rdb").unlink()
        subprocess.run(command, **shell)

    shell = {"shell": True, "check": True, "cwd": tmp_path}
    url = f"redis://parlour:{quote(PASSWORD, safe='')}@127.0.0.1:{redis.port}"
    seat = play_around(keep(Server("--redis", url)), back_up)

    with RedisServer("--dir", tmp_path, "--appendonly", "no") as loading, loading.client() as cli:
        cli.config_set("appendonly", "yes")
        wait_for(lambda: not cli.info("persistence")["aof_rewrite_in_progress"])
    restored = keep(RedisServer("--dir", tmp_path, *DURABLE))
    assert_plays_on(seat.via(keep(Server("--redis", restored.url))))


def test_sqlite(keep, tmp_path):
    server = keep(Server())

    def back_up():
        if not shutil.which("sqlite3"):
            missing_program("the sqlite3 command is not installed")
        command = documented(r"\n(sqlite3 .*)")
        subprocess.run(command, shell=True, check=True, cwd=server.directory)
        shutil.move(server.directory / "backup.sqlite3", tmp_path / "parlour.sqlite3")

    assert_plays_on(play_around(server, back_up).via(keep(Server("--data", tmp_path))))
