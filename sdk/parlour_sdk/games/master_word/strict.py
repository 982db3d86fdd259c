"""Under strict rules the Guide plays the card that was dealt, and tells only by tokens and Joker.

The Guide keeps `foul` and `reject`, which can only lose the game.
"""

from parlour_sdk._models.strict import StrictRules
from parlour_sdk.games.master_word.models import MasterWordView

RULES: StrictRules[MasterWordView] = StrictRules(
    banned={
        "master_word.write_card",
        "master_word.change_card",
        # It wins the game with any Solution at all.
        "master_word.accept",
        # No check of a question's text could find every way to spell the word.
        "master_word.ask",
    }
)
