"""How well the practice bots play whole games: python -m benchmarks.bots [GAMES]

Games and bots are seeded, so the figures repeat until the cards or the bots change.
"""

import sys
from collections import Counter
from collections.abc import Callable
from random import Random
from statistics import mean

from benchmarks.understanding import WORDS
from parlour_sdk import Action, MuseView, View
from parlour_sdk._language.embedding import choose_model, download_model
from parlour_sdk.bots import Outcome, Player, play, practice_player
from parlour_sdk.games.master_word.practice import facts
from parlour_sdk.games.muse.practice.player import likeliest
from parlour_server.games.muse import Muse

Maker = Callable[[int], Player[View]]
EXAMPLES = {card.example for card in Muse().built_in_decks()[1].cards}


def guessing_as_with_people(seed: int) -> Player[View]:
    """At a table with a person, a bot does not know another bot's clues by heart."""
    practice, chance, source = practice_player(seed), Random(seed), choose_model(None)

    def player(view: View) -> Action | None:
        if not view.offer("muse.guess"):
            return practice(view)
        state = MuseView.of(view).position
        card = likeliest(state.clue.text, state.table, chance, source, by_heart=False)
        return {"type": "muse.guess", "card": card.id}

    return player


def picking_at_random(seed: int) -> Player[View]:
    others, chance = guessing_as_with_people(seed), Random(seed)

    def player(view: View) -> Action | None:
        if offer := view.offer("muse.pick"):
            fields = ("masterpiece", "inspiration")
            return {"type": offer.type} | {f: chance.choice(offer.choices(f)) for f in fields}
        return others(view)

    return player


def with_guide_who_disagrees(seed: int) -> Player[View]:
    """The Guide is one token off in a third of the rows, as a person might be."""
    practice, chance = practice_player(seed), Random(seed)

    def player(view: View) -> Action | None:
        action = practice(view)
        if action and (offer := view.offer("master_word.tokens")) and "count" in action:
            count, most = action["count"], offer.fields["count"]["maximum"]
            near = [other for other in (count - 1, count + 1) if 0 <= other <= most]
            if near and chance.random() < 1 / 3:
                return {**action, "count": chance.choice(near)}
        return action

    return player


def with_word_outside_the_deck(seed: int) -> Player[View]:
    """The Guide writes a word that the bots know, and that is on no card."""
    practice, chance = practice_player(seed), Random(seed)

    def player(view: View) -> Action | None:
        if view.offer("master_word.begin") and view.state.word in WORDS:
            things = facts.topic_of(view.state.hint).things
            word = chance.choice([thing.word for thing in things if thing.word not in WORDS])
            return {"type": "master_word.write_card", "hint": view.state.hint, "word": word}
        return practice(view)

    return player


def muse_summary(outcomes: list[Outcome]) -> str:
    right, canned = [], []
    for outcome in outcomes:
        for action in (each.action for each in outcome.attempts if each.action):
            if action["type"] == "muse.pick":
                answer = action["masterpiece"]
            elif action["type"] == "muse.clue":
                canned.append(action["text"] in EXAMPLES)
            elif action["type"] == "muse.guess":
                right.append(action["card"] == answer)
    return f"{mean(right):.0%} of {len(right)} guesses right; {sum(canned)} clues were an example"


def master_word_summary(outcomes: list[Outcome]) -> str:
    rounds = [
        1 + sum(each.action["type"] == "master_word.tokens" for each in outcome.attempts)
        for outcome in outcomes
        if outcome.result["won"]
    ]
    reasons = Counter(outcome.result["reason"] for outcome in outcomes)
    return f"{len(rounds) / len(outcomes):.0%} won, in {mean(rounds):.1f} rounds; {dict(reasons)}"


def main(games: str = "100") -> None:
    download_model()
    runs: list[tuple[str, Maker]] = [
        ("muse", practice_player),
        ("muse", guessing_as_with_people),
        ("muse", picking_at_random),
        ("master_word", practice_player),
        ("master_word", with_guide_who_disagrees),
        ("master_word", with_word_outside_the_deck),
    ]
    for game, make in runs:
        outcomes = [
            play(game, [make(4 * seed + n) for n in range(4)], seed=seed)
            for seed in range(int(games))
        ]
        summary = muse_summary if game == "muse" else master_word_summary
        print(f"{game}, {make.__name__.replace('_', ' ')}: {summary(outcomes)}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
