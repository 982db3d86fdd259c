"""`session.add_bot` on a local client, whose clock shows the bots' pace exactly."""

import asyncio
import logging
from datetime import timedelta
from itertools import pairwise

import pytest

from parlour_sdk import AsyncClient, Client, Conflict, Forbidden, NotFound, RuleViolation
from parlour_sdk.bots import practice_player
from parlour_server.games.master_word import MasterWord
from tests.kit.example import cuckoo


@pytest.fixture(autouse=True)
def no_model(monkeypatch):
    monkeypatch.setenv("PARLOUR_BOT_MODEL", "off")


def with_bots(client, game, bots, side=None, pause=0, **options):
    me = client.create(game, "Al", side=side, options=options)
    for _ in range(bots):
        me.add_bot(pause=pause)
    me.start()
    return me


def play_out(me):
    """Gives the last view, and the roles in which the game waited for the person."""
    person, roles = practice_player(1), set()
    while (view := me.view()).status == "playing":
        assert view.your_turn, view
        roles.add(view.you.role)
        me.act(person(view))
    return view, roles


@pytest.mark.parametrize(
    ("game", "side", "bots", "roles"),
    [
        ("master_word", "guide", 2, {"guide"}),
        ("master_word", "seekers", 2, {"seeker"}),
        ("master_word", "seekers", 5, {"seeker"}),
        ("muse", None, 1, {"muse", "artist"}),
        ("muse", "green", 3, {"muse", "artist", "rival"}),
        ("muse", "spectator", 4, set()),
    ],
)
def test_one_person_plays_either_game_in_any_role_and_again(game, side, bots, roles, caplog):
    me = with_bots(Client.local(), game, bots, side, seed=1)
    view, played = play_out(me)
    assert (view.status, played) == ("finished", roles)
    me.rematch()
    me.start()
    assert play_out(me)[0].game_number == 2
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]


def test_the_lobby_says_how_many_bots_it_needs_and_where():
    client = Client.local()
    me = client.create("master_word", "Al")
    assert me.last_view.bots_needed == ("seekers", "seekers")
    assert me.set_side("seekers").bots_needed == ("guide", "seekers")
    assert me.last_view.choices("session.add_bot", "side") == ["guide", "seekers"]
    assert me.add_bot(side="seekers").bots_needed == ("guide",)
    assert me.add_bot(side="seekers").bots_needed == ("guide",)
    view = me.add_bot()
    assert view.bots_needed == () and view.offer("session.start")
    assert [(each.name, each.bot) for each in view.players[:2]] == [("Al", False), ("Bot 1", True)]
    me.add_bot()
    assert me.add_bot().offer("session.add_bot") is None
    with pytest.raises(Conflict, match="full"):
        me.add_bot()


def test_wrong_requests_for_a_bot():
    client = Client.local()
    me = client.create("muse", "Bot 1")
    with pytest.raises(Forbidden):
        client.join(me.code, "Bo").add_bot()
    for fields, code in ({"side": "spectator"}, "no_such_side"), ({"seat": "p2"}, "no_such_member"):
        with pytest.raises(RuleViolation, match=code):
            me.add_bot(**fields)
    assert me.add_bot().players[-1].name == "Bot 2"
    me.start()
    with pytest.raises(Conflict, match="full"):
        me.add_bot()


def test_a_bot_takes_a_vacant_seat_and_sees_only_that_seats_view_and_chat():
    seen = []

    def player(view):
        seen.append(view)
        return {"type": "master_word.clue", "text": "Furry"}

    client = Client.local(bot_player=player)
    guide = client.master_word.create("Al", side="guide", first_card=1)
    bo, cy = (client.master_word.join(guide.code, name) for name in ("Bo", "Cy"))
    tv = client.join(guide.code, "TV", screen=True)
    guide.start()
    guide.begin()
    cy.leave()
    assert guide.view().choices("session.add_bot", "seat") == [cy.id]
    bot = guide.add_bot(seat=cy.id).players[-1]
    added = bo.history()[-1]
    assert (added.type, added.member, added.seat) == ("session.bot_added", bot.id, cy.id)
    bo.say("Try fur", channel="side")
    tv.say("It is a tiger", channel="side")
    client.advance(60)
    assert [card.player for card in guide.view().state.rows[0].cards] == [bot.id] * 2
    assert {(view.you.id, view.state["word"]) for view in seen} == {(bot.id, None)}
    assert [message.text for message in seen[0].chat] == ["Try fur"]
    assert guide.presence().online == [guide.id, bot.id]


def test_a_bot_is_never_host():
    client = Client.local(bot_player=lambda view: {"type": "session.claim_host"})
    me = with_bots(client, "master_word", 2, "seekers")
    assert me.view().host_claim is None and not me.last_view.offer("session.pass_host")
    with pytest.raises(RuleViolation):
        me.pass_host("p2")
    watcher = client.join(me.code, "Bo", spectator=True)
    assert watcher.last_view.offer("session.claim_host"), "no other person could"
    me.leave()
    assert watcher.view().you.host
    watcher.leave()
    assert not any(player.host for player in client.lobby(me.code).players)


def test_bots_do_not_keep_an_abandoned_table_alive():
    client = Client.local()
    me = with_bots(client, "master_word", 2, "seekers", pause=None)
    started = me.last_view
    client.advance((started.expires_at - started.now - timedelta(seconds=1)).total_seconds())
    view = me.view()
    assert view.state["round"] > 1 and view.expires_at == started.expires_at
    client.advance(1)
    with pytest.raises(NotFound):
        me.view()


def test_by_default_people_get_to_see_the_pictures_and_the_reveal():
    client = Client.local()
    me = with_bots(client, "muse", 2, "spectator", pause=None)
    phases = []
    for _ in range(24):
        phases.append(me.view().state["phase"])
        me.say("Chat does not hold a bot up.")
        client.advance(1)
    turn = ["clue"] * 3 + ["guess"] * 8
    assert phases == ["choose_inspiration"] * 3 + turn + ["choose_inspiration"] * 6 + turn[:4]


def test_by_default_bots_beat_a_short_timer():
    client = Client.local()
    me = with_bots(client, "master_word", 5, "guide", pause=None, seconds=5, grace_seconds=0)
    me.act({"type": "master_word.begin"})
    client.advance(5)
    assert [card["kind"] for card in me.view().state["rows"][0]["cards"]] == ["clue"] * 5


def test_a_bot_answers_the_guides_question_out_of_turn():
    me = with_bots(Client.local(), "master_word", 2, "guide")
    me.act({"type": "master_word.begin"})
    card = me.view().state["rows"][0]["cards"][0]["id"]
    me.act({"type": "master_word.ask", "card": card, "text": "Meaning?"})
    assert me.view().state["rows"][0]["cards"][0]["answer"]


def failures(seat):
    return [entry for entry in seat.history() if entry.type == "session.bot_failed"]


@pytest.mark.parametrize(
    ("player", "cause"),
    [
        (lambda view: 1 / 0, "ZeroDivisionError"),
        (lambda view: "Pass", "NotAnAction"),
        (lambda view: None, "no move"),
        (lambda view: {"type": "no.such"}, "invalid_request"),
        (lambda view: {"type": "session.leave"}, "wrong_game"),
        (lambda view: {"type": "session.say", "text": "Again"}, "too many moves"),
    ],
)
def test_no_move_is_made_for_a_failing_bot_and_the_table_is_told_once(player, cause, caplog):
    client = Client.local(bot_player=player)
    me = client.muse.create("Al", age=1, typed_only=True)
    me.add_bot(pause=0)
    inspiration = me.start().hand.inspirations[0]
    me.choose_inspiration(inspiration.id)
    me.clue(inspiration.example)
    started = me.last_view
    client.advance(3600)
    view = me.view()
    assert (view.step, view.state, view.waiting_for) == (started.step, started.state, ["p2"])
    assert view.expires_at == started.expires_at
    (told,) = failures(me)
    assert (told.player, told.member, told.member_name) == (None, "p2", "Bot 1")
    assert told.step == view.step
    assert "will be asked again" in caplog.text and cause in caplog.text


def test_a_failing_bot_is_asked_less_and_less_often_until_it_moves():
    asked = []

    def player(view):
        asked.append(view.now)
        assert len(asked) in (9, 11) or len(asked) > 12
        return practice_player(1)(view)

    client = Client.local(bot_player=player)
    me = client.master_word.create("Al", side="guide", seconds=None)
    bo = client.join(me.code, "Bo")
    me.add_bot(pause=0)
    me.start()
    me.begin()
    for _ in range(250):
        bo.say("Chat does not hurry a bot.")
        client.advance(1)
    waits = [(later - earlier).seconds for earlier, later in pairwise(asked)]
    assert waits == [2, 4, 8, 15, 30, 60, 60, 60, 0, 2]
    assert [card.player for card in me.view().state.rows[0].cards] == ["p3", "p3"]
    assert len(failures(me)) == 2


def test_timers_run_as_usual_while_a_bot_fails():
    client = Client.local(bot_player=lambda view: 1 / 0)
    me = with_bots(client, "master_word", 2, "guide", seconds=90, grace_seconds=0)
    me.act({"type": "master_word.begin"})
    client.advance(89)
    assert me.view().state["rows"][0]["cards"] == []
    client.advance(1)
    assert me.view().state["phase"] == "guide"
    assert [entry.member for entry in failures(me)] == ["p2", "p3"]


def test_the_host_gives_a_failing_bots_seat_to_a_person():
    client = Client.local(bot_player=lambda view: 1 / 0)
    me = client.master_word.create("Al", side="seekers", first_card=1)
    client.join(me.code, "Bo", side="seekers")
    me.add_bot()
    me.start()
    client.advance(10)
    cy = client.master_word.join(me.code, "Cy", spectator=True)
    me.kick(failures(me)[0].member)
    me.seat(cy.id)
    assert cy.begin().state.word == "Tiger"


def test_a_move_on_which_the_game_itself_fails_is_asked_for_again(caplog):
    class Brittle(cuckoo.Cuckoo):
        failures = 0

        def apply(self, *arguments):
            self.failures += 1
            assert self.failures > 1
            return super().apply(*arguments)

    client = Client.local(games=[Brittle()], bot_player="random")
    me = with_bots(client, "cuckoo", 3, "spectator")
    client.advance(2)
    assert me.view().status == "finished"
    assert "The game's own code failed on its move" in caplog.text


def test_a_failure_does_not_reveal_a_turn_that_is_secret(caplog):
    class Secretive(MasterWord):
        def waiting_for(self, view):
            return super().waiting_for(view) if view.word else []

    client = Client.local(games=[Secretive()], bot_player=lambda view: 1 / 0)
    me = with_bots(client, "master_word", 3, "spectator")
    assert "ZeroDivisionError" in caplog.text and failures(me) == []


def test_an_async_player_gets_a_second_try_on_an_async_client():
    async def player(view):
        await asyncio.sleep(0)
        text = f"After: {view.last_error}"[:80] if view.last_error else " "
        return {"type": "master_word.clue", "text": text}

    async def main():
        me = await AsyncClient.local(bot_player=player).master_word.create("Al", first_card=1)
        for _ in range(2):
            await me.add_bot(pause=0)
        await me.start()
        await me.begin()
        return await me.wait_until(lambda view: view.your_turn, timeout=30)

    cards = asyncio.run(main()).state.rows[0].cards
    assert [card.text.startswith("After: ") for card in cards] == [True] * 4
