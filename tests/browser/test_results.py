"""Muse's timer, and what is shown between games."""

import re

from tests.browser.players import gather, loosely
from tests.browser.waiting import expect


def test_muses_timer_runs_out_and_the_standings_follow(person, any_server):
    al = person("Al")
    host, *_ = gather(al, any_server, "muse", 3, seconds=600, target=1, first_side="red")
    expect(al.page.get_by_role("timer")).to_have_text(re.compile(r"^(10:00|[6-9]:\d\d)$"))
    any_server.skip(3 * 600, host)  # To choose the Muse, to pick the cards, and for the clue.
    al.sees("The time ran out")
    expect(al.main).to_contain_text("gave no clue.")
    al.press("Continue")
    expect(al.page.get_by_role("timer")).to_have_count(0)
    rows = al.main.get_by_role("region", name="Games won").get_by_role("listitem")
    expect(rows).to_have_text(
        [loosely(row) for row in ("Al…1 of 1", "…1 of 1", "Host…0 of 1", "…0 of 1")]
    )
    al.audit()
    host.act("session.rematch")
    al.press("Go to the lobby")
    expect(rows).to_have_count(4)
    host.act("session.start")
    expect(rows).to_have_count(0)


def test_a_result_says_that_the_guide_wrote_the_card_and_that_a_bot_played(person, any_server):
    al = person("Al")
    guide, seeker = gather(al, any_server, "master_word", 2, seconds=None)
    seeker.act("session.leave")
    guide.act("session.add_bot", pause=60)
    guide.act("master_word.write_card", hint="Says meow", word="Cat")
    guide.act("master_word.begin")
    al.field("Your card").fill("Cat")
    al.press("Place Clue")
    expect(al.main).to_contain_text("The Guide wrote this card. Bots played too.")
    expect(al.main.get_by_role("region", name="Games won")).to_contain_text("(bot)")
