"""Hands a view to the practice Guide or the practice Seeker."""

from collections.abc import Collection

from parlour_sdk._language.embedding import ModelSource
from parlour_sdk._models.actions import Action
from parlour_sdk.games.master_word.models import MasterWordView
from parlour_sdk.games.master_word.practice import guide, seeker


def play(
    view: MasterWordView, people: Collection[str], seed: int | None, source: ModelSource
) -> Action | None:
    """`people` are the players to leave the team's decisions to. Neither role uses chance."""
    assert view.state
    if view.you.role == "guide":
        return guide.play(view, view.state, source)
    return seeker.play(view, view.state, people, source)
