"""People in browsers. They find everything as a screen reader would: by role and name."""

import re
import shutil
from functools import cache
from pathlib import Path

from tests.browser.waiting import HELD_BACK, PATIENCE_MS, catch_up, expect, until
from tests.support import seats
from tests.support.processes import missing_program

ROOT = Path(__file__).parents[2]
# The first is Chromium without its windows and menus, which takes a third less CPU.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# A name for this machine that is not a secure context, like the LAN address that friends use.
LAN_HOST = "parlour.test"
# This list replaces Playwright's own. The address bar's pop-ups would double a context's cost.
FEATURES_OFF = (
    "AimEnabled,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,RenderDocument,"
    "SpareRendererForSitePerProcess,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup"
)
FLAGS = [
    f"--disable-features={FEATURES_OFF}",
    "--disable-audio-output",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1366, "height": 820}}
TV = {"viewport": {"width": 1920, "height": 1080}}

_AUDIT = """async () => {
  // A button that is still fading in has too little contrast.
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime <= 1000) animation.finish();
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return grave.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""

# A run of more than 20 letters may have to be split somewhere.
_SPLIT_WORDS = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), split = [];
  for (let text; (text = texts.nextNode()); ) {
    for (const { 0: word, index } of text.data.matchAll(/\\b[a-z]{2,20}\\b/gi)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => top));
      if (lines.size > 1 && !text.parentElement.closest(".invitation a")) split.push(word);
    }
  }
  return split;
}"""
# The parts that are beyond the screen's edge, or under its bar or its dock.
_OUT_OF_SIGHT = """(elements) => {
  const edge = (part) => document.querySelector(part)?.getBoundingClientRect();
  const [first, last] = [edge(".bar")?.bottom ?? 0, edge(".dock")?.top ?? innerHeight];
  return elements.flatMap((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const over = Math.max(first - top, bottom - last, -left, right - innerWidth);
    return over > 1 || top === bottom ? [`${element.className} by ${Math.round(over)} px`] : [];
  });
}"""
_SETTLED = """async () => {
  await document.fonts.ready;
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}"""
# On a slow machine a reveal or a toast would end before the test had looked, and a request would be
# given up. So a page's long timers do not fire, unless the test stops its clock and moves that on.
_NO_LONG_TIMERS = """{
  const wait = setTimeout;
  globalThis.setTimeout = (work, ms, ...rest) => wait(work, ms >= 8000 ? 1e6 : ms, ...rest);
}"""


def launch(playwright):
    found = filter(None, map(shutil.which, BROWSERS))
    program = next(found, None) or missing_program("Chromium is not on PATH.")
    return playwright.chromium.launch(executable_path=program, args=FLAGS)


def new_context(browser, **options):
    context = browser.new_context(**options)
    context.add_init_script(_NO_LONG_TIMERS)
    return context


def on_lan(url):
    return url.replace("127.0.0.1", LAN_HOST)


@cache
def _axe():
    script = ROOT / "node_modules/axe-core/axe.min.js"
    if not script.exists():
        missing_program("axe-core is not installed (npm ci).")
    return script.read_text()


class Player:
    """One tab. `faults` collects its script errors and the policy violations that it reports."""

    def __init__(self, context, name):
        self.context, self.name, self.page = context, name, context.new_page()
        self.faults = []
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._on_console)
        self.headline = self.page.get_by_role("heading", level=1)
        self.main = self.page.get_by_role("main")
        self.dialog = self.page.get_by_role("dialog")
        self.alert = self.page.get_by_role("alert")

    def _on_console(self, message):
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            self.faults.append(message.text)

    def watch_requests(self):
        """Gives a list, which from now on collects the address of every request."""
        addresses = []
        self.page.on("request", lambda request: addresses.append(request.url))
        return addresses

    def hold_back(self):
        """The test is about to hold up this page's requests, so steps no longer wait for them."""
        catch_up(self.page)
        HELD_BACK.add(self.page)

    def until(self, condition):
        return until(self.page, condition)

    def stop_the_clock(self):
        """None of the page's timers fire from now on."""
        catch_up(self.page)
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)

    def fits_the_screen(self):
        catch_up(self.page)
        return self.page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate(_SETTLED)

    def split_words(self):
        catch_up(self.page)
        self.page.evaluate(_SETTLED)
        return self.page.evaluate(_SPLIT_WORDS)

    def out_of_sight(self, selector):
        parts = self.page.locator(selector)
        assert parts.count()
        return parts.evaluate_all(_OUT_OF_SIGHT)

    def button(self, name):
        return self.page.get_by_role("button", name=loosely(name))

    def press(self, name):
        self.button(name).click()

    def field(self, label):
        return self.page.get_by_label(loosely(label))

    def choose(self, name):
        self.page.get_by_role("radio", name=loosely(name)).click()

    def sees(self, headline):
        expect(self.headline).to_have_text(loosely(headline))

    def create(self, url, game):
        self.page.goto(url)
        self.choose(f"{game} …")
        self.field("Your name").fill(self.name)
        self.press("Open the table")
        return self.seated()

    def join(self, link, how="Take a seat"):
        self.page.goto(link)
        if how != "Use as a shared screen":
            self.field("Your name").fill(self.name)
        self.press(how)
        return self.seated()

    def seated(self):
        expect(self.button("Players and table")).to_be_visible()
        catch_up(self.page)
        return self

    @property
    def link(self):
        return self.page.url

    @property
    def code(self):
        return self.link.partition("#")[2]

    def open_chat(self):
        if not self.page.get_by_role("log").is_visible():
            self.press("Chat…")

    def say(self, text):
        self.open_chat()
        self.field("Message").fill(text)
        self.press("Send")

    def hears(self, text):
        self.open_chat()
        expect(self.page.get_by_role("log")).to_contain_text(text)
        expect(self.page.get_by_role("log")).not_to_contain_text("Sending…")

    def audit(self):
        """Axe finds nothing serious, no word is split, and nothing sticks out sideways."""
        catch_up(self.page)
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_axe())
        faults = self.page.evaluate(_AUDIT)
        assert not faults, faults
        split = self.split_words()
        assert not split, split
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"]


def loosely(text):
    """The whole text. `…` stands for anything, and the marks around a name are ignored."""
    mark = "[\u2068\u2069]?"
    letters = (".*" if letter == "…" else re.escape(letter).replace("/", r"\/") for letter in text)
    return re.compile(rf"^\s*{mark}{mark.join(letters)}{mark}\s*$", re.DOTALL)


def gather(player, server, game, others, *, side=None, url=None, **options):
    """A game under way, with one player in a browser. Gives the other seats, the host first."""
    host = seats.create(server, game, "Host", options=options)
    player.join(f"{url or on_lan(server.url)}/#{host.code}")
    guests = [seats.join(server, host.code, name) for name in seats.NAMES[-1:-others:-1]]
    if side:
        host.act("session.set_side", player="p2", side=side)
    host.act("session.start")
    catch_up(player.page)
    return [host, *guests]


def seeking(player, server, *, url=None, **options):
    """Round 1 of Master Word for Tiger, with this player as a Seeker. Gives the Guide first."""
    options = {"first_card": 1, "seconds": None} | options
    others = gather(player, server, "master_word", 3, url=url, **options)
    others[0].act("master_word.begin")
    player.sees("Place a card")
    return others
