"""What matters is in sight, from a small phone on its side to a 4K television."""

import pytest

from tests.browser.players import TV, gather, seeking
from tests.browser.waiting import expect
from tests.support import seats

pytestmark = pytest.mark.slow

TELEVISIONS = [(960, 540), (1024, 768), (3840, 2160), (1920, 1080)]
PHONES = [(320, 568), (375, 667), (568, 320), (844, 390)]
CLUES = [
    "Something you would keep in a kitchen drawer",
    "Bigger than a loaf, but smaller than a tractor",
    "Embarrassment follows if it turns up at work",
    "Found mostly in the warmer parts of the world",
    "Children learn about it before going to school",
]
NAMES = ["Alexandria", "Bartholomew", "Christopher", "Dominique", "Evangeline", "Ferdinand"]
LONG_INSPIRATION = "Name something that you would take with you on a long journey to this place."
TYPE_SIZE = "element => parseFloat(getComputedStyle(element).fontSize)"


def shows_whole(player, sizes, selector):
    faults = {}
    for size in sizes:
        player.resize(*size)
        faults[size] = player.out_of_sight(selector) + player.split_words()
    assert {size: found for size, found in faults.items() if found} == {}


def tv_shows_all(tv):
    shows_whole(tv, TELEVISIONS, "main, main :is(h1, .card, .score, .name-tag, .qr, img)")


def test_a_tv_shows_seven_full_rows_with_their_answers(person, any_server, url):
    guide, *seekers = seats.table(any_server, "master_word", 6, first_card=1, seconds=None)
    guide.act("master_word.begin")
    for round in range(1, 8):
        cards = {}
        for seeker, clue in zip(seekers, CLUES, strict=True):
            card = seeker.act("master_word.clue", text=clue)["state"]["rows"][-1]["cards"][-1]
            cards[card["id"]] = seeker
        for card, seeker in cards.items():
            guide.act("master_word.ask", card=card, text="At what age?")
            seeker.act("master_word.answer", card=card, text="At three or four, I think")
        if round < 7:
            guide.act("master_word.tokens", count=round - 1)
    tv = person("TV", TV).join(f"{url}/#{guide.code}", "Use as a shared screen")
    tv.sees("Al is scoring the row")
    expect(tv.main.get_by_text("At three or four").locator("visible=true")).to_have_count(35)
    assert tv.main.get_by_role("button").count() == 0
    tv_shows_all(tv)
    assert tv.main.get_by_text(CLUES[0]).first.evaluate(TYPE_SIZE) >= 20

    seekers[0].act("session.say", text="It must be a cat of some kind. " * 30)
    guide.act("session.leave")
    expect(tv.main).to_contain_text(" has left")
    tv_shows_all(tv)


def test_a_tv_shows_a_lobby_of_twelve_and_each_part_of_a_turn(person, any_server, url):
    options = {"teams": 3, "rotate_muse": True, "target": 7, "seed": 1}
    host = seats.create(any_server, "muse", "Host", options=options, side="red")
    names = [*NAMES, *(f"{name} Junior" for name in NAMES[:5])]
    table = [host, *(seats.join(any_server, host.code, name, side="red") for name in names)]
    tv = person("TV", TV).join(f"{url}/#{host.code}", "Use as a shared screen")
    tv_shows_all(tv)

    for number, seat in enumerate(table):
        seat.act("session.set_side", side=("red", "green", "blue")[number % 3])
    host.act("session.start")
    roles = {seat.view()["you"]["role"]: seat for seat in table}
    picker = next(seat for seat in table if seat.state()["hand"])
    hand = picker.state()["hand"]
    picture, inspiration = hand["masterpieces"][0]["id"], hand["inspirations"][0]
    picker.act("muse.pick", masterpiece=picture, inspiration=inspiration["id"])
    tv.sees("… is thinking of a clue")
    tv_shows_all(tv)
    roles["muse"].act("muse.clue", performed=True)
    tv.sees("… is guessing")
    tv_shows_all(tv)
    roles["artist"].act("muse.guess", card=picture)
    tv.sees("… has guessed")
    shows_whole(tv, TELEVISIONS[:1], "main, .score")


def test_a_small_phone_shows_the_row_being_scored_in_whole_words(person, any_server):
    al = person("Al")
    seekers = gather(al, any_server, "master_word", 5, side="guide", seconds=None)
    al.press("Write my own")
    al.field("Hint").fill("Misunderstandings")
    al.field("Master Word").fill("Counterrevolution")
    al.press("Use this card")
    expect(al.dialog).to_be_hidden()
    al.press("Begin…")
    al.sees("Waiting for …")
    for seeker, clue in zip(seekers, CLUES, strict=True):
        seeker.act("master_word.clue", text=clue)
    al.sees("Score the row")
    shows_whole(al, PHONES, ".row.open, .cover")
    shows_whole(al, [(360, 780), (1024, 768)], ".row.open, .cover")
    al.resize(320, 568)
    al.button("…Hold to see…").focus()
    al.page.keyboard.down("Space")
    expect(al.main).to_contain_text("Counterrevolution")
    assert al.split_words() == []


def test_a_small_phone_shows_all_six_pictures(person, any_server):
    deck = f"text\n{LONG_INSPIRATION}\n{LONG_INSPIRATION.replace('long', 'short')}"
    uploaded = any_server.http.post("/v1/decks?kind=inspirations", content=deck).json()
    options = {"inspiration_deck": uploaded["id"], "rotate_muse": True, "first_side": "green"}
    bo = person("Bo")
    table = gather(bo, any_server, "muse", 3, side="red", **options)
    bo.sees("Make it hard for …")
    shows_whole(bo, PHONES, ".picture, .inspiration")
    partner = next(seat for seat in table if seat.state()["hand"])
    partner.act("muse.point", card=partner.state()["hand"]["inspirations"][0]["id"])
    bo.button("Inspiration…").first.click()
    tags = bo.main.locator(".inspirations .tag")
    expect(tags).to_have_count(2)
    for size in [(320, 568), (390, 844), (390, 720)]:
        bo.resize(*size)
        text = bo.main.locator(".inspiration > bdi").first.bounding_box()
        assert min(tag.bounding_box()["y"] for tag in tags.all()) >= text["y"] + text["height"] - 1
    expect(bo.main.locator("h1 + p")).to_have_css("clip-path", "none")
    assert bo.out_of_sight(".picture, h1 + p") == []
    bo.press("Enlarge picture 1")
    expect(bo.button("Choose picture 1")).to_be_visible()

    for turn in range(2):
        roles = {seat.view()["you"]["role"]: seat for seat in table}
        hand = roles["rival"].state()["hand"]
        picture, inspiration = hand["masterpieces"][0]["id"], hand["inspirations"][0]["id"]
        roles["rival"].act("muse.pick", masterpiece=picture, inspiration=inspiration)
        if turn == 0:
            expect(bo.dialog).to_contain_text("1 of 6")
            bo.press("Close")
        if "muse" not in roles:
            bo.sees("Give your clue")
            shows_whole(bo, PHONES, ".muse .picture, .inspiration")
            bo.field("Your clue").fill("Uncharacteristically")
            bo.press("Give the clue")
        else:
            roles["muse"].act("muse.clue", text="Uncharacteristically")
        expect(bo.main.locator(".muse .picture")).to_have_count(6)
        if turn == 0:
            roles["artist"].act("muse.guess", card=picture)
            bo.press("Continue")
    shows_whole(bo, [*PHONES, (390, 720)], ".muse .picture, .inspiration")
    expect(bo.main.locator(".history")).to_contain_text("Inspiration: Name something")


def test_the_code_box_is_on_the_first_screen_and_takes_what_people_paste(person, any_server, url):
    code = seats.create(any_server, "muse").code
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code.lower())
    bo = person("Bo")
    bo.page.goto(url)
    expect(bo.field("Table code")).to_be_visible()
    shows_whole(bo, [*PHONES, (390, 844)], ".code-entry, .door > header .button")
    bo.field("Table code").fill(url)
    bo.press("Find the table")
    expect(bo.alert).to_contain_text("six letters or digits")
    for typed in (f"{url}/#{code}", f"Come and play: {url}/#{code}. At 8!", wide):
        bo.field("Table code").fill(typed)
        bo.press("Find the table")
        expect(bo.main).to_contain_text(f"You are invited to table {code}.")
        bo.page.go_back()
    bo.page.goto(f"{url}/#{wide}")
    expect(bo.main).to_contain_text(f"You are invited to table {code}.")


def test_back_closes_a_dialog_or_the_chat_and_then_goes_back(person, url):
    al = person("Al").create(url, "Muse")
    link = al.link
    for opener, overlay in (("How to play", al.dialog), ("Chat", al.page.get_by_role("log"))):
        al.press(opener)
        expect(overlay).to_be_visible()
        al.page.go_back()
        expect(overlay).to_be_hidden()
        assert al.seated().link == link

    for _ in range(2):
        al.press("Players and table")
        al.press("Close")
    al.page.evaluate("history.back()")
    expect(al.button("Open the table")).to_be_visible()
    al.page.go_forward()
    assert al.seated().link == link


def test_a_toast_covers_no_button(person, any_server):
    bo = person("Bo")
    seeking(bo, any_server)
    refusal = {"status": 409, "code": "wrong_phase", "detail": "That cannot be done now. " * 4}
    bo.page.route(
        "**/actions*",
        lambda route: route.fulfill(
            status=409, json=refusal, content_type="application/problem+json"
        ),
    )
    for size in [(320, 568), (568, 320), (1366, 820)]:
        bo.resize(*size)
        before = bo.button("Place Clue").bounding_box()
        bo.field("Your card").fill("Furry")
        bo.press("Place Clue")
        expect(bo.alert).to_contain_text("cannot be done")
        toast = bo.page.locator(".toast").bounding_box()
        boxes = [each.bounding_box() for each in bo.page.locator(".room button:visible").all()]
        assert min(box["y"] for box in boxes) >= toast["y"] + toast["height"] - 1
        assert bo.button("Place Clue").bounding_box() == before
        bo.press("Dismiss")
