"""Keyboards, hostile-looking text, invitations and shared screens."""

import io

import pytest
import zxingcpp
from PIL import Image

from tests.browser.players import DESKTOP, TV, seeking
from tests.browser.waiting import expect
from tests.support import seats

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)><b>${7*7}"


def tab_to(player, target):
    expect(target).to_be_visible()
    for _ in range(60):
        if target.evaluate("element => element === document.activeElement"):
            return
        player.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}.")


def test_a_game_is_joined_and_won_by_keyboard_alone(person, any_server, url):
    host = seats.create(any_server, "muse", options={"target": 1}, age=5)
    bo = person("Bo", DESKTOP)
    keys = bo.page.keyboard

    def use(target, text=""):
        tab_to(bo, target)
        keys.type(text)
        keys.press("Enter")

    bo.page.goto(url)
    expect(bo.field("Table code")).to_be_visible()
    bo.audit()
    use(bo.field("Table code"), f" {host.code[:3]}-{host.code[3:]}".lower())
    expect(bo.button("Take a seat")).to_be_visible()
    use(bo.field("Your name"), "Bo")
    bo.seated()
    use(bo.button("How to play"))
    expect(bo.dialog).to_contain_text("How to play Muse")
    keys.press("Escape")
    expect(bo.button("How to play")).to_be_focused()

    hand = host.act("session.start")["state"]["hand"]
    host.act("muse.choose_inspiration", inspiration=hand["inspirations"][0]["id"])
    host.act("muse.clue", performed=True)
    use(bo.button(f"…{hand['masterpieces'][0]['description']}"))
    use(bo.button("Guess picture …"))
    bo.sees("The guess is in")
    expect(bo.headline).to_be_focused()
    use(bo.button("Continue"))
    bo.sees("You win together!")


def test_markup_stays_text_and_long_words_fit_a_small_phone(person, any_server):
    bo = person(MARKUP, {"viewport": {"width": 320, "height": 568}})
    guide, cy, di = seeking(bo, any_server)
    seats.join(any_server, guide.code, "مريم" + "W" * 36, spectator=True)
    cy.act("master_word.clue", text=MARKUP)
    di.act("master_word.clue", text="W" * 80)
    cy.act("session.say", text=f"</p><script>alert(1)</script>{MARKUP}")
    expect(bo.button(f"{MARKUP} …")).to_be_visible()
    bo.audit()
    bo.hears(f"</p><script>alert(1)</script>{MARKUP}")
    bo.press("Players and table")
    expect(bo.dialog).to_contain_text(MARKUP)
    assert bo.dialog.evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")
    assert bo.page.locator("img[src=x], body script").count() == 0


def test_the_policy_stops_markup_that_a_careless_change_lets_in(person, url):
    al = person("Al")
    policy = al.page.goto(url).headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    attempt = (
        "() => { try { document.body.innerHTML = '<b>' } catch (error) { return error.name } }"
    )
    assert al.page.evaluate(attempt) == "TypeError"
    al.until(lambda: al.faults)
    al.faults.clear()


def test_the_invitation_scans_and_copies_over_plain_http(person, url):
    al = person("Al", DESKTOP).create(url, "Muse")
    assert al.page.evaluate("[navigator.clipboard, crypto.randomUUID]") == [None, None]
    picture = al.page.get_by_role("img", name="QR code").screenshot()
    assert zxingcpp.read_barcode(Image.open(io.BytesIO(picture))).text == al.link
    al.press("Copy link")
    al.field("Message").focus()
    al.page.keyboard.press("ControlOrMeta+V")
    expect(al.field("Message")).to_have_value(al.link)


def test_a_wrong_code_and_a_taken_name_are_explained(person, any_server, url):
    bo = person("al")
    bo.page.goto(f"{url}/#AAAAAA")
    expect(bo.alert).to_contain_text("No table has the code AAAAAA")
    bo.field("Table code").fill(seats.create(any_server, "muse", "Al").code)
    bo.press("Find the table")
    expect(bo.button("Take a seat")).to_be_visible()
    bo.field("Your name").fill("al")
    bo.press("Take a seat")
    expect(bo.alert).to_contain_text("Somebody here has this name")
    bo.audit()
    bo.press("That is somebody else")
    expect(bo.field("Your name")).to_have_value("al")


def test_a_spectators_shared_screen_hides_the_seat_that_it_is_given(person, any_server, url):
    guide, bo, _ = seats.table(any_server, "master_word", 3)
    tv = person("Di", TV).join(f"{url}/#{guide.code}", "Watch")
    tv.press("Players and table")
    tv.field("This is a shared screen").click()
    tv.press("Close")
    guide.act("session.leave")
    bo.act("session.seat", player="p4")
    tv.sees("This shared screen has been given a seat")
    tv.press("Play on this screen")
    tv.sees("Read your secret word")
