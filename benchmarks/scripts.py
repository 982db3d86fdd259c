"""What the players do: whole games, one after another. Seat 0 is the host."""

import itertools
import json
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from tests.support.playing import TIGER

SEATS = 4
# Rounds 1 to 6. Round 7 has two more Clues, and the Solution.
_ROWS = [*TIGER, (["Hunts at night", "Bigger than us", "Found in Asia"], 3)]


class Move(NamedTuple):
    seat: int
    action: dict[str, Any]


# Gives a seat's newest view.
Look = Callable[[int], bytes]
Script = Callable[[Look], Iterator[Move]]


def master_word(look: Look) -> Iterator[Move]:
    """Thirty moves a game, won in the last round."""
    for guide in itertools.cycle(range(SEATS)):
        seekers = [seat for seat in range(SEATS) if seat != guide]
        yield Move(0, {"type": "session.start"})
        card = b'{"word":' + look(guide).partition(b'"word":')[2].partition(b"]")[0] + b"]}"
        word, aliases = json.loads(card).values()
        yield Move(guide, {"type": "master_word.begin"})
        for clues, tokens in _ROWS:
            for seat, clue in zip(seekers, clues, strict=True):
                yield Move(seat, {"type": "master_word.clue", "text": _safe(clue, word, *aliases)})
            yield Move(guide, {"type": "master_word.tokens", "count": tokens})
        for seat, clue in zip(seekers, ["Solitary", "Endangered"], strict=False):
            yield Move(seat, {"type": "master_word.clue", "text": clue})
        yield Move(seekers[-1], {"type": "master_word.solution", "text": word})
        yield Move(0, {"type": "session.rematch"})


def _safe(clue: str, *forms: str) -> str:
    """A Clue that holds the word would end the game."""
    return "Something else" if any(form.lower() in clue.lower() for form in forms) else clue


def muse(look: Look) -> Iterator[Move]:
    """Thirty-eight moves a game: every guess is right, so it goes to the ninth and last turn."""
    while True:
        yield Move(0, {"type": "session.start"})
        for _ in range(9):
            yield _first_offer(look)
            yield (pick := _first_offer(look))
            yield _first_offer(look)
            seat, guess = _first_offer(look)
            yield Move(seat, guess | {"card": pick.action["masterpiece"]})
        yield Move(0, {"type": "session.rematch"})


def _first_offer(look: Look) -> Move:
    seat = int(look(0).partition(b'"waiting_for":["p')[2][:1]) - 1
    # Only the offers are parsed, so that the load takes little of the machine.
    offers = look(seat).rpartition(b'"actions":')[2].decode()
    offer = json.JSONDecoder().raw_decode(offers)[0][0]
    fields = {
        name: schema.get("enum", schema.get("examples", ["Hum"]))[0]
        for name, schema in offer["fields"].items()
    }
    return Move(seat, {"type": offer["type"], **fields})


class Game(NamedTuple):
    id: str
    script: Script
    moves: int


MASTER_WORD = Game("master_word", master_word, 30)
MUSE = Game("muse", muse, 38)
