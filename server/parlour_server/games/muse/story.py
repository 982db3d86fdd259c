"""Muse, told as a story."""

from collections.abc import Iterator, Mapping

from parlour_server.games.muse.view import MuseState


def narrate(before: MuseState | None, after: MuseState, names: Mapping[str, str]) -> Iterator[str]:
    turn_ended = before is not None and len(after.turns) > len(before.turns)
    if before is None:
        for team in after.teams:
            yield f"Team {team.side}: {', '.join(names[player] for player in team.players)}."
    elif turn_ended:
        yield from _reveal(after)
    if after.muse and (before is None or turn_ended or before.muse is None):
        yield f"Turn {len(after.turns) + 1}: {names[after.muse]} is {after.active_side}'s Muse."
    if before and after.inspiration and not before.inspiration:
        yield f"  The Inspiration: {after.inspiration.text}"
    if before and after.clue and not before.clue:
        yield "  The clue is performed." if after.clue.performed else f"  Clue: {after.clue.text}"
    if after.result:
        yield ending(after)


def _reveal(view: MuseState) -> Iterator[str]:
    turn = view.turns[-1]
    pictures = {card.id: card.description or card.id for card in turn.table}
    yield f"  The artists choose: {pictures[turn.guess]}"
    yield "  Right!" if turn.guess == turn.answer else f"  Wrong. It was: {pictures[turn.answer]}"
    scores = [f"{team.side} {len(team.claimed)}" for team in view.teams]
    if view.mode == "coop":
        scores.append(f"set aside {len(view.set_aside)}")
    yield f"  Score: {', '.join(scores)}."


def ending(view: MuseState) -> str:
    winner = view.result and view.result.winner
    if view.mode == "coop":
        return "Everybody wins." if winner else "Everybody loses."
    return f"Team {winner} wins."
