import pytest
from playwright.sync_api import sync_playwright

from tests.browser.players import PHONE, Player, launch, on_lan


@pytest.fixture(scope="module")
def browser():
    # Not for the whole run: while Playwright is up, its thread has an event loop running.
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def url(any_server):
    """Plain HTTP and not localhost, so browsers withhold what they would on a home network."""
    return on_lan(any_server.url)


@pytest.fixture
def person(browser):
    """Makes players, each in a browser context of their own unless `beside` names another."""
    players = []

    def make(name, device=PHONE, *, beside=None, motion="reduce"):
        context = beside.context if beside else browser.new_context(**device, reduced_motion=motion)
        players.append(Player(context, name))
        return players[-1]

    yield make
    for context in {player.context for player in players}:
        context.close()
    assert [fault for player in players for fault in player.faults] == []
