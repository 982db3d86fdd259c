"""The flags and variables of `parlour serve`."""

import pytest

from parlour_server.api.limits import rates
from tests.support.processes import Server
from tests.support.seats import create, ok, refused

KEY = {"X-API-Key": "sesame"}
MUSE = {"game": "muse", "name": "Al"}
FORWARDED = {"X-Forwarded-Host": "games.example", "X-Forwarded-Proto": "https"}


@pytest.fixture(scope="module")
def configured():
    environment = {
        "PARLOUR_API_KEY": "sesame",
        "PARLOUR_TRUSTED_PROXIES": "10.0.0.0/8",
        "PARLOUR_PUBLIC_URL": "https://games.example/play/",
        "PARLOUR_CORS_ORIGINS": "https://a.example, https://b.example/",
    }
    with Server(rate_limits=True, environment=environment) as server:
        yield server


def first_image(server, **request):
    return ok(server.http.get("/v1/decks/parlour-masterpieces", **request))["cards"][0]["image"]


def test_without_redis_it_says_that_it_uses_a_file(configured):
    assert "embedded SQLite file" in configured.log
    assert (configured.directory / "parlour-data" / "parlour.sqlite3").exists()


def test_port_and_redis_url_are_honoured(redis_server):
    server = Server(environment={"REDIS_URL": redis_server.url})
    server.command = server.command[: server.command.index("--port")]
    server.environment["PORT"] = str(server.port)
    with server:
        assert redis_server.client().exists(f"parlour:session:{create(server, 'muse').code}")
        assert not (server.directory / "parlour-data").exists()


def test_an_api_key_guards_creation_uploads_and_metrics_only(configured):
    http = configured.http
    for headers in ({}, {"X-API-Key": "wrong"}):
        refused(http.post("/v1/sessions", json=MUSE, headers=headers), 401, "api_key_required")
        refused(http.post("/v1/decks?kind=words", content="A,B", headers=headers), 401)
        refused(http.get("/metrics", headers=headers), 401)
    code = ok(http.post("/v1/sessions", json=MUSE, headers=KEY), 201)["code"]
    ok(http.post(f"/v1/sessions/{code}/players", json={"name": "Bo"}), 201)
    metrics = http.get("/metrics", headers=KEY).text
    assert 'parlour_requests_total{operation="joinSession",status="201"} 1.0' in metrics
    assert code not in metrics
    assert http.get("/metrics", headers={"Authorization": "Bearer sesame"}).is_success
    refused(http.get("/metrics", headers={"Authorization": "Bearer wrong"}), 401)


def test_the_key_lifts_rate_limits_and_an_untrusted_forwarding_header_does_not(configured):
    codes = iter(range(1000))

    def guess(headers):
        path = f"/v1/sessions/A{next(codes)}/lobby"
        return configured.http.get(path, headers=headers).status_code

    forged = [{"X-Forwarded-For": f"2001:db8:{n}::1"} for n in range(rates.WRONG_CODES.most + 1)]
    assert [guess(headers) for headers in forged][-2:] == [404, 429]
    assert guess(KEY) == 404
    assert configured.log.count("a proxy that is not trusted") == 1


def test_a_public_url_may_have_a_path_that_the_proxy_strips_or_not(configured):
    image = first_image(configured)
    assert image.startswith("https://games.example/play/v1/pictures/")
    for prefix in ("https://games.example", "https://games.example/play"):
        assert configured.http.get(image.removeprefix(prefix)).is_success
    assert configured.http.get("/play?join=X").headers["location"] == "/play/?join=X"
    spec = ok(configured.http.get("/play/openapi.json"))
    assert spec["servers"] == [{"url": "https://games.example/play"}]


def test_cors_origins_are_a_list(configured):
    def allowed(origin):
        response = configured.http.get("/v1/games", headers={"Origin": origin})
        return response.headers.get("access-control-allow-origin")

    assert allowed("https://b.example") == "https://b.example"
    assert allowed("https://c.example") is None


def test_forwarding_headers_count_only_from_trusted_proxies_and_loopback_is_one(any_server):
    assert first_image(any_server, headers=FORWARDED).startswith("https://games.example/v1/")
    refused(any_server.http.get("/v1/games", headers={"X-Forwarded-Host": 'x"><b>'}), 400)
    with Server("--trusted-proxies", "none") as direct:
        assert first_image(direct, headers=FORWARDED).startswith(direct.url)


def test_pictures_are_immutable_and_can_be_had_as_png(any_server):
    image = first_image(any_server)
    svg, png = (any_server.http.get(image.removesuffix("svg") + kind) for kind in ("svg", "png"))
    assert "immutable" in svg.headers["cache-control"] == png.headers["cache-control"]
    outdated = any_server.http.get(image.replace(image.split("/")[-2], "0" * 12))
    assert (outdated.content, outdated.headers["cache-control"]) == (svg.content, "no-cache")
    assert (png.headers["content-type"], png.content[:4]) == ("image/png", b"\x89PNG")
