"""The history is bounded, and a move writes and reads no more for it late than early."""

from datetime import timedelta

import msgspec
import pytest

from parlour_server.background import run_now
from parlour_server.clock import ManualClock
from parlour_server.engine.callers import Caller
from parlour_server.engine.engine import Engine
from parlour_server.engine.rendering.renderer import Renderer
from parlour_server.engine.storage import history_pages
from parlour_server.engine.streaming.events import EventCursor
from parlour_server.games.muse import Muse
from parlour_server.sessions import parts
from parlour_server.sessions.actions import JoinRequest, SessionRename, SessionSay, SessionStart
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.limits import ENTRIES_KEPT
from parlour_server.store.memory import MemoryStore
from parlour_server.testing.shelf import START
from tests.kit.example import cuckoo


class EngineTable:
    """One session on a memory store. `session` is the newest that was committed."""

    def __init__(self, game, **options):
        self.clock, self._callers = ManualClock(START), {}
        self.engine = Engine(MemoryStore(self.clock), Catalog([game]), self.clock)
        self.engine.subscribe(lambda session: setattr(self, "session", session))
        self._creation = {"game": game.id, "name": "Host", "options": options}

    def join(self):
        if self._callers:
            request = JoinRequest(name=f"Guest {len(self._callers)}")
            joining = self.engine.join(self.session.data.code, request, None)
        else:
            request = msgspec.convert(self._creation, self.engine.catalog.create)
            joining = self.engine.create(request, None)
        _, member, tokens = run_now(joining)
        self._callers[member.id] = Caller(tokens.token)
        return member.id

    def act(self, player, action):
        run_now(self.engine.act(self.session.data.code, self._callers[player], action))

    def wait(self, time):
        self.clock.advance(time)
        run_now(self.engine.read(self.session.data.code))


@pytest.fixture
def table():
    table = EngineTable(Muse())
    table.join()
    return table


def rename(table, numbers):
    for number in numbers:
        table.act("p1", SessionRename(str(number)))


def entries(table, after=0):
    found = run_now(history_pages.entries_after(table.engine.store, table.session.data, after))
    return [msgspec.json.decode(entry) for entry in found.entries]


def cursor_at(table, position):
    renderer, member = Renderer(table.engine.catalog, ""), table.session.data.members[0]
    return EventCursor(table.engine.store, renderer, member, position, patch=False)


def drained(table, cursor):
    while not cursor.has_reached(table.session.data.version):
        yield from run_now(cursor.next_events(table.session))


def test_the_oldest_entries_leave_the_store_and_a_change_stays_small(table):
    pages, largest = set(), 0
    for number in range(ENTRIES_KEPT + 200):
        rename(table, [number])
        pages |= {name for name in table.session.put if name.startswith("history:")}
        largest = max(largest, len(table.session.data.recent_entries))
    names = [entry["name"] for entry in entries(table)]
    assert ENTRIES_KEPT <= len(names) <= ENTRIES_KEPT + 2 * history_pages.PAGE_ENTRIES
    assert names == [str(number) for number in range(ENTRIES_KEPT + 200)][-len(names) :]
    assert largest == history_pages.PAGE_ENTRIES
    stored = run_now(table.engine.store.read(table.session.data.code, list(pages))).values
    assert sum(map(bool, stored)) == len(table.session.data.entry_pages) < len(pages)


def test_a_reader_who_keeps_up_never_reads_the_store(table):
    cursor = cursor_at(table, 0)
    list(drained(table, cursor))
    cursor._store = None
    for number in range(3 * history_pages.PAGE_ENTRIES):
        rename(table, [number])
        assert [name for name, _, _ in drained(table, cursor)] == ["happened", "view"]


def test_a_reader_goes_on_from_any_place_in_pages_of_chat_and_history(table):
    everything = [entries(table)[0]["id"]]
    for number in range(260):
        # Long runs of each, and then both mixed.
        talks = 90 <= number < 160 or (number >= 160 and number % 3 == 0)
        table.act("p1", SessionSay("Hi") if talks else SessionRename(str(number)))
        everything.append(table.session.data.version)
    for done, place in list(enumerate([0, *everything]))[::7]:
        events = drained(table, cursor_at(table, place))
        sent = [msgspec.json.decode(json)["id"] for name, _, json in events if name != "view"]
        assert sent == everything[done:]


def test_a_message_and_an_entry_of_one_change_have_ids_of_their_own(table):
    table.join()
    table.act("p2", msgspec.convert({"type": "session.claim_host"}, table.engine.catalog.action))
    table.act("p1", SessionSay("Still here"))
    kept, data = entries(table)[-1], table.session.data
    assert kept["type"] == "session.host_kept"
    assert data.last_message_id < kept["id"] == data.version


def test_a_damaged_page_costs_only_its_own_entries(table):
    rename(table, range(40))
    whole = entries(table)
    session = table.session.copy(table.clock.now())
    session.put[parts.entry_page(session.data.entry_pages[0])] = b"\xff"
    assert run_now(table.engine.repository.commit(session))
    assert entries(table) == whole[history_pages.PAGE_ENTRIES :]


def test_thousands_of_timeouts_in_one_change_stay_within_the_bound():
    class Ticking(cuckoo.Cuckoo):
        def expire(self, state, ctx):
            return msgspec.structs.replace(state, deadline=ctx.now + timedelta(seconds=1))

    table = EngineTable(Ticking(), seconds=1)
    host, *_ = [table.join() for _ in range(3)]
    table.act(host, SessionStart())
    table.wait(timedelta(seconds=3000))
    found = entries(table)
    assert ENTRIES_KEPT <= len(found) <= ENTRIES_KEPT + 2 * history_pages.PAGE_ENTRIES
    assert len(table.session.data.recent_entries) < 2 * history_pages.PAGE_ENTRIES
    assert found[-1]["id"] == table.session.data.version
