"""Whole games of Muse, each player in a browser of their own."""

import pytest

from tests.browser.players import DESKTOP, PHONE, TV
from tests.browser.waiting import expect
from tests.support import seats

pytestmark = pytest.mark.slow


def pictures(player):
    return player.main.locator(".muse .frame")


def described(picture):
    return picture.get_by_role("img").get_attribute("alt")


def give_clue(muse):
    muse.sees("Give your clue")
    example = muse.main.get_by_text("For example:")
    if example.count():
        muse.field("Your clue").fill(example.locator("bdi").inner_text())
        muse.press("Give the clue")
    else:
        muse.press("I have said it aloud or acted it")


def point(artist, secret, *, right):
    artist.sees("Which one does … mean?")
    image = artist.page.get_by_alt_text(secret)
    pictures(artist).filter(**{"has" if right else "has_not": image}).first.click()


def move_on(*players):
    for player in players:
        player.press("Continue")


def set_option(host, label, value):
    host.field(label).fill(value)
    host.field(label).press("Enter")


def test_two_teams_play_to_the_end_on_phones_and_desktops(person, url):
    al = person("Al", PHONE)
    requests = al.watch_requests()
    al.create(url, "Muse")
    bo, cy, di = (
        person(name, device).join(al.link)
        for name, device in [("Bo", PHONE), ("Cy", DESKTOP), ("Di", DESKTOP)]
    )
    tv = person("TV", TV).join(al.link, "Use as a shared screen")
    for player, side in [(al, "Red"), (cy, "Red"), (bo, "Blue"), (di, "Blue")]:
        player.press(f"Join {side}")
        expect(player.button(f"Join {side}")).to_be_hidden()
    al.field("Who begins…").select_option(label="Red")
    set_option(al, "Pictures to win", "2")
    al.audit()
    al.press("Start the game")
    tv.stop_the_clock()

    for muse, artist, rival, mate, right in [(al, cy, bo, di, True), (di, bo, cy, al, False)]:
        muse.press("I will be the Muse")
        rival.sees(f"Make it hard for {muse.name}")
        pictures(mate).nth(3).click()
        expect(rival.main.locator(".picture").nth(3)).to_contain_text(f"{mate.name} points at this")
        rival.button("Inspiration…").first.click()
        pictures(rival).nth(1).click()
        secret = described(pictures(rival).nth(1))
        rival.audit()
        rival.press("Hand them to the Muse")

        expect(muse.page.get_by_alt_text(secret)).to_be_visible()
        for outsider in (artist, tv):
            outsider.sees(f"{muse.name} is thinking of a clue")
            assert pictures(outsider).count() == 0
        assert tv.fits_the_screen()
        give_clue(muse)

        point(artist, secret, right=right)
        expect(tv.main).to_contain_text(f"{artist.name} points at this")
        expect(muse.main).to_contain_text("The secret")
        expect(tv.main).not_to_contain_text("The secret")
        assert tv.fits_the_screen()
        artist.audit()
        artist.press("Guess picture …")
        expect(tv.main.locator(".verdict")).to_contain_text(
            "A match!" if right else "Not that one."
        )
        for player in (al, bo, cy, di):
            expect(player.main).to_contain_text("A match!" if right else "Not that one.")
        move_on(al, bo, cy, di)
        tv.page.clock.run_for(8000)  # With no button to press, it moves on by itself.

    for player in (al, bo, cy, di, tv):
        player.sees("Red wins!")
    expect(pictures(tv)).to_have_count(2)
    tv.page.clock.resume()
    tv.audit()
    assert all(request.startswith(url) for request in requests)


def test_two_players_lose_together_and_then_change_game(person, url, any_server):
    al = person("Al", DESKTOP).create(url, "Muse")
    bo = person("Bo", PHONE, motion="no-preference")
    bo.page.goto(al.link)
    bo.field("Your name").fill("Bo")
    bo.field("Age").fill("9")
    bo.press("Take a seat")
    bo.seated()
    set_option(al, "Misses, in co-op", "1")
    al.field("Typed clues only…").click()
    al.press("Start the game")

    bo.button("Inspiration…").last.click()
    secret = described(pictures(bo).first)
    bo.press("Use this Inspiration")
    give_clue(bo)

    point(al, secret, right=False)
    small = pictures(al).first.bounding_box()["height"]
    al.press("Enlarge picture 1")
    assert al.dialog.get_by_role("img").bounding_box()["height"] > 2 * small
    al.press("Next picture")
    expect(al.dialog.get_by_role("img")).to_have_attribute("alt", described(pictures(al).nth(1)))
    al.audit()
    al.page.keyboard.press("Escape")
    al.press("Guess picture …")
    expect(bo.main).to_contain_text("Not that one. The picture is lost.")
    al.audit()
    move_on(al, bo)
    bo.sees("You lose together")

    al.press("Play again, or change game")
    # The second half of a slow double tap falls on the next button, and does not press it.
    al.button("Start the game").dispatch_event("click", {"detail": 2})
    al.sees("Start when everybody is here")
    al.choose("Master Word …")
    bo.press("Go to the lobby")
    expect(bo.button("Join Guide")).to_be_visible()
    seats.join(any_server, al.code, "Cy")
    al.press("Start the game")
    bo.sees("Al is reading the card")
