"""The SDK is held to the OpenAPI document: its models, its methods and what they send."""

import copy
import inspect
import json
import typing
from pathlib import Path

import jsonschema
import msgspec
import pytest

import parlour_sdk as sdk
from parlour_sdk import models
from parlour_sdk._seats import core, entrance, entries, following
from tests.sdk.canned import Script, problem

SPEC = json.loads((Path(__file__).parents[2] / "openapi" / "openapi.json").read_text("utf-8"))
# The server always sends these. The document has them as optional, as they have defaults there.
ALWAYS_SENT = {"Offer": {"description", "needs_step"}, "Obstacle": {"params", "template"}}
GAMES = {"muse": "Muse", "master_word": "MasterWord"}
SEATS = {"session": sdk.Seat, "muse": sdk.MuseSeat, "master_word": sdk.MasterWordSeat}


def forms(schema, schemas):
    """The alternatives that a schema allows, with references followed."""
    if "$ref" in schema:
        return forms(schemas[schema["$ref"].rpartition("/")[2]], schemas)
    if listed := schema.get("anyOf") or schema.get("oneOf"):
        return [form for each in listed for form in forms(each, schemas)]
    if "type" not in schema and "enum" in schema:
        return [schema | {"type": "string" if isinstance(schema["enum"][0], str) else "integer"}]
    return [schema]


def differences(model, schema, spec=SPEC):
    """Where a model lacks, adds or mistypes what the server's schema has."""
    (own,), own_schemas = msgspec.json.schema_components([model])

    def compare(ours, theirs, path):
        our_forms = {form.get("type"): form for form in forms(ours, own_schemas)}
        their_forms = forms(theirs, spec["components"]["schemas"])
        if None in our_forms:  # Any
            return
        their_types = {form.get("type") for form in their_forms}
        if set(our_forms) != their_types:
            yield f"{path}: type"
            return
        for their in their_forms:
            our = our_forms[their["type"]]
            known = our.get("examples") or our.get("enum")
            # Each form of a tagged union has only its own tag.
            allowed = set(their.get("enum", ()))
            if known and set(known) != allowed and not (len(allowed) == 1 and allowed < set(known)):
                yield f"{path}: values"
            if "items" in our:
                yield from compare(our["items"], their["items"], f"{path}[]")
            if "additionalProperties" in our and "additionalProperties" in their:
                yield from compare(our["additionalProperties"], their["additionalProperties"], path)
            if "properties" in our:
                mine, its = our["properties"], their["properties"]
                required = set(their.get("required", ())) | ALWAYS_SENT.get(
                    their.get("title"), set()
                )
                unsure = set(our["required"]) ^ required
                yield from (f"{path}.{name}: field" for name in set(mine) ^ set(its) | unsure)
                for name in set(mine) & set(its):
                    yield from compare(mine[name], its[name], f"{path}.{name}")

    return sorted(set(compare(own, schema, "")))


def named(name):
    return {"$ref": f"#/components/schemas/{name}"}


def reply(path, method="get"):
    responses = SPEC["paths"][path][method]["responses"]
    return responses[min(responses)]["content"]["application/json"]["schema"]


@pytest.mark.parametrize(
    ("model", "schema"),
    [
        (models.MuseView, named("MuseView")),
        (models.MasterWordView, named("MasterWordView")),
        (models.View, reply("/v1/sessions/{code}")),
        (models.Lobby, reply("/v1/sessions/{code}/lobby")),
        (models.Record, reply("/v1/sessions/{code}/records/{n}")),
        (models.Presence, reply("/v1/sessions/{code}/presence")),
        (models.Transfer, reply("/v1/sessions/{code}/transfers", "post")),
        (list[models.GameInfo], reply("/v1/games")),
        (list[models.DeckSummary], reply("/v1/decks")),
        (models.UploadedDeck, reply("/v1/decks", "post")),
        (models.WordsDeck, named("WordsDeck")),
        (models.PicturesDeck, named("PicturesDeck")),
        (models.InspirationsDeck, named("InspirationsDeck")),
        (core._Messages, reply("/v1/sessions/{code}/messages")),
        (entrance._Admission, reply("/v1/sessions", "post")),
        (following._Closed, named("Closed")),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_a_model_has_exactly_the_fields_of_the_spec(model, schema):
    assert differences(model, schema) == []


@pytest.mark.parametrize(
    ("change", "found"),
    [
        (lambda card: card["properties"].update(colour={"type": "string"}), "colour: field"),
        (lambda card: card["properties"].pop("joker"), "joker: field"),
        (lambda card: card["required"].remove("joker"), "joker: field"),
        (lambda card: card["properties"].update(joker={"type": "integer"}), "joker: type"),
        (lambda card: card["properties"].update(text={"type": "string"}), "text: type"),
        (lambda card: card["properties"]["kind"]["enum"].append("wild"), "kind: values"),
    ],
)
def test_the_comparison_notices_a_change_deep_in_the_spec(change, found):
    spec = copy.deepcopy(SPEC)
    change(spec["components"]["schemas"]["RowCard"])
    assert differences(models.MasterWordView, named("MasterWordView"), spec) == [
        f".state.rows[].cards[].{found}"
    ]


def test_each_history_entry_has_a_class_with_exactly_its_fields():
    mapping = SPEC["components"]["schemas"]["HistoryEntry"]["discriminator"]["mapping"]
    for entry_type, ref in mapping.items():
        assert differences(entries.class_of(entry_type), {"$ref": ref}) == [], entry_type
    classes = [name for name in dir(sdk.history) if name.startswith(("Session", *GAMES.values()))]
    assert len(classes) == len(mapping)


@pytest.mark.parametrize("game", GAMES.values())
def test_the_option_keywords_are_the_games_options(game):
    found = differences(getattr(models, f"{game}OptionChanges"), named(f"{game}Options"))
    assert found == []


def action_schemas():
    body = SPEC["paths"]["/v1/sessions/{code}/actions"]["post"]["requestBody"]
    listed = forms(body["content"]["application/json"]["schema"], SPEC["components"]["schemas"])
    return {schema["properties"]["type"]["enum"][0]: schema for schema in listed}


def sample(name, hint):
    special = {
        "channel": "side",
        "mark": "yes",
        "aliases": ["x"],
        "synonyms": ["x"],
        "options": {},
        "game": "muse",
        "pause": 1,
    }
    return special.get(name, {int: 1, bool: True}.get(hint, "x"))


@pytest.mark.parametrize(("action_type", "schema"), action_schemas().items(), ids=action_schemas())
def test_each_action_has_a_method_that_sends_all_its_fields(action_type, schema):
    game, _, verb = action_type.partition(".")
    method = getattr(SEATS[game], "pass_" if verb == "pass" else verb)
    hints = typing.get_type_hints(method)
    names = set(inspect.signature(method).parameters) - {"self", "step"}
    arguments = {name: sample(name, hints[name]) for name in names}
    if verb == "set_options":
        arguments = {"seed": 1}
    if game != "session":
        arguments["step"] = 7
    script = Script(problem(409, "wrong_phase"))
    with pytest.raises(sdk.Conflict):
        method(script.seat(), **arguments)
    (request,) = script.requests
    sent = json.loads(request.content)
    assert set(sent) == set(schema["properties"])
    jsonschema.validate(sent, schema | {"components": SPEC["components"]})
    assert request.url.params.get("step") == (None if game == "session" else "7")


@pytest.mark.parametrize("game", GAMES)
def test_the_typed_actions_are_the_games_actions(game):
    typed = {
        action_type: (set(typing.get_type_hints(form)), form.__required_keys__)
        for form in typing.get_args(getattr(sdk, f"{GAMES[game]}Action"))
        for action_type in typing.get_args(typing.get_type_hints(form)["type"])
    }
    for action_type, schema in action_schemas().items():
        if action_type.startswith((f"{game}.", "session.say")):
            fields, required = typed.pop(action_type)
            assert (fields, required) == (set(schema["properties"]), set(schema["required"]))
    assert typed == {}
