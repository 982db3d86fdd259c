"""Master Word's Seeker, who plays twenty questions over every word that could fit the Hint."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache

from parlour_sdk._language.embedding import ModelSource
from parlour_sdk._language.english import is_filler, stems, words
from parlour_sdk._models.actions import Action
from parlour_sdk.games.master_word.models import MasterWordState, MasterWordView, Row, RowCard
from parlour_sdk.games.master_word.practice.facts import (
    Thing,
    Topic,
    as_clue,
    fits_any_word,
    phrases_of,
    things_named,
    topic_of,
    topics,
    wordings,
)
from parlour_sdk.games.master_word.practice.judge import judge

# How likely each word is.
Beliefs = dict[Thing, float]

_LAST_ROUND = 7
_SURE = 0.75
# A word of another topic, such as Shark for "Animal", is this much less likely at the start.
_FURTHER_AFIELD = 0.3
# How often a Guide's tokens have nothing to do with what the bot believes.
_NOISE = 0.04
# How often a Clue that the bot does not understand earns a token.
_UNKNOWN = 0.25
# Below this, the best word explains the tokens so badly that the true one must be unknown.
_LOST = 0.002
_RECENT_MILLISECONDS = 30_000
# For a Hint that the bot knows no words for. People can still learn from these.
_GENERAL_CLUES = (
    *("Man-made", "Bigger than a person", "Alive", "Found at home", "You can hold it", "Edible"),
    *("Moves", "Found outdoors", "Older than a century", "Expensive", "Dangerous", "Colourful"),
    *("Makes a sound", "Needs power", "Famous", "Useful", "Fun", "Hard to the touch", "Rare"),
    *("Children like it", "Seen every day", "Heavy", "Beautiful", "Rounded", "Warm", "Real"),
    *("Linked with Europe", "Linked with travel", "Fragile", "Has a smell", "Seen at night"),
)


def play(
    view: MasterWordView, state: MasterWordState, people: Collection[str], source: ModelSource
) -> Action | None:
    if offer := view.offer("master_word.answer"):
        card = next(card for card in _cards(state.rows) if card.id in offer.choices("card"))
        return {"type": offer.type, "card": card.id, "text": _explain(card)}
    if not view.offer("master_word.clue"):
        return None
    hint = state.hint or ""
    beliefs, _ = _believe(hint, state.rows, source)
    bots = [each for each in state.seekers if not each.vacant and each.player not in people]
    with_people = any(each.player in people for each in state.seekers)
    # Seekers move at once, so each bot works out the whole row and plays its own part of it.
    owed = [each.player for each in bots for _ in range(each.cards_left)]
    place = owed.index(view.you.id)
    speaks = bots[0].player == view.you.id or not people
    if speaks and (news := _news(view, state, source)):
        return {"type": "session.say", "text": news}
    ranked = sorted(beliefs, key=beliefs.__getitem__, reverse=True)
    if ranked and view.offer("master_word.solution"):
        if state.round == _LAST_ROUND:
            if any(player in people for player in view.waiting_for):
                return None
            if place < min(state.solutions_left, len(ranked)):
                return {"type": "master_word.solution", "text": ranked[place].word}
        # The last Solution loses the game if it is wrong, so it is kept for the last round.
        elif not with_people and place == len(owed) - 1 and state.solutions_left > 1:
            tried = any(card.kind == "solution" for card in state.rows[-1].cards)
            if beliefs[ranked[0]] > _SURE and not tried:
                return {"type": "master_word.solution", "text": ranked[0].word}
    return {"type": "master_word.clue", "text": _plan(hint, beliefs, state.rows, place)}


def _cards(rows: Iterable[Row]) -> list[RowCard]:
    return [card for row in rows for card in row.cards if card.text]


def _explain(card: RowCard) -> str:
    if card.kind == "solution":
        return "That is my guess at the word. Give it a token if it is close."
    fact = next((fact for fact in wordings() if as_clue(fact) == card.text), None)
    meant = ", or ".join(phrases_of(fact)[1:3]) if fact else ""
    return f"I mean: {meant or card.text}. Give it a token if most people would say so."


def _is_lost(hint: str, scored: Sequence[Row], source: ModelSource) -> bool:
    beliefs, fit = _believe(hint, scored, source)
    wrong = sum(card.kind == "solution" for card in _cards(scored))
    out_of_time = len(scored) == _LAST_ROUND - 1 and max(beliefs.values(), default=0) < _SURE
    return fit < _LOST or wrong >= 2 or out_of_time


def _news(view: MasterWordView, state: MasterWordState, source: ModelSource) -> str | None:
    """What the bot has to admit at the start of this round, unless it has been said."""
    hint, rows = state.hint or "", state.rows
    if not view.offer("session.say") or any(c.player == view.you.id for c in rows[-1].cards):
        return None
    if not _candidates(hint) and state.round == 1:
        text = f'I know no words for "{hint}". I will place general Clues, but cannot solve it.'
    elif _is_lost(hint, rows[:-1], source) and not any(
        _is_lost(hint, rows[:count], source) for count in range(len(rows) - 1)
    ):
        text = f'No word that I know for "{hint}" fits these tokens well. It may be new to me.'
    else:
        return None
    if view.chat and view.chat[-1].id == view.last_message_id:
        return None if any(message.text == text for message in view.chat) else text
    # Without the chat, a recent message is taken for the bot's own. Its id is a version, and
    # versions count milliseconds.
    recent = view.last_message_id > max(0, view.version - _RECENT_MILLISECONDS)
    return None if recent else text


@lru_cache(maxsize=256)
def _candidates(hint: str) -> Mapping[Topic, Beliefs]:
    """The words of the Hint's own topic, which comes first, and all others that it describes."""
    own, said = topic_of(hint), stems(hint)
    if fits_any_word(hint):
        return {topic: dict.fromkeys(topic.things, 1.0) for topic in topics()}
    facts = {fact for fact, wording in wordings().items() if said in map(stems, wording.phrases)}
    facts = facts if own is None else facts & {hint.casefold(), "edible"}
    found = {own: dict.fromkeys(own.things, 1.0)} if own else {}
    others = {
        topic: {thing: _FURTHER_AFIELD for thing in topic.things if thing.facts & facts}
        for topic in topics()
        if topic is not own
    }
    largest = sorted(others, key=lambda topic: -len(others[topic]))
    found |= {topic: others[topic] for topic in largest if others[topic]}
    # A "European country" is at least a country.
    named = (word for word in reversed(words(hint)) if topic_of(word) and not is_filler(word))
    return found or next(map(_candidates, named), {})


def _believe(hint: str, rows: Sequence[Row], source: ModelSource) -> tuple[Beliefs, float]:
    """How likely each word is, and how well the likeliest explains the tokens."""
    solutions = (card.text or "" for card in _cards(rows) if card.kind == "solution")
    wrong = {thing for text in solutions for _, thing in things_named(text)}
    beliefs, best = {}, 0.0
    for order, (topic, priors) in enumerate(_candidates(hint).items()):
        # Embedding a topic takes a second, so the smaller ones are judged by their words alone.
        used = source if order == 0 else None
        scored = [_likelihoods(row, topic, used) for row in rows if row.tokens is not None]
        for thing in priors:
            if thing not in wrong:
                fit = math.prod(likelihoods[thing] for likelihoods in scored)
                beliefs[thing], best = priors[thing] * fit, max(best, fit)
    total = sum(beliefs.values())
    return {thing: weight / total for thing, weight in beliefs.items()}, best


def _likelihoods(row: Row, topic: Topic, source: ModelSource | None) -> Beliefs:
    """For each word, the chance that the Guide would score the row as they did."""
    # A card that the Guide asked about may have been scored either way.
    cards = tuple((None if c.question else c.text, c.joker) for c in _cards([row]))
    return _row_likelihoods(cards, row.tokens or 0, topic, source)


@lru_cache(maxsize=2048)
def _row_likelihoods(
    cards: tuple[tuple[str | None, bool], ...],
    tokens: int,
    topic: Topic,
    source: ModelSource | None,
) -> Beliefs:
    verdicts = [judge(text, topic, source) if text else {} for text, _ in cards]
    found = {}
    for thing in topic.things:
        # The chance of each number of tokens, with the Joker's card among them.
        chances = [1.0]
        for verdict, (_, joker) in zip(verdicts, cards, strict=True):
            odds = verdict.get(thing)
            right = _UNKNOWN if odds is None else min(max(odds, 0.05), 0.95)
            wrong = 0 if joker else 1 - right
            pairs = zip([*chances, 0], [0, *chances], strict=True)
            chances = [same * wrong + fewer * right for same, fewer in pairs]
        found[thing] = (1 - _NOISE) * chances[tokens] + _NOISE / len(chances)
    return found


def _plan(hint: str, beliefs: Beliefs, rows: Sequence[Row], place: int) -> str:
    """The Clue for the bot's place among the cards that bots have yet to put in this row."""
    played = [card.text for card in _cards(rows)]
    options = {clue: fits for clue, fits in _questions(hint).items() if clue not in played}
    most = max(beliefs.values(), default=0)
    likely = {thing: belief for thing, belief in beliefs.items() if belief > most / 50}
    for thing in likely:
        if len(likely) <= 3 or most > _SURE:
            # A word's own facts separate it from the last few candidates, and give people a hint.
            for fact in (fact for fact in thing.listed if fact not in wordings()):
                if (clue := as_clue(fact)) not in played and _is_safe(clue, hint):
                    options[clue] = frozenset(each for each in likely if fact in each.facts)
    fitting = [_questions(hint).get(card.text or "", ()) for card in _cards(rows[-1:])]
    scores = {thing: sum(thing in fits for fits in fitting) for thing in likely}
    for _ in range(place + 1):
        if not options or not likely:
            unused = [clue for clue in _GENERAL_CLUES if clue not in played]
            safe = [clue for clue in unused or _GENERAL_CLUES if _is_safe(clue, hint)]
            return safe[place % len(safe)] if safe else "Well known"
        clue = max(options, key=lambda clue: _worth(options[clue], likely, scores))
        fits = options.pop(clue)
        scores = {thing: score + (thing in fits) for thing, score in scores.items()}
    return clue


def _worth(fits: Collection[Thing], likely: Beliefs, scores: Mapping[Thing, int]) -> float:
    """How evenly the row's tokens would split the candidate words.

    A likely true Clue wins a tie.
    """
    shares: dict[int, float] = {}
    true = 0.0
    for thing, belief in likely.items():
        score = scores[thing] + (thing in fits)
        shares[score] = shares.get(score, 0) + belief
        true += belief * (thing in fits)
    narrow = 1 / (1 + len(fits))
    return true * (1 + narrow) / 100 - sum(share * share for share in shares.values())


@lru_cache(maxsize=256)
def _questions(hint: str) -> dict[str, frozenset[Thing]]:
    """The Clues that may be placed under this Hint, and the words that each is true of."""
    candidates = _candidates(hint)
    things = [thing for priors in candidates.values() for thing in priors]
    return {
        clue: frozenset(thing for thing in things if fact in thing.facts)
        for topic in candidates
        for fact in topic.questions
        if _is_safe(clue := as_clue(fact), hint)
    }


@lru_cache(maxsize=8192)
def _is_safe(clue: str, hint: str) -> bool:
    """A Clue that contains the word loses, so it may contain none that could be meant."""
    said = stems(clue) | frozenset(words(clue))
    return not any(name <= said for name in _names(hint))


@lru_cache(maxsize=256)
def _names(hint: str) -> frozenset[frozenset[str]]:
    things = (thing for priors in _candidates(hint).values() for thing in priors)
    return frozenset(stems(name) for thing in things for name in thing.names)
