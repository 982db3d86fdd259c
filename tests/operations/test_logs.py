import json
import re
from datetime import datetime

import pytest

from tests.faults.watching import Watcher
from tests.support.playing import play_muse
from tests.support.processes import RedisServer, Server, wait_for
from tests.support.seats import create, join, ok, refused, table

pytestmark = pytest.mark.slow

PROXYS_ID = {"X-Request-Id": "0f8fad5b-d9cb-469f-a165-70867728950e"}
# A game that fails, quoting its secret, both in a request and in a task that nobody awaits.
FAULTY = """
import asyncio
from parlour_server.games.master_word.game import MasterWord

def apply(self, state, player, action, ctx):
    async def fail():
        raise KeyError(state.card.word)
    asyncio.get_running_loop().create_task(fail())
    asyncio.get_running_loop().call_soon(int, state.card.word)
    try:
        int(state.card.word)
    except ValueError as error:
        raise RuntimeError(state) from error

MasterWord.apply = apply
"""


def lines(server):
    return [json.loads(line) for line in server.log.splitlines()]


def lines_of(server, response):
    def found():
        own = [e for e in lines(server) if e.get("request_id") == response.headers["x-request-id"]]
        return any(each["message"] == "request" for each in own) and own

    return wait_for(found)


def test_each_request_has_a_line_under_the_id_that_its_response_carries(any_server):
    host = create(any_server, "muse")
    responses = [host.get(), host.send("session.start"), any_server.http.get("/nowhere")]
    logged = [line for response in responses for line in lines_of(any_server, response)]
    assert [(e["method"], e["operation"], e["status"], e.get("error")) for e in logged] == [
        ("GET", "getView", 200, None),
        ("POST", "act", 409, "too_few_players"),
        ("GET", "other", 404, "not_found"),
    ]
    assert all(datetime.fromisoformat(line["time"]).tzinfo and line["ms"] >= 0 for line in logged)


def test_only_a_trusted_proxy_names_a_request_and_only_in_hexadecimal(any_server, keep):
    behind, direct = any_server, keep(Server("--trusted-proxies", "none"))

    def keeps(server, headers):
        given = server.http.get("/v1/games", headers=headers).headers["x-request-id"]
        return given == headers["X-Request-Id"]

    assert keeps(behind, PROXYS_ID)
    assert not keeps(direct, PROXYS_ID)
    assert not keeps(behind, {"X-Request-Id": create(behind, "muse").token})


def test_whole_games_on_two_workers_leave_json_with_nothing_of_the_players(keep, store_flags):
    server = keep(Server(*store_flags, "--workers", 2))
    deck = ok(server.http.post("/v1/decks?kind=words", content="hint,word\nZhint,Zword"), 201)
    guide = create(server, "master_word", "Zname", options={"deck": deck["id"]})
    seekers = [join(server, guide.code, name) for name in ("Bo", "Cy")]
    guide.act("session.start")
    guide.act("master_word.begin")
    seekers[0].act("session.say", text="Zchat")
    refused(seekers[0].send("Zaction", text="Zchat"), 400)
    refused(server.http.get("/Zpath?Zquery"), 404)
    with server.http.stream("GET", f"{guide.path}/events?token={guide.stream_token}"):
        seekers[1].act("master_word.clue", text="Zclue Zword")
    play_muse(table(server, "muse", 2), "over")
    server.terminate()

    operations = {line.get("operation") for line in lines(server)}
    assert operations >= {"uploadDeck", "createSession", "act", "streamEvents", "other"}
    assert "getHealth" not in operations
    assert not re.search(r"Z[a-z]{4}|\bp[tsd]_", server.log)
    assert guide.code not in server.log and deck["id"] not in server.log


def test_a_fault_is_logged_with_its_place_and_without_what_it_quotes():
    with Server().patched(FAULTY) as server:
        guide = table(server, "master_word", 3, first_card=1)[0]
        response = guide.send("master_word.begin")
        refused(response, 500, "internal_error")
        faults = [line["exception"] for line in lines_of(server, response) if "exception" in line]
        # From Python 3.13, a frame of `python -c` shows its source too.
        places = re.sub(r"\n {4}.*", "", faults[0])
        assert re.search(r"in apply\nValueError\n.*in apply\nRuntimeError$", places, re.DOTALL)
        wait_for(lambda: "KeyError" in server.log and "Exception in callback" in server.log)
        assert "Tiger" not in server.log


def test_a_fault_of_the_store_is_not_put_down_to_the_first_stream(keep):
    redis = keep(RedisServer())
    server = keep(Server("--redis", redis.url))
    keep(Watcher(create(server, "muse")))
    redis.kill()
    faults = wait_for(lambda: [e for e in lines(server) if "Cannot use" in e["message"]])
    assert not any("request_id" in line for line in faults)


def test_the_level_and_the_format_are_settings(keep):
    quiet = keep(Server("--log-level", "warning").start(wait=False))
    plain = keep(Server("--log-format", "text"))
    for server in (quiet.wait_until_up(), plain):
        create(server, "muse")
    wait_for(lambda: re.search(r"info +request .*=createSession .*status=201", plain.log))
    quiet.terminate()
    assert quiet.log == ""
