import pytest
from playwright.sync_api import sync_playwright

from tests.browser.players import PHONE, Player, launch, new_context, on_lan
from tests.browser.waiting import make_locators_wait
from tests.support.processes import BACKEND_KEY
from tests.support.steady import SteadyServer


@pytest.fixture(scope="session")
def any_server():
    with SteadyServer("--backend-key", BACKEND_KEY) as server:
        yield server
        assert "Traceback" not in server.log, server.log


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
def person(browser, monkeypatch):
    """Makes players, each in a browser context of their own unless `beside` names another."""
    make_locators_wait(monkeypatch)
    players = []

    def make(name, device=PHONE, *, beside=None, motion="reduce"):
        options = device | {"reduced_motion": motion}
        context = beside.context if beside else new_context(browser, **options)
        players.append(Player(context, name))
        return players[-1]

    yield make
    for context in {player.context for player in players}:
        context.close()
    assert [fault for player in players for fault in player.faults] == []
