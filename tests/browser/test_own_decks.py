"""A host brings a deck and sets the rules, and the game is played with what the page shows."""

import pytest

from tests.browser.players import PHONE, gather
from tests.browser.waiting import expect
from tests.support import seats

pytestmark = pytest.mark.slow


def upload(player, content):
    file = {"name": "ours.csv", "mimeType": "text/csv", "buffer": content}
    player.field("Upload words").set_input_files(file)


def first_cards(player):
    return player.page.get_by_role("list", name="First cards").get_by_role("listitem")


def lobby(person, server, url):
    """Al hosts in a browser, and Bo is to be the Guide."""
    al = person("Al").create(url, "Master Word")
    bo, _ = (seats.join(server, al.code, name) for name in ("Bo", "Cy"))
    bo.act("session.set_side", side="guide")
    expect(al.main.locator("[data-side=guide]")).to_contain_text("Bo")
    return al, bo


def start(host):
    host.press("Start the game")
    host.sees("Bo is reading the card")


def test_a_misread_deck_is_seen_and_put_right_and_text_can_be_pasted(person, any_server, url):
    al, bo = lobby(person, any_server, url)
    upload(al, b"Birds\nOwl\nWren\n")
    expect(first_cards(al)).to_have_text(["Anything: Birds", "Anything: Owl", "Anything: Wren"])
    expect(al.main).to_contain_text("is taken for a list of words")
    al.field("Layout…").select_option("columns")
    expect(first_cards(al)).to_have_text(["Birds: Owl", "Birds: Wren"])

    al.press("Paste words")
    al.page.get_by_role("textbox", name="Cards").fill("<q>Puffin</q>\n")
    al.audit()
    al.press("Use these cards")
    expect(first_cards(al)).to_have_text(["Anything: <q>Puffin</q>"])
    al.audit()
    al.field("Hint…").fill("Bird")
    start(al)
    assert (bo.state()["hint"], bo.state()["word"]) == ("Bird", "<q>Puffin</q>")


def test_the_host_taps_the_right_reading_of_an_ambiguous_file(person, any_server, url):
    al, bo = lobby(person, any_server, url)
    upload(al, b"Birds,Tools,Fruit\nOwl,Saw,Fig\nWren,Axe,Plum\n")
    choices = al.page.get_by_role("group", name="Ways to read it").get_by_role("button")
    expect(choices.first).to_contain_text("Birds: Tools")
    expect(al.page.locator("body")).not_to_contain_text("layout")
    al.audit()
    choices.filter(has_text="Birds: Wren").click()
    expect(al.main).to_contain_text("ours.csv: 6 cards")
    start(al)
    assert bo.state()["hint"] in ("Birds", "Tools", "Fruit")


def test_a_french_browser_is_offered_french_words_and_can_still_play_with_bots(person, url):
    al = person("Al", PHONE | {"locale": "fr-CA"}).create(url, "Master Word")
    decks = al.page.get_by_role("combobox", name="Words")
    expect(decks.get_by_role("option").first).to_have_text("Mots (300 cards in French)")
    al.press("Use the French words")
    expect(decks).to_have_value("parlour-words-fr")

    bo = person("Bo", PHONE | {"locale": "fr-CA"})
    bo.page.goto(url)
    bo.press("Play with bots")
    bo.press("Seeker…")
    bo.sees("Place 2 cards")


def test_the_other_game_and_back_keeps_rules_sides_and_deck_on_a_new_device(
    person, any_server, url
):
    al, bo = lobby(person, any_server, url)
    al.field("Seconds a round").fill("45")
    al.field("Seconds a round").press("Enter")
    upload(al, b"hint,word\nBird,Puffin\n")
    expect(al.main).to_contain_text("ours.csv: 1 card")
    al.choose("Muse …")
    expect(al.field("Pictures to win")).to_be_visible()
    al.press("Players and table")
    al.press("Move my seat")
    link = f"{al.link}/{al.dialog.locator('.big-code').inner_text()}"
    al = person("Al")
    al.page.goto(link)
    expect(al.button("Take my seat")).to_be_visible()
    al.page.reload()
    al.press("Take my seat")
    al.choose("Master Word …")
    expect(al.main.locator(".deck option:checked")).to_have_text(["ours.csv (1 card)"])
    start(al)
    assert (bo.view()["options"]["seconds"], bo.state()["word"]) == (45, "Puffin")


def test_start_waits_for_an_upload_and_gives_up_if_it_is_refused(person, any_server, url):
    al, bo = lobby(person, any_server, url)
    held = []
    al.page.route("**/v1/decks?*", lambda route: held.append(route))
    for content, outcome in [(b"", "ours.csv was not used"), (b"Puffin", "is reading the card")]:
        upload(al, content)
        al.until(lambda: held)
        al.press("Start the game")
        expect(al.main).to_contain_text("Reading ours.csv")
        assert bo.view()["status"] == "lobby"
        held.pop().continue_()
        expect(al.main).to_contain_text(outcome)
    expect(al.button("Start the game")).to_be_hidden()
    assert bo.state()["word"] == "Puffin"


def test_an_upload_goes_on_after_a_reload(person, any_server, url):
    al, bo = lobby(person, any_server, url)
    held = []
    al.page.route("**/v1/decks?*", lambda route: held.append(route), times=1)
    upload(al, b"Puffin")
    al.until(lambda: held)
    al.page.reload()
    start(al)
    assert bo.state()["word"] == "Puffin"


def test_too_few_seconds_stop_the_start_and_zero_means_no_timer(person, any_server, url):
    al, bo = lobby(person, any_server, url)
    al.field("Seconds a round").fill("-5")
    al.press("Start the game")
    expect(al.alert).to_contain_text("Seconds a round")
    assert bo.view()["status"] == "lobby"
    al.field("Seconds a round").fill("0")
    start(al)
    assert bo.view()["options"]["seconds"] is None


def test_a_guide_is_warned_when_their_hint_holds_their_word(person, any_server):
    bo = person("Bo")
    gather(bo, any_server, "master_word", 3, side="guide")
    for hint, warnings in [("A kind of panda", 1), ("Animal", 0)]:
        bo.press("Write my own")
        bo.field("Hint…").fill(hint)
        bo.field("Master Word").fill("Panda")
        bo.field("Master Word").press("Enter")
        expect(bo.dialog).to_be_hidden()
        expect(bo.alert.filter(has_text="the Hint contains your word")).to_have_count(warnings)
