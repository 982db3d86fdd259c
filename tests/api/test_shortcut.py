"""Moves and streams go past Litestar, unless their code is spelt with a hyphen."""

import pytest

from tests.support.processes import Server
from tests.support.seats import create

# Browsers heed the first two only in a preflight.
IGNORED = {"access-control-allow-methods", "access-control-allow-headers", "date", "x-request-id"}


@pytest.fixture(scope="module", params=["*", "https://*.a.example"])
def host(request):
    with Server("--cors-origins", request.param) as server:
        yield create(server, "muse")


@pytest.mark.parametrize("origin", [None, "https://www.a.example", "https://b.example"])
@pytest.mark.parametrize("authorised", [True, False])
@pytest.mark.parametrize("route", ["GET events", "POST actions"])
def test_both_ways_give_the_same_answer(host, route, authorised, origin):
    method, name = route.split()
    headers = (host.auth if authorised else {}) | ({"Origin": origin} if origin else {})

    def answer(code):
        request = {"headers": headers, "json": {"type": "session.start"}}
        with host.server.http.stream(method, f"/v1/sessions/{code}/{name}", **request) as response:
            named = [each for each in response.headers.multi_items() if each[0] not in IGNORED]
            return response.status_code, sorted(named), response.is_error and response.read()

    assert answer(f"{host.code[:3]}-{host.code[3:]}") == answer(host.code)
