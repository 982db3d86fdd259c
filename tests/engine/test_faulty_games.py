"""Whatever a game's code does, its members can look and leave, and the host can abort or delete."""

import msgspec
import pytest

from parlour_sdk import ApiError, Client, Conflict
from parlour_server.rules import Code, Refusal
from tests.kit.example import cuckoo

FAULTS = [KeyError("the nest"), Refusal(Code.deck_too_small, "No card is left.")]


def started(client):
    al = client.create("cuckoo", "Al")
    seats = [al, *(client.join(al.code, name) for name in ("Bo", "Cy", "Di"))]
    al.start()
    return seats


def break_method(game, name, fault=FAULTS[0]):
    def fail(*arguments):
        raise fault

    setattr(game, name, fail)


@pytest.fixture
def game():
    return cuckoo.Cuckoo()


@pytest.fixture
def client(game):
    return Client.local(games=[game])


@pytest.mark.parametrize("fault", [*FAULTS, "same deadline"])
def test_a_timer_that_fails_stops_the_game_and_tells_its_readers(client, game, fault, caplog):
    al, bo, cy, di = started(client)
    views = bo.watch()
    assert next(views).fault is None
    break_method(game, "expire", fault)
    if fault == "same deadline":
        game.expire = lambda state, ctx: state
    client.advance(60)

    view = next(views)
    assert (view.fault.code, view.waiting_for, view.deadline) == ("game_stopped", [al.id], None)
    assert view.state["phase"] == "sing"
    assert all(offer.type.startswith("session.") for offer in view.actions)
    with pytest.raises(Conflict, match="game_stopped"):
        bo.act({"type": "cuckoo.sing", "text": "Tweet"})
    cy.say("What now?")
    di.leave()
    assert [record.getMessage() for record in caplog.records] == ["The game cuckoo has failed."]
    assert al.abort().fault is None
    assert al.start().game_number == 2


@pytest.mark.parametrize("ending", ["abort", "delete"])
@pytest.mark.parametrize(
    "method",
    [
        "apply",
        "vacate",
        "status",
        "view",
        "offers",
        "role",
        "waiting_for",
        "silence",
        "arrange",
        "result",
    ],
)
def test_no_failing_method_traps_a_table(client, game, method, ending, caplog):
    al, bo, cy, _ = started(client)
    break_method(game, method)
    try:
        bo.act({"type": "cuckoo.sing", "text": "Tweet"})
    except ApiError as error:
        assert error.code in ("internal_error", "game_stopped")
    cy.leave()
    client.advance(120 if method == "result" else 0)
    assert bo.view().status == client.lobby(al.code).status == "playing"
    assert al.abort().status == "lobby"
    if ending == "delete":
        al.delete()
    assert "The game cuckoo has failed." in caplog.text


def test_a_state_that_the_game_no_longer_reads_can_be_aborted(client, game):
    al, bo, *_ = started(client)
    game.state_type = msgspec.defstruct("Newer", [("added_without_a_default", int)])
    assert (bo.view().state, bo.view().fault.code) == (None, "game_stopped")
    assert al.abort().status == "lobby"


def test_a_failing_rotation_does_not_stop_a_rematch(client, game):
    al, *_ = started(client)
    break_method(game, "rotate")
    client.advance(120)
    assert al.rematch().status == "lobby"
