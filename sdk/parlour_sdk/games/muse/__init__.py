"""Muse."""

from parlour_sdk._registry import TypedGame
from parlour_sdk.games.muse import description, entries, scoring, strict
from parlour_sdk.games.muse.models import MuseView
from parlour_sdk.games.muse.practice import player

GAME = TypedGame(
    id="muse",
    name="Muse",
    view_type=MuseView,
    entries=entries,
    account=description.account,
    pictures=description.pictures,
    practice=player.play,
    strict=strict.RULES,
    scoring=scoring.SCORING,
    rare_phases={"choose_inspiration": (3, {})},
)
