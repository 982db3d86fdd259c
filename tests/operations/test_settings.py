"""A wrong setting stops start-up with one line."""

import pytest

from tests.support.processes import BACKEND_KEY, RedisServer, Server
from tests.support.receiver import SECRET

WEBHOOK = ["--backend-key", BACKEND_KEY, "--webhook-secret", SECRET]
WEBHOOK += ["--webhook-url", "http://127.0.0.1:9"]


def complaint(*flags, **options):
    with Server(*flags, **options).start(wait=False) as server:
        assert server.process.wait(60) in (1, 2)
        (line,) = server.log.splitlines()
    assert "hunter2" not in line
    return line


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--redis", "http://:hunter2@127.0.0.1"], "scheme must be"),
        (["--redis", ""], "it is empty"),
        (["--api-key", ""], "it is empty"),
        (["--public-url", "games.example"], "not a URL"),
        (["--cors-origins", "games.example"], "not an origin"),
        (["--cors-origins", "https://games.example/play"], "not an origin"),
        (["--trusted-proxies", "proxy"], "IPv4 or IPv6"),
        (["--trusted-proxies", "10.0.0.1", "--proxy-hops", "1"], "not both"),
        (["--ttl", "0"], "--ttl"),
        (["--log-level", "loud"], "--log-level"),
        (["--decks", "no-such-folder"], "does not exist"),
        (["--data", "log/below-a-file"], "the SQLite file in log/below-a-file"),
        (["--host", "a..b"], "--host a..b"),
        (["--webhook-url", "http://127.0.0.1:9/hunter2"], "--webhook-secret"),
        ([*WEBHOOK, "--webhook-url", "bot.example/hunter2"], "must be a URL"),
        ([*WEBHOOK, "--webhook-secret", "whsec_hunter2!"], "openssl rand"),
        (["--reddis", "redis://127.0.0.1"], "--redis"),
    ],
)
def test_a_bad_flag_is_named(flags, cause):
    assert cause in complaint(*flags)


def test_a_bad_variable_is_named():
    assert "PARLOUR_WORKERS" in complaint(environment={"PARLOUR_WORKERS": "many"})


def test_a_bad_deck_is_named(tmp_path):
    (tmp_path / "birds.json").write_text('[{"hint": "Bird"}, {"hint": "Bird"}]')
    assert "birds.json" in complaint("--decks", tmp_path)


@pytest.mark.parametrize("workers", [1, 2])
def test_a_port_that_is_taken_is_named(any_server, workers):
    line = complaint("--workers", workers, port=any_server.port)
    assert f"--port {any_server.port}: Address already in use" in line


def test_a_redis_that_says_no_is_named(keep):
    host = f"127.0.0.1:{keep(RedisServer('--requirepass', 'hunter2')).port}"
    assert "invalid username-password" in complaint("--redis", f"redis://:hunter22@{host}")
    assert "Authentication" in complaint("--redis", f"redis://{host}")
    assert "out of range" in complaint("--redis", f"redis://:hunter2@{host}/99")


def test_a_misspelt_variable_gets_a_warning(keep):
    environment = {"PARLOUR_REDIS_URL": "redis://:hunter2@127.0.0.1", "PARLOUR_SERVICE_HOST": "x"}
    log = keep(Server(environment=environment)).log
    assert "PARLOUR_REDIS_URL is not a setting, and is ignored. Did you mean PARLOUR_REDIS?" in log
    assert "hunter2" not in log and "SERVICE_HOST" not in log


def test_settings_that_are_seldom_meant_get_a_warning(keep, any_server):
    environment = dict.fromkeys(("PARLOUR_API_KEY", "PARLOUR_REDIS"), "")
    server = Server("--trusted-proxies", "*", "--workers", 2, environment=environment)
    log = keep(server.patched("import sqlite3; sqlite3.sqlite_version_info = 3, 51, 2")).log
    for warning in ("API_KEY is empty", "REDIS is empty", "trusts everybody", "WAL-reset"):
        assert log.count(warning) == 1
        assert warning not in any_server.log
