"""Muse's `Game` class."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, get_args

from msgspec.structs import replace

from parlour_server.games.muse import decks as built_in
from parlour_server.games.muse import history, moves, seating, timer, turns
from parlour_server.games.muse import view as views
from parlour_server.games.muse.actions import MuseAction, MuseOptions, MusePoint
from parlour_server.games.muse.entries import ENTRY_TYPES
from parlour_server.games.muse.state import MOST_IN_COOP, MuseResult, State, Team
from parlour_server.games.muse.view import MuseState
from parlour_server.rules import Context, Deck, DeckSlot, Game, PlayerId, Seat, Status


class Muse(Game[MuseOptions, State, MuseAction, MuseState]):
    id = "muse"
    name = "Muse"
    min_players = 2
    max_players = 12
    sides = seating.SIDES
    options_type = MuseOptions
    state_type = State
    view_type = MuseState
    result_type = MuseResult
    action_types = get_args(MuseAction)
    entry_types = ENTRY_TYPES
    unrecorded = (MusePoint,)
    added_fields = ("seconds",)
    # A bot can neither see nor hear a clue that is performed.
    options_with_bots: ClassVar[Mapping[str, bool]] = {"typed_only": True}
    deck_slots: ClassVar[Mapping[str, DeckSlot]] = {
        "deck": DeckSlot("pictures", built_in.MASTERPIECES),
        "inspiration_deck": DeckSlot("inspirations", built_in.INSPIRATIONS),
    }

    arrange = staticmethod(seating.arrange)
    view = staticmethod(views.build_view)
    offers = staticmethod(views.offers)
    role = staticmethod(views.role)
    waiting_for = staticmethod(views.waiting_for)
    entries = staticmethod(history.entries_of)

    def built_in_decks(self) -> Sequence[Deck]:
        return [built_in.masterpieces(), *built_in.inspirations()]

    def setup(self, seats: Sequence[Seat], options: MuseOptions, ctx: Context) -> State:
        teams = tuple(
            Team(side, players, ())
            for side in seating.SIDES
            if (players := tuple(seat.player for seat in seats if seat.side == side))
        )
        if len(seats) <= MOST_IN_COOP:
            players = teams[0].players
            first = players.index(ctx.dealer.youngest({player: [player] for player in players}))
            state = State(options, "coop", teams, 0, (first,))
        else:
            groups: dict[str, Sequence[PlayerId]] = {team.side: team.players for team in teams}
            active = list(groups).index(options.first_side or ctx.dealer.youngest(groups))
            state = State(options, "teams", teams, active, (0,) * len(teams))
        return timer.timed(turns.open_turn(state, ctx), ctx)

    def apply(self, state: State, player: PlayerId, action: MuseAction, ctx: Context) -> State:
        return timer.timed(moves.act(state, player, action, ctx), ctx)

    def expire(self, state: State, ctx: Context) -> State:
        return timer.timed(timer.expire(state, ctx), ctx)

    def unrecorded_at_timeout(self, state: State) -> list[tuple[PlayerId, MusePoint]]:
        return [(pointer.player, MusePoint(pointer.card)) for pointer in state.pointers]

    def vacate(self, state: State, player: PlayerId, ctx: Context) -> State:
        pointers = tuple(pointer for pointer in state.pointers if pointer.player != player)
        return timer.timed(replace(state, vacant=(*state.vacant, player), pointers=pointers), ctx)

    def fill(self, state: State, seat: PlayerId, player: PlayerId, ctx: Context) -> State:
        state = replace(
            state,
            teams=tuple(
                replace(team, players=tuple(player if p == seat else p for p in team.players))
                for team in state.teams
            ),
            vacant=tuple(other for other in state.vacant if other != seat),
            play=replace(state.play, muse=player) if state.play.muse == seat else state.play,
        )
        return timer.timed(turns.appoint_in_rotation(state, ctx), ctx)

    def status(self, state: State) -> Status:
        return Status(state.step, state.phase == "over", state.deadline)

    def result(self, state: State) -> MuseResult | None:
        return state.result

    def silence(self, view: MuseState, player: PlayerId) -> str | None:
        if player == view.muse and view.inspiration:
            return "The Muse cannot chat until the guess is made."
        return None

    def reading_seconds(self, view: MuseState) -> float:
        if view.phase == "guess":
            return 8  # Time to look at six pictures and a clue.
        # A turn's first phases are when people look at how the last one ended.
        return 6 if view.turns and view.phase != "clue" else 3
