"""The practice bot, which hands each view to the bot of its game."""

import operator
import os
from collections.abc import Callable, Container
from typing import Any, Literal, SupportsIndex

from parlour_sdk._language.embedding import choose_model
from parlour_sdk._registry import GAMES
from parlour_sdk.bots._random import random_player
from parlour_sdk.models import View


class _AnyGamesMove(Any):  # type: ignore[misc]
    """For type checkers: it fits `MuseAction` or any other game's, as the view decides.

    A plain `Any` would do, but `mypy --strict` does not let a function return one.
    """


def practice_player(
    seed: SupportsIndex | None = None,
    *,
    bots: Container[str] | None = None,
    model: str | os.PathLike[str] | Literal[False] | None = None,
) -> Callable[[View], _AnyGamesMove]:
    """Plays every role of both games from its own view, and other games at random.

    A decision that a person could make for the team is left to them, if it is known who is a bot:
    the server has seated this one, or `bots` holds the member ids of those that joined as
    players. `model` is a folder with the embedding model, or False to
    do without; by default it is `PARLOUR_BOT_MODEL`, or else it comes from the hub.
    """
    seed = None if seed is None else operator.index(seed)
    source = choose_model(model)
    at_random = random_player(seed)

    def play(view: View) -> Any:
        if view.status != "playing" or view.state is None:
            return None
        if game := GAMES.get(view.game):
            return game.practice(game.view_type.of(view), _people(view, bots), seed, source)
        return at_random(view) if view.your_turn else None

    return play


def _people(view: View, bots: Container[str] | None) -> frozenset[str]:
    """The players to leave decisions to. There are none unless it is known who is a bot."""
    seated = {player.id for player in view.players if player.bot}
    if bots is None and view.you.id not in seated:
        return frozenset()
    present = {player.id for player in view.players if not player.vacant}
    others = present - seated - {view.you.id}
    return frozenset(player for player in others if bots is None or player not in bots)
