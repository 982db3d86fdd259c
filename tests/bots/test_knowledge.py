"""What the bots know, held to the built-in cards."""

import subprocess
import sys
from collections import Counter

import pytest

from parlour_sdk.games.master_word.practice import facts, guide, seeker
from parlour_sdk.games.muse.practice import pictures
from parlour_server.rules.text import contains_any
from tests.bots.tables import PICTURES, WORDS


def test_every_word_is_known_under_its_own_hint():
    for card in WORDS:
        topic, thing = guide.recognise(card.hint, [card.word])
        assert (topic.hints[0], thing.word) == (card.hint, card.word)
        assert len(thing.facts) >= 20, card.word


def test_every_hint_has_words_that_the_deck_lacks():
    for hint, count in Counter(card.hint for card in WORDS).items():
        assert len(facts.topic_of(hint).things) >= count + 10, hint


@pytest.mark.parametrize("topic", facts.topics(), ids=lambda topic: topic.hints[0])
def test_each_of_the_seekers_questions_is_true_of_some_words_and_not_of_all(topic):
    for fact in topic.questions:
        assert 0 < sum(fact in thing.facts for thing in topic.things) < len(topic.things), fact


def test_no_question_of_the_seekers_would_lose_the_game():
    for card in WORDS:
        for clue in seeker._questions(card.hint):
            assert not contains_any(clue, [card.word, *card.aliases]), (card.word, clue)


def test_every_picture_has_notes_of_every_kind():
    kinds = {tuple(pictures.notes(picture.description).clues) for picture in PICTURES}
    assert len(kinds) == 1 and "recalls" in kinds.pop()
    assert len(pictures.written_notes()) == len(PICTURES)


def test_bots_that_wake_together_share_one_copy_of_the_topics():
    program = """
from concurrent.futures import ThreadPoolExecutor
from parlour_sdk.games.master_word.practice.facts import topics
copies = list(ThreadPoolExecutor(8).map(lambda _: topics(), range(8)))
assert all(copy is copies[0] for copy in copies)
"""
    subprocess.run([sys.executable, "-c", program], check=True)
