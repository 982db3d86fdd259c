"""How well the bots play, against a running server: python benchmarks/bots.py [URL] [GAMES]

Start the server with --no-rate-limits. Games and bots are seeded and move in a fixed order, so
the figures repeat until the cards or the bots change.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import mean

from parlour_sdk import Action, Client, MasterWordView, MuseView, View
from parlour_sdk.bots import Player, practice_player, random_player

Maker = Callable[[int], Player[View]]


def with_guide_who_disagrees(seed: int) -> Player[View]:
    """Practice bots whose Guide is one token off in a third of the rows, as a person might be."""
    practice, chance = practice_player(seed), Random(seed)

    def play(view: View) -> Action | None:
        action = practice(view)
        if action and (offer := view.offer("master_word.tokens")) and "count" in action:
            count, most = action["count"], offer.fields["count"]["maximum"]
            near = [other for other in (count - 1, count + 1) if 0 <= other <= most]
            if near and chance.random() < 1 / 3:
                return {**action, "count": chance.choice(near)}
        return action

    return play


def finals(client: Client, game: str, size: int, make: Maker, games: int) -> Iterator[View]:
    for seed in range(games):
        host = client.create(game, "Bot 0", options={"seed": seed})
        seats = [host, *(client.join(host.code, f"Bot {n}") for n in range(1, size))]
        table = {seat.id: (seat, make(seed * size + n)) for n, seat in enumerate(seats)}
        view = host.start()
        while view.status == "playing":
            seat, player = table[view.waiting_for[0]]
            action = player(view if view.you.id == seat.id else seat.view())
            assert action is not None
            view = seat.act(action)
        host.delete()
        yield view


def muse_summary(views: Sequence[View]) -> str:
    states = [state for view in views if (state := MuseView.of(view).state)]
    turns = [turn for state in states for turn in state.turns]
    canned = [turn for turn in turns if turn.clue.text == turn.inspiration.example]
    text = f"{mean(turn.guess == turn.answer for turn in turns):.0%} of {len(turns)} guesses right"
    if states[0].mode == "coop":
        text += f"; {mean(bool(s.result and s.result.winner) for s in states):.0%} won"
    return f"{text}; {len(canned) / len(turns):.0%} of clues were the card's example"


def master_word_summary(views: Sequence[View]) -> str:
    states = [state for view in views if (state := MasterWordView.of(view).state)]
    rounds = [state.round for state in states if state.result and state.result.won]
    reasons = Counter(state.result.reason for state in states if state.result)
    when = f", in {mean(rounds):.1f} rounds on average" if rounds else ""
    return f"{len(rounds) / len(states):.0%} won{when}; {dict(reasons)}"


def main(url: str = "http://127.0.0.1:8000", games: str = "100") -> None:
    runs = [
        ("muse", 4, "practice bots", practice_player),
        ("muse", 2, "practice bots", practice_player),
        ("muse", 4, "random bots", random_player),
        ("master_word", 4, "practice bots", practice_player),
        ("master_word", 4, "practice bots, Guide off in a third of rows", with_guide_who_disagrees),
        ("master_word", 4, "random bots", random_player),
    ]
    with Client(url) as client:
        for game, size, label, make in runs:
            views = list(finals(client, game, size, make, int(games)))
            summary = muse_summary if game == "muse" else master_word_summary
            print(f"{game}, {size} {label}: {summary(views)}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
