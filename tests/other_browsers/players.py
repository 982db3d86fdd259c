"""People in a browser that is driven by WebDriver. Each has a window of their own."""

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    StaleElementReferenceException,
)
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.players import ROOT, loosely
from tests.browser.waiting import PATIENCE_MS

PHONE, TV = (390, 844), (1920, 1080)
SCREENSHOTS = ROOT / ".tools" / "screenshots"

# The first that has this name and takes taps. A button that is new under the finger does not yet.
_FIND = """
const [selector, name] = arguments;
const found = [...document.querySelectorAll(selector)].find(
  (each) =>
    new RegExp(name, "s").test((each.ariaLabel ?? each.textContent).replace(/\\s+/g, " ")) &&
    each.getClientRects().length &&
    each.ariaDisabled !== "true" &&
    getComputedStyle(each).pointerEvents !== "none",
);
found?.scrollIntoView({ block: "center", behavior: "instant" });
return found;
"""
_AT_REST = """return (async () => {
// A font is not asked for until a frame needs it.
for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
// Firefox does not run the animations in a closed <details>.
const moves = ({ playState, effect }) =>
  playState === "running" &&
  effect.getComputedTiming().endTime < Infinity &&
  effect.target.checkVisibility();
return document.fonts.status === "loaded" &&
  [...document.images].every((image) => image.naturalWidth) &&
  !document.getAnimations().some(moves);
})()"""
_SIZES = """
const { scrollWidth, scrollHeight } = document.documentElement;
return [innerWidth, innerHeight, scrollWidth, scrollHeight];
"""


class Player:
    def __init__(self, browser, name, size):
        self._browser, self.name, self.size = browser, name, size
        browser.switch_to.new_window("window")
        self._handle = browser.current_window_handle
        browser.set_viewport(*size)

    @property
    def window(self):
        if self._browser.current_window_handle != self._handle:
            self._browser.switch_to.window(self._handle)
        return self._browser

    @property
    def faults(self):
        """What watch.js has noted."""
        return self.window.execute_script("return sessionStorage.getItem('faults') ?? ''")

    @property
    def text(self):
        return self.window.execute_script("return document.body.innerText")

    def until(self, condition, what):
        moved = [StaleElementReferenceException, ElementClickInterceptedException]
        wait = WebDriverWait(self.window, PATIENCE_MS / 1000, 0.2, moved)
        return wait.until(lambda _: condition(), f"{self.name} gave up waiting for {what}.")

    def find(self, selector, name="…", then=lambda element: None):
        def attempt():
            if element := self.window.execute_script(_FIND, selector, loosely(name).pattern):
                then(element)
            return element

        return self.until(attempt, f"{selector} “{name}”")

    def click(self, selector, name="…"):
        self.find(selector, name, lambda element: element.click())

    def press(self, name):
        self.click("button", name)

    def choose(self, name):
        self.click("label:has([type=radio], [type=checkbox])", name)

    def field(self, label):
        return self.find("label", label).find_element("css selector", "input")

    def fill(self, label, text):
        field = self.field(label)
        field.clear()
        if text.isascii():
            field.send_keys(text)
        else:
            # No key types an emoji, so it goes in as it would from a phone's keyboard.
            field.click()
            insert = "document.execCommand('insertText', false, arguments[0])"
            self.window.execute_script(insert, text)

    def sees(self, headline):
        self.find("h1", headline)

    def reads(self, text):
        self.until(lambda: text in self.text, f"“{text}”")

    def create(self, url, game):
        self.window.get(url)
        self.choose(f"{game} …")
        self.fill("Your name", self.name)
        self.press("Open the table")
        self.find("button", "Players and table")
        return self.window.current_url

    def join(self, link):
        self.window.get(link)
        if self.size == TV:
            self.press("Use as a shared screen")
        else:
            self.fill("Your name", self.name)
            self.press("Take a seat")
        self.find("button", "Players and table")

    def look(self, moment):
        """Saves a screenshot. Every picture has loaded, and only a phone scrolls, downwards."""
        self.until(lambda: self.window.execute_script(_AT_REST), "the page to settle")
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        browser = type(self._browser).__name__
        self.window.save_screenshot(SCREENSHOTS / f"{browser}-{moment}-{self.name}.png".lower())
        width, height, page_width, page_height = self.window.execute_script(_SIZES)
        assert (width, height) == self.size, f"The window is {width}×{height}."
        assert page_width <= width, "The page scrolls sideways."
        assert page_height <= height or self.size != TV, "The TV scrolls."
