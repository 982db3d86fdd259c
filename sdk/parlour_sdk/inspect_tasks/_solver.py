"""Playing a sample's game.

It steps an `Env`. `play` would take Inspect's own exceptions, such as a cost limit's, for the
player's errors.
"""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from inspect_ai.model import get_model, model_roles
from inspect_ai.solver import Generate, Solver, TaskState, solver
from msgspec.structs import replace

from parlour_sdk._models.actions import Action, NotAnAction
from parlour_sdk.agents import OutOfTokens
from parlour_sdk.agents._describe import position
from parlour_sdk.bots import Env, practice_player, random_player
from parlour_sdk.bots._play import ALLOWANCE
from parlour_sdk.errors import ApiError, ContentFiltered
from parlour_sdk.inspect_tasks._asking import ask
from parlour_sdk.inspect_tasks._scorers import Played
from parlour_sdk.models import MasterWordView, View

_Player = Callable[[View], Awaitable[Action | None]]

# Without the embedding model, a practice bot is the same partner on every machine.
BOTS: dict[str, Callable[[int], Callable[[View], Any]]] = {
    "random": random_player,
    "practice": partial(practice_player, model=False),
}
_PARTNERS = {"seeker": "guide", "guide": "seeker", "artist": "muse", "muse": "artist"}
# These only signal to team-mates. Without them, every move brings the game's end nearer.
_SIGNALS = ("session.say", "muse.point", "master_word.mark")


class _NoMove(Exception):
    """Every try was refused."""


class _Unscorable(Exception):
    """The game cannot go on, and no move is to blame."""


@solver
def play_role(role: str, player: str | None, tools: bool) -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        seed, partner_role = state.metadata["seed"], _PARTNERS[role]
        tested, partner = _bot(player or "practice", seed), _bot("practice", seed)
        if player is None:
            tested = partial(ask, get_model(), with_tools=tools, shown_in=state)
        if partner_role in model_roles():
            partner = partial(ask, get_model(role=partner_role), with_tools=tools, shown_in=None)
        game = {name: state.metadata[name] for name in ("game", "players", "seed", "options")}
        await _play(Env(**game, strict=True), role, tested, partner, state.store_as(Played))
        return state

    return solve


def _bot(name: str, seed: int) -> _Player:
    bot = BOTS[name](seed)

    async def player(view: View) -> Action | None:
        action: Action | None = bot(view)
        return action

    return player


async def _play(
    env: Env[View], role: str, tested: _Player, partner: _Player, played: Played
) -> None:
    while env.current:
        mover = env.view().you.role
        try:
            await (_move(env, tested, played) if mover == role else _move(env, partner, None))
        except _NoMove as error:
            played.won = False if mover == role else None
            played.ending = f"The {mover} forfeited. {error}"
            return
        except (_Unscorable, ContentFiltered) as error:
            played.ending = f"The game was set aside at the {mover}'s move. {error}"
            return
    view = env.view()
    played.won, played.ending = any(env.rewards.values()), position(view)
    if played.won and isinstance(view, MasterWordView):
        played.round_solved = view.position.round


async def _move(env: Env[View], player: _Player, counted_in: Played | None) -> None:
    view = env.view()
    view = replace(view, actions=[each for each in view.actions if each.type not in _SIGNALS])
    excuse = None
    for _ in range(ALLOWANCE + 1):
        try:
            action = await player(view)
            if action and not view.offer(action["type"]):
                raise NotAnAction(f"{action['type'][:40]} is not one of your moves now.")
            env.step(action)
        except (NotAnAction, ApiError) as error:
            reason = vars(view)["last_error"] = getattr(error, "detail", str(error))
            if _is_excused(error):
                excuse = reason
            elif counted_in:
                counted_in.illegal_replies += 1
        else:
            if counted_in:
                counted_in.legal_replies += 1
            return
    raise _Unscorable(excuse) if excuse else _NoMove(view.last_error)


def _is_excused(error: Exception) -> bool:
    """A Muse who cannot read a picture's description quotes it only by chance."""
    return isinstance(error, OutOfTokens) or getattr(error, "code", "") == "against_strict_rules"
