"""Retakes the README's screenshots. From the repository's root:

python -m docs.images.screenshots
"""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.browser.players import PHONE, Player, launch
from tests.support import seats
from tests.support.processes import Server

HERE = Path(__file__).parent
WIDE = {"viewport": {"width": 1366, "height": 850}}
ROWS = [
    (["Mammal", "Lives in water", "Bigger than me"], 2),
    (["Kept on farms", "Can fly", "Eats meat"], 1),
]


def seat_in_browser(browser, server, code, name, device):
    context = browser.new_context(**device, device_scale_factor=1.5, reduced_motion="reduce")
    return Player(context, name).join(f"{server.url}/#{code}")


def picture(player):
    player.page.mouse.move(0, 0)
    player.page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
    # A button that is new under the finger fades in.
    player.page.evaluate("Promise.allSettled(document.getAnimations().map((a) => a.finished))")
    return Image.open(io.BytesIO(player.page.screenshot())).convert("RGB")


def muse(browser, server):
    options = {"seed": 5, "typed_only": True, "first_side": "red", "rotate_muse": True}
    host = seats.create(server, "muse", "Ada", options=options)
    table = [host, *(seats.join(server, host.code, n) for n in ("Bo", "Cy", "Di", "Ed"))]
    player = seat_in_browser(browser, server, host.code, "Flo", WIDE)
    host.act("session.start")
    for turn in range(4):
        roles = [(seat.view()["you"]["role"], seat) for seat in table]
        by_role = dict(roles)
        hand = by_role["rival"].state()["hand"]
        secret, inspiration = hand["masterpieces"][0]["id"], hand["inspirations"][0]
        by_role["rival"].act("muse.pick", masterpiece=secret, inspiration=inspiration["id"])
        by_role["muse"].act("muse.clue", text=inspiration["example"])
        if turn < 3:
            by_role["artist"].act("muse.guess", card=secret)
    mate = by_role["artist"]
    mate.act("muse.point", card=mate.state()["table"][3]["id"])
    by_role["rival"].act("session.say", text="Take your time. We made it easy.")
    mate.act("session.say", text="Number 4, surely?", channel="side")
    player.page.reload()
    player.main.locator(".muse .frame").first.click()
    player.choose("… only")
    player.say("Too obvious. I say the candle")
    player.hears("Too obvious")
    player.field("Message").blur()
    return picture(player)


def master_word(browser, server):
    """Three phones: home, a Seeker's round, and the end."""
    guide = seats.create(server, "master_word", "Ada", side="guide")
    player = seat_in_browser(browser, server, guide.code, "Bo", PHONE)
    cy, di = (seats.join(server, guide.code, name) for name in ("Cy", "Di"))
    guide.act("session.start")
    guide.act("master_word.write_card", hint="Animal", word="Tiger")
    guide.act("master_word.begin")
    for (mine, *theirs), tokens in ROWS:
        player.field("Your card").fill(mine)
        player.press("Place Clue")
        player.sees("Waiting for Cy and Di")
        for seeker, text in zip((cy, di), theirs, strict=True):
            seeker.act("master_word.clue", text=text)
        rows = guide.act("master_word.tokens", count=tokens)["state"]["rows"]
    guide.act("master_word.joker", card=rows[1]["cards"][2]["id"])
    cy.act("master_word.mark", card=rows[0]["cards"][0]["id"], mark="yes")
    cy.act("master_word.mark", card=rows[1]["cards"][1]["id"], mark="no")
    cy.act("master_word.clue", text="Has stripes")
    expect(player.main).to_contain_text("Has stripes")
    player.field("Your card").fill("Lives in Asia")
    playing = picture(player)
    di.act("master_word.solution", text="Tiger")
    player.sees("Solved…")
    won = picture(player)
    player.context.close()

    context = browser.new_context(**PHONE, device_scale_factor=1.5, reduced_motion="reduce")
    newcomer = Player(context, "Ada")
    newcomer.page.goto(server.url)
    newcomer.choose("Master Word …")
    return side_by_side([picture(newcomer), playing, won])


def side_by_side(phones, gap=36):
    width, height = phones[0].size
    sheet = Image.new("RGB", (len(phones) * (width + gap) + gap, height + 2 * gap), "#f8efdc")
    for number, phone in enumerate(phones):
        sheet.paste(phone, (gap + number * (width + gap), gap))
    return sheet


if __name__ == "__main__":
    with Server() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        muse(browser, server).save(HERE / "muse.jpg", quality=80, subsampling=0)
        master_word(browser, server).save(HERE / "master-word.jpg", quality=80, subsampling=0)
