"""Search at Muse: try each pick on a clone, and keep one that foils the other team's bots.

It needs no server: python search.py
"""

from itertools import product

from parlour_sdk import MuseAction, MuseView
from parlour_sdk.bots import Env, practice_player

GAMES = 10
bot = practice_player(seed=0, model=False)


def foils(env: Env[MuseView], pick: MuseAction) -> bool:
    """Whether the bots would guess wrongly after this pick."""
    future = env.clone()
    future.step(pick)
    while future.view().position.phase in ("clue", "guess"):
        future.step(bot(future.view()))
    turn = future.view().position.turns[-1]
    return turn.guess != turn.answer


def searching(env: Env[MuseView]) -> MuseAction:
    view = env.view()
    if not view.offer("muse.pick"):
        return bot(view)
    picks: list[MuseAction] = [
        {"type": "muse.pick", "masterpiece": picture.id, "inspiration": inspiration.id}
        for picture, inspiration in product(view.hand.masterpieces, view.hand.inspirations)
    ]
    return next((pick for pick in picks if foils(env, pick)), picks[0])


wins = 0
for seed in range(GAMES):
    env = Env("muse", players=4, seed=seed, sides=["red", "green"] * 2, strict=True)
    while env.current:
        env.step(searching(env) if env.view().you.side == "red" else bot(env.view()))
    wins += env.rewards["p1"]
print(f"Searching won {wins} of {GAMES} games.")
