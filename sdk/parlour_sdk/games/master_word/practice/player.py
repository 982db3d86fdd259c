"""Hands a view to the practice Guide or the practice Seeker."""

from collections.abc import Collection
from random import Random

from parlour_sdk._language.embedding import ModelSource
from parlour_sdk._models.actions import Action
from parlour_sdk.games.master_word.models import MasterWordView
from parlour_sdk.games.master_word.practice import guide, seeker


def play(
    view: MasterWordView, people: Collection[str], seed: int | None, source: ModelSource
) -> Action | None:
    """`people` are the players to leave the team's decisions to."""
    assert view.state
    if view.you.role != "guide":
        return seeker.play(view, view.state, people, source)
    # Made anew for each move, so that the move depends only on the seed and the view.
    chance = Random(None if seed is None else f"{seed} {view.game_number} 0")
    return guide.play(view, view.state, chance, source)
