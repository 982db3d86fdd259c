"""Keyboards, hostile-looking text, invitations and shared screens."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.players import DESKTOP, TV, seeking
from tests.support import seats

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
    bo.stop_the_clock()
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
    al.page.wait_for_load_state()
    assert al.faults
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
    expect(bo.field("Your name")).to_have_value("al")
    bo.audit()


def test_a_shared_screen_fits_seven_rounds_and_never_shows_a_secret(person, any_server, url):
    guide, *seekers = seats.table(any_server, "master_word", 6, first_card=1, seconds=None)
    tv = person("TV", TV).join(f"{url}/#{guide.code}", "Use as a shared screen")
    guide.act("master_word.begin")
    for round in range(1, 8):
        for seeker in seekers:
            seeker.act("master_word.clue", text="Smaller than a dog")
        if round < 7:
            guide.act("master_word.tokens", count=round - 1)
    tv.sees("Al is scoring the row")
    expect(tv.main).to_contain_text("7 of 7")
    assert tv.fits_the_screen()
    assert tv.main.get_by_role("button").count() == 0

    guide.act("session.leave")
    seekers[0].act("session.seat", player="p7")
    tv.sees("This shared screen has been given a seat")
    tv.press("Play on this screen")
    tv.sees("Score the row")
