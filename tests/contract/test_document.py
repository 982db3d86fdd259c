"""The OpenAPI document is current, valid and complete, and its examples work."""

import re
import subprocess
import sys
from functools import partial

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import OpenAPIV31SpecValidator

from parlour_server import create_app
from parlour_server.rules import Code
from parlour_server.settings import Settings
from tests.contract import document, tour
from tests.contract.party import Http, Party, accepted
from tests.support.seats import ok, refused

SPEC = document.load()
SCHEMAS = SPEC["components"]["schemas"]
OPERATIONS = document.operations(SPEC)


def test_the_committed_document_is_the_generated_one():
    command = [sys.executable, "-m", "parlour_server", "openapi"]
    generated = subprocess.run(command, capture_output=True, check=True).stdout
    is_current = generated.splitlines() == document.FILE.read_bytes().splitlines()
    assert is_current, "Run: parlour openapi > openapi/openapi.json"


def test_the_served_document_is_the_committed_one(any_server):
    assert ok(any_server.http.get("/openapi.json")) == SPEC


def test_it_is_valid_openapi_3_1():
    assert [error.message for error in OpenAPIV31SpecValidator(SPEC).iter_errors()] == []


def test_the_validator_refuses_a_broken_document():
    broken = document.load()
    del broken["paths"]["/v1/games"]["get"]["responses"]["200"]["description"]
    assert not OpenAPIV31SpecValidator(broken).is_valid()


def test_every_union_of_objects_has_a_discriminator():
    untagged = set()
    for place, schema in document.all_schemas(SPEC):
        union = [*schema.get("oneOf", ()), *schema.get("anyOf", ())]
        objects = [each for each in union if "properties" in document.resolved(SPEC, each)]
        if len(objects) > 1 and "discriminator" not in schema:
            untagged.add(place)
        elif len(objects) > 1:
            tag, mapping = (schema["discriminator"][key] for key in ("propertyName", "mapping"))
            assert sorted(mapping.values()) == sorted(each["$ref"] for each in schema["oneOf"])
            for value, ref in mapping.items():
                member = document.resolved(SPEC, {"$ref": ref})
                assert member["properties"][tag]["enum"] == [value], place
                assert tag in member["required"], place
    # Options carry no tag: the session's game, or the `game` beside them, says whose they are.
    # A stream's data is named by its event.
    assert untagged == {"SessionSetOptions.options", "SessionSetGame.options", "StreamItem"}


def test_operation_ids_are_stable():
    ids = {operation["operationId"]: route for route, operation in OPERATIONS.items()}
    assert len(ids) == len(OPERATIONS)
    assert ids.items() >= {
        ("listGames", "GET /v1/games"),
        ("createSession", "POST /v1/sessions"),
        ("getLobby", "GET /v1/sessions/{code}/lobby"),
        ("joinSession", "POST /v1/sessions/{code}/players"),
        ("getView", "GET /v1/sessions/{code}"),
        ("deleteSession", "DELETE /v1/sessions/{code}"),
        ("act", "POST /v1/sessions/{code}/actions"),
        ("listMessages", "GET /v1/sessions/{code}/messages"),
        ("getRecord", "GET /v1/sessions/{code}/records/{n}"),
        ("streamEvents", "GET /v1/sessions/{code}/events"),
        ("listDecks", "GET /v1/decks"),
        ("uploadDeck", "POST /v1/decks"),
        ("getDeck", "GET /v1/decks/{id}"),
        ("deleteDeck", "DELETE /v1/decks/{id}"),
        ("getPicture", "GET /v1/pictures/{deck}/{digest}/{file}"),
        ("getHealth", "GET /healthz"),
        ("getReadiness", "GET /readyz"),
        ("getServing", "GET /probes/serving"),
        ("getMetrics", "GET /metrics"),
    }


def test_everything_is_described():
    things = [*SCHEMAS.items(), *SPEC["components"]["securitySchemes"].items()]
    for place, schema in document.all_schemas(SPEC):
        things += [(f"{place}.{name}", each) for name, each in schema.get("properties", {}).items()]
    for route, operation in OPERATIONS.items():
        assert operation["summary"], route
        parts = [operation, *operation["parameters"], *operation["responses"].values()]
        parts += [header for part in parts for header in part.get("headers", {}).values()]
        parts += [operation["requestBody"]] if "requestBody" in operation else []
        things += [(route, part) for part in parts]
    assert [place for place, thing in things if not thing.get("description")] == []


def test_enums_have_a_type_and_times_a_format():
    assert [
        place for place, each in document.all_schemas(SPEC) if "enum" in each and "type" not in each
    ] == []
    times = [
        each.get("format")
        for place, each in document.all_schemas(SPEC)
        if re.search(r"\.(now|deadline|at|\w+_at)$", place) and each.get("type") == "string"
    ]
    assert set(times) == {"date-time"}


def test_every_error_code_is_explained_and_belongs_to_an_operation():
    field = SCHEMAS["Problem"]["properties"]["code"]
    placed = set()
    for operation in OPERATIONS.values():
        for status, response in operation["responses"].items():
            assert bool(response.get("x-error-codes")) == (int(status) >= 400)
            for name in response.get("x-error-codes", ()):
                assert Code[name].status == int(status)
                assert Code[name].meaning in response["description"]
                placed.add(name)
    assert field["enum"] == [code.name for code in Code]
    assert all(f"`{c.name}` ({c.status}): {c.meaning}" in field["description"] for c in Code)
    anywhere = set(field["enum"]) - placed
    assert anywhere == {"method_not_allowed", "headers_too_large", "internal_error"}
    assert all(f"`{name}`" in SPEC["info"]["description"] for name in anywhere)


def test_every_route_under_v1_is_in_it(tmp_path):
    app = create_app(Settings(data=tmp_path))
    served = {
        f"{method} {route.path_format}"
        for route in app.routes
        for method in route.methods - {"HEAD", "OPTIONS"}
        if route.path.startswith("/v1")
    }
    assert served == {route for route in OPERATIONS if " /v1" in route}


@pytest.mark.parametrize("path", SPEC["paths"])
def test_allow_lists_a_paths_methods(any_server, path):
    for method, status in (("OPTIONS", 204), ("PUT", 405)):
        response = any_server.http.request(method, re.sub(r"{\w+}", "1", path))
        allowed = set(response.headers["allow"].lower().split(", ")) - {"head", "options"}
        assert (response.status_code, allowed) == (status, set(SPEC["paths"][path]))


def test_every_request_body_has_examples_that_fit_its_schema():
    for route, operation in OPERATIONS.items():
        if "requestBody" in operation:
            examples = document.examples(SPEC, operation["operationId"])
            assert examples, route
            for media_type, value in examples:
                schema = operation["requestBody"]["content"][media_type]["schema"]
                Draft202012Validator(schema | {"components": SPEC["components"]}).validate(value)


def test_the_examples_of_creating_joining_and_uploading_are_accepted(any_server):
    call = Http(any_server.http)
    for _, creation in document.examples(SPEC, "createSession"):
        code = accepted(call("createSession", body=creation))["code"]
        for _, newcomer in document.examples(SPEC, "joinSession"):
            accepted(call("joinSession", code=code, body=newcomer))
    kind = document.by_id(SPEC)["uploadDeck"]["parameters"][0]
    for media_type, file in document.examples(SPEC, "uploadDeck"):
        response = any_server.http.post(
            "/v1/decks",
            params={"kind": kind["example"]},
            headers={"Content-Type": media_type},
            content=file,
        )
        assert ok(response, 201)["warnings"] == []


def test_every_action_has_an_example_that_is_accepted(any_server):
    examples = {action["type"]: action for _, action in document.examples(SPEC, "act")}
    used = set()

    class ByExample(Party):
        def take(self, who, offer, fields):
            action = examples[offer["type"]] | fields
            for name, schema in offer["fields"].items():
                # As the document says, its ids stand for those on offer.
                if name in action and action[name] not in schema.get("enum", [action[name]]):
                    assert re.fullmatch(r"[pmi]\d+|r\dc\d", action[name])
                    action[name] = schema["enum"][0]
            used.add(offer["type"])
            return self.send(who, action)

    call = Http(any_server.http)
    deck = accepted(call("uploadDeck", query={"kind": "words"}, body=tour.WORDS))
    for game in tour.GAMES:
        game(partial(ByExample.gather, call), deck["id"])
    assert used == set(examples) == document.action_types(SPEC)


@pytest.mark.parametrize("path", ["/v1/sessions/NOBODY", "/v1/decks/nothing"])
def test_deleting_what_is_gone_tells_a_made_up_token_from_a_real_one(any_server, path):
    prefix = "pd_" if "decks" in path else "pt_"
    for token, status in (("made-up", 401), (prefix + "x" * 43, 404)):
        refused(any_server.http.delete(path, headers={"Authorization": f"Bearer {token}"}), status)
