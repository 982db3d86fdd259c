"""Players who read a translation, or whose eyes are elsewhere."""

import pytest

from tests.browser.players import gather, seeking
from tests.browser.waiting import expect

pytestmark = pytest.mark.slow

# As Chrome does it: each text node, now and later, gives way to two nested <font> elements.
TRANSLATE = """() => {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || !text.parentElement.translate) continue;
      if (text.parentElement.closest("font")) continue;
      const [outer, inner] = [1, 2].map(() => document.createElement("font"));
      inner.textContent = text.data.toUpperCase();
      outer.append(inner);
      text.replaceWith(outer);
    }
  }
  translate();
  new MutationObserver(translate).observe(document.body, { subtree: true, childList: true });
}"""
COUNT_SIGNALS = """() => {
  window.signals = { buzzes: 0, notes: 0 };
  navigator.vibrate = () => signals.buzzes++;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    signals.notes++;
    start.call(this, at);
  };
}"""


def test_a_translated_page_follows_the_game_and_keeps_names_and_cards(person, any_server):
    bo = person("Bo")
    guide, lu, kit = seeking(bo, any_server, seconds=3600)
    bo.page.evaluate(TRANSLATE)
    bo.sees("PLACE A CARD")
    timer = bo.page.get_by_role("timer")
    expect(timer).not_to_have_text(timer.inner_text())
    bo.field("YOUR CARD").fill("Furry")
    bo.press("PLACE CLUE")
    bo.sees("WAITING FOR Lu AND Kit")
    lu.act("master_word.clue", text="Striped")
    kit.act("master_word.pass")
    bo.sees("Host IS SCORING THE ROW")
    guide.act("master_word.tokens", count=2)
    bo.sees("PLACE A CARD")
    expect(bo.main.locator(".tally")).to_contain_text("2 OF 7")
    bo.main.locator(".happened summary").click()
    expect(bo.main.locator(".happened")).to_contain_text("Striped")
    lu.act("master_word.solution", text="Tiger")
    expect(bo.main).to_contain_text("Lu’S SOLUTION “Tiger” WAS RIGHT.")
    page = bo.page.locator("body").text_content()
    assert [word for word in ("FURRY", "STRIPED", "TIGER", "ANIMAL", "KIT") if word in page] == []
    assert bo.page.get_by_text(guide.code).evaluate("code => code.translate") is False


def test_a_turn_chimes_unless_that_is_off_and_a_missed_one_is_told(person, any_server):
    bo = person("Bo")
    options = {"first_card": 1, "seconds": 600, "grace_seconds": 0}
    guide, _ = gather(bo, any_server, "master_word", 2, **options)
    bo.sees("Host is reading the card")
    bo.page.evaluate(COUNT_SIGNALS)
    guide.act("master_word.begin")
    bo.sees("Place 2 cards")
    any_server.skip(600, guide)
    bo.sees("Host is scoring the row")
    assert bo.page.evaluate("signals") == {"buzzes": 1, "notes": 2}

    bo.press("Players and table")
    bo.field("Sound and vibration…").click()
    bo.page.reload()
    bo.press("Players and table")
    bo.page.evaluate(COUNT_SIGNALS)
    guide.act("master_word.tokens", count=0)
    expect(bo.field("Your card")).to_be_visible()
    expect(bo.main.locator(".news")).to_contain_text("Time ran out in round 1, so you got blanks.")
    assert bo.page.evaluate("signals") == {"buzzes": 0, "notes": 0}
