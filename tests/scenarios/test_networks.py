import socket
import time
from functools import partial

from tests.support.playing import at_once, next_view, play_muse, tiger
from tests.support.seats import create, ok, refused, table

ORIGIN = {"Origin": "https://frontend.example"}


def test_a_frontend_on_another_origin_can_send_its_headers_and_read_errors(any_server):
    host, http = create(any_server, "muse"), any_server.http
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization,content-type,idempotency-key",
    }
    preflight = http.options(f"{host.path}/actions", headers=ORIGIN | asking)
    assert preflight.is_success
    assert "POST" in preflight.headers["access-control-allow-methods"]
    for header in ("authorization", "idempotency-key"):
        assert header in preflight.headers["access-control-allow-headers"].lower()

    with http.stream("GET", f"{host.path}/events", headers=ORIGIN | host.auth) as stream:
        pass
    errors = [http.get(path, headers=ORIGIN) for path in (host.path, "/nowhere", "/v1/sessions")]
    assert [error.status_code for error in errors] == [401, 404, 405]
    for response in (stream, *errors):
        assert response.headers["access-control-allow-origin"] == "*"
        assert "retry-after" in response.headers["access-control-expose-headers"].lower()


def test_a_stream_asks_proxies_not_to_buffer_it(any_server):
    host = create(any_server, "muse")
    with any_server.http.stream("GET", f"{host.path}/events", headers=host.auth) as response:
        assert response.headers["x-accel-buffering"] == "no"
        assert "no-transform" in response.headers["cache-control"]


def test_long_polling_serves_the_same_views_as_the_stream(replicas):
    _, bo, cy = tiger(replicas[0], 3)
    watcher = cy.via(replicas[1])
    with watcher.stream() as events:
        version = next_view(events)["version"]

        def move_later():
            time.sleep(0.2)
            bo.act("master_word.clue", text="Big")

        polled, _ = at_once([partial(watcher.get, after=version, wait=30), move_later])
        assert ok(polled) | {"now": None} == next_view(events) | {"now": None}
    assert ok(polled)["version"] > version


def test_a_long_poll_gives_the_current_view_when_nothing_happens(server):
    host = create(server, "muse")
    version = host.view()["version"]
    assert ok(host.get(after=version, wait=0.1))["version"] == version
    assert refused(host.get(after=version, wait=31), 400)["field"] == "wait"


def test_a_version_that_was_never_given_out_changes_nothing(server):
    host = create(server, "muse")
    version = host.view()["version"]
    time.sleep(0.05)  # Versions follow the clock, and by now this one could have been lost.
    assert ok(host.get(after=version + 1, wait=0.1))["version"] == version
    with host.stream(**{"Last-Event-ID": str(version + 1)}) as events:
        assert next_view(events)["version"] == version


def test_a_long_poll_sees_the_timer(server):
    _, bo, _ = tiger(server, 3, seconds=1, grace_seconds=0)
    view = bo.seat["view"]
    while view["state"] is None or view["state"]["phase"] != "guide":
        version, view = view["version"], ok(bo.get(after=view["version"], wait=30))
        assert view["version"] > version


def test_a_stream_never_goes_backwards_under_a_flood(replicas):
    guide, *seekers = tiger(replicas[0], 5)

    def chatter(seat):
        return [seat.act("session.say", text=str(n))["version"] for n in range(15)]

    with guide.via(replicas[1]).stream() as events:
        said = at_once(partial(chatter, s.via(replicas[n % 2])) for n, s in enumerate(seekers))
        last, versions, messages = max(map(max, said)), [0], []
        while versions[-1] < last or len(messages) < 60:
            name, data, _ = next(events)
            versions.append(data["version"]) if name == "view" else messages.append(data["id"])
    assert versions == sorted(set(versions))
    assert messages == sorted(set(messages))


def test_a_reader_that_never_reads_is_not_queued_for_and_holds_nobody_up(server):
    seats = table(server, "muse", 4, target=12)
    final = play_muse(seats, "over")
    host, changes = seats[0], 150
    with socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        stalled.connect(("127.0.0.1", server.port))
        stalled.settimeout(30)
        request = f"GET {host.path}/events?token={host.stream_token} HTTP/1.1\r\nHost: x\r\n\r\n"
        stalled.sendall(request.encode())
        with seats[1].stream() as healthy:
            for _ in range(changes):
                final = host.act("session.say", text="Hello")
                next_view(healthy, lambda view, final=final: view["version"] == final["version"])
        received, last = bytearray(), b'"version":%d,' % final["version"]
        while last not in received[-200_000:]:
            received += stalled.recv(65536)
    # What the kernel's buffers could not hold was skipped, though no message was.
    assert received.count(b"event: view") < changes
    assert received.count(b"event: message") == changes


def test_an_idle_stream_has_a_heartbeat(any_server):
    host = create(any_server, "muse")
    with any_server.http.stream("GET", f"{host.path}/events", headers=host.auth) as response:
        assert next(line for line in response.iter_lines() if line.startswith(":"))
