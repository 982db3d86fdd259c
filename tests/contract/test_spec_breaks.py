"""The OpenAPI document keeps working for clients of the last release."""

import json

import pytest

from tests.contract import document
from tests.contract.release import SPEC_BASELINE
from tests.contract.spec_breaks import breaks

GONE = object()
TEXT, NULL = {"type": "string"}, {"type": "null"}
QUERY = {"name": "page", "in": "query", "schema": TEXT}
UPLOAD = "uploadDeck requestBody content"
STREAM = "streamEvents responses 200 content text/event-stream schema"


def baseline():
    return json.loads(SPEC_BASELINE.read_text(encoding="utf-8"))


def changed(place, value):
    """The baseline with one change. A place starts at an operation's id, a schema or the root."""
    spec = baseline()
    node = document.by_id(spec) | spec["components"]["schemas"] | spec
    *path, last = (int(key) if is_index(key) else key for key in place.split())
    for key in path:
        node = node[key]
    if value is GONE:
        del node[last]
    else:
        node[last] = value(node[last]) if callable(value) else value
    return spec


def is_index(key):
    return len(key) == 1 and key.isdigit()


def plus(*items):
    return lambda old: [*old, *items]


def minus(item):
    return lambda old: [each for each in old if each != item]


def sent(default):
    return lambda old: {k: v for k, v in old.items() if k != "x-default"} | {"default": default}


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def test_nothing_breaks_a_client_of_the_last_release():
    assert breaks(baseline(), document.load()) == []


BREAKS = [
    ("paths /v1/games", GONE, "GET /v1/games: the operation is gone"),
    ("paths /v1/decks post", GONE, "POST /v1/decks: the operation is gone"),
    ("act operationId", "sendAction", "act: the operation id is now sendAction"),
    ("getLobby security", [{"token": []}], "getLobby: no token is no longer enough"),
    ("streamEvents security", [{"token": []}], "streamToken is no longer enough"),
    ("components securitySchemes apiKey name", "Key", "apiKey: the security scheme"),
    ("act parameters 1", GONE, "the parameter step in query is gone"),
    ("act parameters 1 in", "header", "the parameter step in query is gone"),
    ("act parameters 1 required", True, "step in query is newly required"),
    ("act parameters", plus(QUERY | {"required": True}), "page in query is newly required"),
    ("getView parameters 2 schema maximum", 20, "wait in query: maximum is narrower"),
    ("getView parameters 2 schema type", "integer", "number is no longer taken"),
    ("uploadDeck parameters 0 schema enum", minus("words"), "the value words is gone"),
    ("uploadDeck requestBody content text/csv", GONE, "the media type text/csv is gone"),
    ("listGames requestBody", {"required": True}, "a body is newly required"),
    ("JoinRequest properties age", GONE, "JoinRequest.age: the field is gone"),
    ("JoinRequest required", plus("age"), "JoinRequest.age: the field is newly required"),
    ("JoinRequest properties age anyOf", minus(NULL), "age: null is no longer taken"),
    ("JoinRequest properties age anyOf 0 minimum", 3, "JoinRequest.age: minimum is narrower"),
    ("JoinRequest properties name maxLength", 39, "JoinRequest.name: maxLength is narrower"),
    ("JoinRequest properties name pattern", "^[a-z]+$", "JoinRequest.name: pattern is narrower"),
    ("JoinRequest properties name enum", ["Al"], "JoinRequest.name: the value any other is gone"),
    ("JoinRequest properties spectator type", "string", "boolean is no longer taken"),
    ("MuseOptions properties target x-default", 7, "MuseOptions.target: the default has changed"),
    ("MuseOptions properties target", sent(7), "MuseOptions.target: the default has changed"),
    ("MusePoint properties type pattern", "^muse[.]pick$", "MusePoint.type: pattern is narrower"),
    ("JoinRequest properties name format", "int64", "JoinRequest.name: format is narrower"),
    ("act parameters 1 schema format", "int32", "step in query: format is narrower"),
    (f"{UPLOAD} application/json schema", {"type": "array"}, "string is no longer taken"),
    (f"{UPLOAD} text/csv schema maxLength", 9, "uploadDeck: maxLength is narrower"),
    (STREAM, {"anyOf": [ref("View"), ref("Closed")]}, "event=view is no longer given"),
    ("SessionSay properties channel enum", minus("side"), "channel: the value side is gone"),
    ("MasterWordWriteCard properties aliases items maxLength", 9, "aliases[]: maxLength is"),
    ("Action oneOf", minus(ref("MusePoint")), "type=muse.point is no longer taken"),
    ("MusePoint properties type enum", ["muse.show"], "type=muse.point is no longer taken"),
    ("SessionSetOptions properties options anyOf", minus(ref("MuseOptions")), "MuseOptions is no"),
    ("Lobby properties seat_free", GONE, "Lobby.seat_free: the field is gone"),
    ("Lobby required", minus("seat_free"), "Lobby.seat_free: the field may be missing"),
    ("Message properties id type", "string", "Message.id: integer is no longer given"),
    ("Message properties id type", "number", "Message.id: it may now be number"),
    ("Message properties at format", "date", "Message.at: the format has changed"),
    ("Picture properties image", {"anyOf": [TEXT, NULL]}, "Picture.image: it may now be null"),
    ("Picture properties image type", ["string", "null"], "Picture.image: it may now be null"),
    ("GameInfo properties sides items", {"type": "integer"}, "sides[]: string is no longer given"),
    ("GameInfo properties sides items", GONE, "GameInfo.sides[]: it may now be anything"),
    ("RecordedDeck properties hash", GONE, "RecordedDeck.hash: the field is gone"),
    ("MuseState properties phase enum", minus("pick"), "MuseState.phase: the value pick is gone"),
    ("View oneOf", minus(ref("MuseView")), "game=muse is no longer given"),
    ("Event oneOf", minus(ref("StreamClosed")), "event=closed is no longer given"),
    ("Closed properties reason", GONE, "Closed.reason: the field is gone"),
    ("createSession responses 201", GONE, "createSession 201: the response is gone"),
    ("act responses 202", {"description": "Later."}, "act: 202 is a new way to succeed"),
    ("act responses 429 headers", GONE, "the header Retry-After may be missing"),
    ("act responses 409 x-error-codes", minus("stale_step"), "the error code stale_step is gone"),
    ("Problem properties code enum", minus("internal_error"), "the value internal_error is gone"),
]
HARMLESS = [
    ("paths /v1/news", {"get": {"operationId": "getNews", "responses": {}}}),
    ("act summary", "Other words"),
    ("act parameters", plus(QUERY)),
    ("act security", plus({"apiKey": []})),
    ("uploadDeck parameters 0 required", False),
    ("uploadDeck requestBody content text/plain", {"schema": {}}),
    ("getView parameters 2 schema maximum", 60),
    ("JoinRequest properties colour", TEXT),
    ("JoinRequest required", minus("name")),
    ("JoinRequest properties name description", "Other words."),
    ("JoinRequest properties name maxLength", GONE),
    ("JoinRequest properties name", lambda old: {"anyOf": [old, NULL]}),
    ("JoinRequest properties age anyOf 0 type", "number"),
    ("SessionSay properties channel enum", plus("host")),
    ("MuseOptions properties hints", {"type": "boolean", "default": False}),
    ("MuseCreateRequest properties options x-default hints", False),
    ("MuseOptions properties target", sent(5)),
    ("MusePoint properties type pattern", GONE),
    (f"{UPLOAD} application/json schema", {}),
    ("StreamItem anyOf", plus(ref("Lobby"))),
    ("Action oneOf", plus({"type": "object", "properties": {"type": {"enum": ["muse.hum"]}}})),
    ("Lobby properties opened_at", TEXT),
    ("Person properties role anyOf", minus(NULL)),
    ("Person properties role", {"type": ["string", "null"]}),
    ("MuseState properties phase enum", plus("vote")),
    ("act responses 409 x-error-codes", plus("too_slow")),
    ("listGames responses 429", {"description": "Too fast."}),
]


@pytest.mark.parametrize(("place", "value", "complaint"), BREAKS, ids=[each[0] for each in BREAKS])
def test_a_planted_break_is_found(place, value, complaint):
    found = breaks(baseline(), changed(place, value))
    assert any(complaint in each for each in found), found


def test_a_new_kind_of_event_is_harmless():
    typing = {"type": "object", "properties": {"event": {"enum": ["typing"]}}}
    spec = changed("Event oneOf", plus(typing))
    spec["components"]["schemas"]["StreamItem"]["anyOf"].append(typing)
    assert breaks(baseline(), spec) == []


def test_a_renamed_schema_is_found():
    renamed = json.dumps(baseline()).replace('/Hand"', '/Cards"').replace('"Hand":', '"Cards":')
    assert breaks(baseline(), json.loads(renamed)) == ["Hand: the schema is gone"]


@pytest.mark.parametrize(("place", "value"), HARMLESS, ids=[each[0] for each in HARMLESS])
def test_a_harmless_change_passes(place, value):
    spec = changed(place, value)
    assert spec != baseline()
    assert breaks(baseline(), spec) == []
