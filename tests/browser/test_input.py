"""Nothing that is typed or sent is lost, doubled or misdirected."""

import json

import pytest

from tests.browser.players import gather, seeking
from tests.browser.waiting import expect
from tests.support import seats

pytestmark = pytest.mark.slow


class SlowLine:
    """Holds a player's moves back until the test lets each one through."""

    def __init__(self, player):
        self.player, self.held = player, []
        player.hold_back()
        player.page.route("**/actions*", lambda route: self.held.append(route))

    def next(self):
        self.player.until(lambda: self.held)
        return self.held.pop(0)

    def refuse(self):
        problem = {"status": 409, "code": "wrong_phase", "detail": "Not now."}
        self.next().fulfill(status=409, content_type="application/problem+json", json=problem)

    def reload(self):
        self.next()
        self.player.page.reload()


@pytest.fixture
def bo(person):
    return person("Bo")


def round_two(bo, server, question=None):
    """Bo and one more Seeker have two cards each. Gives the Guide and that Seeker."""
    options = {"first_card": 1, "seconds": None}
    guide, cy = gather(bo, server, "master_word", 2, url=server.url, **options)
    guide.act("master_word.begin")
    for text in ("Furry", "Large"):
        cy.act("master_word.clue", text=text)
        place(bo, text + " paws")
    bo.sees("Host is scoring the row")
    if question:
        card = next(c for c in guide.state()["rows"][0]["cards"] if c["player"] == "p2")
        guide.act("master_word.ask", card=card["id"], text=question)
    guide.act("master_word.tokens", count=4)
    bo.sees("Place 2 cards")
    return guide, cy


def place(seeker, text):
    seeker.field("Your card").fill(text)
    seeker.field("Your card").press("Enter")


def row(seat):
    return [(card["kind"], card["text"]) for card in seat.state()["rows"][-1]["cards"]]


def chosen(player, name):
    expect(player.page.get_by_role("radio", name=name)).to_be_checked()


def middle(locator):
    locator.hover()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_card_shows_as_being_sent_and_with_its_draft_survives_a_reload(bo, any_server):
    guide, _ = round_two(bo, any_server)
    line, cards = SlowLine(bo), bo.main.locator(".row.open .card")
    bo.choose("Solution…")
    place(bo, "Lion")
    chosen(bo, "Solution")
    bo.page.keyboard.type("Stri")
    line.reload()
    expect(cards).to_have_text(["Solution Lion Sending…"])
    expect(bo.main.locator(".owed", has_text="Bo")).to_have_count(1)
    expect(bo.main).to_contain_text("Solution (2 left)")
    expect(bo.field("Your card")).to_have_value("Stri")
    bo.audit()

    # The stream shows the card before its reply comes.
    request = line.next()
    reply = request.fetch()
    expect(cards).to_have_text(["Solution Lion Bo"])
    bo.choose("Clue")
    bo.field("Your card").fill("")
    request.fulfill(response=reply)
    expect(bo.main.locator(".dock")).to_have_attribute("aria-busy", "false")
    chosen(bo, "Clue")

    bo.choose("Solution…")
    place(bo, "Puma")
    bo.sees("Sending…")
    expect(bo.field("Your card")).to_be_hidden()
    line.next().continue_()
    bo.sees("Waiting for Lu")
    assert row(guide) == [("solution", "Lion"), ("solution", "Puma")]


def test_a_refused_card_comes_back_as_its_kind_and_never_into_another(bo, any_server):
    round_two(bo, any_server)
    line = SlowLine(bo)
    bo.choose("Solution…")
    place(bo, "Tiger")
    bo.choose("Clue")
    bo.field("Your card").fill("Stri")
    line.reload()
    line.refuse()
    expect(bo.main).to_contain_text("Not sent: “Tiger”, your Solution in round 2.")
    expect(bo.field("Your card")).to_have_value("Stri")
    chosen(bo, "Clue")
    bo.field("Your card").fill("")
    bo.press("Put it back")
    expect(bo.field("Your card")).to_have_value("Tiger")
    chosen(bo, "Solution")


def test_a_late_card_stays_out_of_the_form_and_leaves_the_switch_alone(bo, person, any_server):
    options = {"first_card": 1, "seconds": 3600}
    guide, cy = gather(bo, any_server, "master_word", 2, url=any_server.url, **options)
    guide.act("master_word.begin")
    line = SlowLine(bo)
    place(bo, "Furry")
    late = line.next()
    place(bo, " furry")
    expect(bo.dialog).to_contain_text("is already on its way")
    bo.press("Cancel")
    bo.field("Your card").fill("")

    # Bo's seat finishes the round by another road, as the timer would.
    saved = bo.page.evaluate("Object.entries(localStorage).find(([k]) => k.includes(':seat:'))[1]")
    twin = seats.Seat(any_server, json.loads(saved) | {"view": {"you": {"id": "p2"}}})
    for seeker in (cy, cy, twin, twin):
        seeker.act("master_word.pass")
    guide.act("master_word.tokens", count=0)
    expect(bo.main.locator(".row")).to_have_count(2)
    bo.choose("Solution…")
    bo.field("Your card").click()
    late.continue_()
    expect(bo.main).to_contain_text("Not sent: “Furry”, your Clue in round 1.")
    chosen(bo, "Solution")
    expect(bo.field("Your card")).to_have_value("")
    expect(bo.button("Put it back")).to_have_count(0)

    bo.context.set_offline(True)
    banner = bo.page.get_by_text("Connection lost").bounding_box()
    assert banner["y"] + banner["height"] <= bo.main.locator(".notice").bounding_box()["y"]
    place(bo, "Tiger")
    expect(bo.main).to_contain_text("Solution Tiger Sending…")
    bo.page.close()
    bo.context.set_offline(False)
    again = person("Bo", beside=bo)
    again.page.goto(any_server.url)
    again.press(f"Return to {guide.code} as Bo")
    again.sees("Solved in round 2!")
    expect(again.main).to_contain_text("Not sent: “Furry”")


def test_a_question_keeps_clear_of_the_switch_on_a_phone_on_its_side(bo, any_server):
    round_two(bo, any_server, question="Do you mean all over, or only in places? " * 2)
    bo.resize(844, 390)
    switch = bo.page.get_by_role("radiogroup", name="Kind of card")
    box, before = bo.button("Not now").bounding_box(), switch.bounding_box()
    assert box["y"] + box["height"] <= before["y"]
    bo.press("Not now")
    expect(bo.field("Your answer")).to_be_hidden()
    assert switch.bounding_box() == before
    chosen(bo, "Clue")


def test_a_second_question_waits_for_the_first_to_be_answered(bo, any_server):
    guide, cy = round_two(bo, any_server)
    for text in ("Wild", "Fast"):
        place(bo, text)
        cy.act("master_word.pass")
    bo.sees("Host is scoring the row")
    first, second = (c["id"] for c in guide.state()["rows"][-1]["cards"] if c["text"])
    guide.act("master_word.ask", card=first, text="Always?")
    bo.field("Your answer").press_sequentially("Mos")
    guide.act("master_word.ask", card=second, text="How fast?")
    expect(bo.main).to_contain_text("Q: How fast?")
    line = SlowLine(bo)
    bo.page.keyboard.type("tly\n")
    expect(bo.main).to_contain_text("A: Mostly (sending…)")
    expect(bo.alert).to_contain_text("How fast?")
    line.next().continue_()
    expect(bo.main).not_to_contain_text("sending…")
    answers = {card["id"]: card["answer"] for card in guide.state()["rows"][-1]["cards"]}
    assert (answers[first], answers[second]) == ("Mostly", None)


def test_a_message_shows_once_while_it_is_sent_and_a_reply_to_a_private_one_is_private(
    bo, any_server
):
    guide, cy, _ = seeking(bo, any_server, url=any_server.url)
    cy.act("session.say", text="A cat?", channel="side")
    expect(bo.page.locator(".peek")).to_have_text("Lu your side only A cat?")
    line, mine = SlowLine(bo), bo.page.locator(".message.mine")
    for text in ("Yes", "Yes"):
        bo.say(text)
    line.reload()
    bo.seated().open_chat()
    chosen(bo, "Seekers only")
    sending, sent = "Sending… your side only Yes", "Bo your side only Yes"
    expect(mine).to_have_text([sending, sending])
    bo.audit()
    request = line.next()
    reply = request.fetch()
    expect(mine).to_have_text([sent, sending])
    request.fulfill(response=reply)
    request = line.next()
    expect(mine).to_have_text([sent, sending])
    request.continue_()
    expect(mine).to_have_text([sent, sent])
    assert seats.ok(guide.get("/messages"))["messages"] == []

    bo.choose("Everybody")
    bo.field("Message").fill("Good luck")
    bo.page.reload()
    bo.seated().open_chat()
    expect(mine).to_have_count(2)
    chosen(bo, "Everybody")
    expect(bo.field("Message")).to_have_value("Good luck")


def test_a_new_tab_keeps_the_channel(bo, person, any_server, url):
    guide, *_ = seeking(bo, any_server)
    bo.open_chat()
    bo.choose("Seekers only")
    bo.say("Between us")
    bo.hears("Between us")
    again = person("Bo", beside=bo)
    again.page.goto(url)
    again.press(f"Return to {guide.code} as Bo")
    again.seated().hears("Between us")
    chosen(again, "Seekers only")


def test_a_team_with_a_secret_chats_in_private_and_a_slow_pointer_ends_on_the_last_tap(
    bo, any_server
):
    host, *_ = gather(bo, any_server, "muse", 3, first_side="red")
    bo.open_chat()
    chosen(bo, "Everybody")
    host.act("muse.choose_muse", player=host.id)
    chosen(bo, "only")
    bo.press("Close the chat")

    line, pictures = SlowLine(bo), bo.main.locator(".picture")
    for number in (2, 3, 2):
        pictures.nth(number - 1).locator(".frame").click()
    for number in (2, 3, 2):
        line.next().continue_()
        expect(pictures.nth(number - 1)).to_contain_text("Bo points at this")


@pytest.mark.parametrize("form", ["typed", "performed"])
def test_a_second_tap_does_not_spend_the_muses_turn(bo, any_server, form):
    cards = "text,form\n" + "".join(f"Card {number},{form}\n" for number in range(12))
    deck = seats.ok(any_server.http.post("/v1/decks?kind=inspirations", content=cards), 201)
    host = seats.create(
        any_server, "muse", "Host", age=90, options={"inspiration_deck": deck["id"]}
    )
    bo.page.goto(f"{any_server.url}/#{host.code}")
    bo.field("Your name").fill("Bo")
    bo.field("Age").fill("9")
    bo.press("Take a seat")
    bo.seated()
    host.act("session.start")
    bo.button("Inspiration…").first.click()
    # A machine that is slow must not make it two taps far apart.
    bo.stop_the_clock()
    bo.page.evaluate(
        "new MutationObserver(() => document.getAnimations().forEach(a => a.pause()))"
        ".observe(document.body, { subtree: true, childList: true })"
    )
    spot = middle(bo.button("Use this Inspiration"))
    bo.page.touchscreen.tap(*spot)
    perform = bo.button("I have said it aloud or acted it")
    expect(perform).to_have_class(f"button {'primary' if form == 'performed' else 'quiet'}")
    box = perform.bounding_box()
    assert box["y"] < spot[1] < box["y"] + box["height"]
    bo.page.evaluate("document.getAnimations().forEach((each) => (each.currentTime = 600))")
    bo.page.touchscreen.tap(*spot)
    bo.field("Your clue").fill("Moon")
    bo.page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    assert host.state()["phase"] == "clue"

    perform.click()
    expect(bo.dialog).to_contain_text("Nobody will see what you typed")
    bo.page.keyboard.press("Escape")
    line = SlowLine(bo)
    bo.field("Your clue").press("Enter")
    line.refuse()
    expect(bo.field("Your clue")).to_be_focused()
    bo.page.keyboard.press("Enter")
    expect(bo.main.locator(".clue")).to_have_text("“Moon”")
    expect(bo.button("Sending…")).to_be_visible()
    line.next().continue_()
    bo.sees("Over to Host")
    bo.open_chat()
    host.act("muse.guess", card=host.state()["table"][0]["id"])
    bo.sees("The guess is in")
    expect(bo.field("Message")).to_be_visible()
    expect(bo.page.get_by_role("radio", name="only")).to_have_count(0)


def test_the_word_shows_clear_of_the_finger_and_the_next_game_begins_covered(bo, any_server):
    host, _ = gather(bo, any_server, "master_word", 2, side="guide", first_card=1, seconds=None)
    bo.press("Begin: show the Hint")
    bo.sees("Waiting for …")
    cover = bo.main.locator("button.cover")
    bo.page.mouse.move(*middle(cover))
    bo.page.mouse.down()
    for size in ((320, 568), (568, 320), (1366, 820), (390, 844)):
        bo.resize(*size)
        cover.dispatch_event("pointerdown")
        word, under = bo.main.get_by_text("Tiger", exact=True).bounding_box(), cover.bounding_box()
        assert word["x"] + word["width"] <= under["x"] or word["y"] + word["height"] <= under["y"]
        assert bo.out_of_sight(".lifted") == []

    # A finger, unlike a mouse, tells nothing to a button that has left the page.
    cover.evaluate(
        "(cover) => ['pointerleave', 'blur'].forEach((type) =>"
        " cover.parentNode.addEventListener(type, (event) => event.stopPropagation(), true))"
    )
    host.act("master_word.clue", text="Tiger")
    expect(cover).to_be_hidden()
    bo.page.mouse.move(0, 0)
    bo.page.mouse.up()
    host.act("session.rematch")
    host.act("session.set_side", player="p2", side="guide")
    host.act("session.start")
    expect(cover).to_have_text("Hold to see")


def test_a_join_shows_as_being_sent(bo, any_server):
    host = seats.create(any_server, "muse", "Host")
    held = []
    bo.hold_back()
    bo.page.route("**/players", lambda route: held.append(route))
    bo.page.goto(f"{any_server.url}/#{host.code}")
    bo.field("Your name").fill("Bo")
    bo.page.reload()
    bo.press("Take a seat")
    expect(bo.button("Joining…")).to_be_visible()
    bo.until(lambda: held)
    bo.page.reload()
    expect(bo.main).to_contain_text("Joining as")
    bo.until(lambda: len(held) == 2)
    held[1].continue_()
    bo.seated()
    assert [player["name"] for player in host.view()["players"]] == ["Host", "Bo"]
