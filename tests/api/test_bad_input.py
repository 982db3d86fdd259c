import json

import pytest

from tests.support.playing import tiger
from tests.support.seats import create, ok, refused

JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"name": "Al"}, "game"),
        ({"game": "chess", "name": "Al"}, "game"),
        ({"game": "muse"}, "name"),
        ({"game": "muse", "name": 7}, "name"),
        ({"game": "muse", "name": "Al", "age": "7"}, "age"),
        ({"game": "muse", "name": "Al", "age": 7.5}, "age"),
        ({"game": "muse", "name": "Al", "age": True}, "age"),
        ({"game": "muse", "name": "Al", "age": 10**400}, None),
        ({"game": "muse", "name": "Al", "spectator": 1}, "spectator"),
        ({"game": "muse", "name": "Al", "colour": "red"}, "colour"),
        ({"game": "muse", "name": "Al", "options": {"teams": 4}}, "options.teams"),
        ({"game": "muse", "name": "Al", "options": {"seed": 2**53}}, "options.seed"),
        ({"game": "muse", "name": "Al", "options": {"seconds": 0}}, "options.seconds"),
        ([], None),
    ],
)
def test_a_wrong_shape_names_the_field(any_server, body, field):
    problem = refused(any_server.http.post("/v1/sessions", json=body), 400, "invalid_request")
    assert field is None or (problem["field"] == field and field in problem["detail"])


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"{",
        b'{"game": "muse", "name": "\xff"}',
        b'{"game": "muse", "name": "\\ud800"}',
        b'{"game": "muse", "name": "Al", "age": NaN}',
        b'{"game": "muse", "name": "Al", "age": 1e999}',
        b'{"game": "muse", "name": "Al", "age": ' + b"9" * 9000 + b"}",
        b"[" * 17 + b"]" * 17,
        b"[" * 60_000,
    ],
    ids=lambda content: repr(content[-12:]),
)
def test_what_is_not_json_is_refused(any_server, content):
    refused(any_server.http.post("/v1/sessions", content=content, headers=JSON), 400)


def test_json_as_tools_really_send_it_is_taken(any_server):
    content = b'\xef\xbb\xbf{"game": "muse", "name": "Al", "options": {"target": 3.0}}\r\n'
    headers = {"Content-Type": "Application/JSON; charset=UTF-8"}
    seat = ok(any_server.http.post("/v1/sessions", content=content, headers=headers), 201)
    assert seat["view"]["options"]["target"] == 3


def test_another_media_type_is_refused(any_server):
    content = json.dumps({"game": "muse", "name": "Al"})
    for headers in ({}, {"Content-Type": "text/plain"}):
        refused(any_server.http.post("/v1/sessions", content=content, headers=headers), 415)


def test_a_large_body_is_refused_with_or_without_a_length(any_server):
    for content in (b" " * 70_000, iter([b" " * 10_000] * 7)):
        response = any_server.http.post("/v1/sessions", content=content, headers=JSON)
        assert "65,536" in refused(response, 413, "too_large")["detail"]


@pytest.mark.parametrize("step", ["", "x", "-1", "1.5", "null", "[" * 5000, "9" * 30, "%ff"])
def test_a_bad_parameter_is_named(any_server, step):
    host = create(any_server, "muse")
    assert refused(host.send("session.leave", step=step), 400)["field"] == "step"


def test_unknown_paths_and_methods_are_problems_too(any_server):
    refused(any_server.http.get("/v1/nothing"), 404, "not_found")
    for code in ("%00", "%ff", "{x}", "ß" * 500):
        refused(any_server.http.get(f"/v1/sessions/{code}/lobby"), 404)
    refused(any_server.http.get("/v1/pictures/parlour-masterpieces/0/..%2f..%2fdecks.py"), 404)
    response = any_server.http.put("/v1/sessions")
    refused(response, 405, "method_not_allowed")
    assert "POST" in response.headers["allow"]


def test_checks_come_in_order_and_a_refusal_changes_nothing(server):
    guide, bo, _ = tiger(server, 3)
    view = bo.act("master_word.clue", text="Big", key="used")
    stale = view["step"] - 1
    refused(server.http.post(f"{bo.path}/actions", json={"type": "?"}), 401)
    refused(bo.send("master_word.tokens", count="9", key="used", step=stale), 400)
    refused(bo.send("master_word.tokens", count=9, key="used", step=stale), 422)
    refused(bo.send("master_word.tokens", count=9, step=stale), 409, "stale_step")
    refused(bo.send("master_word.tokens", count=9), 403, "wrong_role")
    refused(guide.send("master_word.tokens", count=9), 409, "wrong_phase")
    refused(bo.send("master_word.clue", text=" "), 422, "invalid_text")
    assert bo.view() | {"now": None} == view | {"now": None}
