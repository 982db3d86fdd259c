"""One game, played at random, with the checks at every step."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

import msgspec

from parlour_server.local.table import LocalTable
from parlour_server.rules import Chance, Offer, PlayerId
from parlour_server.sessions.play.transitions import unrecorded_types
from parlour_server.testing.checks import history, keeping, secrecy
from parlour_server.testing.checks.offers import Actions, try_out
from parlour_server.testing.checks.tells import Tells
from parlour_server.testing.documents import contrast, differences, document, leaves
from parlour_server.testing.findings import ConformanceError, Report
from parlour_server.testing.players import Move, Players

_LONGEST_ID = 12


@dataclass
class Run:
    """What all the playouts of one `check_game` share."""

    actions: Actions
    resample: Callable[[Any, PlayerId, Chance], Any] | None
    reveals: secrecy.Reveals
    max_moves: int
    report: Report = field(default_factory=Report)
    tells: Tells = field(default_factory=Tells)
    # Why the last table that could not start was refused.
    cannot_start: str = ""


class Playout:
    def __init__(
        self, run: Run, table: LocalTable, rng: Random, odd_texts: Sequence[str], moves: list[str]
    ) -> None:
        self._run, self._table, self._rng, self._moves = run, table, rng, moves
        self._game, self._odd_texts = table.game, odd_texts
        self._chance = Chance(str(rng.getrandbits(64)), "resample")
        table.session.state = keeping.reloaded(table)
        history.check_types(table)
        self._players = Players(table, run.actions, rng, odd_texts)

    def play(self) -> None:
        table, unrecorded = self._table, unrecorded_types(self._game)
        self._run.tells.new_game()
        recorded, number = [table.session.state], 0
        while table.session.data.status == "playing":
            if number == self._run.max_moves:
                problem = f"The game is not over after {number} moves (see `max_moves`)."
                raise ConformanceError("end", problem)
            number += 1
            before, stored = table.session.state, msgspec.json.encode(table.session.state)
            move = self._examine(number, stored)
            move.make()
            history.check_types(table)
            _require_untouched(before, stored)
            table.session.state = keeping.reloaded(self._table)
            self._run.report.moves[move.kind] += 1
            if move.kind not in unrecorded:
                recorded.append(table.session.state)
        stored = msgspec.json.encode(table.session.state)
        if self._game.result(table.session.state) is None:
            raise ConformanceError("end", "The game is over, and result() gives None.")
        viewers = [member.id for member in table.session.data.present]
        for viewer in viewers:
            keeping.check_view_type(self._table.view(viewer))
        _require_untouched(table.session.state, stored)
        keeping.check_replay(self._table, recorded, viewers, whole=len(recorded) > number)

    def _examine(self, number: int, stored: bytes) -> Move:
        """Check the present state for every viewer, and choose the next move."""
        run, rng, table = self._run, self._rng, self._table
        views = {member.id: table.view(member.id) for member in self._table.session.data.present}
        offers = {who: run.actions.of_game(view.actions) for who, view in views.items()}
        twins = {who: twin for who in views if (twin := self._twin(who, stored))}
        for who, twin in twins.items():
            secrecy.compare_views(table, twin, views[who])
        for who, view in views.items():
            if not offers[who] and who in self._game.waiting_for(view.state):
                raise ConformanceError("offer", f"The game waits for {who}, who has no offer.")

        # The slower checks are made for one random viewer at each step.
        state = msgspec.json.decode(stored)
        texts = sorted({value for _, value in leaves(state) if isinstance(value, str)})
        if players := [member.id for member in self._table.session.data.players]:
            who = rng.choice(players + [p for p in players if offers[p]] * 2)
            self._probe(who, offers[who], twins.get(who), texts)
            self._probe_history(who, offers[who], twins.get(self._players.spectator))
            _require_untouched(self._table.session.state, stored)
        keeping.check_view_type(views[rng.choice(list(views))])
        if twins:
            who = rng.choice(list(twins))
            in_view = leaves(document(views[who].state), "view.state")
            unexplained = (leaf for leaf in in_view if leaf[1] not in self._players.copied)
            hidden = differences(state, document(twins[who].session.state))
            run.tells.look(unexplained, hidden, self._moves)

        move = self._players.choose(offers, texts)
        self._moves.append(f"{number:4}. {move.told}")
        _require_untouched(self._table.session.state, stored)
        twins.pop(move.newcomer or "", None)
        secrecy.compare_futures(table, twins, move.change, run.reveals)
        return move

    def _twin(self, viewer: PlayerId, stored: bytes) -> LocalTable | None:
        if self._run.resample is None:
            return None
        state = self._run.resample(self._table.session.state, viewer, self._chance)
        _require_untouched(self._table.session.state, stored)
        if state == self._table.session.state:
            return None
        self._run.report.twins += 1
        return self._table.with_state(state)

    def _probe(
        self, who: PlayerId, offers: list[Offer], twin: LocalTable | None, texts: list[str]
    ) -> None:
        """Try actions that are offered, nearly offered, or name a real or resampled secret."""
        secrets: list[Any] = []
        if twin:
            hidden = differences(document(self._table.session.state), document(twin.session.state))
            secrets = [value for each in hidden for _, value in leaves([each.one, each.other])]
        pool = [text for text in texts if len(text) <= _LONGEST_ID] + list(self._odd_texts)
        pool += [member.id for member in self._table.session.data.members]
        actions = self._run.actions
        for attempt in actions.attempts(offers, self._rng, pool, secrets):
            refused = try_out(self._table, who, attempt)
            if twin:
                secrecy.compare_answers(self._table, twin, who, attempt, refused)
            self._run.report.refusals += not actions.judge(who, offers, attempt.body, refused)

    def _probe_history(self, who: PlayerId, offers: list[Offer], twin: LocalTable | None) -> None:
        """`twin` is a spectator's."""
        run, table, spectator = self._run, self._table, self._players.spectator
        if run.resample and self._game.entry_types and offers:
            attempts = [run.actions.offered(each, self._rng) for each in offers * 2]
            moves = history.PossibleMoves(table, who, attempts, spectator, run.reveals)
            moves.compare_actions()
            if twin:
                moves.compare_movers(twin)


def _require_untouched(state: Any, stored: bytes) -> None:
    if msgspec.json.encode(state) != stored:
        changes = contrast(msgspec.Raw(stored), state)
        raise ConformanceError("purity", f"A state was changed in place:\n{changes}")
