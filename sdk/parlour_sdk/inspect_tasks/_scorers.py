"""What came of a sample's game, and its scores."""

from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import TaskState
from inspect_ai.util import StoreModel


class Played(StoreModel):
    # None if the game was stopped by something other than the player's own moves.
    won: bool | None = None
    ending: str = "The game was stopped by an error or by one of Inspect's limits."
    round_solved: int | None = None
    legal_replies: int = 0
    illegal_replies: int = 0


@scorer(metrics=[mean(), stderr()])
def skill() -> Scorer:
    """1 if the word or the picture was found, however many replies were refused on the way."""

    async def score(state: TaskState, target: Target) -> Score:
        played = state.store_as(Played)
        return _score(played.won, played.ending)

    return score


@scorer(metrics=[mean(), stderr()])
def legality() -> Scorer:
    """The share of the player's replies that were legal moves, good or bad."""

    async def score(state: TaskState, target: Target) -> Score:
        played = state.store_as(Played)
        legal, replies = played.legal_replies, played.legal_replies + played.illegal_replies
        return _score(legal / replies if replies else None, f"{legal} of {replies} were legal.")

    return score


@scorer(metrics=[mean(), stderr()])
def round_solved() -> Scorer:
    """Only a game that was won has one."""

    async def score(state: TaskState, target: Target) -> Score:
        played = state.store_as(Played)
        return _score(played.round_solved, played.ending)

    return score


def _score(value: float | None, explanation: str) -> Score:
    if value is None:
        return Score.unscored(explanation=explanation)
    return Score(value=float(value), explanation=explanation)
