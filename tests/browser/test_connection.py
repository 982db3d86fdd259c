"""Reloads, tabs and bad networks."""

import pytest

from tests.browser.players import on_lan, seeking
from tests.browser.waiting import expect
from tests.support import seats
from tests.support.proxy import Proxy

pytestmark = pytest.mark.slow


def written(seat):
    return [card["text"] for card in seat.state()["rows"][0]["cards"]]


def test_a_reload_keeps_the_seat_and_a_closed_tab_gets_it_back(person, any_server, url):
    bo = person("Bo")
    guide, cy, _ = seeking(bo, any_server)
    cy.act("session.say", text="Said before the reload")
    bo.page.reload()
    bo.sees("Place a card")
    bo.hears("Said before the reload")

    bo.page.close()
    again = person("Bo", beside=bo)
    again.page.goto(url)
    again.press(f"Return to {guide.code} as Bo")
    again.sees("Place a card")
    guide.act("session.kick", player="p2")
    expect(again.alert).to_have_text("You are no longer at that table.")


def test_six_tabs_are_six_players_and_leave_a_connection_free(person, any_server, url):
    host = seats.create(any_server, "muse", "Host")
    first = person("Tab 1").join(f"{url}/#{host.code}")
    tabs = [first, *(person(f"Tab {n}", beside=first).join(first.link) for n in range(2, 7))]
    first.say("Six streams would leave no room for this")
    for tab in tabs:
        expect(tab.page).to_have_title(f"{tab.name} · Muse · Parlour")
        expect(tab.button("Chat, 1 unread")).to_have_count(int(tab is not first))


def test_no_update_wipes_what_is_being_typed(person, any_server):
    bo = person("Bo")
    guide, cy, di = seeking(bo, any_server)
    bo.field("Your card").press_sequentially("Hs")
    bo.page.keyboard.press("ArrowLeft")
    cy.act("master_word.clue", text="Furry")
    expect(bo.main).to_contain_text("Furry")
    bo.page.keyboard.type("unt")
    bo.page.keyboard.press("Enter")
    bo.sees("Waiting for …")
    assert written(guide) == ["Furry", "Hunts"]

    bo.open_chat()
    bo.field("Message").fill("Half a thou")
    di.act("master_word.pass")
    guide.act("master_word.tokens", count=2)
    bo.sees("Place a card")
    bo.page.keyboard.type("ght")
    expect(bo.field("Message")).to_have_value("Half a thought")


def test_a_lost_connection_shows_and_heals_and_the_move_lands(person, any_server):
    bo = person("Bo")
    guide, cy, _ = seeking(bo, any_server)
    bo.hold_back()
    bo.context.set_offline(True)
    expect(bo.page.get_by_text("Connection lost")).to_be_visible()
    cy.act("master_word.clue", text="Missed")
    cy.act("session.say", text="Are you there?")
    bo.field("Your card").fill("Sent offline")
    bo.press("Place Clue")
    expect(bo.main).to_contain_text("Sent offline Sending…")
    bo.context.set_offline(False)
    expect(bo.page.get_by_text("Connection lost")).to_be_hidden()
    bo.sees("Waiting for …")
    assert written(guide) == ["Missed", "Sent offline"]
    bo.hears("Are you there?")
    expect(bo.page.locator(".message")).to_have_count(1)


def test_a_move_whose_reply_is_lost_counts_once_and_a_late_one_is_refused(person, any_server):
    bo = person("Bo")
    guide, *_ = seeking(bo, any_server, url=any_server.url)
    sent = []

    def lose_the_first_reply(route):
        sent.append((route.request.url, route.request.headers["idempotency-key"]))
        reply = route.fetch()
        route.fulfill(response=reply) if len(sent) > 1 else route.abort()

    bo.page.route("**/actions*", lose_the_first_reply)
    bo.say("Only once")
    bo.until(lambda: len(sent) == 2)
    assert sent[0] == sent[1]
    assert [each["text"] for each in seats.ok(guide.get("/messages"))["messages"]] == ["Only once"]
    bo.press("Close the chat")

    held = []
    bo.hold_back()
    bo.page.route("**/actions*", lambda route: held.append(route))
    bo.field("Your card").fill("Too late")
    bo.press("Place Clue")
    bo.until(lambda: held)
    guide.act("session.abort")
    guide.act("session.start")
    guide.act("master_word.begin")
    held[0].continue_()
    expect(bo.alert).to_contain_text("The game moved on")
    assert written(guide) == []


def test_a_stream_that_goes_silent_is_replaced(person, any_server):
    with Proxy(any_server.port) as proxy:
        bo = person("Bo")
        requests = bo.watch_requests()
        bo.stop_the_clock()
        _, cy, _ = seeking(bo, any_server, url=on_lan(proxy.url))
        bo.hold_back()
        assert proxy.go_silent(b"/events")
        cy.act("master_word.clue", text="Unheard")
        for _ in range(2):
            bo.page.clock.fast_forward(11_000)
        bo.page.clock.resume()
        expect(bo.main).to_contain_text("Unheard")
        bo.until(lambda: sum("/events" in each or "wait=" in each for each in requests) > 1)


def test_long_polling_takes_over_where_streams_are_blocked(person, any_server):
    bo = person("Bo")
    requests = bo.watch_requests()
    bo.page.route("**/events*", lambda route: route.abort())
    _, cy, _ = seeking(bo, any_server)
    cy.act("session.say", text="By another road")
    bo.hears("By another road")
    bo.until(lambda: any("wait=" in request for request in requests))
    expect(bo.page.get_by_text("Connection lost")).to_be_hidden()


def test_a_reload_during_a_slow_join_or_move_loses_and_doubles_nothing(person, any_server):
    host = seats.create(any_server, "muse", "Host")
    bo = person("Bo")
    bo.hold_back()
    landed = []
    for route in ("**/players", "**/actions*"):
        bo.page.route(route, lambda route: landed.append(route.fetch()), times=1)
    bo.page.goto(f"{any_server.url}/#{host.code}")
    bo.field("Your name").fill("Bo")
    bo.press("Take a seat")
    bo.until(lambda: landed)
    bo.page.reload()
    bo.seated()
    assert [player["name"] for player in host.view()["players"]] == ["Host", "Bo"]

    for text in ("2", "3", "2"):
        bo.say(text)
    bo.until(lambda: len(landed) == 2)
    bo.page.reload()
    bo.seated().say("4")
    bo.hears("4")
    assert [each["text"] for each in seats.ok(host.get("/messages"))["messages"]] == [*"2324"]
