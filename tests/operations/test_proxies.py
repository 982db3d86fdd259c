"""Whose address a request counts against. Here an address may join only once."""

import sys

import httpx
import pytest

from tests.operations.nginx import Nginx
from tests.support.processes import Server
from tests.support.seats import create


def joins(server, http, *chains):
    path = f"{create(server, 'muse').path}/players"
    return [
        http.post(path, json={"name": f"P{n}"}, headers={"X-Forwarded-For": chain}).status_code
        for n, chain in enumerate(chains)
    ]


def test_proxy_hops_count_from_the_right_and_a_short_chain_is_logged(keep):
    server = keep(Server("--proxy-hops", 2, "--address-table-joins", 1, rate_limits=True))
    chains = "192.0.2.1, 10.0.0.1", "192.0.2.2, 10.0.0.1", "192.0.2.3, 192.0.2.1:4000, 10.0.0.2"
    assert joins(server, server.http, *chains) == [201, 201, 429]
    assert "not trusted" not in server.log
    assert joins(server, server.http, "192.0.2.4", "192.0.2.5") == [201, 429]
    assert server.log.count("not trusted") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has more loopback addresses.")
def test_the_documented_nginx_passes_on_the_true_address_with_no_flag(keep):
    server = keep(Server("--address-table-joins", 1, rate_limits=True))
    nginx, path = keep(Nginx(server, server)), f"{create(server, 'muse').path}/players"

    def join(address, claimed):
        transport = httpx.HTTPTransport(local_address=address)
        with httpx.Client(base_url=nginx.url, transport=transport, trust_env=False) as http:
            headers = {"X-Forwarded-For": claimed}
            return http.post(path, json={"name": claimed}, headers=headers).status_code

    assert join("127.0.0.1", "192.0.2.1") == join("127.0.0.2", "192.0.2.2") == 201
    assert join("127.0.0.1", "192.0.2.3") == join("127.0.0.2", "192.0.2.4") == 429
