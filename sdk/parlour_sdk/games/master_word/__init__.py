"""Master Word."""

from parlour_sdk._registry import TypedGame
from parlour_sdk.games.master_word import description, entries, scoring, strict
from parlour_sdk.games.master_word.models import MasterWordView
from parlour_sdk.games.master_word.practice import player

GAME = TypedGame(
    id="master_word",
    name="Master Word",
    view_type=MasterWordView,
    entries=entries,
    account=description.account,
    practice=player.play,
    strict=strict.RULES,
    scoring=scoring.SCORING,
    # Players are asked one by one, so a round's timer would run out on a server and not locally.
    script_options={"seconds": None},
    rare_phases={"verdict": (4, {"confirm_defeat": True})},
)
