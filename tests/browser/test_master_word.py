"""Whole games of Master Word, and the parts of its board."""

import re

from tests.browser.players import DESKTOP, PHONE, gather, loosely, seeking
from tests.browser.waiting import expect
from tests.support import seats


def place(seeker, text, kind="Clue"):
    if kind == "Solution":
        seeker.choose("Solution…")
    seeker.field("Your card").fill(text)
    seeker.press(f"Place {kind}")


def score(guide, count):
    guide.choose(str(count))
    guide.press(f"Place {count} token…")
    guide.sees("Waiting for …")


def test_a_game_is_won_with_every_kind_of_move_and_the_guide_rotates(person, url):
    al = person("Al", PHONE).create(url, "Master Word")
    bo, cy = person("Bo", PHONE).join(al.link), person("Cy", DESKTOP).join(al.link)
    al.field("Seconds a round").fill("")
    al.field("Seconds a round").press("Enter")
    expect(bo.main).to_contain_text("No timer")
    al.press("Start the game")
    al.press("Draw another card")
    for hint, warnings in (("A kind of okapi", 1), ("Animal", 0)):
        al.press("Write my own")
        al.dialog.get_by_label("Hint").fill(hint)
        al.dialog.get_by_label("Master Word").fill("Okapi")
        al.dialog.get_by_label("Synonyms").fill("Mammal, Striped")
        al.press("Use this card")
        expect(al.dialog).to_be_hidden()
        expect(al.page.get_by_text("the Hint contains your word")).to_have_count(warnings)
        al.audit()
    al.press("Begin: show the Hint")

    bo.sees("Place 2 cards")
    assert bo.page.get_by_role("radio", name="Solution").count() == 0
    for seeker, text in [(bo, "Mammal"), (cy, "Aquatic"), (bo, "Striped")]:
        place(seeker, text)
        expect(al.main).to_contain_text(text)
    cy.press("Pass")
    al.sees("Score the row")
    al.press("Striped …")
    al.field("Ask what it means").fill("Like an okapi?")
    al.press("Ask")
    expect(al.alert).to_contain_text("word", ignore_case=True)
    al.press("Striped …")
    expect(al.field("Ask what it means")).to_have_value("Like an okapi?")
    al.field("Ask what it means").fill("All over?")
    al.press("Ask")
    expect(bo.alert).to_contain_text("All over?")
    bo.field("Your answer").fill("Anywhere")
    bo.press("Answer")
    expect(al.main).to_contain_text("A: Anywhere")
    expect(al.page.get_by_role("radio")).to_have_count(4)
    al.audit()
    score(al, 2)

    al.press("Mammal …")
    al.press("Play the Joker here")
    cy.press("Aquatic …")
    cy.press("No")
    expect(bo.button("Mammal … Joker")).to_be_visible()
    expect(bo.button("Aquatic … Marked no")).to_be_visible()
    expect(bo.main).to_contain_text("2 tokens")
    place(cy, "Zebra", "Solution")
    expect(bo.main).to_contain_text("Solution (2 left)")
    bo.audit()
    assert all("Okapi" not in player.page.content() for player in (al, bo, cy))
    place(bo, "okapi", "Solution")

    for player in (al, bo, cy):
        player.sees("Solved in round 2!")
        expect(player.main.locator(".unveiled")).to_have_text("Okapi")
    expect(cy.main).to_contain_text("Master Fox")
    cy.audit()
    al.press("Play again, or change game")
    al.press("Start the game")
    bo.sees("Read your secret word")


def test_the_word_shows_only_while_it_is_held_and_the_guide_has_the_verdict(person, any_server):
    al = person("Al", DESKTOP)
    options = {"first_card": 1, "seconds": None, "confirm_defeat": True}
    seekers = gather(al, any_server, "master_word", 3, side="guide", **options)
    cover, mouse, keys = al.main.locator("button.cover"), al.page.mouse, al.page.keyboard
    cover.hover()
    for down, up in [(mouse.down, mouse.up), (lambda: keys.down(" "), lambda: keys.up(" "))]:
        expect(cover).to_have_text("Hold to see")
        down()
        expect(cover).to_contain_text("Tiger")
        up()
        assert "Tiger" not in al.page.content()
    # All that a screen reader can do.
    assert "Tiger" in cover.evaluate("async (cover) => (await cover.click(), cover.innerText)")

    al.press("Begin: show the Hint")
    al.sees("Waiting for …")
    for seeker in seekers:
        seeker.act("master_word.clue", text="Large")
    score(al, 3)
    for seeker, guess in zip(seekers, ["Lion", "Puma", "Tigre"], strict=True):
        seeker.act("master_word.solution", text=guess)
    expect(al.main).to_contain_text("Does “Tigre” count?")
    al.press("No: we lose")
    al.sees("You lose together")
    expect(al.main).to_contain_text(
        loosely("…Al, the Guide, rejected …“Tigre”, the last of three.…")
    )


def test_in_the_verdict_the_guide_can_accept_an_earlier_solution_of_the_row(person, any_server):
    al = person("Al", PHONE)
    options = {"first_card": 1, "seconds": None, "confirm_defeat": True}
    seekers = gather(al, any_server, "master_word", 3, side="guide", **options)
    al.press("Begin: show the Hint")
    al.sees("Waiting for …")
    for seeker in seekers:
        seeker.act("master_word.clue", text="Large")
    score(al, 3)
    for seeker, guess in zip(seekers, ["Lion", "Tigger", "Leopard"], strict=True):
        seeker.act("master_word.solution", text=guess)
    al.sees("Is that the word?")
    al.audit()
    al.page.get_by_role("button", name=re.compile("Accept .*Tigger")).click()
    al.sees("Solved in round 2!")


def test_the_countdown_follows_the_servers_clock(person, any_server):
    bo = person("Bo")
    bo.page.clock.install(time="2001-01-01T00:00:00Z")
    seeking(bo, any_server, seconds=1800)
    timer = bo.page.get_by_role("timer")
    expect(timer).to_have_text(re.compile(r"^(30:00|2[6-9]:\d\d)$"))
    expect(timer).not_to_have_text(timer.inner_text())


def test_the_host_gives_an_empty_seat_to_a_latecomer(person, url, any_server):
    al = person("Al").create(url, "Master Word")
    bo, _ = (seats.join(any_server, al.code, name) for name in ("Bo", "Cy"))
    al.press("Start the game")
    al.press("Begin: show the Hint")
    al.sees("Waiting for Bo and Cy")
    di = person("Di").join(al.link, "Watch")
    al.press("Players and table")
    al.audit()
    al.press("Remove…Bo")
    al.press("Remove")
    al.press("Seat Di")
    di.sees("Place 2 cards")
    assert bo.get().status_code == 401

    al.press("Players and table")
    al.press("Close the table")
    al.press("Close the table")
    expect(di.alert).to_have_text(re.compile("closed that table|no longer open"))
    expect(di.button("Return to …")).to_have_count(0)
