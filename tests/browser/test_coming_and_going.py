"""Dead phones, new devices, latecomers, shared screens and the host's powers."""

import io

import pytest
import zxingcpp
from PIL import Image

from tests.browser.players import DESKTOP, TV, on_lan, seeking
from tests.browser.waiting import expect
from tests.support import seats
from tests.support.processes import Server

pytestmark = pytest.mark.slow

QUICK_TO_MISS = """
from parlour_server.engine import presence
from parlour_server.engine.streaming import roster
presence.MARK_SECONDS, presence.STALE_SECONDS = 4, 1.5
roster.RENEW_SECONDS, roster.TICK_SECONDS = 1, 0.2
"""


@pytest.fixture(scope="module")
def impatient():
    """A server on which a member with no stream is offline after seconds."""
    with Server(environment={"PARLOUR_BOT_MODEL": "off"}).patched(QUICK_TO_MISS) as server:
        yield server


def scan(player):
    picture = player.dialog.get_by_role("img", name="QR code").screenshot()
    return zxingcpp.read_barcode(Image.open(io.BytesIO(picture))).text


def test_the_host_is_warned_of_a_dead_phone_and_leads_its_owner_back(person, impatient):
    al = person("Al").create(on_lan(impatient.url), "Master Word")
    old_phone, cy, _ = (seats.join(impatient, al.code, name) for name in ("Bo", "Cy", "Di"))
    with cy.stream(), old_phone.stream():
        expect(al.main.locator(".name-tag", has_text="offline")).to_contain_text(["Di"])
        expect(al.main.get_by_text("offline")).to_have_count(1)
        al.press("Start the game")
        expect(al.dialog).to_contain_text("is offline. If you deal them in")
        al.audit()
        al.press("Move them to Watching")
        expect(al.main).to_contain_text("3 players for Master Word")
    expect(al.main.get_by_text("offline")).to_have_count(3)
    al.press("Start the game")
    al.press("Start anyway")
    al.press("Begin…")
    al.sees("Waiting for Bo and Cy")
    expect(al.main).to_contain_text("are offline. If their device has died, move their seat")

    bo = person("bo ")
    bo.page.goto(al.link)
    bo.field("Your name").fill(bo.name)
    bo.press("Watch")
    expect(bo.main).to_contain_text("the host, to choose Move seat")
    bo.field("Seat key").fill("BBBB-BBBB")
    bo.press("Take my seat")
    expect(bo.page.get_by_text("This key is wrong")).to_be_visible()
    bo.audit()
    al.press("Move the seat of Bo")
    key = al.dialog.locator(".big-code").inner_text()
    al.audit()
    bo.field("Seat key").fill(key.lower())
    bo.press("Take my seat")
    bo.sees("Place 2 cards")
    expect(al.dialog).to_be_hidden()
    expect(al.main).not_to_contain_text("offline")
    assert old_phone.get().status_code == 401


def test_a_player_takes_over_from_an_offline_host(person, impatient):
    host = seats.create(impatient, "muse", "Host")
    bo = person("Bo").join(f"{on_lan(impatient.url)}/#{host.code}")
    expect(bo.main).to_contain_text("is offline. A player can take over as host.")
    bo.press("Take over as host")
    expect(bo.main).to_contain_text("will become the host")


def test_a_managed_table_offers_no_way_to_a_seat_that_it_would_refuse(person, any_server, url):
    seat, al = seats.managed(any_server), person("Al")
    al.page.goto(f"{url}/#{seat.code}")
    expect(al.main).to_contain_text("Take your seat there.")
    expect(al.main.get_by_role("button")).to_have_count(0)
    sit_down = """async ({ code, token }) => {
      const { client } = await import("./js/client.js");
      const { sitDown } = await import("./js/app.js");
      sitDown(await client.resume({ code, token }));
    }"""
    al.page.evaluate(sit_down, {"code": seat.code, "token": seat.token})
    expect(al.main).to_contain_text("runs this table, and gives out its seats.")
    al.press("Players and table")
    expect(al.button("Change my name")).to_be_visible()
    for refused in ("Move my seat", "Close the table", "Copy link"):
        expect(al.button(refused)).to_have_count(0)


def test_a_seat_moves_by_qr_code_even_at_a_locked_table(person, any_server):
    phone, laptop = person("Bo"), person("Bo", DESKTOP)
    guide, *_ = seeking(phone, any_server)
    link = phone.link
    guide.act("session.lock", locked=True)
    phone.press("Players and table")
    phone.press("Move my seat")
    laptop.page.goto(scan(phone))
    expect(laptop.button("Take my seat")).to_be_visible()
    assert laptop.link == link
    laptop.press("Take my seat")
    laptop.sees("Place a card")
    expect(phone.alert).to_have_text("Your seat has moved to another device.")
    expect(phone.button("Return to …")).to_have_count(0)
    laptop.page.reload()
    laptop.sees("Place a card")


def test_the_host_locks_and_mutes_and_the_door_follows(person, any_server, url):
    al = person("Al").create(url, "Muse")
    cy = seats.join(any_server, al.code, "Cy")
    al.press("Start the game")
    bo = person("Bo")
    bo.page.goto(al.link)
    bo.field("Your name").fill("Bo")
    expect(bo.button("Watch")).to_be_visible()

    al.press("Players and table")
    al.field("Lock the table…").click()
    al.press("Mute…Cy")
    expect(al.button("Unmute…Cy")).to_be_visible()
    seats.refused(cy.send("session.say", text="Hello?"), 403, "muted")
    al.press("Unmute…Cy")
    al.press("Change my name")
    al.field("Your name").fill("Alice")
    al.press("Save")
    expect(al.dialog).to_contain_text("Alice")
    cy.act("session.say", text="Hello!")
    expect(bo.main).to_contain_text("The host has locked this table.")
    expect(bo.button("Use as a shared screen")).to_be_hidden()

    al.field("Lock the table…").click()
    al.press("Stop the game")
    expect(al.dialog).to_contain_text("Are you sure?")
    al.press("Stop the game")
    bo.press("Take a seat")
    bo.seated()
    assert [player["name"] for player in cy.view()["players"]] == ["Alice", "Cy", "Bo"]


def test_everybody_is_told_of_a_wait_for_an_empty_seat(person, impatient):
    bo = person("Bo")
    guide, cy, di = seeking(bo, impatient)
    tv = person("TV", TV).join(bo.link, "Use as a shared screen")
    guide.act("session.pass_host", player=cy.id)
    guide.act("session.leave")
    expect(bo.main).to_contain_text("has left.")
    bo.press("Pass")
    cy.act("master_word.pass")
    di.act("master_word.clue", text="Furry")
    for player in (bo, tv):
        player.sees("Waiting for an empty seat")
        expect(player.main).to_contain_text("the host, can give the seat to")
    assert [each["screen"] for each in cy.view()["spectators"]] == [True]

    cy.act("session.pass_host", player="p2")
    expect(bo.button("Stop the game")).to_be_visible()
    expect(bo.button("Seat …")).to_have_text(["Seat a bot"])
    bo.audit()
    tv.press("Players and table")
    tv.press("Leave the table")
    expect(tv.dialog).to_contain_text("This screen stops showing the game.")
    tv.press("Leave the table")
    expect(tv.button("Open the table")).to_be_visible()
    assert cy.view()["spectators"] == []
    bo.press("Seat a bot")
    bo.sees("Place a card")


def test_a_host_on_the_shared_screen_is_warned_removes_spam_and_starts(person, any_server, url):
    al = person("Al", DESKTOP).create(url, "Muse")
    bo, _, spammer = (seats.join(any_server, al.code, name) for name in ("Bo", "Cy", "Di"))
    spammer.act("session.say", text="Buy my soap")
    al.press("Join Watching")
    al.press("Players and table")
    al.field("This is a shared screen").click()
    expect(al.page.locator(".tv .log")).to_contain_text("Buy my soap")
    bo.act("session.claim_host")
    expect(al.dialog).to_contain_text("Bo will become the host")
    al.audit()
    al.press("I am still here")
    al.press("Remove…Di")
    al.field("Delete their messages too").click()
    al.press("Remove")
    expect(al.page.locator(".tv .log")).not_to_contain_text("Buy my soap")
    assert bo.view()["host_claim"] is None
    al.press("Start the game")
    al.sees("… is the Muse")


def test_the_door_names_a_way_back_that_exists(person, any_server, url):
    al = person("Al").create(url, "Muse")
    al.press("Add a bot")
    al.press("Start the game")
    tab = person("Al", beside=al)
    tab.page.goto(al.link)
    tab.field("Your name").fill("Al")
    tab.press("Watch")
    expect(tab.main).to_contain_text("Is it dead? Join under another name, and choose Take over")
    expect(tab.button(f"Return to {al.code} as Al")).to_be_visible()

    host = seats.create(any_server, "muse", "Host")
    bo = seats.join(any_server, host.code, "Bo")
    host.act("session.lock", locked=True)
    tab.page.goto(f"{url}/#{host.code}")
    expect(tab.main).to_contain_text("If you are the host")
    tab.press("I already have a seat")
    expect(tab.main).to_contain_text("Are you Host? Ask Bo to Take over as host")
    bo.act("session.leave")
    expect(tab.main).to_contain_text("nobody else can unlock it")
