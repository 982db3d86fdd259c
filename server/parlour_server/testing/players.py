"""Players who choose at random among their offers, run out of time, leave and are replaced."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from datetime import timedelta
from random import Random
from typing import NamedTuple

from parlour_server.local.table import LocalTable
from parlour_server.rules import Offer, PlayerId
from parlour_server.sessions.actions import SessionLeave, SessionSeat
from parlour_server.sessions.play.transitions import unrecorded_types
from parlour_server.testing.checks.offers import Actions, Attempt, try_out
from parlour_server.testing.checks.secrecy import Transition
from parlour_server.testing.documents import leaves
from parlour_server.testing.findings import ConformanceError, shown

Offers = Mapping[PlayerId, Sequence[Offer]]

_MOST_LEAVERS = 4
_TRIES = 30
_THINKING = timedelta(milliseconds=1)


class Move(NamedTuple):
    kind: str
    told: str
    # `change` is the move as a pure function, to try on twins. `make` plays it at the real table.
    change: Transition
    make: Callable[[], None]
    newcomer: PlayerId | None = None


class Players:
    def __init__(
        self, table: LocalTable, actions: Actions, rng: Random, odd_texts: Sequence[str]
    ) -> None:
        self._table, self._actions, self._rng, self._odd_texts = table, actions, rng, odd_texts
        self._game = table.game
        self.spectator = table.join(spectator=True)
        # The odds differ in each playout, so that some are long and some take rare paths.
        self._liking = {name: rng.choice([0.02, 0.2, 1, 1]) for name in actions.types}
        self._haste = rng.choice([1, 0.01, 0.01])
        self._leaving, self._dawdling = rng.choice([0, 0.05, 0.2]), rng.choice([0, 0.05, 0.3])
        self.skipped = unrecorded_types(self._game) if rng.random() < 0.5 else []
        self._made: Counter[tuple[int, str]] = Counter()
        self._leavers = 0
        # Values from the state that players have typed. Seeing one in a view is then no leak.
        self.copied: set[str | int] = set()

    def choose(self, offers: Offers, texts: Sequence[str]) -> Move:
        table, rng, due = self._table.session.data, self._rng, self._table.due
        if table.vacancies and rng.random() < 0.3:
            return self._fill()
        if table.players and self._leavers < _MOST_LEAVERS and rng.random() < self._leaving:
            return self._vacate()
        if due and (due <= self._table.now + _THINKING or rng.random() < self._dawdling):
            return self._timeout()
        self._table.now += _THINKING
        if action := self._action(offers, texts):
            return action
        if due:
            return self._timeout()
        if table.vacancies:
            return self._fill()
        problem = "The game is stuck: it is not over, no timer runs, and no move is accepted."
        raise ConformanceError("end", problem)

    def _action(self, offers: Offers, texts: Sequence[str]) -> Move | None:
        rng, step = self._rng, self._table.session.data.step
        open_to = [(p, o) for p, own in offers.items() for o in own if o.type not in self.skipped]
        shares = Counter(each.type for _, each in open_to)
        # An action gets less likely each time that it is repeated within a step.
        weights = [
            self._liking[each.type] / shares[each.type] / (1 + self._made[step, each.type]) ** 3
            for _, each in open_to
        ]
        move = None
        for who, each in rng.choices(open_to, weights, k=_TRIES) if open_to else ():
            # Sometimes type a text from the state, so that secrets such as the word get guessed.
            (pool,) = rng.choices([(), self._odd_texts, texts], [5, 3, 2])
            attempt = self._actions.offered(each, rng, pool)
            refused = try_out(self._table, who, attempt)
            self._actions.judge(who, offers[who], attempt.body, refused)
            if refused:
                continue
            if pool is texts:
                free = [v for k, v in attempt.body.items() if "enum" not in each.fields.get(k, {})]
                self.copied.update(value for _, value in leaves(free))
            move = self._sending(who, attempt)
            after = move.change(self._table.session.state, self._table.context())
            if not self._game.status(after).over or rng.random() < self._haste:
                break
        if move:
            self._made[step, move.kind] += 1
        return move

    def _sending(self, who: PlayerId, attempt: Attempt) -> Move:
        return Move(
            attempt.body["type"],
            f"{who} sends {shown(attempt.body)}",
            lambda state, ctx: self._game.apply(state, who, attempt.action, ctx),
            lambda: self._table.act(who, attempt.action),
        )

    def _timeout(self) -> Move:
        self._table.now = self._table.due or self._table.now
        return Move(
            "timeout", "the time is up", self._game.expire, lambda: self._table.wait(timedelta(0))
        )

    def _vacate(self) -> Move:
        who = self._rng.choice(self._table.session.data.players).id
        self._leavers += 1
        return Move(
            "vacate",
            f"{who} leaves",
            lambda state, ctx: self._game.vacate(state, who, ctx),
            lambda: self._table.act(who, SessionLeave()),
        )

    def _fill(self) -> Move:
        seat, who = self._rng.choice(self._table.session.data.vacancies).id, self.spectator

        def make() -> None:
            self.spectator = self._table.join(spectator=True)
            self._table.act(self._table.session.data.host or who, SessionSeat(who, seat))

        return Move(
            "fill",
            f"{who} takes the seat of {seat}",
            lambda state, ctx: self._game.fill(state, seat, who, ctx),
            make,
            newcomer=who,
        )
