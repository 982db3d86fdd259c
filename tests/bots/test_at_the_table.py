"""`session.add_bot` on a local client, whose clock shows the bots' pace exactly."""

import asyncio
import logging
from contextlib import nullcontext
from datetime import timedelta
from itertools import pairwise, permutations

import pytest

from parlour_sdk import AsyncClient, Client, Conflict, Forbidden, NotFound, RuleViolation
from parlour_sdk.bots import practice_player
from parlour_server.games.master_word import MasterWord
from tests.bots.tables import master_word, place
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


def test_a_bot_that_never_moves_is_asked_few_times_in_a_managed_sessions_ninety_days():
    asked = []
    backend = Client.local(bot_player=lambda view: asked.append(view.now), backend_key="any")
    me = backend.as_user("u").master_word.create("Al", side="seekers", ttl=90 * 86_400)
    backend.as_user("v").join(me.code, "Bo", side="seekers")
    me.add_bot(pause=0)
    me.start()
    backend.advance(90 * 86_400 - 1)
    assert 89 < len(asked) < 140
    assert (asked[-1] - asked[-2]).days == 1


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


def assert_cannot_start(me, advice):
    view = me.view()
    assert view.cannot_start.code == "bot_cannot_play" and advice in view.cannot_start.detail
    assert not view.offer("session.start") and view.bots_needed == ()
    with pytest.raises(Conflict, match=advice):
        me.start()


def deck_of(client, kind, text):
    return client.upload_deck(text.encode(), kind=kind).id


STRANGE_WORDS = "hint,word\nMineral,Feldspar\nAnimal,Tiger"
BARE_PICTURES = "\n".join(f"https://example.com/IMG_{number}.jpg" for number in range(20))


@pytest.mark.parametrize("order", list(permutations(["bots", "side", "deck"])))
def test_a_practice_guide_is_refused_a_deck_that_it_does_not_know(order):
    client = Client.local()
    me, deck = client.master_word.create("Al"), deck_of(client, "words", STRANGE_WORDS)
    steps = {
        "bots": lambda: (me.add_bot(), me.add_bot()),
        "side": lambda: me.set_side("seekers"),
        "deck": lambda: me.set_options(deck=deck),
    }
    for step in order:
        steps[step]()
    assert_cannot_start(me, "Let a person be the Guide")
    me.set_side("guide")
    assert me.start().status == "playing"


def test_a_rematch_does_not_pass_an_unknown_deck_to_a_practice_guide():
    client = Client.local()
    me = with_bots(client, "master_word", 2, "guide", deck=deck_of(client, "words", STRANGE_WORDS))
    me.act({"type": "master_word.begin"})
    me.act({"type": "master_word.foul", "card": "r1c1"})
    me.rematch()
    assert me.start().you.role == "guide"


def test_a_practice_guide_takes_an_uploaded_deck_of_words_that_it_knows():
    client = Client.local()
    deck = deck_of(client, "words", "hint,word\nanimal,tiger")
    assert with_bots(client, "master_word", 2, "seekers", deck=deck).view().state["round"] == 1


@pytest.mark.parametrize(("hint", "word"), [("Planet", "Quaoar"), ("Company", "Apple")])
def test_a_practice_guide_that_takes_over_a_strange_card_fails_and_scores_nothing(hint, word):
    client = Client.local()
    guide, *seekers = master_word(client, hint, word)
    guide.leave()
    seekers[0].add_bot(pause=0)
    place(seekers, "Is a fruit", "Makes phones")
    assert seekers[0].view().state.rows[0].tokens is None
    assert seekers[0].history()[-1].type == "session.bot_failed"


def test_in_mid_game_only_the_seats_that_a_bot_can_play_are_offered():
    client = Client.local()
    me = client.master_word.create(
        "Al", side="seekers", deck=deck_of(client, "words", STRANGE_WORDS)
    )
    guide, seeker = (client.join(me.code, name) for name in ("Bo", "Cy"))
    me.start()
    guide.leave()
    assert not me.view().offer("session.add_bot")
    seeker.leave()
    assert me.view().choices("session.add_bot", "seat") == [seeker.id]
    with pytest.raises(Conflict, match="bot_cannot_play"):
        me.add_bot(seat=guide.id)
    assert me.add_bot().players[-1].role == "seeker"


def test_practice_bots_are_refused_pictures_with_no_descriptions(tmp_path):
    (folder := tmp_path / "photos").mkdir()
    for number in range(20):
        (folder / f"Trip_{number} (1).svg").write_text(f"<svg><!-- {number} --></svg>")
    client = Client.local(decks=tmp_path)
    me = client.muse.create("Al", deck="photos")
    assert me.last_view.bots_needed == ()
    me.add_bot()
    assert_cannot_start(me, "Describe every picture")
    me.set_options(deck=deck_of(client, "pictures", BARE_PICTURES))
    assert_cannot_start(me, "Describe every picture")
    described = "image,description\n" + BARE_PICTURES.replace(".jpg", ".jpg,A red fox")
    assert me.set_options(deck=deck_of(client, "pictures", described)).offer("session.start")


@pytest.mark.parametrize(
    ("game", "side", "kind", "cards"),
    [("master_word", "seekers", "words", STRANGE_WORDS), ("muse", None, "pictures", BARE_PICTURES)],
    ids=["words", "pictures"],
)
def test_an_operators_own_player_may_play_with_any_deck(game, side, kind, cards):
    client = Client.local(bot_player=lambda view: None)
    me = with_bots(client, game, 2, side, deck=deck_of(client, kind, cards))
    assert me.view().status == "playing"


def test_a_table_with_a_bot_has_typed_clues_only():
    client = Client.local()
    me = client.muse.create("Al", age=1)
    assert me.add_bot().options.typed_only
    with pytest.raises(RuleViolation, match="Remove the bots first"):
        me.set_options(typed_only=False)
    me.set_game("master_word")
    me.set_game("muse")
    me.choose_inspiration(me.start().hand.inspirations[0].id)
    with pytest.raises(RuleViolation, match="typed clues only"):
        me.clue(performed=True)


@pytest.mark.parametrize("typed_only", [True, False])
def test_a_bot_joins_a_running_muse_only_if_its_clues_are_typed(typed_only):
    client = Client.local()
    me = client.muse.create("Al", typed_only=typed_only)
    bo = client.join(me.code, "Bo")
    me.start()
    bo.leave()
    assert bool(me.view().offer("session.add_bot")) == typed_only
    with nullcontext() if typed_only else pytest.raises(Conflict, match="bot_cannot_play"):
        me.add_bot()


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
