"""One person, and bots in the other seats."""

import pytest

from tests.browser.players import on_lan
from tests.browser.waiting import expect
from tests.support import seats
from tests.support.steady import SteadyServer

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
    with SteadyServer(environment={"PARLOUR_BOT_MODEL": "off"}) as server:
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


def test_the_table_is_told_of_a_failing_bot_and_the_host_gives_its_seat_away(person, tmp_path):
    (tmp_path / "broken.py").write_text("def player(view): return 1 / 0")
    with SteadyServer("--bot-player", f"{tmp_path}/broken.py:player") as server:
        al = person("Al").create(on_lan(server.url), "Master Word")
        al.press("Join Seekers")
        al.press("Add a bot")
        expect(al.main.get_by_role("img", name="bot")).to_have_count(1)
        seats.join(server, al.code, "Cy", side="seekers")
        al.press("Start the game")
        al.sees("Bot 1 is reading the card")
        bo = person("Bo").join(al.link, "Watch")
        for player in (al, bo):
            expect(player.main).to_contain_text("could not move, and will keep trying")
        expect(bo.button("Remove …")).to_have_count(0)
        al.audit()
        al.press("Remove Bot 1")
        al.dialog.get_by_role("button", name="Remove").click()
        al.press("Seat Bo")
        bo.press("Begin…")
        al.sees("Place 2 cards")
        expect(al.main).not_to_contain_text("could not move")
