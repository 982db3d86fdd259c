"""One person, and bots in the other seats."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import on_lan
from tests.support.processes import Server

pytestmark = pytest.mark.slow

FIRST_MOVES = {
    "Muse": "Give your clue",
    "Artist": "Which one does … mean?",
    "Rival": "Make it hard for …",
    "Together": "Choose an Inspiration",
    "Seeker": "Place 2 cards",
}


@pytest.fixture(scope="module")
def url():
    with Server(environment={"PARLOUR_BOT_MODEL": "off"}) as server:
        yield on_lan(server.url)


@pytest.fixture
def newcomer(person, url):
    """On the home page. The bots that they add do not pause."""

    def hurry(route):
        action = route.request.post_data_json
        pause = {"pause": 0} if action["type"] == "session.add_bot" else {}
        route.continue_(post_data=action | pause)

    player = person("Guest", {"viewport": {"width": 320, "height": 568}})
    player.page.route("**/actions*", hurry)
    player.page.goto(url)
    return player


def test_a_newcomer_gets_the_role_that_they_choose(newcomer):
    for role, headline in FIRST_MOVES.items():
        newcomer.press("Play with bots")
        newcomer.press(f"{role} …")
        newcomer.sees(headline)
        assert newcomer.out_of_sight(".muse :is(.picture, .inspiration), .row.open") == []
        newcomer.page.get_by_role("link", name="Parlour: home").click()
    newcomer.press("Play with bots")
    newcomer.audit()


def test_a_guide_gets_a_row_from_the_bots_and_can_add_another(newcomer):
    newcomer.press("Play with bots")
    newcomer.press("Guide …")
    newcomer.press("Begin…")
    newcomer.sees("Score the row")
    newcomer.press("Players and table")
    newcomer.press("Stop the game")
    expect(newcomer.dialog).to_contain_text("Are you sure?")
    newcomer.press("Stop the game")
    expect(newcomer.field("The Guide checks the last Solution…")).to_be_checked()
    newcomer.press("Add a bot")
    expect(newcomer.main.get_by_role("img", name="bot")).to_have_count(3)
    newcomer.audit()
