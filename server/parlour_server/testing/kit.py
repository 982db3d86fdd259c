"""`check_game`: many playouts, drawn by Hypothesis."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import count, product
from random import Random
from typing import Any, NamedTuple, TypeVar

import hypothesis
import msgspec
from hypothesis import strategies as st
from hypothesis.errors import Flaky

from parlour_server.local.table import LocalTable
from parlour_server.rules import Chance, Game, PlayerId, Refusal
from parlour_server.rules.cards import Deck
from parlour_server.rules.game import AnyGame
from parlour_server.sessions.actions import SessionStart
from parlour_server.shapes.introspection import alternatives, choices_of
from parlour_server.testing import schemas
from parlour_server.testing.checks import declarations, small_decks
from parlour_server.testing.checks.offers import Actions
from parlour_server.testing.findings import ConformanceError, Report, shown
from parlour_server.testing.playout import Playout, Run
from parlour_server.testing.shelf import Shelf

StateT = TypeVar("StateT")
Chosen = Mapping[str, Any]
Choices = st.SearchStrategy[Chosen]
# While some action type has never been accepted, `games` more are played, up to this many times.
_MOST_ROUNDS = 10
# Games that may be spent on finding a simpler case of a fault.
_MOST_RETRIES = 8
_ODD_TEXTS = (" ", "?!")


class _Case(NamedTuple):
    """What one playout is played with. `moves` is its log."""

    players: int
    chosen: Chosen
    rng: Random
    texts: list[str]
    moves: list[str]


def check_game(
    game: Game[Any, StateT, Any, Any],
    *,
    resample: Callable[[StateT, PlayerId, Chance], StateT] | None,
    reveals: Callable[[StateT, StateT, PlayerId], bool] = lambda before, after, viewer: False,
    options: st.SearchStrategy[Chosen] | Sequence[Chosen] | None = None,
    decks: Iterable[Deck] = (),
    games: int = 40,
    max_moves: int = 1000,
    seed: int = 0,
) -> Report:
    """Play about `games` games, of every size, and raise `ConformanceError` at the first fault.

    `resample(state, viewer, chance)` gives a twin: the state with all that the viewer may not know
    drawn again. Write it from the rules, never from `view`. Pass None if there are no secrets.
    `reveals(before, after, viewer)` says whether a move may tell the viewer a secret.
    `options` are dicts to play by; without them, they are drawn from the options' types.
    """
    shelf = declarations.checked_shelf(game, decks)
    run = Run(Actions(game), resample, reveals, max_moves)
    if options is None:
        options = _any_options(game)
    elif not isinstance(options, st.SearchStrategy):
        options = st.sampled_from(options)
    sizes = range(game.min_players, game.max_players + 1)
    each = -(-games // len(sizes))
    for number, players in product(range(_MOST_ROUNDS), sizes):
        _play(partial(_play_one, run, shelf), players, options, each, f"{seed}:{number}")
        run.tells.require_none()
        unplayed = [name for name in run.actions.types if not run.report.moves[name]]
        if not unplayed and (number or players == game.max_players):
            break
    if not run.report.games:
        problem = "No table could start, with any of the options tried. The last refusal was"
        raise ConformanceError("coverage", f"{problem} {run.cannot_start}{shelf.missing_decks()}")
    if resample and not run.report.twins:
        problem = "resample() never changed a state, so secrecy is untested."
        raise ConformanceError("coverage", f"{problem} With no secrets, pass resample=None.")
    if unplayed:
        problem = f"In {run.report.games.total()} games, nobody could play {', '.join(unplayed)}."
        raise ConformanceError("coverage", f"{problem} If it is only rare, see `options`.")
    # Secrecy is not checked with small decks, since `resample` draws from the whole one.
    small = partial(_play_smallest, Run(run.actions, None, reveals, max_moves), shelf, run.report)
    for players in sizes if game.deck_slots else ():
        _play(small, players, options, max(2, each // 3), f"{seed}:smallest")
    return run.report


def _play(
    play_one: Callable[[_Case], None], players: int, options: Choices, games: int, seed: str
) -> None:
    faults: list[ConformanceError] = []
    retries = count()

    @hypothesis.seed(f"{seed}:{players}")
    @hypothesis.settings(
        max_examples=games,
        database=None,
        deadline=None,
        derandomize=False,
        phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],
        report_multiple_bugs=False,
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    @hypothesis.given(options, st.integers(0, 255), st.text(min_size=1, max_size=12))
    def play(chosen: Chosen, deal: int, text: str) -> None:
        if faults and next(retries) >= _MOST_RETRIES:
            return
        # Hypothesis often repeats a value. Seeding from all of them keeps the games distinct,
        # which the statistics in `tells` rely on.
        rng = Random(f"{seed}:{players}:{deal}:{text!a}:{sorted(chosen.items())!a}")
        case = _Case(players, {"seed": rng.getrandbits(32), **chosen}, rng, [text, *_ODD_TEXTS], [])
        try:
            play_one(case)
        except ConformanceError as fault:
            fault.moves = case.moves
            faults.append(fault)
            raise

    try:
        play()
    except (ConformanceError, Flaky):
        # Flaky: the retries ran out, or the game takes its chance from elsewhere.
        smallest = min(reversed(faults), key=lambda fault: len(fault.moves))
        raise smallest from smallest.__cause__


def _play_one(run: Run, shelf: Shelf, case: _Case) -> None:
    sides, rng = [None, *shelf.game.sides], case.rng
    wishes = [rng.choice(sides) if rng.random() < 0.3 else None for _ in range(case.players)]
    msgspec.convert(case.chosen, shelf.game.options_type)
    # The game may refuse these sides or options. Fall back, so that this size is still played.
    plain = case._replace(chosen={"seed": case.chosen["seed"]})
    if _plays(run, shelf, case, wishes) or _plays(run, shelf, case) or _plays(run, shelf, plain):
        run.report.games[case.players] += 1


def _play_smallest(run: Run, shelf: Shelf, report: Report, case: _Case) -> None:
    decks = small_decks.smallest_decks(shelf, case.chosen, case.players)
    case = case._replace(chosen={**case.chosen, **{slot: deck.id for slot, deck in decks.items()}})
    try:
        if not (decks and _plays(run, Shelf(shelf.game, decks.values()), case)):
            return
    except ConformanceError as fault:
        raise small_decks.blame(decks, fault.problem) from fault.__cause__
    for slot, deck in decks.items():
        size = len(deck.cards)
        report.smallest_decks[slot] = min(size, report.smallest_decks.get(slot, size))


def _plays(run: Run, shelf: Shelf, case: _Case, sides: Sequence[str | None] = ()) -> bool:
    """False if the game refuses to start."""
    try:
        if table := _start(run, shelf, case, sides or [None] * case.players):
            Playout(run, table, case.rng, case.texts, case.moves).play()
        return table is not None
    except ConformanceError:
        raise
    except Refusal as refusal:
        problem = f"The game refuses the last move below: {refusal.detail}"
        advice = "expire(), vacate() and fill() must never refuse."
        raise ConformanceError("crash", f"{problem} {advice}") from refusal
    except Exception as error:
        raise ConformanceError("crash", f"The game, or resample(), raises {error!r}.") from error


def _start(run: Run, shelf: Shelf, case: _Case, sides: Sequence[str | None]) -> LocalTable | None:
    _, chosen, rng, _, moves = case
    seats = [{"side": side, "age": rng.choice([None, 9, 30, 30])} for side in sides]
    moves[:] = [f"      options {shown(chosen)}"]
    moves += [f"      p{number} joins with {shown(seat)}" for number, seat in enumerate(seats, 1)]
    try:
        table = shelf.table(chosen)
        host, *_ = [table.join(**seat) for seat in seats]
        table.act(host, SessionStart())
    except Refusal as refusal:
        declarations.require_declared(shelf.game, refusal)
        run.cannot_start = f"{refusal.code.name}: {refusal.detail}"
        return None
    return table


def _any_options(game: AnyGame) -> Choices:
    fields = msgspec.inspect.type_info(game.options_type).fields  # type: ignore[attr-defined]
    varied = {
        field.encode_name: st.one_of([_values(each) for each in alternatives(field.type)])
        for field in fields
        if field.name not in ("seed", *game.deck_slots)
    }
    return st.fixed_dictionaries({}, optional={k: v for k, v in varied.items() if not v.is_empty})


def _values(kind: msgspec.inspect.Type) -> st.SearchStrategy[Any]:
    """Switches, choices and small numbers. Options of other types keep their defaults."""
    match kind:
        case msgspec.inspect.BoolType():
            return st.booleans()
        case msgspec.inspect.IntType(multiple_of=None):
            limits = {"minimum": kind.ge, "exclusiveMinimum": kind.gt}
            limits |= {"maximum": kind.le, "exclusiveMaximum": kind.lt}
            low, high = schemas.bounds({k: v for k, v in limits.items() if v is not None})
            return st.integers(low, min(high, low + 4)) if low <= high else st.nothing()
    return st.sampled_from(choices) if (choices := choices_of(kind)) else st.nothing()
