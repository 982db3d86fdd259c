"""Master Word's `Game` class."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from pathlib import Path
from typing import ClassVar, get_args

import msgspec
from msgspec.structs import replace

from parlour_server.games.master_word import guide, history, rounds, seeker
from parlour_server.games.master_word import view as views
from parlour_server.games.master_word.actions import GuideAction, MasterWordOptions, SeekerAction
from parlour_server.games.master_word.entries import ENTRY_TYPES
from parlour_server.games.master_word.state import MasterWordResult, Seeker, State
from parlour_server.games.master_word.view import MasterWordState
from parlour_server.rules import (
    Code,
    Context,
    Deck,
    DeckSlot,
    Game,
    PlayerId,
    Seat,
    Status,
    WordCard,
    require,
    require_role,
)

_WORDS = "parlour-words"
_FIRST_HASH = "df88255dcbc380e64d279b872d035eb5ac4001a6159b12f269929ad07655ebb2"


class MasterWord(Game[MasterWordOptions, State, GuideAction | SeekerAction, MasterWordState]):
    id = "master_word"
    name = "Master Word"
    min_players = 3
    max_players = 6
    sides = ("guide", "seekers")
    options_type = MasterWordOptions
    state_type = State
    view_type = MasterWordState
    result_type = MasterWordResult
    action_types = (*get_args(GuideAction), *get_args(SeekerAction))
    entry_types = ENTRY_TYPES
    # A card's id holds its round, so an action that names one means the same at any step.
    lasting_actions = tuple(kind for kind in action_types if "card" in kind.__struct_fields__)
    added_fields = ("own_card",)
    secret_options = ("first_card",)
    deck_slots: ClassVar[Mapping[str, DeckSlot]] = {"deck": DeckSlot("words", _WORDS)}

    view = staticmethod(views.build_view)
    offers = staticmethod(views.offers)
    role = staticmethod(views.role)
    waiting_for = staticmethod(views.waiting_for)
    entries = staticmethod(history.entries_of)

    def built_in_decks(self) -> Sequence[Deck]:
        english = _cards("words.json")
        return [
            Deck(_WORDS, "words", english, first_hash=_FIRST_HASH, title="Words", language="en"),
            Deck(f"{_WORDS}-fr", "words", _cards("words.fr.json"), title="Mots", language="fr"),
            Deck(f"{_WORDS}-es", "words", _cards("words.es.json"), title="Palabras", language="es"),
        ]

    def check_options(self, options: MasterWordOptions, decks: Mapping[str, Deck]) -> None:
        size = len(decks["deck"].cards)
        detail = 'The deck has {size} cards, so "first_card" must be from 1 to {size}.'
        fits = (options.first_card or 1) <= size
        require(fits, Code.invalid_options, detail, "options.first_card", size=size)

    def arrange(
        self, seats: Sequence[Seat], options: MasterWordOptions, decks: Mapping[str, Deck]
    ) -> list[Seat]:
        guides = [seat.player for seat in seats if seat.side == "guide"]
        undecided = [seat.player for seat in seats if seat.side is None]
        detail = "{guides} players chose to be the Guide; all but one must be Seekers."
        require(len(guides) <= 1, Code.illegal_sides, detail, guides=len(guides))
        detail = "Everybody chose to be a Seeker; one player must be the Guide."
        require(guides or undecided, Code.illegal_sides, detail)
        return _with_guide(seats, (guides or undecided)[0])

    def rotate(self, seats: Sequence[Seat]) -> list[Seat]:
        last = next((place for place, seat in enumerate(seats) if seat.side == "guide"), -1)
        return _with_guide(seats, seats[(last + 1) % len(seats)].player)

    def setup(self, seats: Sequence[Seat], options: MasterWordOptions, ctx: Context) -> State:
        drawn = guide.draw_card(options, ctx)
        return State(
            options=options,
            guide=next(seat.player for seat in seats if seat.side == "guide"),
            seekers=tuple(Seeker(s.player, 0, False) for s in seats if s.side == "seekers"),
            card=drawn.card,
            number=drawn.index + 1,
        )

    def apply(
        self, state: State, player: PlayerId, action: GuideAction | SeekerAction, ctx: Context
    ) -> State:
        role = views.role(state, player)
        if isinstance(action, SeekerAction):
            require_role(role, "seeker", detail="Only a Seeker can do this.")
            return seeker.act(state, player, action)
        require_role(role, "guide", detail="Only the Guide can do this.")
        return guide.act(state, action, ctx)

    def expire(self, state: State, ctx: Context) -> State:
        return rounds.close_row(state)

    def vacate(self, state: State, player: PlayerId, ctx: Context) -> State:
        if player == state.guide:
            return replace(state, guide_vacant=True)
        return _reseat(state, player, player, vacant=True)

    def fill(self, state: State, seat: PlayerId, player: PlayerId, ctx: Context) -> State:
        if seat == state.guide:
            return replace(state, guide=player, guide_vacant=False)
        return _reseat(state, seat, player, vacant=False)

    def status(self, state: State) -> Status:
        due = state.deadline and state.deadline + timedelta(seconds=state.options.grace_seconds)
        return Status(state.step, state.phase == "over", state.deadline, due)

    def result(self, state: State) -> MasterWordResult | None:
        return state.result

    def silence(self, view: MasterWordState, player: PlayerId) -> str | None:
        return "The Guide cannot chat until the game is over." if player == view.guide else None

    def reading_seconds(self, view: MasterWordState) -> float:
        return 2 if view.phase == "setup" else 4  # Time to read a row, or its tokens.


def _with_guide(seats: Sequence[Seat], chosen: PlayerId) -> list[Seat]:
    return [Seat(seat.player, "guide" if seat.player == chosen else "seekers") for seat in seats]


def _reseat(state: State, seat: PlayerId, player: PlayerId, *, vacant: bool) -> State:
    seekers = tuple(
        Seeker(player, held.cards_left, vacant) if held.player == seat else held
        for held in state.seekers
    )
    return rounds.close_row_if_complete(replace(state, seekers=seekers))


def _cards(file: str) -> tuple[WordCard, ...]:
    content = (Path(__file__).parent / "cards" / file).read_bytes()
    return msgspec.json.decode(content, type=tuple[WordCard, ...])
