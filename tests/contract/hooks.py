"""Schemathesis hooks that give its requests real codes, tokens, decks and cards.

Without them it meets only 401 and 404, and passes. If CONTRACT_LOG names a file, each call is
noted there, so that a test can tell how deep the run got.
"""

import json
import os
from contextlib import suppress
from functools import cache
from pathlib import Path

import httpx
import schemathesis

from tests.contract import checks  # noqa: F401
from tests.contract.party import Http, Party, accepted, filled, onward
from tests.contract.stage import Stage, fitted, offer_of
from tests.support.processes import ADMIN_KEY, BACKEND_KEY
from tests.support.seats import NAMES, as_user

_PLACEHOLDER = "Bearer nobody"
_SEATING = ("createSession", "joinSession", "reclaimSeat")
_roles = {}


@cache
def _stage(url):
    return Stage(Http(httpx.Client(base_url=url, timeout=40, trust_env=False)))


def _facts(case):
    stage = _stage(case.operation.schema.get_base_url())
    return stage, case.operation.definition.raw["operationId"], case.meta.phase.name.value


@schemathesis.auth(refresh_interval=None)
class Token:
    """Which token fits is known only once the link's code is in place, in `before_call`."""

    def get(self, case, context):
        schemes = {name for each in case.operation.definition.raw["security"] for name in each}
        return _PLACEHOLDER if schemes & {"token", "deckToken", "adminKey"} else None

    def set(self, case, data, context):
        case.headers["Authorization"] = data


@schemathesis.hook
def before_call(context, case, kwargs):
    stage, operation, phase = _facts(case)
    path, token = case.path_parameters, None
    # A scenario's links are followed, and now and then a request keeps its made-up address.
    is_linked = phase == "stateful" and (
        str(path.get("code")) in stage.parties or str(path.get("id")) in stage.deck_tokens
    )
    redirect = not is_linked and (phase == "examples" or stage.turn(operation) % 10 != 9)
    if operation.startswith("admin"):
        token = ADMIN_KEY
        if redirect and "code" in path:
            path["code"] = Party.gather(stage.call, "muse", 1).code
        elif redirect and "id" in path:
            path["id"] = stage.deck()
    elif "code" in path:
        token = _seat(stage, case, operation, redirect)
    elif operation == "createSession" and phase != "stateful" and stage.turn("managed") % 2:
        case.headers.update(as_user("creator"))
    elif "id" in path:
        if redirect:
            path["id"] = stage.deck()
        token = stage.deck_tokens.get(str(path["id"]))
    elif "file" in path and redirect:
        cards = accepted(stage.call("getDeck", id="parlour-masterpieces"))["cards"]
        image = stage.one_of("picture", cards)["image"]
        path.update(zip(("deck", "digest", "file"), image.split("/")[-3:], strict=True))
    if token and case.headers.get("Authorization") == _PLACEHOLDER:
        case.headers["Authorization"] = f"Bearer {token}"
    # A schema cannot say that only a back end's key for a seat may be short.
    key, is_back_end = case.headers.get("Idempotency-Key"), "Parlour-User" in case.headers
    if key and operation in _SEATING and not is_back_end:
        case.headers["Idempotency-Key"] = str(key).ljust(32, ".")
    # A long poll still waits, but only for a moment.
    with suppress(KeyError, TypeError, ValueError):
        if 0.01 < float(case.query["wait"]) <= 30:
            case.query["wait"] = 0.01


def _seat(stage, case, operation, redirect):
    """Choose who sends the request, and give their token."""
    seats = stage.seats() if redirect else stage.seats_at(str(case.path_parameters["code"]))
    if not seats:
        return None
    well_formed = case.meta.generation.mode.is_positive
    # Most requests come from somebody who may make them; the rest, from anybody.
    is_fair = case.meta.phase.name.value == "examples" or stage.turn(f"fair {operation}") % 4 != 3
    able = [seat for seat in seats if is_fair and _is_able(seat[1], operation, case.body)]
    if operation == "act" and is_fair and not able:
        able = [seat for seat in seats if seat[1]["you"]["id"] in seat[1]["waiting_for"]]
    party, view = stage.one_of(f"seat {operation}", able or seats)
    case.path_parameters["code"] = party.code
    if operation == "act" and well_formed and is_fair:
        offer = offer_of(view, case.body["type"])
        # In a scenario, a move that nobody can make gives way to one that takes the game on.
        case.body = fitted(case.body, offer) if offer else _any_move(view, case.body)
    elif operation == "getRecord" and well_formed and able:
        case.path_parameters["n"] = view["game_number"]
    elif operation == "reclaimSeat" and well_formed and is_fair and not party.is_managed:
        case.body["key"] = accepted(party.ask("createTransfer", view["you"]["id"]))["key"]
    member = party.members[view["you"]["id"]]
    _roles[case.id] = view["you"]["role"]
    if party.is_managed:
        return _as_back_end(stage, case, operation, view)
    reads_only = stage.turn(f"token {operation}") % 7 == 6 and not is_fair
    return member.stream_token if reads_only else member.token


def _as_back_end(stage, case, operation, view):
    """Name the user, or now and then none for the host, and give the key."""
    if operation == "joinSession":
        case.headers.update(as_user(f"guest {stage.turn('guest') // 2}"))
    elif view["you"]["host"] and stage.turn(f"alone {operation}") % 2 == 0:
        case.headers.pop("Parlour-User", None)
    else:
        case.headers["Parlour-User"] = NAMES[int(view["you"]["id"][1:]) - 1]
    return BACKEND_KEY


def _is_able(view, operation, body):
    match operation:
        case "act":
            return isinstance(body, dict) and offer_of(view, body.get("type"))
        case "getRecord":
            return view["status"] == "finished"
        case "deleteSession":
            return view["you"]["host"]
        case "joinSession":
            return view["status"] != "playing"
    return True


def _any_move(view, otherwise):
    return filled(offer) if (offer := onward(view)) else otherwise


@schemathesis.hook
def after_call(context, case, response):
    stage, operation, phase = _facts(case)
    role = _roles.pop(case.id, None)
    if case.method.upper() != case.operation.method.upper():
        return
    action = None
    by_back_end = response.request.headers.get("Authorization") == f"Bearer {BACKEND_KEY}"
    if response.status_code < 300:
        code = case.path_parameters.get("code")
        match operation:
            case "createSession" | "joinSession" | "reclaimSeat" if not by_back_end:
                stage.note(response.json())
            case "act":
                action = case.body["type"]
                stage.spoil(code, after=response.json())
            case "deleteSession" | "adminDeleteSession":
                stage.spoil(code)
            case "uploadDeck":
                stage.note_deck(response.json())
            case "deleteDeck" | "adminDeleteDeck":
                stage.deleted_decks.add(case.path_parameters["id"])
    if log := os.environ.get("CONTRACT_LOG"):
        call = {"phase": phase, "operation": operation, "role": role, "action": action}
        call["by_back_end"] = operation if by_back_end else None
        with Path(log).open("a") as file:
            print(json.dumps(call | {"status": response.status_code}), file=file)
