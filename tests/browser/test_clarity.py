"""What a player must be able to see and understand, at awkward sizes and moments."""

import pytest

from tests.browser.players import gather
from tests.browser.waiting import expect
from tests.support import seats

pytestmark = pytest.mark.slow

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}}


def test_a_host_who_has_scrolled_down_or_is_chatting_sees_a_claim(person, any_server, url):
    al = person("Al", SMALL_PHONE).create(url, "Master Word")
    bo = seats.join(any_server, al.code, "Bo")
    expect(al.main).to_contain_text("Bo")
    al.page.get_by_text("More options").scroll_into_view_if_needed()
    expect(al.headline).not_to_be_in_viewport()
    bo.act("session.claim_host")
    expect(al.button("I am still here")).to_be_in_viewport(ratio=1)
    al.open_chat()
    expect(al.page.get_by_role("log")).to_be_visible()
    expect(al.button("I am still here")).to_be_in_viewport(ratio=1)
    al.press("I am still here")
    expect(al.button("I am still here")).to_be_hidden()


def test_a_refused_deck_stays_explained_and_the_next_move_clears_the_alert(person, url):
    al = person("Al").create(url, "Master Word")
    file = {"name": "ours.csv", "mimeType": "text/csv", "buffer": b"hint,word\nBird,Owl\nFood,\n"}
    al.field("Upload words").set_input_files(file)
    expect(al.alert).to_contain_text("Row 3")
    difficulty = al.field("Difficulty…")
    expect(difficulty.get_by_role("option")).to_have_text(["Any", "Easy", "Medium", "Hard"])
    with al.page.expect_response("**/actions*") as reply:
        difficulty.select_option(label="Medium")
    assert reply.value.json()["options"]["difficulty"] == "medium"
    assert al.alert.count() == 0
    expect(al.main).to_contain_text("ours.csv was not used.")
    expect(al.main).to_contain_text("Row 3: the word is missing.")


def test_a_player_is_told_their_team(person, any_server):
    bo = person("Bo")
    gather(bo, any_server, "muse", 3, side="green")
    expect(bo.main.locator(".prompt")).to_contain_text("(Green), as")


def test_a_latecomer_is_told_of_an_empty_seat(person, any_server, url):
    host, leaver, *_ = seats.table(any_server, "master_word", 4)
    leaver.act("session.leave")
    di = person("Di")
    di.page.goto(f"{url}/#{host.code}")
    expect(di.main).to_contain_text("a seat is empty")


def test_the_turn_after_a_reveal_begins_at_the_top_of_the_page(person, any_server, url):
    host = seats.create(any_server, "muse", age=5)
    bo = person("Bo", SMALL_PHONE).join(f"{url}/#{host.code}")
    hand = host.act("session.start")["state"]["hand"]
    host.act("muse.choose_inspiration", inspiration=hand["inspirations"][0]["id"])
    host.act("muse.clue", performed=True)
    bo.press(f"…{hand['masterpieces'][0]['description']}")
    bo.press("Guess picture …")
    bo.sees("The guess is in")
    bo.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    assert bo.page.evaluate("scrollY") > 0
    bo.press("Continue")
    bo.sees("Choose an Inspiration")
    assert bo.page.evaluate("scrollY") == 0
