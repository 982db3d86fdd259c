"""What takes minutes or thousands of requests: the engine on a real store, with a moved clock."""

import itertools
import random
from datetime import timedelta
from unittest.mock import AsyncMock

import pytest

from parlour_server.decks.library import library
from parlour_server.decks.options import Label
from parlour_server.engine.callers import Caller
from parlour_server.engine.storage import repository
from parlour_server.engine.storage.chat_pages import messages_after
from parlour_server.rules import Code
from parlour_server.rules.cards import WordCard
from parlour_server.sessions import chat, limits, parts
from parlour_server.sessions.actions import ReclaimRequest, TransferRequest
from parlour_server.sessions.play import transitions
from tests.engine.evening import code_of

KEY = "k" * 32
_NAMES = map("New {}".format, itertools.count())


def test_a_claim_takes_effect_after_a_minute_when_the_host_has_closed_the_tab(run):
    async def test(evening):
        await evening.create("master_word", "Bo", "Cy")
        await evening.act("p1", "session.start")
        await evening.act("p3", "session.claim_host")
        evening.later = timedelta(seconds=30)
        assert await code_of(evening.act("p3", "session.abort")) is Code.not_host
        evening.later = timedelta(seconds=60)
        assert await code_of(evening.act("p1", "session.keep_host")) is Code.not_host
        table = await evening.act("p3", "session.kick", player="p1")
        assert (table.host, table.host_claim) == ("p3", None)

    run(test)


def test_a_key_gives_a_seat_again_for_two_minutes_only(run):
    async def test(evening):
        await evening.create("muse", key="c" * 32)
        first_code, tokens = evening.code, await evening.join("Bo", KEY)
        evening.later = timedelta(seconds=90)
        assert await evening.join("Bo", KEY) == tokens
        evening.later = timedelta(seconds=121)
        assert await code_of(evening.join("Bo", KEY)) is Code.name_taken
        await evening.create("muse", key="c" * 32)
        assert evening.code != first_code

    run(test)


def test_members_are_limited_and_spectators_leave_the_seats_to_players(run):
    async def test(evening):
        await evening.create("muse")
        for number in range(limits.MAX_MEMBERS - 12):
            await evening.join(f"Fan {number}", spectator=True)
        assert await code_of(evening.join("Last", spectator=True)) is Code.full
        assert await code_of(evening.act("p1", "session.set_side", side="spectator")) is Code.full
        assert not is_offered(
            await evening.view("p1"), {"type": "session.set_side", "side": "spectator"}
        )
        for number in range(11):
            await evening.join(f"Player {number}")
        assert await code_of(evening.join("Last")) is Code.full

    run(test)


def test_only_the_newest_messages_and_receipts_are_kept(run, monkeypatch):
    monkeypatch.setattr(chat, "MESSAGES_KEPT", 50)
    monkeypatch.setattr(repository, "RECEIPTS_KEPT", 20)

    async def test(evening):
        await evening.create("muse")
        for number in range(125):
            table = await evening.act("p1", "session.say", text=str(number), key=str(number))
        messages = await messages_after(evening.services.store, table, "p1", 0)
        assert [message.text for message in messages] == [str(n) for n in range(75, 125)]
        assert await evening.stored([parts.message(74), parts.message(75)]) == [False, True]
        remembered = await evening.act("p1", "session.say", text="105", key="105")
        forgotten = await evening.act("p1", "session.say", text="0", key="0")
        assert (remembered.messages_ever, forgotten.messages_ever) == (125, 126)
        pages = [parts.receipt_page(last) for last in (15, 95, 111)]
        assert await evening.stored(pages) == [False, False, True]

    run(test)


def test_the_kept_chat_is_bounded_in_bytes(run):
    async def test(evening):
        await evening.create("muse")
        for number in range(80):
            table = await evening.act("p1", "session.say", text=f"{number:3}" + "🦊" * 997)
        _, stored = await evening.services.store.read(
            evening.code, [*map(parts.message, range(80))]
        )
        assert 0.9 * limits.CHAT_BYTES < sum(map(len, filter(None, stored))) <= limits.CHAT_BYTES
        messages = await messages_after(evening.services.store, table, "p1", 0)
        assert [int(each.text[:3]) for each in messages] == [n for n in range(80) if stored[n]]
        assert stored[-1] and not stored[0]

    run(test)


def test_only_the_newest_records_are_kept_and_no_log_outlives_its_game(run, monkeypatch):
    monkeypatch.setattr(transitions, "RECORDS_KEPT", 2)
    monkeypatch.setattr(repository, "PAGE_LINES", 1)

    async def test(evening):
        await evening.create("master_word", "Bo", "Cy")
        for _ in range(3):
            await evening.lose()
            assert not any(await evening.stored(parts.log(5)))
            await evening.act("p1", "session.rematch")
        assert await evening.stored([parts.record(n) for n in (1, 2, 3)]) == [False, True, True]
        await evening.act("p1", "session.start")
        assert await evening.stored(parts.log(1)) == [True]
        await evening.act("p1", "session.abort")
        assert await evening.stored(parts.log(1)) == [False]

    run(test)


def test_a_player_cannot_grow_a_record_without_end(run, monkeypatch):
    monkeypatch.setattr(transitions, "MAX_ACTIONS_EACH_GAME", 3)

    async def test(evening):
        await evening.create("master_word", "Bo", "Cy")
        await evening.act("p1", "session.start")
        codes = [await code_of(evening.act("p1", "master_word.change_card")) for _ in range(4)]
        assert codes == [None, None, None, Code.too_many_actions]
        offers = {offer.type.partition(".")[0] for offer in (await evening.view("p1")).actions}
        assert offers == {"session"}

    run(test)


def test_a_session_of_a_newer_format_is_left_alone(run, monkeypatch):
    async def test(evening):
        await evening.create("muse")
        monkeypatch.setattr(repository, "FORMAT", 0)
        assert await code_of(evening.act("p1", "session.leave")) is Code.cannot_open

    run(test)


def test_a_deck_of_a_newer_format_is_left_alone(run, monkeypatch):
    async def test(evening):
        decks = evening.engine.library
        deck = await decks.upload("words", [WordCard("Pet", "Cat", ())], Label(), "hash")
        _, pin = await decks.pin(deck.id)
        monkeypatch.setattr(library, "FORMAT", 0)
        assert await code_of(decks.pin(deck.id)) is Code.cannot_open
        assert await code_of(decks.open(pin)) is Code.cannot_open

    run(test)


def session_actions(ids):
    yield from ({"type": f"session.{verb}"} for verb in ("start", "abort", "rematch", "leave"))
    yield from ({"type": f"session.{verb}_host"} for verb in ("claim", "keep"))
    yield {"type": "session.set_options", "options": {}}
    yield from ({"type": "session.set_game", "game": game} for game in ("muse", "master_word"))
    yield from ({"type": "session.say", "text": "Hi", "channel": c} for c in ("all", "side"))
    yield {"type": "session.rename", "name": next(_NAMES)}
    yield {"type": "session.lock", "locked": ids[0] > ids[1] > "p5"}
    yield {"type": "session.mute", "player": ids[0], "muted": ids[0] > ids[1]}
    for side in ("red", "guide", "spectator"):
        yield {"type": "session.set_side", "side": side}
        yield from ({"type": "session.set_side", "side": side, "player": each} for each in ids)
    for each in ids:
        yield from ({"type": f"session.{v}", "player": each} for v in ("kick", "pass_host", "seat"))
        yield {"type": "session.seat", "player": each, "seat": ids[0]}


def is_offered(view, action):
    fields = {name: value for name, value in action.items() if name != "type"}
    if not view.you.host and fields.get("player") == view.you.id:
        del fields["player"]  # Naming oneself is the same as naming nobody.
    return any(
        offer.type == action["type"]
        and set(offer.required) <= set(fields) <= set(offer.fields)
        and all(value in offer.fields[name].get("enum", [value]) for name, value in fields.items())
        for offer in view.actions
    )


@pytest.mark.parametrize("store", ["redis"])
def test_the_sessions_own_offers_are_exact(run):
    async def test(evening):
        chance, accepted = random.Random(1), set()
        await evening.create("master_word", "Bo", "Cy")
        await evening.lose()
        for number in range(2500):
            table = (await evening.engine.read(evening.code)).data
            if len(table.present) < 8 and chance.random() < 0.1:
                kind = chance.choice([{}, {}, {}, {"spectator": True}, {"screen": True}])
                await code_of(evening.join(f"N{number}", **kind))
            anybody = chance.choice(table.present).id
            who = chance.choice([table.host or anybody, anybody])
            ids = chance.sample([member.id for member in table.members] + ["p0"], 2)
            action = chance.choice(list(session_actions(ids)))
            if table.host_claim and chance.random() < 0.3:  # A claim seldom lasts long.
                action = {"type": "session.keep_host"}
            if table.host_claim and chance.random() < 0.2:  # Any other move of the host's ends it.
                action = {"type": "session.keep_host"}
            if action["type"] == "session.leave" and len(table.present) < 3:
                continue
            offered = is_offered(await evening.view(who), action)
            refusal = await code_of(evening.act(who, **action))
            assert offered == (refusal is None), (who, action, refusal, table)
            accepted |= {action["type"]} if offered else set()
        assert accepted == {action["type"] for action in session_actions(["p0", "p1"])}

    run(test)


def test_the_hosts_key_is_refused_if_its_member_came_back_as_it_was_made(run, monkeypatch):
    async def test(evening):
        await evening.create("muse", "Bo")
        with monkeypatch.context() as patch:
            patch.setattr(evening.engine.presence, "online", AsyncMock(return_value=["p1"]))
            host, request = Caller(evening.tokens["p1"]), TransferRequest("p2")
            given = await evening.engine.transfer(evening.code, host, request, None)
        reclaiming = evening.engine.join(evening.code, ReclaimRequest(given.key), None)
        assert await code_of(reclaiming) is Code.transfer_not_found

    run(test)
