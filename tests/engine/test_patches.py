"""A patched view is always the real one. The patches are applied by another's library."""

import copy
import json
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from random import Random

import hypothesis
import jsonpatch
import msgspec
import pytest
from hypothesis import strategies as st

from parlour_sdk._transport import patches as sdk_patches
from parlour_server.background import run_now
from parlour_server.clock import ManualClock
from parlour_server.engine.callers import Caller
from parlour_server.engine.engine import Engine
from parlour_server.engine.rendering import patches
from parlour_server.engine.rendering.cache import Pieces, ViewCache
from parlour_server.engine.rendering.renderer import Renderer
from parlour_server.engine.streaming.events import EventCursor
from parlour_server.rules import Refusal
from parlour_server.sessions.actions import JoinRequest, SessionStart
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.views.views import view_of
from parlour_server.store.memory import MemoryStore
from parlour_server.testing.schemas import take_up

CATALOG = Catalog.installed()
NOW = datetime(2030, 1, 1, tzinfo=UTC)
# Few values, some long enough to be copied, so that documents have much in common.
LEAVES = st.sampled_from(
    [None, True, 1, 1.0, 0, False, "", "é\n", "a" * 130, "b" * 130, ["c" * 130]]
)
KEYS = st.sampled_from(["", "a", "a/b", "~", "~1", "0", '"'])
VALUES = st.recursive(
    LEAVES, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=3)
)


def exactly(document):
    """In Python, 1 == 1.0 == True."""
    return json.dumps(document, sort_keys=True)


def patched(document, patch):
    ours = copy.deepcopy(document)
    sdk_patches.apply(ours, msgspec.json.decode(patch, type=list[sdk_patches.Operation]))
    theirs = jsonpatch.apply_patch(document, json.loads(patch))
    assert exactly(ours) == exactly(theirs)
    return theirs


def edited(value, chance, spare):
    """Some parts replaced, put in or taken out, at any depth."""
    if chance.random() < 0.15:
        return chance.choice(spare)
    if isinstance(value, dict):
        fields = {k: edited(v, chance, spare) for k, v in value.items() if chance.random() < 0.9}
        return fields | ({"new": chance.choice(spare)} if chance.random() < 0.2 else {})
    if isinstance(value, list):
        items = [edited(item, chance, spare) for item in value if chance.random() < 0.85]
        while chance.random() < 0.3:
            items.insert(chance.randint(0, len(items)), chance.choice([*spare, *value]))
        return items
    return value


@hypothesis.settings(max_examples=100, derandomize=True, deadline=None, database=None)
@hypothesis.given(st.lists(VALUES, min_size=1, max_size=4), st.integers(0, 2**32))
def test_a_patch_turns_any_document_into_any_other(values, seed):
    chance, old = Random(seed), {"list": values, "first": values[0]}
    for _ in range(10):
        new = {key: edited(value, chance, [*values, values]) for key, value in old.items()}
        patch = b"[%b]" % b",".join(patches.between(*map(msgspec.json.encode, (old, new))))
        assert exactly(patched(json.loads(json.dumps(old)), patch)) == exactly(new)
        old = new


def test_a_value_that_comes_back_is_copied_even_from_a_long_list():
    """Late in a long game of Muse, most pictures have been seen in an earlier turn."""
    old = {"turns": [f"{number:0130}" for number in range(1000)]}
    new = old | {"best": old["turns"][3]}
    (only,) = patches.between(*map(msgspec.json.encode, (old, new)))
    assert json.loads(only)["op"] == "copy"
    assert patched(old, b"[%b]" % only) == new


def test_readers_whose_views_differ_only_in_a_secret_of_the_same_length_each_get_their_own():
    cache = ViewCache()

    def pieces(secret):
        return Pieces(b'{"step":1}', b'{"state":{"secret":%d}}' % secret, b"{}", b"{}")

    for secret in range(100, 200):
        patch = cache.patch(pieces(999), pieces(secret), NOW)
        assert patched({"state": {"secret": 999}}, patch)["state"] == {"secret": secret}


def test_members_share_the_bytes_of_a_state_only_if_they_see_the_same():
    engine = Engine(MemoryStore(clock := ManualClock(NOW)), CATALOG, clock)
    request = msgspec.convert({"game": "master_word", "name": "Al"}, CATALOG.create)
    host = run_now(engine.create(request, None))
    code, render = host.session.data.code, Renderer(CATALOG, "")
    for name in ("Bo", "Cy", "Di"):
        run_now(engine.join(code, JoinRequest(name=name, spectator=name == "Di"), None))
    session, _ = run_now(engine.act(code, Caller(host.tokens.token), SessionStart()))
    states = {member.id: render.pieces(session, member).state for member in session.data.members}
    guides, (first, *others) = states.pop(session.state.guide), states.values()
    assert len(others) == 2 and all(state is first for state in others)
    assert json.loads(guides)["state"]["word"] and not json.loads(first)["state"]["word"]


@pytest.mark.parametrize(
    ("game", "seed"), [(g, n) for g in ("muse", "master_word") for n in (1, 2)]
)
def test_every_readers_patched_view_is_the_real_one_whatever_anybody_does(game, seed):
    chance, clock = Random(seed), ManualClock(NOW)
    engine = Engine(MemoryStore(clock), CATALOG, clock)
    readers, views, seen = {}, {}, set()

    def admit(admission):
        render = Renderer(CATALOG, f"https://{chance.choice('ab')}.example")
        cursor = EventCursor(engine.store, render, admission.member, 0, patch=True)
        readers[admission.member.id] = Caller(admission.tokens.token), render, cursor
        return admission.session.data.code

    request = {"game": game, "name": "Al", "options": {"seed": seed}}
    code = admit(run_now(engine.create(msgspec.convert(request, CATALOG.create), None)))
    for number in range(250):
        clock.advance(timedelta(seconds=chance.choice([0, 1, 1, 20])))
        session = run_now(engine.read(code))
        for member in session.data.present:
            _, render, cursor = readers[member.id]
            if number % 3 == 0:
                cursor.shrink()
            # Some readers fall behind.
            if chance.random() < 0.7 and not cursor.has_reached(session.data.version):
                while not cursor.has_reached(session.data.version):
                    for name, _, data in run_now(cursor.next_events(session)):
                        if name == "view":
                            assert member.id not in views
                            views[member.id] = json.loads(data)
                        elif name == "patch":
                            views[member.id] = patched(views[member.id], data)
                            seen |= {each["op"] for each in json.loads(data)}
                real = json.loads(render.view(session, member))
                assert exactly(views[member.id]) == exactly(real)
        with suppress(Refusal):
            if len(session.data.present) < 7 and chance.random() < 0.5:
                kind = chance.choice([{}, {}, {}, {"spectator": True}, {"screen": True}])
                admit(run_now(engine.join(code, JoinRequest(name=f"N{number}", **kind), None)))
                continue
            offers = [(m, o) for m in session.data.present for o in offers_of(session, m)]
            weights = [weight(offer.type, len(session.data.present)) for _, offer in offers]
            ((member, offer),) = chance.choices(offers, weights)
            body = take_up(offer, chance, ()) | (
                {"options": {}} if "options" in offer.fields else {}
            )
            run_now(engine.act(code, readers[member.id][0], msgspec.convert(body, CATALOG.action)))
    assert session.data.game_number > 1 and seen >= {"add", "remove", "replace"}


def weight(action_type, members):
    if action_type == "session.add_bot":  # Every member here has a token, and a reader.
        return 0
    if action_type in ("session.leave", "session.kick") and members < 6:
        return 0
    return 0.03 if action_type.startswith("session.") and action_type != "session.start" else 1


def offers_of(session, member):
    return view_of(session, CATALOG, member, "").actions
