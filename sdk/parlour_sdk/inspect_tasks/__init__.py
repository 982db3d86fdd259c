"""Tasks for Inspect AI, run as `inspect eval parlour_sdk/TASK`. They need the extra `inspect`.

In each, `player` puts the `random` or the `practice` bot in the model's place, as a baseline,
and `tools=False` offers no tools, for a provider that has none.
"""

from random import Random

from inspect_ai import Task, task
from inspect_ai.dataset import MemoryDataset, Sample

from parlour_sdk.inspect_tasks._scorers import legality, round_solved, skill
from parlour_sdk.inspect_tasks._solver import BOTS, play_role

__all__ = ["master_word_guide", "master_word_seeker", "muse_artist", "muse_muse"]

# Raise it when the samples, the prompts or the practice bots change what a score means.
_VERSION = 1
_WORDS, _WORD_SAMPLES, _MUSE_SAMPLES = 300, 100, 200


@task
def master_word_seeker(player: str | None = None, tools: bool = True) -> Task:
    """The model is both Seekers. The model role `guide` replaces the practice Guide."""
    return _task(_words(), "seeker", player, tools)


@task
def master_word_guide(player: str | None = None, tools: bool = True) -> Task:
    """The model is the Guide. The model role `seeker` replaces the practice Seekers."""
    return _task(_words(), "guide", player, tools)


@task
def muse_artist(player: str | None = None, tools: bool = True) -> Task:
    """The model finds a clue's picture. The model role `muse` replaces the practice Muse."""
    return _task(_turns_of_muse(), "artist", player, tools)


@task
def muse_muse(player: str | None = None, tools: bool = True) -> Task:
    """The model gives a picture's clue. The model role `artist` replaces the practice artist."""
    return _task(_turns_of_muse(), "muse", player, tools)


def _task(samples: MemoryDataset, role: str, player: str | None, tools: bool) -> Task:
    if player is not None and player not in BOTS:
        raise ValueError(f"player must be {' or '.join(BOTS)}, or be left out for the model.")
    scorers = [skill(), legality(), *([round_solved()] if role in ("seeker", "guide") else [])]
    return Task(samples, solver=play_role(role, player, tools), scorer=scorers, version=_VERSION)


def _words() -> MemoryDataset:
    """Drawn from all over the deck, so that the first few are a fair sample too."""
    cards = Random(0).sample(range(1, _WORDS + 1), _WORD_SAMPLES)
    return _games("master_word", 3, [{"first_card": card} for card in cards])


def _turns_of_muse() -> MemoryDataset:
    return _games("muse", 2, [{"target": 1, "misses": 1, "typed_only": True}] * _MUSE_SAMPLES)


def _games(game: str, players: int, options: list[dict[str, int]]) -> MemoryDataset:
    """A sample's metadata is the arguments of its `Env`."""
    samples = [
        Sample(
            f"Game {seed} of {game}",
            id=seed,
            metadata={"game": game, "players": players, "seed": seed, "options": chosen},
        )
        for seed, chosen in enumerate(options, 1)
    ]
    return MemoryDataset(samples, name=game)
