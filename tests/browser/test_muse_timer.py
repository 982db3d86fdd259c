"""A table sees what Muse's timer has done."""

import pytest

from tests.browser.players import gather
from tests.browser.waiting import expect

pytestmark = pytest.mark.slow

SECONDS = 3600


def test_the_timers_choices_and_a_lost_turn_are_told(person, any_server):
    al = person("Al")
    host, *_ = gather(al, any_server, "muse", 3, seconds=SECONDS, first_side="green")
    news = al.main.locator(".news")
    al.sees("Choose your Muse")
    expect(news).to_have_count(0)
    for chosen in ("the Muse", "the cards"):
        any_server.skip(SECONDS, host)
        expect(news).to_have_text(f"Time ran out, so the timer chose {chosen}.")

    any_server.skip(SECONDS, host)
    al.sees("The time ran out")
    al.resize(844, 390)
    assert al.split_words() == []
    assert al.out_of_sight(".reveal > *") == []

    al.page.reload()  # As a phone that has slept does, it misses the reveal.
    expect(news).to_have_text("Time ran out in turn 1, with no clue.")
