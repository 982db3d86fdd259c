"""The game with its own cards and error code, exactly as docs/games/plugins.md shows it."""

import sys
from pathlib import Path
from types import ModuleType

from msgspec.structs import replace

_GUIDE = (Path(__file__).parents[2] / "docs" / "games/plugins.md").read_text("utf-8")
_SECTION = _GUIDE.split("## A game with its own cards")[1]
SOURCE, SCRIPT = (block.split("```")[0] for block in _SECTION.split("```python\n")[1:3])

quiz = sys.modules["parlour_quiz"] = ModuleType("parlour_quiz")
exec(SOURCE, vars(quiz))


def resample(state, viewer, chance):
    if state.card is None:
        return state
    return replace(state, card=replace(state.card, answer=f"Answer {chance.below(1000)}"))


def reveals(before, after, viewer):
    """A new question shows that the last answer was right."""
    return before.asked != after.asked
