"""The practice bot, which hands each view to the part that knows its game."""

from collections.abc import Container
from random import Random

from parlour_sdk._seat import Action
from parlour_sdk.bots import _master_word, _muse
from parlour_sdk.bots._random import random_player
from parlour_sdk.bots._runner import Player
from parlour_sdk.models import MasterWordView, MuseView, View


def practice_player(seed: int | None = None, *, bots: Container[str] | None = None) -> Player[View]:
    """Plays every role of both games from its own view, and other games at random.

    `bots` holds the member ids of the table's bots. Given that, a decision that a person could
    make for the team is left to them, and the bot only points.
    """
    chance = Random(seed)
    at_random = random_player(seed)

    def play(view: View) -> Action | None:
        if view.game == "muse":
            defer = bots is not None and any(member not in bots for member in view.waiting_for)
            return _muse.play(MuseView.of(view), chance, defer=defer)
        if view.game == "master_word":
            return _master_word.play(MasterWordView.of(view), chance)
        return at_random(view)

    return play
