"""Parlour inside somebody else's application."""

import json
import re
import sys
from pathlib import Path
from urllib.parse import urljoin

import httpx
import pytest
from litestar import Litestar
from litestar.testing import TestClient

from parlour_sdk import Client
from parlour_server import ParlourPlugin, Settings
from tests.project.test_readme import assert_plays_both_games
from tests.support.processes import BACKEND_KEY, Server
from tests.support.receiver import SECRET, Receiver, managed_table
from tests.support.seats import create, ok, refused

ROOT = Path(__file__).parents[2]


class Host(Server):
    def __init__(self, factory, folder=ROOT):
        super().__init__()
        self.command = [sys.executable, "-m", "uvicorn", *factory.split(), "--app-dir", folder]
        self.command += ["--port", self.port]
        self.origin, self.url = self.url, f"{self.url}/play"
        self.http.base_url = self.url


@pytest.fixture(scope="module")
def with_plugin():
    with Host("--factory tests.api.hosts:plugin") as server:
        yield server


@pytest.fixture(scope="module", params=["plugin", "litestar_mount", "fastapi_mount"])
def host(request):
    if request.param == "plugin":
        yield request.getfixturevalue("with_plugin")
        return
    with Host(f"--factory tests.api.hosts:{request.param}") as server:
        yield server
        assert "Traceback" not in server.log, server.log


def test_the_readmes_script_plays_both_games(host):
    assert_plays_both_games(sys.executable, host)


@pytest.mark.slow
def test_a_mount_with_no_lifespan_takes_up_the_webhooks_that_were_left():
    with Receiver(lambda post: 500) as receiver:
        host = Host("--factory tests.api.hosts:webhooks_mount")
        settings = {"backend_key": BACKEND_KEY, "webhook_secret": SECRET}
        host.environment = {"SETTINGS": json.dumps(settings | {"webhook_url": receiver.url})}
        with host:
            (al,) = managed_table(host)
            host.kill()
            receiver.answer = lambda post: 204
            host.start()
            receiver.gets(al.code, ok(al.get("/history"))["entries"])


def test_streams_work_and_pictures_are_where_views_say(host):
    with Client(host.url) as client:
        al = client.muse.create("Al", age=5)
        views = al.watch()
        next(views)
        client.join(al.code, "Bo")
        al.start()
        image = next(view for view in views if view.state).state.masterpiece.image
    assert image.startswith(f"{host.url}/v1/pictures/")
    assert httpx.get(image).headers["content-type"] == "image/svg+xml"


@pytest.mark.parametrize("path", ["", "/", "/docs", "/docs/"])
def test_pages_find_all_their_files(host, path):
    page = host.http.get(host.url + path, follow_redirects=True)
    links = re.findall(r'(?:src|href)="(?!data:)([^"]+)"', page.text)
    assert len(links) >= 3
    for link in (*links, "config.js"):
        file = host.http.get(urljoin(str(page.url), link)).raise_for_status()
        known = {"If-None-Match": "W/" + file.headers["etag"]}
        assert host.http.get(file.url, headers=known).status_code == 304


def test_the_document_says_where_the_api_is(host):
    assert ok(host.http.get("/openapi.json"))["servers"] == [{"url": "/play"}]


def test_the_hosts_routes_errors_and_process_are_left_alone(host):
    create(host, "muse")
    mine = host.http.get(f"{host.origin}/mine", headers={"Origin": "https://a.example"})
    state = ok(mine)
    assert state["sigterm"].startswith("uvicorn")
    assert state["frozen"] < 1000 and state["threshold"] <= 2000
    assert not any(module.startswith("parlour") for module in state["handlers"])
    assert not {"x-request-id", "access-control-allow-origin"} & set(mine.headers)
    assert "problem" not in host.http.get(f"{host.origin}/other").headers["content-type"]
    refused(host.http.get("/v1/sessions/NOBODY/lobby"), 404, "session_not_found")


def test_the_hosts_guard_stops_moves_and_streams_with_its_own_answer(with_plugin):
    al = create(with_plugin, "muse")
    before = al.view()["version"]
    for method, route in (("POST", "actions"), ("GET", "events")):
        request = {"url": f"{al.path}/{route}", "json": {"type": "session.say", "text": "Hi"}}
        stranger, banned = (
            with_plugin.http.request(method, headers=al.auth | {"X-Visitor": who}, **request)
            for who in ("stranger", "banned")
        )
        assert refused(stranger, 403)["detail"] == "Members only"
        assert (banned.status_code, banned.text) == (451, "Go away")
    assert al.view()["version"] == before


def test_the_hosts_own_openapi_document_is_unchanged(with_plugin):
    assert list(ok(with_plugin.http.get(f"{with_plugin.origin}/schema/openapi.json"))["paths"]) == [
        "/mine"
    ]


def test_one_application_can_be_started_twice_and_hold_two_parlours(tmp_path):
    plugins = [ParlourPlugin(Settings(data=tmp_path / name), f"/{name}") for name in "ab"]
    app = Litestar(plugins=plugins, logging_config=None)
    with TestClient(app) as http:
        code = ok(http.post("/a/v1/sessions", json={"game": "muse", "name": "Al"}), 201)["code"]
    with TestClient(app) as http:
        found = [http.get(f"/{name}/v1/sessions/{code}/lobby").status_code for name in "ab"]
    assert found == [200, 404]


@pytest.mark.parametrize("number", [0, 1])
def test_the_manuals_examples_serve(tmp_path, number):
    page = (ROOT / "docs" / "server/embedding.md").read_text("utf-8")
    (tmp_path / "app.py").write_text(re.findall(r"```python\n(.*?)```", page, re.S)[number])
    with Host("app:app", tmp_path) as server:
        assert create(server, "muse").view()["status"] == "lobby"
