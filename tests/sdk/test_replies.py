"""What the SDK makes of replies that are refused, lost, strange or from a newer server."""

import pickle
import traceback
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from types import SimpleNamespace

import httpx
import pytest

import parlour_sdk as sdk
from parlour_sdk._transport import connection, io
from tests.sdk import canned
from tests.sdk.canned import TOKEN, Script, ok, problem, stream, view


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The pauses that the client took, on a clock that only they move."""
    taken = []
    clock = SimpleNamespace(sleep=taken.append, monotonic=lambda: sum(taken))
    monkeypatch.setattr(io, "time", clock)
    monkeypatch.setattr(connection, "time", clock)
    return taken


@pytest.mark.parametrize(
    ("status", "code", "kind"),
    [
        (400, "invalid_request", sdk.BadRequest),
        (401, "unauthorized", sdk.Unauthorized),
        (403, "wrong_role", sdk.Forbidden),
        (404, "session_not_found", sdk.NotFound),
        (409, "a_code_from_the_future", sdk.Conflict),
        (409, "stale_step", sdk.StaleStep),
        (413, "too_large", sdk.TooLarge),
        (418, "teapot", sdk.ApiError),
        (422, "no_such_card", sdk.RuleViolation),
        (500, "internal_error", sdk.ApiError),
    ],
)
def test_a_refusal_is_raised_at_once_with_its_code(status, code, kind):
    with pytest.raises(kind) as caught:
        Script(problem(status, code)).seat().start()
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (type(error), error.code, error.status, error.detail) == (kind, code, status, "No.")


def test_every_try_of_an_action_is_the_same_request(pauses):
    faults = [httpx.ReadError("reset"), problem(503, "store_unavailable"), httpx.Response(502)]
    script = Script(*faults, ok(), ok())
    seat = script.seat()
    seat.act({"type": "dominoes.lay"}, step=4)
    seat.act({"type": "dominoes.lay"}, step=4)
    *tries, other = [(r.url, r.content, r.headers["idempotency-key"]) for r in script.requests]
    assert len(tries) == 4 and len(set(tries)) == 1
    assert other[:2] == tries[0][:2] and other[2] != tries[0][2]
    assert 0 < pauses[0] < pauses[1] < pauses[2]


def test_two_clients_do_not_retry_in_unison(pauses):
    for _ in range(2):
        Script(problem(503, "store_unavailable"), ok()).seat().view()
    assert pauses[0] != pauses[1]


@pytest.mark.parametrize("as_date", [False, True])
def test_no_try_comes_before_retry_after(pauses, as_date):
    then = format_datetime(datetime.now(UTC) + timedelta(hours=2), usegmt=True)
    script = Script(
        problem(429, "rate_limited", **{"Retry-After": then if as_date else "7200"}), ok()
    )
    script.seat(retry_for=9000).start()
    assert 7000 < pauses[0] < 7201


def test_a_wait_longer_than_retry_for_is_left_to_the_caller(pauses):
    with pytest.raises(sdk.RateLimited) as caught:
        Script(problem(429, "rate_limited", **{"Retry-After": "600"})).seat().start()
    assert caught.value.retry_after == 600 and not pauses


@pytest.mark.parametrize("header", ["nan", "inf", "-3", "soon"])
def test_a_senseless_retry_after_is_ignored(pauses, header):
    Script(problem(503, "store_unavailable", **{"Retry-After": header}), ok()).seat().start()
    assert 0 < pauses[0] < 1


def test_joining_is_not_retried_past_the_life_of_its_key(pauses):
    client = Script(*[httpx.ReadError("reset")] * 999).client(retry_for=3600)
    with pytest.raises(sdk.ConnectionFailed):
        client.join("CANNED", "Bo")
    assert 60 < sum(pauses) < 120


def test_a_wrong_url_fails_sooner_than_a_restarting_server(pauses):
    refused = [httpx.ConnectError("refused")] * 99
    with pytest.raises(sdk.ConnectionFailed, match=r"Cannot reach http://parlour\.invalid"):
        Script(*refused).client().games()
    assert sum(pauses) <= 2
    with pytest.raises(sdk.ConnectionFailed):
        Script(*refused).seat().view()
    assert sum(pauses) > 20


@pytest.mark.parametrize("first", [[], [httpx.ConnectError("no")], [problem(429, "rate_limited")]])
def test_leaving_with_a_dead_token_is_an_error_if_no_try_can_have_landed(first):
    with pytest.raises(sdk.Unauthorized):
        Script(*first, problem(401, "unauthorized")).seat().leave()


def test_what_a_newer_server_adds_is_put_up_with():
    offer = canned.offer("dominoes.lay", hint="new")
    news = view(version=2, status="paused", weather="fine", actions=[offer], state={"pips": 3})
    message = {
        "id": 5,
        "player": "p1",
        "name": "Al",
        "text": "Hi",
        "channel": "whisper",
        "at": news["now"],
    }
    events = stream(
        ("confetti", 0, {}),
        ("view", 0, news),
        ": heartbeat\n\n",
        ("message", 5, message),
        ("closed", 5, {"reason": "moved_house"}),
    )
    seen = []
    with pytest.raises(sdk.SeatGone) as caught:
        seen.extend(Script(events).seat().events())
    assert (seen[0].status, seen[0].state) == ("paused", {"pips": 3})
    assert seen[0].offer("dominoes.lay") and seen[1].channel == "whisper"
    assert len(seen) == 2 and caught.value.reason == "moved_house"


def test_a_stream_that_reconnects_repeats_nothing_and_never_goes_back():
    said = {
        "id": 7,
        "player": "p1",
        "name": "Al",
        "text": "Hi",
        "channel": "all",
        "at": view()["now"],
    }
    script = Script(
        stream(("view", 0, view(version=5)), ("message", 7, said), 'event: view\ndata: {"co'),
        httpx.ConnectError("refused"),
        problem(503, "store_unavailable"),
        httpx.Response(404, text="no backend"),
        stream(*[("view", 7, view(version=n)) for n in (4, 5, 6)], ("message", 7, said)),
        problem(404, "session_not_found"),
    )
    seen = []
    with pytest.raises(sdk.SeatGone) as caught:
        seen.extend(script.seat().events())
    assert [getattr(event, "version", "said") for event in seen] == [5, "said", 6]
    assert [r.headers.get("last-event-id") for r in script.requests] == [None, *"77777"]
    assert caught.value.reason == "ended"


def test_a_stream_asks_not_to_be_compressed():
    script = Script(stream(("view", 2, view(version=2))))
    next(script.seat().watch())
    assert script.requests[0].headers["accept-encoding"] == "identity"


def test_no_long_poll_lasts_as_long_as_hosts_allow_a_request():
    script = Script(ok(), ok(), ok(version=2), ok(), ok(version=3))
    seat = script.seat()
    assert [seat.view(after=1).version, seat.view(after=1).version] == [1, 2]
    seat.wait_until(lambda view: view.version == 3)
    waits = [float(request.url.params.get("wait", 0)) for request in script.requests]
    assert waits == [25, 5, 25, 0, 25]


def test_a_watch_skips_views_that_the_reply_to_a_move_has_overtaken():
    seat = Script(stream(*[("view", 0, view(version=n)) for n in (1, 2, 3)]), ok(version=3)).seat()
    views = seat.watch()
    assert next(views).version == 1
    seat.start()
    assert next(views).version == 3


@pytest.mark.parametrize("body", [b"<html>", b"{}", b"\xff", b"[" * 100_000])
def test_a_reply_that_is_not_parlours_says_so(body):
    with pytest.raises(sdk.BadResponse, match="Parlour server"):
        Script(httpx.Response(200, content=body)).seat().view()


@pytest.mark.parametrize("base", ["https://x.invalid/a/b", "https://x.invalid/a/b/"])
@pytest.mark.parametrize(
    ("code", "sent"), [(" kq 7", "kq%207"), ("..", "%2E%2E"), ("a/?", "a%2F%3F")]
)
def test_the_base_path_is_kept_and_a_code_stays_in_its_place(base, code, sent):
    script = Script(ok())
    script.client(base).resume(code, TOKEN)
    assert script.requests[0].url.raw_path.decode() == f"/a/b/v1/sessions/{sent}"


@pytest.mark.parametrize("url", ["", "localhost:8000", "ftp://x", "http://x?a=1", "http://a:b@x"])
def test_a_base_url_that_cannot_work_is_refused(url):
    with pytest.raises(ValueError, match="base URL"):
        sdk.Client(url)


@pytest.mark.parametrize(
    "reply", [httpx.ReadError("reset"), httpx.Response(400, text=f"You sent {TOKEN}")]
)
def test_a_failure_does_not_show_the_token(reply):
    with pytest.raises(sdk.ParlourError) as caught:
        Script(reply).seat(retry_for=0).view()
    assert TOKEN not in "".join(traceback.format_exception(caught.value)) + repr(vars(caught.value))


def test_a_mangled_token_is_refused_without_being_quoted():
    with pytest.raises(ValueError, match="token") as caught:
        Script().client().resume("CANNED", f"{TOKEN}\n{TOKEN}")
    assert TOKEN not in str(caught.value)
