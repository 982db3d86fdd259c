"""The alert rules and the dashboard, on a real Prometheus that scrapes a real server."""

import json
import re
import socket
import time
from contextlib import ExitStack

import pytest
import yaml

from tests.deploy.prometheus import RULES, Prometheus, program
from tests.operations.test_overload import STUCK
from tests.support.processes import RedisServer, Server, free_port, wait_for
from tests.support.programs import run
from tests.support.receiver import Receiver, managed_table
from tests.support.seats import create, ok, refused

pytestmark = pytest.mark.slow

GROUPS = yaml.safe_load(RULES.read_text())["groups"]
ALERTS = {rule["alert"]: rule for group in GROUPS for rule in group["rules"]}
DASHBOARD = json.loads(RULES.with_name("dashboard.json").read_text())
TARGETS = [target for panel in DASHBOARD["panels"] for target in panel.get("targets", [])]
STUCK_ON_REDIS = STUCK.replace("Sqlite", "Redis").replace("sqlite", "redis")

GROUPING = r"\b(?:by|without|on|ignoring) \(([^)]*)\)"
# A name that no bracket follows, so not a function's, with its matchers.
SELECTOR = r"(?<![\w.])(?!(?:and|or|unless)\b)[a-z_]\w*\b(?!\s*\()(?:\{[^}]*\})?"


def provoke_overload(server):
    (stuck := server.directory / "stuck").touch()
    server.http.get("/healthz")  # Uses up the batch.
    with socket.create_connection(("127.0.0.1", server.port)) as waiting:
        waiting.sendall(b"GET /v1/games HTTP/1.1\r\nHost: parlour\r\n\r\n")
        server.http.get("/healthz")
        time.sleep(0.25)
        refused(server.http.get("/v1/games"), 503, "overloaded")
        stuck.unlink()
        assert waiting.recv(1)


@pytest.fixture(scope="module")
def prometheus():
    """It has seen all that the queries ask about, since a counter appears only once it counts."""
    with ExitStack() as stack:
        keep, port = stack.enter_context, free_port()
        prometheus = keep(Prometheus(port).start(wait=False))
        redis = keep(RedisServer("--maxmemory", "100mb"))
        receiver = keep(Receiver(lambda post: 500))
        flags = ["--redis", redis.url, "--metrics-port", port, "--max-wait-ms", 200]
        flags += ["--address-table-joins", 1, *receiver.flags]
        flags += ["--bot-player", "math:sqrt"]  # A player that fails on every view.
        server = keep(Server(*flags, rate_limits=True).patched(STUCK_ON_REDIS))

        managed_table(server)
        host = create(server, "master_word", options={"first_card": 1})
        ok(server.http.post(f"{host.path}/players", json={"name": "Bo"}), 201)
        refused(server.http.post(f"{host.path}/players", json={"name": "Cy"}), 429)
        host.act("session.add_bot", pause=0)
        host.act("session.start")
        host.act("master_word.begin")
        wait_for(lambda: "session.bot_failed" in host.get("/history").text)
        host.act("session.abort")
        provoke_overload(server)

        prometheus.wait_until_up()
        wait_for(lambda: prometheus.series("count_over_time(parlour_overloaded_total[1m]) > 1"))
        assert prometheus.series('ALERTS{alertstate="firing"}') == []
        with redis.client() as client:
            client.config_set("maxmemory", 1)
        refused(host.send("session.rename", name="Alba"), 503)
        with redis.client() as client:
            client.config_set("maxmemory", "100mb")
            client.config_set("maxmemory-policy", "volatile-lru")
        wait_for(lambda: prometheus.series('parlour_requests_total{operation="act",status="503"}'))
        yield prometheus


def unknown_names(prometheus, query, text=""):
    """The query's selectors that find nothing, and the labels that nothing found has."""
    prometheus.series(query)
    labels = set(re.findall(r"\w+", " ".join(re.findall(GROUPING, query))))
    labels |= set(re.findall(r"\$labels\.(\w+)", text))
    unknown, known = [], set()
    for selector in re.findall(SELECTOR, re.sub(GROUPING, "", query)):
        found = prometheus.series(selector)
        unknown += [] if found else [selector]
        labels |= set(re.findall(r'(\w+)[=!~]+"', selector))
        known = known.union(*found)
    return unknown + sorted(labels - known)


@pytest.mark.parametrize("name", ALERTS)
def test_an_alert_names_only_what_the_server_reports(prometheus, name):
    rule = ALERTS[name]
    assert unknown_names(prometheus, rule["expr"], rule["annotations"]["summary"]) == []


def test_every_panel_has_data_and_a_legend(prometheus):
    variable = DASHBOARD["templating"]["list"][-1]
    metric, label = re.fullmatch(r"label_values\((\w+), (\w+)\)", variable["query"]).groups()
    (job,) = (each[label] for each in prometheus.series(metric))
    for target in TARGETS:
        query = target["expr"].replace("$job", job).replace("$__rate_interval", "1m")
        assert unknown_names(prometheus, query) == [], query
        legend = set(re.findall(r"{{(\w+)}}", target["legendFormat"]))
        found = prometheus.series(query)
        assert found and all(legend <= labels.keys() for labels in found), query


@pytest.mark.parametrize(
    ("query", "unknown"),
    [
        ("absent(parlour_bild_info)", "parlour_bild_info"),
        ("up and rate(parlour_requests[5m])", "parlour_requests"),
        ("sum by (job, code) (parlour_requests_total)", "code"),
        ('parlour_requests_total{code!="200"}', "code"),
        ('parlour_bot_model{state="absent"}', 'parlour_bot_model{state="absent"}'),
    ],
)
def test_a_wrong_name_would_be_noticed(prometheus, query, unknown):
    assert unknown in unknown_names(prometheus, query)


def test_a_redis_that_was_full_and_now_evicts_fires_alerts(prometheus):
    def firing():
        return {each["alertname"] for each in prometheus.series('ALERTS{alertstate="firing"}')}

    wait_for(lambda: firing() == {"ParlourStoreRefusesWrites", "ParlourRedisEvicts"})


def histogram(name, quick_share):
    """60 observations a minute. Those that are not quick take over 5 seconds."""
    shares = {"0.1": quick_share, "5.0": quick_share, "+Inf": 1}
    return {name.replace("LE", f'le="{le}"'): f"0+{60 * share}x60" for le, share in shares.items()}


# An hour of series in promtool's notation, a value a minute. Each trouble replaces some of them.
MOVES = 'parlour_request_seconds_bucket{operation="act",LE}'
LAG = "parlour_loop_lag_seconds_bucket{LE}"
BLIP, STEADY = "0x30 5x30", "0+120x60"
HEALTHY = {
    'up{instance="a"}': "1x60",
    'up{instance="b"}': "1x60",
    'up{instance="not-parlour"}': "0x60",
    'parlour_build_info{instance="a",version="2"}': "1x60",
    'parlour_build_info{instance="b",version="2"}': "_x10 1x50",
    'parlour_build_info{instance="b",version="1"}': "1x9 stale",
    'parlour_requests_total{status="200"}': "0+600x60",
    'parlour_requests_total{status="503"}': BLIP,
    'parlour_overloaded_total{kind="new"}': BLIP,
    'parlour_limited_total{limit="wrong-codes"}': BLIP,
    'parlour_store_errors_total{kind="unavailable"}': BLIP,
    'parlour_store_errors_total{kind="refused"}': "0x60",
    "parlour_redis_fullness": "0.5x60",
    "parlour_redis_evicts": "0x60",
    'parlour_redis_syncs{appendfsync="unknown"}': "0x60",
    'parlour_bot_failures_total{game="muse"}': BLIP,
    'parlour_bot_model{state="missing"}': "0x60",
    'parlour_bot_model{state="off"}': "1x60",
    'parlour_webhooks_total{outcome="delivered"}': "0+10x60",
    'parlour_webhooks_total{outcome="failed"}': BLIP,
    "parlour_webhook_backlog": "20x60",
    **histogram(MOVES, 1),
    **histogram(LAG, 1),
}
TROUBLES = {
    "ParlourDown": {name: "1 stale" for name in HEALTHY if "build_info" in name},
    "ParlourReplicaDown": {
        'up{instance="b"}': "1x9 0x50",
        'parlour_build_info{instance="b",version="2"}': "_",
    },
    "ParlourMixedVersions": {'parlour_build_info{instance="b",version="1"}': "1x60"},
    "ParlourServerErrors": {'parlour_requests_total{status="503"}': STEADY},
    "ParlourOverloaded": {'parlour_overloaded_total{kind="new"}': STEADY},
    "ParlourSlowMoves": histogram(MOVES, 0.9),
    "ParlourLoopLags": histogram(LAG, 0.9),
    "ParlourRateLimited": {'parlour_limited_total{limit="wrong-codes"}': STEADY},
    "ParlourStoreUnavailable": {'parlour_store_errors_total{kind="unavailable"}': STEADY},
    "ParlourStoreRefusesWrites": {'parlour_store_errors_total{kind="refused"}': BLIP},
    "ParlourRedisFilling": {"parlour_redis_fullness": "0.9x60"},
    "ParlourRedisEvicts": {"parlour_redis_evicts": "1x60"},
    "ParlourRedisDoesNotSync": {'parlour_redis_syncs{appendfsync="everysec"}': "0x60"},
    "ParlourBotsFail": {'parlour_bot_failures_total{game="muse"}': STEADY},
    "ParlourBotsLackModel": {'parlour_bot_model{state="missing"}': "1x60"},
    "ParlourWebhooksFail": {'parlour_webhooks_total{outcome="failed"}': STEADY},
    "ParlourWebhookBacklog": {"parlour_webhook_backlog": "0+100x60"},
}


def test_each_trouble_fires_its_own_alert_alone_and_a_blip_fires_none(tmp_path):
    def case(series, alerts):
        fired = 'group by (alertname) (last_over_time(ALERTS{alertstate="firing"}[1h]))'
        expected = [{"labels": f'{{alertname="{name}"}}', "value": 1} for name in alerts]
        return {
            "interval": "1m",
            "input_series": [{"series": name, "values": each} for name, each in series.items()],
            "promql_expr_test": [{"expr": fired, "eval_time": "59m", "exp_samples": expected}],
        }

    cases = [case(HEALTHY, []), *(case(HEALTHY | TROUBLES[name], [name]) for name in ALERTS)]
    (tmp_path / "cases").write_text(json.dumps({"rule_files": [str(RULES)], "tests": cases}))
    run(program("promtool"), "test", "rules", tmp_path / "cases")
