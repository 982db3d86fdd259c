"""How the browser tests wait, so that no step falls on a screen that is about to change.

Playwright waits for an element to exist. It does not know that a move is still on its way, or that
the page has yet to hear of another player's. So here each action, read and `expect` first lets the
page catch up with its server, and an action then waits for the answers to its moves.
"""

import time
from functools import cache, wraps
from weakref import WeakSet

import httpx
from playwright import sync_api
from playwright.sync_api import Error, Locator, LocatorAssertions

from tests.support.processes import wait_for

PATIENCE_MS = 40_000
# Pages whose requests a test holds back or cuts off. They cannot catch up, and are not waited for.
HELD_BACK = WeakSet()

_ACTIONS = ("click", "dispatch_event", "fill", "press", "press_sequentially", "select_option")
_ACTIONS += ("focus", "hover", "set_input_files")
_READS = ("all", "bounding_box", "count", "evaluate", "evaluate_all", "get_attribute")
_READS += ("inner_text", "is_visible", "screenshot", "text_content")

# What the page is still waiting for, and how to ask the server whether its view is the newest.
_STANDING = """async () => {
  const main = document.querySelector("script[src='js/main.js']");
  if (!main) return {};
  const { app } = await import(new URL("app.js", main.src));
  const { API } = await import(new URL("../config.js", main.src));
  const seat = app.table?.seat;
  document.body.getBoundingClientRect(); // A font is not fetched until a layout needs it.
  const awaited = {
    "its first screen": !app.games.length || (app.code && !app.lobby && !seat),
    "its stream": seat && !seat.online,
    "the answer to a move": seat?.sending.length,
    "a font": document.fonts.status !== "loaded",
    "a picture": [...document.images].some((each) => !each.complete && each.loading !== "lazy"),
  };
  return {
    awaits: Object.keys(awaited).find((what) => awaited[what]),
    seat: seat && { port: new URL(API).port, path: new URL(API).pathname.replace(/[/]$/, ""),
                    code: seat.code, token: seat.token, version: seat.view.version },
  };
}"""

sync_api.expect.set_options(timeout=PATIENCE_MS)


def expect(target):
    """Playwright's `expect`, once the page has caught up. So an absence is one that lasts."""
    catch_up(target.page if isinstance(target, Locator) else target)
    return sync_api.expect(target)


def catch_up(page):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while page not in HELD_BACK and (awaited := _awaited_by(page)):
        assert time.monotonic() < deadline, f"The page is still waiting for {awaited}."
        time.sleep(0.03)


def until(page, condition):
    """For what a route or a listener collects: Playwright runs them only while it is called."""
    return wait_for(lambda: page.wait_for_timeout(1) or condition())


def make_locators_wait(monkeypatch):
    for name in (*_ACTIONS, *_READS):
        step = _caught_up(_patient(getattr(Locator, name)), afterwards=name in _ACTIONS)
        monkeypatch.setattr(Locator, name, step)
    for name in dir(LocatorAssertions):
        if name.startswith(("to_", "not_to_")):
            monkeypatch.setattr(LocatorAssertions, name, _patient(getattr(LocatorAssertions, name)))


def _caught_up(step, afterwards):
    @wraps(step)
    def run(locator, *arguments, **options):
        catch_up(locator.page)
        result = step(locator, *arguments, **options)
        if afterwards:
            catch_up(locator.page)
        return result

    return run


def _patient(step):
    """Playwright waits while nothing matches, but gives up at once if several things do."""

    @wraps(step)
    def run(*arguments, **options):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while True:
            try:
                return step(*arguments, **options)
            except (AssertionError, Error) as error:
                if "strict mode violation" not in str(error) or time.monotonic() > deadline:
                    raise
            time.sleep(0.1)

    return run


def _awaited_by(page):
    try:
        standing = page.evaluate(_STANDING)
    except Error as error:
        if "context was destroyed" not in str(error):
            raise
        return "the next page"
    if standing.get("awaits") or not (seat := standing.get("seat")):
        return standing.get("awaits")
    url = "http://127.0.0.1:{port}{path}/v1/sessions/{code}".format_map(seat)
    view = _http().get(url, headers={"Authorization": f"Bearer {seat['token']}"})
    if view.is_error:
        return f"the news that its seat gets a {view.status_code}"
    return "a newer view" if view.json()["version"] > seat["version"] else None


@cache
def _http():
    return httpx.Client(timeout=PATIENCE_MS / 1000, trust_env=False)
