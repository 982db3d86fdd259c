"""A whole game of each kind in Firefox and in WebKit, on two phones and a TV.

Only `make browsers` runs these, as the browsers are large.
"""

import shutil
from pathlib import Path

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.browser.players import ROOT
from tests.other_browsers.drivers import firefox, webkit
from tests.other_browsers.players import PHONE, TV, Player
from tests.support import seats
from tests.support.processes import Server

PAGES = "parlour_server.api.pages"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Serves the client under its usual policy, with watch.js as the page's first script."""
    web = tmp_path_factory.mktemp("client") / "web"
    shutil.copytree(ROOT / "server/parlour_server/web", web)
    shutil.copy(Path(__file__).with_name("watch.js"), web / "js")
    page = web / "index.html"
    watch = '<script src="js/watch.js"></script>'
    page.write_text(page.read_text().replace("<title", f"{watch}<title"))
    patch = f"import pathlib, {PAGES}\n{PAGES}._WEB = pathlib.Path({str(web)!r})"
    with Server().patched(patch) as server:
        yield server


@pytest.fixture(scope="module", params=[firefox, webkit])
def browser(request):
    with request.param() as browser:
        yield browser


@pytest.fixture
def players(browser):
    first = browser.current_window_handle
    players = [Player(browser, *each) for each in [("Al", PHONE), ("Bo", PHONE), ("TV", TV)]]
    yield players
    faults = [player.faults for player in players]
    for player in players:
        player.window.close()
        browser.switch_to.window(first)
    assert not any(faults), faults


def set_option(host, label, value):
    field = host.field(label)
    field.send_keys(Keys.CONTROL, "a")
    field.send_keys(value, Keys.ENTER)


def test_master_word(players, server):
    al, bo, tv = players
    link = al.create(server.url, "Master Word")
    bo.join(link)
    tv.join(link)
    cy = seats.join(server, link.partition("#")[2], "Cy")
    set_option(al, "Seconds a round", "900")
    al.until(lambda: cy.view()["options"]["seconds"] == 900, "the new rule")
    al.look("lobby")
    tv.look("lobby")
    al.press("Start the game")
    al.press("Write my own")
    al.fill("Hint", "Animal")
    al.fill("Master Word", "Okapi")
    al.press("Use this card")
    al.reads("Animal")
    cover = al.find("body:not(:has(dialog[open])) button.cover")
    ActionChains(al.window).click_and_hold(cover).perform()
    al.reads("Okapi")
    ActionChains(al.window).release().perform()
    al.until(lambda: "Okapi" not in al.text, "the cover")
    al.press("Begin: show the Hint")

    bo.sees("Place 2 cards")
    bo.fill("Your card", "Mammal")
    bo.press("Place Clue")
    tv.reads("Mammal")
    bo.fill("Your card", "Has stripes 🦓")
    bo.window.refresh()
    assert bo.field("Your card").get_property("value") == "Has stripes 🦓"
    bo.press("Place Clue")
    for clue in ("Lives in water", "Can fly"):
        cy.act("master_word.clue", text=clue)
    al.sees("Score the row")
    al.choose("2")
    al.look("scoring")
    al.press("Place 2 tokens")

    bo.reads("2 tokens")
    bo.choose("Solution…")
    bo.fill("Your card", "okapi")
    for player in (bo, tv):
        player.look("master-word")
        assert "Okapi" not in player.window.page_source
    bo.press("Place Solution")
    for player in players:
        player.sees("Solved in round 2!")
        player.reads("Okapi")
        player.look("solved")


def test_muse(players, server):
    al, bo, tv = players
    link = al.create(server.url, "Muse")
    bo.join(link)
    tv.join(link)
    al.choose("Typed clues only…")
    set_option(al, "Pictures to win", "2")
    al.press("Start the game")

    tv.sees("… is the Muse")
    headline = tv.find("h1").get_property("textContent")
    first, second = (al, bo) if "Al" in headline else (bo, al)
    for muse, artist in [(first, second), (second, first)]:
        muse.click("button.inspiration")
        secret = muse.find(".muse .frame img").get_attribute("alt")
        muse.look("inspiration")
        muse.press("Use this Inspiration")
        muse.sees("Give your clue")
        example = muse.find(".inspiration small bdi")
        muse.fill("Your clue", example.get_property("textContent"))
        muse.press("Give the clue")

        artist.sees("Which one does … mean?")
        artist.window.refresh()
        artist.click(f'.muse .frame:has(img[alt="{secret}"])')
        tv.reads("points at this")
        artist.look("muse")
        tv.look("muse")
        artist.press("Guess picture …")
        artist.reads("A match!")

    for player in players:
        player.sees("You win…")
        player.look("won")


def test_a_fault_in_the_page_is_noticed(players, server):
    for player in players:
        player.window.get(server.url)
    al = players[0]
    al.window.execute_script("document.body.append(Object.assign(new Image(), {src: 'js/none'}))")
    al.until(lambda: "js/none" in al.faults, "the fault")
    al.window.refresh()
    assert "js/none" in al.faults
    al.window.execute_script("sessionStorage.clear()")
