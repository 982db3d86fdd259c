"""What a change to a game of Muse adds to the history."""

from collections.abc import Iterator
from typing import Literal

from parlour_server.games.muse import actions, entries
from parlour_server.games.muse.state import Phase
from parlour_server.games.muse.view import MuseState
from parlour_server.rules import Change, Entry

_Change = Change[MuseState]


def entries_of(change: _Change) -> Iterator[Entry]:
    before, after, player = change.before, change.after, change.player
    turn, side = len(after.turns) + 1, after.active_side
    if before and (change.action or change.cause == "timeout"):
        yield from _decision(change, before.phase, turn)
    if after.result:
        winner, card = after.result.winner, after.turns[-1].answer
        yield entries.MuseEnded(None, _ending(after.mode, winner), winner, card)
        return
    is_new_turn = before is None or len(before.turns) < len(after.turns)
    if is_new_turn:
        whose = "" if after.mode == "coop" else f", for team {side}"
        yield entries.MuseTurnOpened(None, f"Turn {turn} began{whose}.", turn, side)
    if after.muse and (is_new_turn or (before and not before.muse)):
        muse = change.names[after.muse]
        chooser = player if isinstance(change.action, actions.MuseChooseMuse) else None
        if chooser and chooser != after.muse:
            text = f"{change.names[chooser]} chose {muse} as the Muse."
        else:
            text = f"{muse} became the Muse."
        yield entries.MuseAppointed(chooser, text, turn, after.muse, muse)


def _decision(change: _Change, phase: Phase, turn: int) -> Iterator[Entry]:
    """What ended this phase. A timeout has no player, and keeps secret whether anybody pointed."""
    player, after, inspiration = change.player, change.after, change.after.inspiration
    name = change.names[player] if player else "The timer"
    if phase == "pick" and inspiration:
        text = f'{name} picked a Masterpiece, and the Inspiration "{inspiration.text}"'
        yield entries.MusePicked(player, _sentence(text), turn, inspiration)
    elif phase == "choose_inspiration" and inspiration:
        text = f'{name} chose the Inspiration "{inspiration.text}"'
        yield entries.MuseInspirationChosen(player, _sentence(text), turn, inspiration)
    elif phase == "clue" and after.clue:
        clue, table = after.clue.text, [card.id for card in after.table]
        text = f'{name} gave the clue "{clue}"' if clue else f"{name} performed the clue"
        yield entries.MuseClueGiven(player, _sentence(text), turn, clue, table)
    elif phase in ("clue", "guess"):
        yield from _end_of_turn(change, phase)


def _end_of_turn(change: _Change, phase: Literal["clue", "guess"]) -> Iterator[Entry]:
    player, after = change.player, change.after
    number, turn = len(after.turns), after.turns[-1]
    if turn.guess:
        places = {card.id: place for place, card in enumerate(turn.table, 1)}
        right = turn.guess == turn.answer
        verdict = "which was right" if right else f"but it was picture {places[turn.answer]}"
        who = f"{change.names[player]} guessed" if player else "The team pointed at"
        text = f"{who} picture {places[turn.guess]}, {verdict}."
        yield entries.MuseGuessed(player, text, number, turn.side, turn.guess, turn.answer, right)
    else:
        yield entries.MuseTurnMissed(None, f"No {phase} came in time.", number, turn.side, phase)
    if side := turn.claimed_by:
        score = next(len(team.claimed) for team in after.teams if team.side == side)
        team = "The team" if after.mode == "coop" else f"Team {side}"
        text = f"{team} claimed the Masterpiece, and has {score}."
        yield entries.MuseCardClaimed(None, text, number, turn.answer, side, score)
    else:
        misses = len(after.set_aside)
        text = f"The Masterpiece was set aside, as miss {misses}."
        yield entries.MuseCardSetAside(None, text, number, turn.answer, misses)


def _ending(mode: str, winner: str | None) -> str:
    if mode == "coop":
        return "Everybody wins." if winner else "Everybody loses."
    return f"Team {winner} wins."


def _sentence(text: str) -> str:
    """With a full stop, unless it ends in a quotation that has its own."""
    return text if text.endswith(('."', '!"', '?"')) else f"{text}."
