"""The document has none of the shapes that are known to break generated clients.

tests/interop runs the generators themselves. These tests name the cause, and cover plugins too.
"""

import re

import pytest

from examples.cuckoo.parlour_cuckoo import Cuckoo
from parlour_server.api.openapi.document import document as make_document
from parlour_server.games.master_word import MasterWord
from parlour_server.games.muse import Muse
from parlour_server.sessions.catalog import Catalog
from tests.contract import document
from tests.support.seats import create, ok, refused

SPEC = make_document(Catalog([Muse(), MasterWord(), Cuckoo()]))
SCHEMAS = SPEC["components"]["schemas"]
ALL = list(document.all_schemas(SPEC))


def test_no_default_is_an_object():
    assert [place for place, each in ALL if isinstance(each.get("default"), dict)] == []


def test_options_have_no_default_for_a_client_to_send_and_still_state_theirs():
    changes = SCHEMAS["SessionSetOptions"]["properties"]["options"]["anyOf"]
    fields = [f for each in changes for f in document.resolved(SPEC, each)["properties"].values()]
    assert len(changes) == 3
    assert all("default" not in field and "x-default" in field for field in fields)
    assert SCHEMAS["CuckooOptions"]["properties"]["seconds"]["description"].endswith("`60`.")


def test_numbers_that_outgrow_32_bits_say_so():
    large = {
        place: each.get("format")
        for place, each in ALL
        if each.get("type") == "integer"
        and (re.search(r"[. _](version|after|seed|id)$", place) or each.get("maximum", 0) >= 2**31)
    }
    assert {"CuckooOptions.seed", "MuseView.version", "GET /v1/sessions/{code} after"} < set(large)
    assert {place: form for place, form in large.items() if form != "int64"} == {}


def test_every_object_says_whether_it_may_have_more_fields():
    objects = [(place, each) for place, each in ALL if "properties" in each and "oneOf" not in each]
    says = {place: each.get("additionalProperties") for place, each in objects}
    assert [place for place, answer in says.items() if answer is None] == []
    assert (says["CuckooView"], says["Player"], says["JoinRequest"]) == (True, True, False)


def test_a_union_lists_its_tags_and_a_members_pattern_takes_only_its_own():
    schemas = [each for _, each in ALL if "discriminator" in each]
    assert schemas
    for schema in schemas:
        union = schema["discriminator"]
        assert schema["properties"][union["propertyName"]]["enum"] == list(union["mapping"])
        for value, ref in union["mapping"].items():
            tag = document.resolved(SPEC, {"$ref": ref})["properties"][union["propertyName"]]
            assert [each for each in union["mapping"] if re.search(tag["pattern"], each)] == [value]


def test_no_named_union_has_a_bare_list():
    unions = [each.get("anyOf", []) + each.get("oneOf", []) for each in SCHEMAS.values()]
    members = [document.resolved(SPEC, member) for union in unions for member in union]
    assert members and [each for each in members if each.get("type") == "array"] == []


def test_every_body_has_a_type():
    for route, operation in document.operations(SPEC).items():
        for body in (operation.get("requestBody", {}), *operation["responses"].values()):
            for media in body.get("content", {}).values():
                assert {"type", "$ref"} & set(media["schema"]), route


def test_the_streams_type_has_every_events_bare_data():
    events = [document.resolved(SPEC, each) for each in SCHEMAS["Event"]["oneOf"]]
    data = [event["properties"]["data"]["contentSchema"] for event in events]
    assert SCHEMAS["StreamItem"]["anyOf"] == [*data, *SCHEMAS["Event"]["oneOf"]]


def test_the_server_is_wherever_the_document_came_from():
    assert SPEC["servers"] == [{"url": "/"}]


@pytest.mark.parametrize("path", ["", "/messages"])
def test_a_query_takes_an_integer_as_godot_writes_it(any_server, path):
    seat = create(any_server, "muse", "Al")
    ok(seat.get(path, after="2.0"))
    refused(seat.get(path, after="2.5"), 400, "invalid_request")
