"""Playing one of an arena's games, and crediting what came of it."""

import asyncio
import inspect
import random
import sys
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from statistics import fmean
from typing import Any, NamedTuple

import msgspec

from parlour_sdk._client import Client
from parlour_sdk._models.cards import DeckSummary
from parlour_sdk._models.scoring import Scoring
from parlour_sdk._registry import GAMES
from parlour_sdk._transport.connection import encode
from parlour_sdk._transport.modes import finish
from parlour_sdk.agents import OutOfTokens
from parlour_sdk.arena._contest import Conduct, Contest, GameResult, Settings
from parlour_sdk.bots import Outcome, _calling, load_player
from parlour_sdk.bots._referee import Referee
from parlour_sdk.bots._stepper import Stepper, script_options, seating
from parlour_sdk.bots._venues import LocalVenue, Venue, local_server
from parlour_sdk.errors import ContentFiltered
from parlour_sdk.models import GameInfo, View


class Turn(NamedTuple):
    """Who was asked for a move, and when."""

    seat: str
    role: str | None
    step: int


class Played(NamedTuple):
    outcome: Outcome
    # One for each of the outcome's attempts.
    turns: list[Turn]
    last_view: View


class Installed(NamedTuple):
    server: Any
    games: list[GameInfo]
    decks: list[DeckSummary]


@cache
def installed(decks: str | None) -> Installed:
    with Client.local(decks=decks) as client:
        return Installed(local_server(decks=decks), client.games(), client.decks())


def scoring_of(game: str) -> Scoring[Any] | None:
    return GAMES[game].scoring if game in GAMES else None


def play_table(
    settings: Settings, names: Sequence[str], seed: int, deal: Mapping[str, object]
) -> Played:
    """`names` has a player for each seat. A partner takes a seat over while it has a fixed role."""
    # A seat's seed is the same whoever has it, so that players are compared on equal luck.
    chance = random.Random(f"seats {seed}")
    seeds = [chance.getrandbits(32) for _ in names]
    players = [load_player(name, each) for name, each in zip(names, seeds, strict=True)]
    partners = {
        (f"p{place}", name): load_player(name, each)
        for place, each in enumerate(seeds, 1)
        for name in dict.fromkeys(settings.roles.values())
    }
    turns: list[Turn] = []

    def by_role(ask: _calling.Ask) -> _calling.Ask:
        async def ask_by_role(player: Callable[[Any], object], view: View) -> object:
            turns.append(Turn(view.you.id, view.you.role, view.step))
            partner = settings.roles.get(view.you.role or "")
            return await ask(partners[view.you.id, partner] if partner else player, view)

        return ask_by_role

    options = script_options(settings.game, {**settings.options, **deal}, seed)
    venue = LocalVenue.on(installed(settings.decks).server, settings.game, options)
    stepper = Stepper[Venue](venue, settings.game, strict=settings.strict)
    referee = Referee(stepper, seed, settings.allowance, settings.max_moves)
    seats = seating([f"Player {place}" for place in range(1, len(names) + 1)], None)
    if any(map(_is_async, (*players, *partners.values()))):
        ask = by_role(_calling.awaiting(settings.timeout))
        outcome = asyncio.run(referee.play(seats, players, ask))
    else:
        with _calling.blocking(settings.timeout) as ask:
            outcome = finish(referee.play(seats, players, by_role(ask)))
    return Played(outcome, turns, finish(venue.view(stepper.players[0])))


def _is_async(player: object) -> bool:
    return any(map(inspect.iscoroutinefunction, (player, type(player).__call__)))


def play_game(
    contest: Contest, number: int, deal: int, seated: Sequence[int], records: bool
) -> bytes:
    """A line of JSON. `seated` has the place in `contest.players` of each seat's player."""
    seed, scoring = contest.seed + deal, scoring_of(contest.game)
    decks = installed(contest.decks).decks
    cards = scoring.deal(contest.options, decks, contest.seed, deal) if scoring else {}
    _seed_global_generators(seed)
    try:
        played = play_table(contest, [contest.players[each] for each in seated], seed, cards)
    except ContentFiltered as error:
        result = GameResult(number, deal, error.code, set_aside="a provider's content filter")
        return encode(msgspec.structs.asdict(result) | {"contest": contest})
    outcome, credit = played.outcome, _Credit(contest, seated, played)
    line = msgspec.structs.asdict(credit.result(number, deal)) | outcome.row()
    line |= {f"{seat.id}_name": credit.label(seat.id, seat.role) for seat in outcome.players}
    line["forfeited_by"] = credit.fault and credit.fault.seat
    line |= {"contest": contest, "log": outcome.attempts, "chat": outcome.chat}
    return encode(line | ({"record": outcome.record} if records else {}))


def _seed_global_generators(seed: int) -> None:
    """For players that use them, whose moves would otherwise depend on earlier games."""
    random.seed(f"global {seed}")
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed % 2**32)


class _Credit:
    """Gives each result of a game to the player that earned it."""

    def __init__(self, contest: Contest, seated: Sequence[int], played: Played) -> None:
        self._contest, self._played, labels = contest, played, contest.labels
        seats = (seat.id for seat in played.outcome.players)
        self._owners = {seat: labels[place] for seat, place in zip(seats, seated, strict=True)}
        self._players = list(dict.fromkeys(self._owners.values()))
        self.fault = self._find_fault()

    def label(self, seat: str, role: str | None) -> str:
        partner = self._contest.roles.get(role or "")
        return f"{partner} as {role}" if partner else self._owners[seat]

    def result(self, number: int, deal: int) -> GameResult:
        ending, fault = self._played.outcome.ending, self.fault
        culprit = fault and self.label(fault.seat, fault.role)
        conduct = self._conduct(culprit)
        if culprit and culprit not in self._players:
            return GameResult(number, deal, ending, "a partner's forfeit", conduct=conduct)
        won = {player: self._won(player, culprit) for player in self._players}
        return GameResult(number, deal, ending, None, won, self._scores(fault), conduct)

    def _find_fault(self) -> Turn | None:
        """The last turn of whoever forfeited, or used up the game's moves by stalling."""
        outcome, turns, _ = self._played
        if outcome.ending != "move_limit":
            return turns[-1] if outcome.forfeited_by else None
        moves = (
            turn
            for turn, attempt in zip(turns, outcome.attempts, strict=True)
            if attempt.action and not attempt.error
        )
        repeats: Counter[str] = Counter()
        last: dict[str, Turn] = {}
        for turn, count in Counter(moves).items():
            label = self.label(turn.seat, turn.role)
            repeats[label] += count - 1
            last[label] = turn
        stalled = (label for label in last if 2 * repeats[label] > self._contest.max_moves)
        return next((last[label] for label in stalled), None)

    def _won(self, player: str, culprit: str | None) -> float:
        if culprit:
            # The other sides share the win. If the game were left out, a loser could deny it them.
            return 0 if player == culprit else 1 / (len(self._players) - 1)
        outcome, turns, _ = self._played
        seats = {turn.seat for turn in turns if self.label(turn.seat, turn.role) == player}
        seats = seats or {seat for seat, owner in self._owners.items() if owner == player}
        return fmean(bool(seat.won) for seat in outcome.players if seat.id in seats)

    def _scores(self, fault: Turn | None) -> dict[str, dict[str, list[bool | int]]]:
        scores: dict[str, dict[str, list[bool | int]]] = {player: {} for player in self._players}
        if scoring := scoring_of(self._contest.game):
            for score in scoring.scores(self._played.last_view, fault.seat if fault else None):
                if (label := self.label(score.seat, score.role)) in scores:
                    scores[label].setdefault(score.name, []).append(score.value)
        return scores

    def _conduct(self, culprit: str | None) -> dict[str, Conduct]:
        conduct: dict[str, Conduct] = {}
        for turn, attempt in zip(self._played.turns, self._played.outcome.attempts, strict=True):
            label = self.label(turn.seat, turn.role)
            own = conduct.setdefault(label, Conduct(forfeits=int(label == culprit)))
            own.attempts += 1
            if attempt.error and attempt.error_code != OutOfTokens.code:
                own.invalid += 1
                own.first_error = own.first_error or attempt.error
        return conduct
