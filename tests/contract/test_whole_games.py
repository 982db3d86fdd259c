"""Whole games through Schemathesis, with generated requests from every role at every phase."""

import itertools
from collections import Counter, defaultdict
from functools import partial

import hypothesis
import pytest
import requests
import schemathesis
from schemathesis import GenerationMode
from schemathesis.errors import FailureGroup
from schemathesis.specs.openapi.checks import ignored_auth

from tests.contract import checks, document, tour  # noqa: F401
from tests.contract.party import Http, Party, accepted, filled, phase_of
from tests.contract.stage import fitted, offer_of
from tests.support.processes import ADMIN_KEY

pytestmark = pytest.mark.slow

SPEC = document.load()
ROLES = {
    "muse": {"muse", "artist", "rival", "onlooker", "spectator"},
    "master_word": {"guide", "seeker", "spectator"},
}
READS = (
    "getView",
    "listMessages",
    "getHistory",
    "getRecord",
    "getLobby",
    "getPresence",
    "streamEvents",
)


def load_schema(url, change=lambda schemas: None):
    """The document with its objects closed, so that a field which it lacks is a failure too."""
    spec = document.load()
    for schema in spec["components"]["schemas"].values():
        if "properties" in schema and "oneOf" not in schema:
            schema["additionalProperties"] = False
    change(spec["components"]["schemas"])
    config = schemathesis.Config.from_path(document.ROOT / "schemathesis.toml")
    schema = schemathesis.openapi.from_dict(spec, config=config)
    schema.config.update(base_url=url)
    return schema


def generate(schema, operation_id, mode, count):
    """Drawn apart from the server, so that what it answers cannot upset Hypothesis."""
    cases = []

    @hypothesis.seed(1)
    @hypothesis.settings(
        max_examples=count,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(schema.find_operation_by_id(operation_id).as_strategy(generation_mode=mode))
    def collect(case):
        cases.append(case)

    collect()
    return cases


class Checked:
    """Like `Http`, but each response goes through all of Schemathesis's checks."""

    def __init__(self, schema):
        self.schema, self.session = schema, requests.Session()
        self.session.trust_env = False
        self.accepted, self.finished, self.events = Counter(), set(), set()
        self._patching = itertools.cycle(["true", "false"])

    def __call__(self, operation_id, *, token=None, body=None, query=None, headers=None, **path):
        case = self.schema.find_operation_by_id(operation_id).Case(
            path_parameters=path,
            query=query,
            headers=headers,
            **({} if body is None else {"body": body, "media_type": "application/json"}),
        )
        auth = {"Authorization": f"Bearer {token}"} if token else {}
        # As in Schemathesis's own runs, each operation is asked again without its token only once.
        done = [ignored_auth] if self.accepted[operation_id] else []
        response = case.call_and_validate(session=self.session, headers=auth, excluded_checks=done)
        media_type = response.headers.get("content-type", [""])[0]
        answer = response.json() if "json" in media_type and response.content else None
        if response.status_code < 300:
            self.accepted[operation_id] += 1
            if operation_id == "act":
                self.accepted[body["type"]] += 1
                self.finished |= {answer["game"]} if answer["status"] == "finished" else set()
        return response.status_code, answer

    def follow(self, party, who):
        """Open a stream. What this gives reads it to its end, and checks all of it."""
        case = self.schema.find_operation_by_id("streamEvents").Case(
            path_parameters={"code": party.code}
        )
        url = self.schema.get_base_url().rstrip("/") + case.formatted_path
        auth = {"Authorization": f"Bearer {party.members[who].token}"}
        query = {"patch": next(self._patching)}
        response = self.session.get(url, params=query, headers=auth, stream=True, timeout=60)

        def finish():
            lines = response.text.splitlines()
            self.events |= {line[7:] for line in lines if line.startswith("event: ")}
            # That check would ask again, of a session that is gone. Other calls run it here.
            case.validate_response(response, excluded_checks=[ignored_auth])

        return finish


class Run:
    def __init__(self, url):
        schema = load_schema(url)
        self.call = Checked(schema)
        self.well_formed = defaultdict(list)
        for case in generate(schema, "act", GenerationMode.POSITIVE, 100):
            self.well_formed[case.body["type"]].append(case.body)
        cases = generate(schema, "act", GenerationMode.NEGATIVE, 30)
        self.malformed = [{}, *(case.body for case in cases if is_malformed(case))]
        self.generated = [body for bodies in self.well_formed.values() for body in bodies]
        self.visited, self.streams, self.turn = set(), [], 0

    def next_of(self, bodies):
        self.turn += 1
        return bodies[self.turn % len(bodies)]

    def visit(self, party):
        """The first time that a role meets a phase, it reads everything and tries its luck."""
        for who in party.members:
            view = party.view(who)
            place = view["game"], phase_of(view), view["you"]["role"]
            if place in self.visited:
                continue
            self.visited.add(place)
            for operation_id in READS:
                number = {"n": view["game_number"]} if operation_id == "getRecord" else {}
                party.ask(operation_id, who, **number)
            unoffered = [body for body in self.generated if not offer_of(view, body["type"])]
            for _ in range(2):
                status, problem = party.ask("act", who, body=self.next_of(unoffered))
                assert status in (403, 409, 422), problem
            status, problem = party.ask("act", who, body=self.next_of(self.malformed))
            assert status == 400, problem
            assert party.view(who)["version"] == view["version"]


def is_malformed(case):
    """The fault of a negative case may be in its parameters instead."""
    body = case.meta.components.get("body")
    return isinstance(case.body, dict) and body and body.mode.is_negative


class Generated(Party):
    """Makes each move with generated fields and, if the rules refuse those, with plain ones."""

    run = None
    _step = None

    def take(self, who, offer, fields):
        if self._step is None:
            self.run.streams.append(self.call.follow(self, who))
            self.run.visit(self)
        view = None
        # Generated options, sides and games would lead off the tour; the engine's run sends those.
        bodies = self.run.well_formed[offer["type"]] if "set_" not in offer["type"] else []
        if bodies:
            action = fitted(self.run.next_of(bodies), offer) | fields
            status, answer = self.ask("act", who, body=action)
            assert status in (200, 422), answer
            view = self.noted(who, action, answer) if status == 200 else None
        view = view or self.send(who, filled(offer) | fields)
        if self._step != view["step"]:
            self._step = view["step"]
            self.run.visit(self)
        return view


def test_every_operation_and_action_is_accepted_and_every_response_fits(redis_replicas):
    run = Run(redis_replicas[0].url)
    call = run.call
    deck = accepted(call("uploadDeck", query={"kind": "words"}, body=tour.WORDS))
    gather = partial(type("OfThisRun", (Generated,), {"run": run}).gather, call)
    for game in tour.GAMES:
        party = game(gather, deck["id"])
        (host,) = (each["id"] for each in party.view()["players"] if each["host"])
        assert call("getView", code=party.code, token=deck["token"])[0] == 401
        key = accepted(party.ask("createTransfer", host, body={}))["key"]
        party.admit(accepted(call("reclaimSeat", code=party.code, body={"key": key})))
        accepted(party.ask("deleteSession", host))
        assert party.ask("getView", host)[0] == 404
    for finish in run.streams:
        finish()
    for operation_id in ("listGames", "getHealth", "getReadiness", "getServing", "getMetrics"):
        accepted(call(operation_id))
    decks = [accepted(call("getDeck", id=each["id"])) for each in accepted(call("listDecks"))]
    picture = next(each["cards"][0] for each in decks if each["kind"] == "pictures")
    parts = zip(("deck", "digest", "file"), picture["image"].split("/")[-3:], strict=True)
    accepted(call("getPicture", **dict(parts)))
    accepted(call("getDeck", id=deck["id"], token=deck["token"]))
    accepted(call("deleteDeck", id=deck["id"], token=deck["token"]))
    assert call("getDeck", id=deck["id"], token=deck["token"])[0] == 404
    deck = accepted(call("uploadDeck", query={"kind": "words"}, body=tour.WORDS))
    code = Party.gather(call, "master_word", 1, deck=deck["id"]).code
    for operation_id in ("adminListSessions", "adminListDecks"):
        accepted(call(operation_id, token=ADMIN_KEY))
    accepted(call("adminDeleteSession", code=code, token=ADMIN_KEY))
    accepted(call("adminDeleteDeck", id=deck["id"], token=ADMIN_KEY))

    assert set(call.accepted) == set(document.by_id(SPEC)) | document.action_types(SPEC)
    assert call.finished == {"muse", "master_word"}
    assert call.events == set(SPEC["components"]["schemas"]["Event"]["discriminator"]["mapping"])
    for game, state in (("muse", "MuseState"), ("master_word", "MasterWordState")):
        phases = SPEC["components"]["schemas"][state]["properties"]["phase"]["enum"]
        assert {phase for g, phase, _ in run.visited if g == game} >= set(phases)
        assert {role for g, _, role in run.visited if g == game} >= ROLES[game]


def _retype(name, field):
    return lambda schemas: schemas[name]["properties"].update({field: {"type": "boolean"}})


def _forget(schemas):
    del schemas["Player"]["properties"]["vacant"]
    schemas["Player"]["required"].remove("vacant")


@pytest.mark.parametrize(
    ("change", "operation_id", "complaint"),
    [
        (_retype("MuseState", "phase"), "getView", "violates schema"),
        (_forget, "getLobby", "violates schema"),
        (_retype("Message", "text"), "listMessages", "violates schema"),
        (_retype("MuseState", "phase"), "streamEvents", "SSE event"),
    ],
    ids=["a retyped field", "an undocumented field", "a list's item", "a stream's event"],
)
def test_a_response_that_differs_from_the_document_fails(
    redis_replicas, change, operation_id, complaint
):
    server = redis_replicas[0]
    party = Party.gather(Http(server.http), "muse", 2)
    party.do("session.say")
    party.do("session.start")
    party.call = Checked(load_schema(server.url))
    accepted(party.ask(operation_id, "p1"))
    party.call = Checked(load_schema(server.url, change))
    with pytest.raises(FailureGroup, match=complaint):
        party.ask(operation_id, "p1")


def test_an_error_code_that_the_operation_does_not_list_fails(redis_replicas):
    call = Checked(load_schema(redis_replicas[0].url))
    responses = call.schema.find_operation_by_id("getLobby").definition.raw["responses"]
    responses["404"]["x-error-codes"].remove("session_not_found")
    with pytest.raises(FailureGroup, match="code is not listed"):
        call("getLobby", code="NOBODY")
