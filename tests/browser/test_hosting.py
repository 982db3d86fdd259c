"""Where the client can run, and what a server can ask of it."""

import shutil

import pytest

from tests.browser.players import DESKTOP, LAN_HOST, ROOT, gather, seeking
from tests.browser.static_host import static_host
from tests.browser.waiting import expect
from tests.support import seats
from tests.support.processes import free_port
from tests.support.steady import SteadyServer

pytestmark = pytest.mark.slow

WORDS = b"hint,word\nBird,Puffin\nBird,Puffin\n"


@pytest.fixture(scope="module")
def private_server(tmp_path_factory):
    """Under a path prefix, with an API key and a game that the client has never heard of."""
    installed = tmp_path_factory.mktemp("plugin")
    shutil.copy(ROOT / "examples/cuckoo/parlour_cuckoo.py", installed)
    about = installed / "parlour_cuckoo-0.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Name: parlour-cuckoo\nVersion: 0\n")
    (about / "entry_points.txt").write_text("[parlour.games]\ncuckoo = parlour_cuckoo:Cuckoo\n")
    port = free_port()
    public_url = f"http://{LAN_HOST}:{port}/games/parlour"
    flags = ["--public-url", public_url, "--api-key", "open sesame"]
    with SteadyServer(*flags, port=port, environment={"PYTHONPATH": str(installed)}) as server:
        server.http.headers["X-API-Key"] = "open sesame"
        server.public_url = public_url
        yield server


def upload(player, name, content):
    file = {"name": name, "mimeType": "text/csv", "buffer": content}
    player.field("Upload words").set_input_files(file)


def test_the_key_is_asked_for_once_and_an_uploaded_deck_is_played(person, private_server):
    al = person("Al")
    requests = al.watch_requests()
    al.page.goto(private_server.public_url)
    al.choose("Master Word …")
    al.field("Your name").fill("Al")
    al.press("Open the table")
    for key, says in [("guess", "Ask whoever runs it"), ("open sesame", "That was not the key")]:
        expect(al.dialog).to_contain_text(says)
        al.field("API key").fill(key)
        assert key not in al.page.evaluate("JSON.stringify([sessionStorage, localStorage])")
        al.press("Continue")
    al.seated()

    upload(al, "empty.csv", b"")
    expect(al.alert).to_contain_text("The file has no cards.")
    upload(al, "ours.csv", WORDS)
    expect(al.main).to_contain_text("ours.csv: 1 card.")
    expect(al.main.locator(".deck p")).to_have_count(2)
    for name in ("Bo", "Cy"):
        seats.join(private_server, al.code, name)
    al.press("Start the game")
    al.button("Hold to see").hover()
    al.page.mouse.down()
    expect(al.main).to_contain_text("Puffin")
    assert all(each.startswith(private_server.public_url) for each in requests)


def test_a_game_that_the_client_does_not_know_is_played_by_plain_forms(person, private_server):
    bo = person("Bo", DESKTOP)
    others = gather(bo, private_server, "cuckoo", 2, url=private_server.public_url, seconds=3600)
    bo.field("Text").fill("Warm and floury")
    bo.press("Sing")
    for seat in others:
        seat.act("cuckoo.sing", text="La la")
    expect(bo.main).to_contain_text("Warm and floury")
    bo.field("Player…").and_(bo.page.get_by_role("combobox")).select_option(label="Lu")
    bo.audit()
    bo.press("Vote")
    for seat in others:
        seat.act("cuckoo.vote", player="p2")
    bo.sees("The game is over")
    assert others[0].state()["votes"]["p2"] == others[1].id
    nest = others[0].state()["nest"]
    others[0].act("session.rematch")
    expect(bo.button("Go to the lobby")).to_be_visible()
    expect(bo.main.locator(".state")).to_contain_text(nest)
    others[0].act("session.start")
    expect(bo.field("Text")).to_be_visible()
    private_server.skip(3600, others[0])
    expect(bo.main.locator(".news")).to_contain_text("The time ran out.")


def test_it_plays_from_another_origin_and_no_link_can_redirect_it(person, any_server, tmp_path):
    copy = shutil.copytree(ROOT / "server/parlour_server/web", tmp_path / "play")
    shutil.copytree(ROOT / "sdk/js/src", copy / "sdk")
    (copy / "config.js").write_text(f'export const API = "{any_server.url}";')
    with static_host(tmp_path) as origin:
        bo = person("Bo")
        requests = bo.watch_requests()
        guide, *_ = seeking(bo, any_server, url=f"{origin}/play")
        bo.page.goto(f"{origin}/play/?api={origin}&server={origin}#{guide.code}")
        bo.field("Your card").fill("From afar")
        bo.press("Place Clue")
        bo.sees("Waiting for …")
    assert guide.state()["rows"][0]["cards"][0]["text"] == "From afar"
    assert all(each.startswith(any_server.url) for each in requests if "/v1/" in each)


def test_the_api_page_renders_with_nothing_from_outside(person, private_server):
    al = person("Al", DESKTOP)
    requests = al.watch_requests()
    al.page.goto(f"{private_server.public_url}/docs")
    expect(al.page.get_by_text("Create a game session", exact=True)).to_be_visible()
    fetched = [each for each in requests if not each.startswith(("data:", "blob:"))]
    assert all(each.startswith(private_server.public_url) for each in fetched)


def test_a_plugins_lists_have_controls_and_its_nested_state_is_laid_out(person, private_server):
    """The example plugin has neither, so its view is given both on the way to the page."""
    song = {
        "type": "object",
        "properties": {"line": {"type": "string"}, "loud": {"type": "boolean"}},
    }
    fields = {
        "order": {"type": "array", "items": {"enum": ["p1", "p2"]}, "minItems": 2, "maxItems": 2},
        "songs": {"type": "array", "items": {"$ref": "#/$defs/Song"}, "$defs": {"Song": song}},
    }
    offer = {"type": "cuckoo.plan", "fields": fields, "required": [*fields], "needs_step": True}
    state = {"rounds": [{"bids": {"p1": {"cards": [1, 2], "passed": False}}, "winner": "p2"}] * 2}
    bo = person("Bo")
    host, _ = gather(bo, private_server, "cuckoo", 2, url=private_server.public_url, seconds=3600)
    view = host.view() | {"actions": [offer], "state": state, "version": 2**50}
    bo.page.route(f"**/sessions/{host.code}", lambda route: route.fulfill(json=view))
    bo.page.route("**/actions*", lambda route: route.fulfill(json=view))
    bo.page.reload()

    bo.page.get_by_role("combobox", name="Order 1").select_option(label="Bo")
    for number, line in enumerate(["Tra", "La, la"]):
        bo.press("Add to Songs")
        bo.field("Line").nth(number).fill(line)
    bo.field("Loud").last.click()
    outer, inner = (bo.main.get_by_text(name).first.bounding_box() for name in ("Bids", "Cards"))
    assert inner["x"] > outer["x"] and inner["y"] > outer["y"]
    bo.audit()
    bo.press("Remove Songs 1")
    with bo.page.expect_request("**/actions*") as sent:
        bo.press("Plan")
    songs = [{"line": "La, la", "loud": True}]
    assert sent.value.post_data_json == {
        "type": "cuckoo.plan",
        "order": ["p2", "p1"],
        "songs": songs,
    }
