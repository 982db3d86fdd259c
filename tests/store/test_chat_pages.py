"""A long chat is read from the store in pages, from any place, with nothing skipped."""

from types import SimpleNamespace

import msgspec
import pytest

from parlour_server.engine.storage.chat_pages import page_after
from parlour_server.sessions import parts
from tests.faults.watching import Watcher, say
from tests.support.processes import wait_for
from tests.support.seats import create

pytestmark = pytest.mark.anyio


def stored(index):
    message = {"id": 10 * (index + 1), "player": "p2", "name": "Bo", "text": "", "channel": "all"}
    readers = ["p2"] if index % 3 == 0 else None
    return {"message": message | {"at": "2026-01-01T00:00:00Z"}, "readers": readers}


@pytest.mark.parametrize(
    ("count", "dropped"), [(0, 0), (4, 0), (5, 0), (50, 0), (51, 0), (1030, 30), (1030, 95)]
)
async def test_pages_are_small_and_hold_each_readable_message_once(count, dropped):
    kept = {parts.message(index): stored(index) for index in range(dropped, count)}
    encoded = {name: msgspec.json.encode(each) for name, each in kept.items()}
    readable = [each["message"]["id"] for each in kept.values() if each["readers"] is None]
    table = SimpleNamespace(
        code="A",
        first_message=0,
        messages_ever=count,
        last_message_id=10 * count,
        version=10 * count + 7,
    )

    async def read(code, names):
        assert len(encoded.keys() & names) <= 51
        return None, [encoded.get(name) for name in names]

    for after in {*range(0, 10 * count, 505), *range(max(10 * count - 60, 0), 10 * count + 8, 5)}:
        ids, place = [], after
        while place < table.version:
            page, reached = await page_after(SimpleNamespace(read=read), table, place)
            assert reached > place
            ids, place = ids + [each.message.id for each in page if each.is_for("p1")], reached
        assert ids == [each for each in readable if each > after]


def test_a_stream_replays_several_pages_and_then_goes_on(server):
    host, texts = create(server, "muse"), [str(number) for number in range(110)]
    for text in texts[:-1]:
        say(host, text)
    with Watcher(host) as watcher:
        view = say(host, texts[-1])
        wait_for(lambda: watcher.last_id == str(view["version"]))
        watcher.reaches(view)
        wait_for(lambda: len(watcher.messages) >= len(texts))
        assert watcher.messages == texts
