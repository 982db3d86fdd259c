"""The React example, bundled as its users would, plays from another origin."""

import shutil

import pytest

from tests.browser.players import DESKTOP, ROOT
from tests.browser.static_host import static_host
from tests.browser.waiting import expect
from tests.support import seats
from tests.support.programs import node_tool, run

pytestmark = pytest.mark.slow

EXAMPLE = ROOT / "examples/react"


def play(player, type, **fields):
    form = player.page.get_by_role("form", name=type)
    for name, value in fields.items():
        form.get_by_label(name).fill(value)
    form.get_by_role("button").click()


def enter(player, origin, code=""):
    player.page.goto(origin)
    player.field("Name").fill(player.name)
    player.field("Code").fill(code)
    player.press("Play")
    player.sees("Table …")
    return player.headline.inner_text().split()[1]


def test_the_example_plays_a_game_through_a_reload(person, any_server, tmp_path):
    bundle = run(node_tool("esbuild"), EXAMPLE / "app.tsx", "--bundle", "--format=esm")
    (tmp_path / "app.js").write_text(bundle.replace("http://127.0.0.1:8000", any_server.url))
    shutil.copy(EXAMPLE / "index.html", tmp_path)
    with static_host(tmp_path) as origin:
        al = person("Al", DESKTOP)
        bo = person("Bo", beside=al)
        code = enter(al, origin)
        enter(bo, origin, code)
        cy = seats.join(any_server, code, "Cy")
        play(al, "session.start")
        play(al, "master_word.write_card", hint="Bird", word="Puffin")
        play(al, "master_word.begin")
        expect(al.main).to_contain_text("Bird: Puffin")
        expect(bo.main).to_contain_text("Bird: ?")

        held = []
        bo.page.route("**/actions*", lambda route: held.append(route), times=1)
        play(bo, "master_word.clue", text="Swims")
        expect(bo.main).to_contain_text("Sending Swims…")
        bo.until(lambda: held)
        bo.page.reload()
        expect(al.page.get_by_role("status")).to_contain_text("Swims")
        play(bo, "master_word.clue", text="x" * 81)
        expect(bo.alert).to_contain_text("80")
        play(bo, "master_word.pass")
        for _ in range(2):
            cy.act("master_word.pass")
        play(al, "master_word.tokens", count="1")
        play(bo, "master_word.solution", text="puffin")
        for player in (al, bo):
            expect(player.main).to_contain_text("You won")
