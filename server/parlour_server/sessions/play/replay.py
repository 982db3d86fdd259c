"""Running a record through the rules again."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

import msgspec

from parlour_server.rules import Chance, Context, PlayerId, Refusal, Seat, old_rulings
from parlour_server.rules.game import AnyGame, CardT, Drawn
from parlour_server.sessions import wire
from parlour_server.sessions.catalog import Catalog
from parlour_server.shapes.wording import json_fault, shape_fault


class ReplayError(Exception):
    """The record cannot be read, or the rules do not lead to its result."""


class Moment(NamedTuple):
    """The state after an event; after the set-up, the event is None."""

    event: wire.RecordedAction | None
    state: Any


def read_record(content: bytes | str, catalog: Catalog) -> wire.Record:
    try:
        record: wire.Record = msgspec.json.decode(content, type=catalog.record)
    except msgspec.ValidationError as error:
        fault = shape_fault(error, catalog.record).sentence("A record")
        raise ReplayError(f"This is not the record of an installed game. {fault}") from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ReplayError(f"The record {json_fault(error)}.") from error
    if record.format > wire.RECORD_FORMAT:
        raise ReplayError(f"A newer release wrote this record (format {record.format}).")
    return record


def replay(record: wire.Record, game: AnyGame) -> Iterator[Moment]:
    """Each state in turn. Raises ReplayError, at the latest once the last has been given."""
    chance, dealer = Chance(record.seed, "rules"), _RecordedDealer(record)
    seats = [Seat(player.id, player.side) for player in record.players if player.replaces is None]
    if not game.min_players <= len(seats) <= game.max_players:
        raise ReplayError(f"{game.name} cannot have {len(seats)} players.")
    place = "The set-up"
    try:
        options = msgspec.convert(msgspec.to_builtins(record.options), game.options_type)
        with _rulings(record, 0):
            state = game.setup(seats, options, Context(record.started_at, chance, dealer))
        yield Moment(None, state)
        for number, event in enumerate(record.actions, 1):
            place = f"Action {number}"
            with _rulings(record, number):
                if game.status(state).over:
                    raise ReplayError(f"{place} comes after the end of the game.")
                state = _apply(record, game, state, event, Context(event.at, chance, dealer))
            yield Moment(event, state)
    except Refusal as refusal:
        raise ReplayError(f"{place} is against the rules: {refusal.detail}") from refusal
    except (LookupError, ValueError, StopIteration, msgspec.ValidationError) as error:
        # The rules assume valid seats and cards, but a file may have been edited.
        raise ReplayError(f"{place} does not fit the record's players or cards.") from error
    with _rulings(record, len(record.actions)):
        result = game.result(state)
    if result is not None:
        lacking = [name for name in game.added_fields if getattr(record.result, name, "") is None]
        result = msgspec.structs.replace(result, **dict.fromkeys(lacking))
    if result != record.result:
        reached, recorded = (msgspec.json.encode(r).decode() for r in (result, record.result))
        raise ReplayError(f"The result differs: the rules give {reached}, not {recorded}.")
    gone = {event.player for event in record.actions if event.kind == "vacate"}
    seats = [Seat(player.id, player.side) for player in record.players if player.id not in gone]
    if record.winners is not None:
        winners = {seat.player for seat in seats} & set(game.winners(state, seats) or ())
        if winners != set(record.winners):
            raise ReplayError(f"The winners differ: the rules give {sorted(winners)}.")


def _rulings(record: wire.Record, number: int) -> AbstractContextManager[None]:
    """Apply the rulings that were in force when this action was played. The set-up is number 0."""
    if number < record.old_rulings:
        return old_rulings.of_format(1)
    earlier = record.earlier_formats
    return old_rulings.of_format(earlier[number] if number < len(earlier) else record.format)


def _apply(
    record: wire.Record, game: AnyGame, state: Any, event: wire.RecordedAction, ctx: Context
) -> Any:
    if event.kind == "timeout":
        if game.status(state).due != event.at:
            raise ReplayError("The record has a timeout when none was due.")
        return game.expire(state, ctx)
    player = {player.id: player for player in record.players}[event.player or ""]
    if event.kind == "vacate":
        return game.vacate(state, player.id, ctx)
    if event.kind == "fill" and player.replaces:
        return game.fill(state, player.replaces, player.id, ctx)
    if event.action is None:
        raise ReplayError("The record has an event without its action.")
    return game.apply(state, player.id, event.action, ctx)


class _RecordedDealer:
    """A `Dealer` that repeats a record's answers."""

    def __init__(self, record: wire.Record) -> None:
        self._dealt = record.dealt[::-1]
        self._youngest = record.youngest[::-1]

    def draw(self, slot: str, kind: type[CardT], *, out: Any = (), **_: Any) -> Drawn[CardT]:
        dealt = self._dealt.pop()
        if dealt.deck != slot or dealt.number - 1 in out:
            raise ValueError("This card could not have been drawn.")
        return Drawn(dealt.number - 1, msgspec.convert(dealt.card, kind))

    def draw_unseen(self, slot: str, kind: type[CardT], *_: Any, **__: Any) -> Drawn[CardT]:
        return self.draw(slot, kind)

    def youngest(self, groups: Mapping[str, Sequence[PlayerId]]) -> str:
        return self._youngest.pop()
