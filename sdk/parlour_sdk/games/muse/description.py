"""Muse in words."""

from collections.abc import Iterable, Iterator

from parlour_sdk._models.account import Account, quoted
from parlour_sdk._models.cards import Picture
from parlour_sdk.games.muse.models import Clue, MuseState, MuseView, Turn

_TEAMS = (
    "Teams take turns. A team names its Muse, the rivals pick that Muse a picture and an "
    "Inspiration, and the Muse gives a clue in the form that the Inspiration demands. The Muse's "
    "team-mates have one guess among six pictures. If they are right they win the card, and if "
    "not the rivals do. The first team with a score of {target} wins."
)
_TOGETHER = (
    "Everybody plays together, and is the Muse in turn. The Muse sees a picture, chooses an "
    "Inspiration, and gives a clue in the form that it demands. The others have one guess among "
    "six pictures. The game is won when the right guesses reach {target}, and lost when the wrong "
    "ones reach {misses}."
)
_ROLES = {
    "muse": "As the Muse, lead your team to your picture. Your clue is all that you may tell them.",
    "artist": "As an artist, find the picture that the Muse's clue means. Any artist may move.",
    "rival": "As a rival, pick the picture and the Inspiration that are hardest to get across.",
    "onlooker": "Your team has no part in this turn.",
}


def account(view: MuseView) -> Account:
    state = view.state
    together = state.mode == "coop" if state else len(view.players) < 4
    rules = (_TOGETHER if together else _TEAMS).format(
        target=view.options.target, misses=view.options.misses
    )
    rules = f"{rules} {_ROLES.get(view.you.role or '', '')}".strip()
    if state is None:
        return Account(rules, [], [])
    return Account(rules, list(_position(state)), [_turn(turn) for turn in state.turns])


def pictures(view: MuseView) -> list[Picture]:
    state = view.state
    if state is None:
        return []
    if state.result:
        return [card for team in state.teams for card in team.claimed]
    if state.masterpiece and not state.table:
        return [state.masterpiece]
    return state.table or (state.hand.masterpieces if state.hand else [])


def _position(state: MuseState) -> Iterator[str]:
    if state.mode == "coop":
        yield f"Right guesses: {len(state.teams[0].claimed)}. Wrong: {len(state.set_aside)}."
    else:
        yield f"Cards won: {', '.join(f'{team.side} {len(team.claimed)}' for team in state.teams)}."
    if state.result:
        winner = state.result.winner
        yield f"Team {winner} has won." if winner else "The game is lost."
        return
    yield f"Turn {len(state.turns) + 1}: team {state.active_side}, in phase {state.phase}."
    if state.hand and state.inspiration is None:
        yield from _listed("Pictures in your hand:", state.hand.masterpieces)
        yield "Inspirations in your hand:"
        yield from (f"- {card.id}: {quoted(card.text)}" for card in state.hand.inspirations)
    elif state.masterpiece and state.table:
        yield f"The Muse's picture, which is secret, is {state.masterpiece.id}."
    elif state.masterpiece:
        yield from _listed("The Muse's picture, which is secret:", [state.masterpiece])
    if state.inspiration:
        yield f"Inspiration: {quoted(state.inspiration.text)}"
    if state.clue and state.muse:
        yield _clue(state.muse, state.clue)
    if state.table:
        yield from _listed("Pictures on the table:", state.table)
    if state.pointers:
        yield f"Pointing: {', '.join(f'{each.player} at {each.card}' for each in state.pointers)}."


def _listed(title: str, pictures: Iterable[Picture]) -> list[str]:
    return [title, *(f"- {card.id}: {_described(card)}" for card in pictures)]


def _described(picture: Picture) -> str:
    return quoted(picture.description) if picture.description else "see its image"


def _clue(muse: str, clue: Clue) -> str:
    if clue.text is None:
        return f"{muse} performed the clue, away from the keyboard."
    return f"{muse} wrote the clue {quoted(clue.text)}."


def _turn(turn: Turn) -> str:
    if not turn.guess:
        clue = _clue(turn.muse, turn.clue) if turn.clue.text or turn.clue.performed else ""
        return f"{clue} Team {turn.side} ran out of time; it was {turn.answer}.".strip()
    verdict = "rightly" if turn.guess == turn.answer else f"wrongly; it was {turn.answer}"
    return f"{_clue(turn.muse, turn.clue)} Team {turn.side} guessed {turn.guess}, {verdict}."
