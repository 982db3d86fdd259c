"""A record, told as lines of text that are safe to print in a terminal."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

import msgspec
import regex

from parlour_server.rules import Game, Viewer
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.model import NOBODY
from parlour_server.sessions.records.replay import replay
from parlour_server.sessions.views import wire

_STEERS_A_TERMINAL = regex.compile(r"[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]")


def tell(record: wire.Record, catalog: Catalog) -> Iterator[str]:
    """Replays as it goes, and so raises ReplayError if the record does not hold."""
    return map(printable, _lines(record, catalog))


def printable(text: str) -> str:
    return _STEERS_A_TERMINAL.sub(lambda found: ascii(found[0])[1:-1], text)


def _lines(record: wire.Record, catalog: Catalog) -> Iterator[str]:
    game = catalog.games[str(record.__struct_config__.tag)]
    names = defaultdict(lambda: "Somebody", {player.id: player.name for player in record.players})
    narrates = type(game).narrate is not Game.narrate
    starters = ", ".join(player.name for player in record.players if player.replaces is None)
    yield f"{game.name}, game {record.game_number}, with {starters}."
    before = None
    for event, state in replay(record, game):
        if event and (event.kind != "action" or not narrates):
            yield _plainly(event, names)
        after = game.view(state, Viewer(NOBODY))
        yield from game.narrate(before, after, names)
        before = after
    if not narrates:
        yield f"Result: {msgspec.json.encode(record.result).decode()}"


def _plainly(event: wire.RecordedAction, names: Mapping[str, str]) -> str:
    name = names[event.player or NOBODY]
    return {
        "timeout": "  The time is up.",
        "vacate": f"  {name} leaves.",
        "fill": f"  {name} takes a vacant seat.",
        "action": f"  {name}: {msgspec.json.encode(event.action).decode()}",
    }[event.kind]
