"""How the arena scores Muse: each turn counts for its Muse and for its artist."""

from collections.abc import Iterator

from parlour_sdk._models.scoring import Score, Scoring
from parlour_sdk.games.muse.models import MuseView

_NAMES = {"muse": "clues found", "artist": "guesses right"}


def _scores(view: MuseView, forfeited_by: str | None) -> Iterator[Score]:
    state = view.position
    # A team's seats all have one player, so any of them stands for its artists.
    artists = {team.side: team.players[0] for team in state.teams}
    for turn in state.turns:
        yield _score(turn.muse, "muse", turn.guess == turn.answer)
        yield _score(artists[turn.side], "artist", turn.guess == turn.answer)
    # To give up a decision is to fail it. Otherwise a player could skip the hard ones.
    for player in view.players:
        if player.id == forfeited_by and player.role in _NAMES:
            yield _score(player.id, player.role, False)


def _score(seat: str, role: str, value: bool) -> Score:
    return Score(seat, role, _NAMES[role], value)


SCORING = Scoring(
    scores=_scores,
    is_cooperative=lambda view: view.position.mode == "coop",
    # No script can see or hear a clue that is performed.
    options={"typed_only": True},
)
