"""Everybody can tell what happened, and why something cannot be done."""

import pytest

from tests.browser.players import TV, gather, loosely, seeking
from tests.browser.waiting import expect
from tests.support import seats

pytestmark = pytest.mark.slow

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}}


def place(seeker, kind, text):
    """Gives the card's id."""
    rows = seeker.act(f"master_word.{kind}", text=text)["state"]["rows"]
    return rows[-1]["cards"][-1]["id"]


def play_round(guide, seekers, tokens=1):
    cards = [place(seeker, "clue", "Large") for seeker in seekers]
    guide.act("master_word.tokens", count=tokens)
    return cards


def reads(part, text):
    expect(part).to_contain_text(loosely(f"…{text}…"))


def is_told(player, text, place=".dock"):
    news = player.page.locator(f"{place} .news")
    reads(news, text)
    expect(news).to_be_in_viewport(ratio=1)


def test_an_ending_marks_its_card_and_says_whether_the_guide_ruled(person, any_server, url):
    al, *seekers = seats.table(any_server, "master_word", 4, seconds=None)
    bo = seekers[0]
    ed = person("Ed").join(f"{url}/#{al.code}", "Watch")
    lost, won = "You lose together", "Solved in round 2!"
    for kind, texts, ruling, headline, cause in [
        ("clue", ["Tiger food"], None, lost, "Bo’s Clue “Tiger food” shows the word"),
        ("clue", ["T1ger", "Cat"], "foul", lost, "Al, the Guide, ruled that Bo’s Clue “T1ger”"),
        ("solution", ["Tiger"], None, won, "Bo’s Solution “Tiger” was right. Your rank"),
        ("solution", ["Tigre", "Cat"], "accept", won, "Al, the Guide, accepted Bo’s Solution"),
        ("solution", ["Cat", "Dog", "Elk"], None, lost, "Di’s Solution “Elk” was wrong"),
    ]:
        al.act("master_word.write_card", hint="Animal", word="Tiger")
        al.act("master_word.begin")
        play_round(al, seekers)
        cards = [place(seeker, kind, text) for seeker, text in zip(seekers, texts, strict=False)]
        if ruling:
            al.act(f"master_word.{ruling}", card=cards[0])
        reads(ed.main.locator(".prompt"), cause)
        ed.sees(headline)
        flag = "Won the game" if headline == won else "Lost the game"
        flagged = ed.main.locator(".card", has_text="the game")
        expect(flagged).to_have_text(loosely(f"…{texts[0 if ruling else -1]}…{flag}"))

        al.act("session.rematch")
        bo.act("session.set_side", side="seekers")
        al.act("session.set_side", side="guide")
        al.act("session.start")
        ed.sees("Al is reading the card")
        reads(ed.main.locator(".last-game"), 'The Master Word was "Tiger"')

    ed.page.get_by_text("What has happened").click()
    expect(ed.main.locator(".happened li").first).to_have_text("Al started a game of Master Word.")
    reads(ed.main.locator(".happened"), 'Al called a foul on the Clue "T1ger".')
    ed.audit()
    al.act("master_word.begin")
    expect(ed.main.locator(".last-game")).to_be_hidden()


def test_a_loss_in_muse_says_so_and_a_rematch_leaves_it_on_show(person, any_server, url):
    al = seats.create(any_server, "muse", age=5, options={"misses": 1})
    cy = seats.join(any_server, al.code, "Cy")
    bo = person("Bo").join(f"{url}/#{al.code}")
    tv = person("TV", TV).join(bo.link, "Use as a shared screen")
    hand = al.act("session.start")["state"]["hand"]
    al.act("muse.choose_inspiration", inspiration=hand["inspirations"][0]["id"])
    secret, table = hand["masterpieces"][0], al.act("muse.clue", performed=True)["state"]["table"]
    for player in (bo, tv):
        expect(player.main.locator(".muse .picture")).to_have_count(6)
        player.stop_the_clock()
    cy.act("muse.guess", card=next(card["id"] for card in table if card["id"] != secret["id"]))
    for player in (bo, tv):
        player.sees("The guess is in")

    al.act("session.rematch")
    al.act("session.set_game", game="master_word")
    for player in (bo, tv):
        expect(player.page).to_have_title(loosely("…Master Word…"))
        player.sees("The guess is in")
        player.page.clock.run_for(9000)
        player.sees("You lose together")
        marked = player.main.locator(".picture", has_text="Last miss")
        expect(marked.get_by_role("img")).to_have_attribute("alt", secret["description"])
        player.page.clock.run_for(7000)
    reads(bo.main, "Al is setting up the next game.")
    bo.press("Go to the lobby")
    for player in (bo, tv):
        player.sees("Waiting for Al to start")
        reads(player.main, "Last game Everybody loses.")


def test_tokens_and_the_joker_are_announced_beside_the_controls(person, any_server):
    bo = person("Bo", SMALL_PHONE)
    guide, *seekers = seeking(bo, any_server)
    tv = person("TV", TV).join(bo.link, "Use as a shared screen")
    bo.press("Pass")
    bo.sees("Waiting for …")
    cards = play_round(guide, seekers, tokens=2)
    is_told(bo, "Round 1 got 2 tokens.")
    guide.act("master_word.joker", card=cards[0])
    both = "Round 1 got 2 tokens. Joker: “Large” earned a token."
    is_told(bo, both)
    is_told(tv, both, ".prompt")
    bo.page.reload()
    is_told(bo, both)
    assert bo.out_of_sight(".row.open") == []
    bo.open_chat()
    is_told(bo, both, ".chat")


def test_time_up_is_announced_and_so_are_the_last_rounds_tokens(person, any_server):
    bo = person("Bo", SMALL_PHONE)
    guide, *_ = gather(bo, any_server, "master_word", 3, seconds=1, grace_seconds=3600)
    guide.act("master_word.begin")
    is_told(bo, "Time is up! Place your card now.")

    guide.act("session.abort")
    reads(bo.main.locator(".last-game"), "Host ")
    guide.act("session.set_options", options={"grace_seconds": 0})
    guide.act("session.start")
    guide.act("master_word.begin")
    for round in range(1, 8):
        any_server.skip(1, guide)
        expect(bo.main.locator(".row")).to_have_count(round)
        is_told(bo, "Time ran out, so you, Lu and Kit got blanks.")
        guide.act("master_word.tokens", count=0)
    bo.sees("You lose together")
    expect(bo.page.locator(".dock .news")).to_have_text("Round 7 got 0 tokens.")


def test_the_guide_of_a_table_opened_here_can_forgive_a_misspelling(person, any_server, url):
    al = person("Al", SMALL_PHONE).create(url, "Master Word")
    seekers = [seats.join(any_server, al.code, name) for name in ("Bo", "Cy", "Di")]
    assert seekers[0].view()["options"]["confirm_defeat"] is True
    al.field("Seconds a round").fill("0")
    al.press("Start the game")
    al.press("Begin…")
    al.sees("Waiting for …")
    for seeker in seekers:
        place(seeker, "clue", "Large")
    al.choose("1")
    al.press("Place 1 token")
    al.sees("Waiting for …")
    for seeker, kind in zip(seekers, ["solution", "clue", "clue"], strict=True):
        place(seeker, kind, "Qwertz" if kind == "solution" else "Small")
    al.sees("Score the row")
    is_told(al, "misspelt? Tap it to accept it, before you score.")
    assert al.out_of_sight(".row.open") == []
    al.audit()
    al.press("Solution Qwertz … Accept?")
    al.press("This is the word: accept it")
    al.press("Accept it")
    al.sees("Solved in round 2!")


def test_a_blocked_start_says_why_beside_the_button(person, any_server, url):
    al = person("Al", SMALL_PHONE).create(url, "Muse")
    bo = seats.join(any_server, al.code, "Bo")
    al.choose("Master Word …")
    expect(al.field("The Guide checks the last Solution…")).to_be_checked()
    why = al.page.locator(".dock").get_by_text(bo.view()["cannot_start"]["detail"])
    expect(why).to_be_in_viewport(ratio=1)
    seats.join(any_server, al.code, "Cy")
    expect(why).to_be_hidden()


def test_a_player_who_may_not_chat_is_told_why(person, any_server):
    bo = person("Bo")
    host, *_ = gather(bo, any_server, "master_word", 3, side="guide")
    bo.open_chat()
    reads(bo.page.locator(".chat"), "The Guide cannot chat until the game is over.")
    host.act("session.mute", player="p2", muted=True)
    reads(bo.page.locator(".chat"), "The host has muted you.")


def test_a_question_can_be_put_aside_and_answered_after_the_row_is_scored(person, any_server):
    bo = person("Bo", SMALL_PHONE)
    guide, *seekers = seeking(bo, any_server)
    bo.field("Your card").fill("Striped")
    bo.press("Place Clue")
    bo.sees("Waiting for …")
    for seeker in seekers:
        place(seeker, "clue", "Large")
    guide.act("master_word.ask", card="r1c1", text="All over?")
    bo.press("Not now")
    expect(bo.field("Your answer")).to_be_hidden()

    guide.act("master_word.ask", card="r1c1", text="In black and white?")
    bo.field("Your answer").fill("In any")
    guide.act("master_word.tokens", count=1)
    bo.sees("Place a card")
    bo.audit()
    bo.press("Not now")
    bo.page.reload()
    bo.sees("Place a card")
    expect(bo.field("Your answer")).to_be_hidden()
    bo.press("Striped …")
    bo.press("Answer the Guide’s question")
    expect(bo.field("Your answer")).to_have_value("In any")
    bo.press("Answer")
    assert guide.state()["rows"][0]["cards"][0]["answer"] == "In any"
