"""examples/chat_bot, in 50 rooms of a stand-in chat service, while it and the server are killed."""

import json
import re
import socket
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from queue import SimpleQueue

import httpx
import pytest

from tests.support.processes import BACKEND_KEY, Process, RedisServer, Server, wait_for
from tests.support.receiver import SECRET, Handler, LoopbackServer
from tests.support.seats import as_user, ok

pytestmark = pytest.mark.slow

ROOMS = [f"room-{number}" for number in range(50)]
NEW = ["/new muse target=1 misses=1", "/new master_word first_card=1 seconds=null"]


class Bot(Process):
    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Messages(Handler):
    def do_POST(self):
        assert self.headers["Authorization"] == "Bearer sesame"
        message = json.loads(self.body())
        if self.server.seen.setdefault(message["key"], message) is message:
            self.server.unread[message["room"]].put(message)
        self.reply(204)


class Chat(LoopbackServer):
    """Its people do nothing but answer what the bot shows them."""

    def __init__(self, bot):
        super().__init__(Messages)
        self.seen, self.unread, self.ids = {}, {room: SimpleQueue() for room in ROOMS}, count()
        headers = {"Authorization": "Bearer sesame"}
        self.bot = httpx.Client(
            base_url=f"http://127.0.0.1:{bot.port}", headers=headers, timeout=60
        )

    def type(self, room, user, text):
        message = {"id": f"message-{next(self.ids):016}", "room": room, "user": user, "text": text}

        def is_taken():
            with suppress(httpx.TransportError):
                return self.bot.post("/chat", json=message | {"name": user[-2:]}).is_success
            time.sleep(0.5)
            return False

        wait_for(is_taken, 100, "the bot")

    def play(self, room):
        """Gives what the whole room was told."""
        al, bo, cy = (f"{room}-{name}" for name in ("Al", "Bo", "Cy"))
        for user, text in (
            (al, NEW[ROOMS.index(room) % 2]),
            (bo, "/join"),
            (cy, "/join"),
            (al, "/start"),
        ):
            self.type(room, user, text)
        told = []
        while "Game 1 is over." not in told:
            message = self.unread[room].get(timeout=100)
            if not message["to"]:
                told.append(message["text"])
            elif move := choose(message["text"]):
                self.type(room, message["to"], move)
        return told


def choose(prompt):
    lines = dict(re.findall(r"^/(\w+)(.*)", prompt, re.MULTILINE))
    fixed = {"begin": "", "solution": "text=Tiger", "tokens": "count=0"}
    fixed["clue"] = "performed=true" if "performed" in lines.get("clue", "") else "text=Furry"
    for command in (*fixed, "choose_inspiration", "guess"):
        if command in lines:
            return f"/{command} {fixed.get(command, lines[command].partition('|')[0].strip())}"
    return None


@pytest.fixture
def running(keep):
    bot = Bot()
    chat = keep(Chat(bot))
    secrets = {"PARLOUR_BACKEND_KEY": BACKEND_KEY, "PARLOUR_WEBHOOK_SECRET": SECRET}
    flags = "--redis", keep(RedisServer()).url, "--webhook-url", f"{chat.bot.base_url}/parlour"
    server = keep(Server(*flags, environment=secrets, rate_limits=True))
    bot.command = [sys.executable, Path(__file__).parents[2] / "examples/chat_bot/bot.py"]
    bot.environment = secrets | {"PARLOUR_URL": server.url, "PORT": str(bot.port)}
    bot.environment |= {"CHAT_URL": chat.url, "CHAT_TOKEN": "sesame", "NO_PROXY": "127.0.0.1"}
    return keep(bot), chat, server


def test_a_room_that_begins_again_hears_no_more_of_its_old_session(running):
    _, chat, server = running
    first = {"id": "first", "room": ROOMS[0], "user": "Al", "name": "Al", "text": "/new muse"}
    for message in (first, first | {"id": "second"}, first):  # The first comes twice.
        assert chat.bot.post("/chat", json=message).is_success
    # The same key and body give the same session.
    body = {"game": "muse", "name": "Al"}
    old, new = (
        ok(server.http.post("/v1/sessions", json=body, headers=as_user("Al") | key), 201)["code"]
        for key in ({"Idempotency-Key": "first"}, {"Idempotency-Key": "second"})
    )
    ok(
        server.http.post(f"/v1/sessions/{old}/players", json={"name": "Cy"}, headers=as_user("Cy")),
        201,
    )
    chat.type(ROOMS[0], "Bo", "/join")

    def told(text):
        return [key for key, each in list(chat.seen.items()) if each["text"] == text]

    (key,) = wait_for(lambda: told("Bo joined."))
    metrics = {"Authorization": f"Bearer {BACKEND_KEY}"}
    wait_for(
        lambda: "parlour_webhook_backlog 0" in server.http.get("/metrics", headers=metrics).text
    )
    assert key.startswith(new) and not told("Cy joined.")


def test_every_game_ends_and_each_room_is_told_its_whole_history_once(running):
    bot, chat, server = running
    for path in ("/chat", "/parlour"):
        assert chat.bot.post(path, json={}, headers={"Authorization": "no"}).status_code == 401

    with ThreadPoolExecutor(len(ROOMS)) as people:
        games = [people.submit(chat.play, room) for room in ROOMS]
        for victim, after in ((bot, 100), (server, 400), (bot, 650)):
            wait_for(lambda: len(chat.seen) > after, 100)  # noqa: B023
            victim.kill()
            assert not all(game.done() for game in games)
            victim.start()
        told = [game.result() for game in games]

    with closing(sqlite3.connect(bot.directory / "rooms.sqlite3")) as db:
        codes = dict(db.execute("SELECT * FROM rooms"))
    for room, texts in zip(ROOMS, told, strict=True):
        history = server.http.get(
            f"/v1/sessions/{codes[room]}/history", headers=as_user(f"{room}-Al")
        )
        assert texts == [entry["text"] for entry in ok(history)["entries"]]
    shown_the_word = {each["to"] for each in chat.seen.values() if "Tiger" in each["text"]}
    assert shown_the_word >= {f"{room}-Al" for room in ROOMS[1::2]}
