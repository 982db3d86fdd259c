"""Cuckoo: all the birds are told the same nest, except the cuckoo, who has to bluff.

Everybody sings a few words about the nest, then votes in secret. The birds win if the cuckoo alone
has the most votes. A timer ends each phase, so the game never waits for an empty seat.
"""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from parlour_server import rules
from parlour_server.rules import Code, Context, PlayerId, Viewer, doc, offer, one_of, require

NESTS = ("Bakery", "Circus", "Glacier", "Harbour", "Library", "Orchard", "Sauna", "Submarine")
Phase = Literal["sing", "vote", "over"]


class CuckooOptions(rules.Options, frozen=True, kw_only=True):
    """How Cuckoo is played."""

    seconds: Annotated[int, doc("The time for each phase.", ge=1, le=3600)] = 60


class Sing(rules.Action, frozen=True, tag="cuckoo.sing"):
    """Show that you know the nest, without naming it."""

    text: Annotated[str, doc("A few words.", min_length=1, max_length=40)]


class Vote(rules.Action, frozen=True, tag="cuckoo.vote"):
    """Name the cuckoo."""

    player: Annotated[rules.Id, doc("Another player.")]


class Clue(Struct, frozen=True):
    """What a seat has sung."""

    player: Annotated[PlayerId, doc("Who holds the seat.")]
    text: Annotated[str | None, doc("Null until they sing.")]


class Outcome(Struct, frozen=True):
    """How a game of Cuckoo ended."""

    winner: Annotated[Literal["birds", "cuckoo"], doc("Who won.")]


class CuckooState(Struct, frozen=True):
    """A game of Cuckoo, as one viewer may see it."""

    phase: Annotated[Phase, doc("What the game is waiting for.")]
    clues: Annotated[tuple[Clue, ...], doc("One for each seat.")]
    waiting: Annotated[list[PlayerId], doc("Who is here, and has yet to sing or vote.")]
    nest: Annotated[str | None, doc("Before the end, only the birds see it.")]
    roles: Annotated[dict[PlayerId, str], doc("Before the end, only one's own.")]
    votes: Annotated[dict[PlayerId, PlayerId], doc("Before the end, only one's own.")]
    result: Annotated[Outcome | None, doc("Null until the game is over.")]


class Perch(Struct, frozen=True):
    player: PlayerId
    vacant: bool = False
    song: str | None = None
    vote: int | None = None  # A perch's index, which stays right if its player is replaced.


class State(Struct, frozen=True):
    seconds: int
    nest: str
    cuckoo: int
    perches: tuple[Perch, ...]
    phase: Phase
    deadline: datetime | None

    def waiting(self) -> list[PlayerId]:
        here = [perch for perch in self.perches if not perch.vacant and self.phase != "over"]
        return [p.player for p in here if (p.song if self.phase == "sing" else p.vote) is None]


class Cuckoo(rules.Game[CuckooOptions, State, Sing | Vote, CuckooState]):
    id = "cuckoo"
    name = "Cuckoo"
    min_players = 3
    max_players = 8
    sides = ("flock",)  # Sides are public, so a hidden role cannot be one.
    options_type = CuckooOptions
    state_type = State
    view_type = CuckooState
    result_type = Outcome
    action_types = (Sing, Vote)

    def setup(self, seats: Sequence[rules.Seat], options: CuckooOptions, ctx: Context) -> State:
        nest, cuckoo = ctx.chance.choice(NESTS), ctx.chance.below(len(seats))
        perches = tuple(Perch(seat.player) for seat in seats)
        deadline = ctx.now + timedelta(seconds=options.seconds)
        return State(options.seconds, nest, cuckoo, perches, "sing", deadline)

    def apply(self, state: State, player: PlayerId, action: Sing | Vote, ctx: Context) -> State:
        phase = "sing" if isinstance(action, Sing) else "vote"
        rules.require_phase(state.phase, phase, detail=f"It is time to {state.phase}.")
        require(player in state.waiting(), Code.nothing_left, "Wait for the others.")
        if isinstance(action, Sing):
            rules.require_visible(action.text, "text")
            state = _change(state, player, song=action.text)
        else:
            others = {p.player: n for n, p in enumerate(state.perches) if p.player != player}
            require(action.player in others, Code.no_such_member, "Name another player.", "player")
            state = _change(state, player, vote=others[action.player])
        return state if state.waiting() else self.expire(state, ctx)

    def expire(self, state: State, ctx: Context) -> State:
        if state.phase == "sing":
            return replace(state, phase="vote", deadline=ctx.now + timedelta(seconds=state.seconds))
        return replace(state, phase="over", deadline=None)

    def vacate(self, state: State, player: PlayerId, ctx: Context) -> State:
        return _change(state, player, vacant=True)

    def fill(self, state: State, seat: PlayerId, player: PlayerId, ctx: Context) -> State:
        return _change(state, seat, player=player, vacant=False)

    def status(self, state: State) -> rules.Status:
        step = ("sing", "vote", "over").index(state.phase)
        return rules.Status(step, over=state.phase == "over", deadline=state.deadline)

    def result(self, state: State) -> Outcome | None:
        if state.phase != "over":
            return None
        votes = Counter(perch.vote for perch in state.perches if perch.vote is not None)
        caught = votes.pop(state.cuckoo, 0) > max(votes.values(), default=0)
        return Outcome("birds" if caught else "cuckoo")

    def view(self, state: State, viewer: Viewer) -> CuckooState:
        perches, over = state.perches, state.phase == "over"
        known = {n: p for n, p in enumerate(perches) if over or p.player == viewer.id}
        roles = {p.player: "cuckoo" if n == state.cuckoo else "bird" for n, p in known.items()}
        return CuckooState(
            phase=state.phase,
            clues=tuple(Clue(perch.player, perch.song) for perch in perches),
            waiting=state.waiting(),
            nest=state.nest if "bird" in roles.values() else None,
            roles=roles,
            votes={p.player: perches[p.vote].player for p in known.values() if p.vote is not None},
            result=self.result(state),
        )

    def offers(
        self, view: CuckooState, viewer: Viewer, options: CuckooOptions
    ) -> list[rules.Offer]:
        if viewer.id not in view.waiting:
            return []
        others = one_of(clue.player for clue in view.clues if clue.player != viewer.id)
        return [offer(Sing) if view.phase == "sing" else offer(Vote, player=others)]

    def role(self, view: CuckooState, player: PlayerId) -> str | None:
        return view.roles.get(player)

    def waiting_for(self, view: CuckooState) -> list[PlayerId]:
        return view.waiting


def _change(state: State, holder: PlayerId, **changes: object) -> State:
    perches = (replace(p, **changes) if p.player == holder else p for p in state.perches)
    return replace(state, perches=tuple(perches))
