"""`play()`: a whole game in one call, with players that behave and players that do not."""

import asyncio
import gc
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import numpy
import pandas
import pytest
from msgspec.structs import replace

from parlour_sdk import ApiError, BadRequest, Client, Conflict, MuseView, NotFound
from parlour_sdk.bots import play, play_async, practice_player, random_player
from parlour_server.sessions.model import Session
from tests.kit.example import cuckoo


def table(make=random_player, size=4, first=None):
    players = [make(seed) for seed in range(size)]
    return [first, *players[1:]] if first else players


def story(outcome):
    """All that does not depend on the time or the place."""
    moves = [(each.player, each.action) for each in outcome.record.actions]
    return outcome.attempts, moves, outcome.record.dealt, outcome.row()


@pytest.mark.parametrize("make", [random_player, practice_player])
@pytest.mark.parametrize(("game", "size"), [("muse", 2), ("muse", 6), ("master_word", 4)])
def test_the_same_seeds_give_the_same_game_here_and_on_a_server(remote, game, size, make):
    options = {"target": 2} if game == "muse" else {}
    first, *others = (
        story(play(game, table(make, size), seed=7, options=options, client=client))
        for client in (None, None, Client.local(), remote)
    )
    assert others == [first] * 3
    assert story(play(game, table(make, size), seed=8, options=options)) != first


def test_the_async_twin_plays_the_same_games_side_by_side(async_client):
    def awaited(seed):
        player = random_player(seed)

        async def think(view):
            return player(view)

        return think if seed % 2 else player

    async def games():
        async with async_client() as client:
            each = (
                play_async("master_word", table(awaited), seed=n, client=client) for n in (1, 2)
            )
            return await asyncio.gather(*each)

    expected = [story(play("master_word", table(), seed=n)) for n in (1, 2)]
    assert [story(outcome) for outcome in asyncio.run(games())] == expected


def test_one_call_for_each_decision_and_team_mates_take_turns():
    outcome = play("muse", table(practice_player, 8), seed=1)
    assert [each.player for each in outcome.attempts] == [who for who, _ in story(outcome)[1]]
    assert all(player.attempts for player in outcome.players)


def test_the_outcome_says_who_was_what_and_who_won():
    players = dict(zip(("Al", "Bo", "Cy"), table(practice_player, 3), strict=True))
    outcome = play("master_word", players, seed=3, sides=[None, "guide", None])
    roles = [(each.name, each.role) for each in outcome.players]
    assert roles == [("Al", "seeker"), ("Bo", "guide"), ("Cy", "seeker")]
    assert (outcome.seed, outcome.ending) == (3, "finished")
    assert {each.won for each in outcome.players} == {outcome.result["won"]}
    teams = play("muse", table(), options={"seed": 4})
    assert teams.seed == 4 and len(repr(teams)) < 80
    assert [each.won for each in teams.players] == [
        each.side == teams.result["winner"] for each in teams.players
    ]


def test_rows_make_a_data_frame_and_numpy_values_are_taken():
    def guide(view):
        if view.state.phase == "setup":
            return {"type": numpy.str_("master_word.begin")}
        return {"type": "master_word.tokens", numpy.str_("count"): numpy.int64(0)}

    outcomes = [
        play(
            numpy.str_("master_word"),
            [guide, *map(random_player, numpy.arange(2))],
            seed=seed,
            options={"first_card": numpy.int32(1)},
            sides=numpy.array(["guide", "seekers", "seekers"]),
        )
        for seed in numpy.arange(3)
    ]
    outcomes.append(play("master_word", table(first=lambda view: None)))
    frame = pandas.DataFrame(outcome.row() for outcome in outcomes)
    assert list(frame.errors) == [0, 0, 0, 4] and list(frame.seed[:3]) == [0, 1, 2]
    kinds = {type(value) for outcome in outcomes for value in outcome.row().values()}
    assert kinds == {str, int, bool, type(None)}


@pytest.mark.parametrize("make", [random_player, practice_player])
def test_a_numpy_seed_makes_the_same_player(make):
    first, second = (
        story(play("muse", [*map(make, seeds)], seed=1, options={"target": 2}))
        for seeds in (range(2), numpy.arange(2))
    )
    assert first == second


def raising(view):
    return {}["missing"]


@pytest.mark.parametrize(
    ("player", "code", "words"),
    [
        (raising, "exception", "KeyError: 'missing' (test_play_function.py, line"),
        (lambda view: "begin", "not_an_action", "It returned the str 'begin'"),
        (lambda view: {"text": "Hi"}, "not_an_action", 'a dict with a "type"'),
        (lambda view: {"type": "session.say", "text": {1j}}, "not_an_action", "complex"),
        (lambda view: {"type": "session.say", "text": "\ud800"}, "not_an_action", "JSON"),
        (lambda view: asyncio.sleep(0), "not_an_action", "needs play_async"),
        (lambda view: {"type": "master_word.bgin"}, "invalid_request", "type"),
        (lambda view: {"type": "master_word.clue", "text": "x" * 70_000}, "too_large", "at most"),
        (lambda view: {"type": "master_word.pass"}, "wrong_role", "Only a Seeker"),
        (lambda view: {"type": "session.abort"}, "not_allowed", "session.abort"),
        (lambda view: None, "no_move", "returned None"),
    ],
)
def test_a_bad_player_is_told_why_and_forfeits_past_its_allowance(client, player, code, words):
    told = []

    def listening(view):
        told.append(view.last_error)
        return player(view)

    outcome = play("master_word", table(first=listening), client=client, allowance=1)
    assert (outcome.ending, outcome.forfeited_by, outcome.record) == ("forfeit", "p1", None)
    assert [(each.player, each.error_code) for each in outcome.attempts] == [("p1", code)] * 2
    assert told == [None, outcome.attempts[0].error] and words in told[1]
    assert [(each.role, each.won, each.errors) for each in outcome.players[:2]] == [
        ("guide", False, 2),
        ("seeker", None, 0),
    ]


def test_an_unfinished_game_tells_the_same_first_roles_as_a_finished_one():
    whole, cut = (play("muse", table(), seed=3, max_moves=most) for most in (1000, 1))
    assert (whole.ending, cut.ending) == ("finished", "move_limit")
    assert [each.role for each in cut.players] == [each.role for each in whole.players]


def test_a_player_that_corrects_itself_plays_on():
    def clumsy(seed):
        player = practice_player(seed)
        return lambda view: player(view) if view.last_error else {"type": "muse.guess", "card": "x"}

    outcome = play("muse", table(clumsy), seed=5, allowance=1)
    assert story(outcome)[1] == story(play("muse", table(practice_player), seed=5))[1]
    assert outcome.row()["errors"] == outcome.row()["moves"]


def test_none_leaves_the_decision_to_a_team_mate():
    practice = practice_player(0)

    def shy(view):
        return None if len(view.waiting_for) > 1 else practice(view)

    outcome = play("muse", table(practice_player, first=shy), seed=2)
    assert outcome.record and outcome.row()["errors"] == 0
    assert any(each.action is None for each in outcome.attempts)


def in_a_thread(*arguments, **keywords):
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(play, *arguments, **keywords).result()


def awaited(*arguments, **keywords):
    return asyncio.run(play_async(*arguments, **keywords))


@pytest.mark.usefixtures("no_finalisers")
@pytest.mark.parametrize("how", [play, in_a_thread, awaited])
def test_a_player_that_never_answers_forfeits(how):
    over = threading.Event()

    def stuck(view):
        while not over.is_set():
            try:
                over.wait()
            except Exception:
                continue

    try:
        outcome = how("master_word", table(first=stuck), timeout=0.02, allowance=1)
    finally:
        over.set()
    assert [each.error_code for each in outcome.attempts] == ["timeout"] * 2


def test_an_async_player_that_never_answers_forfeits():
    async def stuck(view):
        await asyncio.Event().wait()

    assert awaited("master_word", table(first=stuck), timeout=0.01).forfeited_by == "p1"


def test_a_programs_own_alarm_survives_a_game():
    rung = []
    handler = signal.signal(signal.SIGALRM, lambda *_: rung.append(True))
    timer = signal.setitimer(signal.ITIMER_REAL, 100)
    try:
        play("master_word", table())
        assert 0 < signal.setitimer(signal.ITIMER_REAL, 0.001)[0] < 100
        while not rung:
            time.sleep(0.001)
    finally:
        signal.signal(signal.SIGALRM, handler)
        signal.setitimer(signal.ITIMER_REAL, *timer)


def test_chat_counts_towards_the_limit_and_stays_in_its_channel(client):
    heard = {}

    def talker(seed):
        player = practice_player(seed)

        def talk(view):
            heard[view.you.id] = {message.text for message in view.chat}
            if view.state.phase == "guess":
                return {"type": "session.say", "text": "Hmm"}
            if view.offer("session.say") and view.you.id not in heard[view.you.id]:
                return {"type": "session.say", "text": view.you.id, "channel": "side"}
            return player(view)

        return talk

    options, sides = {"first_side": "red"}, ["red", "red", "green", "green"]
    outcome = play("muse", table(talker), options=options, sides=sides, client=client, max_moves=20)
    assert (outcome.ending, outcome.record, outcome.row()["moves"]) == ("move_limit", None, 20)
    assert [message.text for message in outcome.chat] == ["p1", "p2", "p3", "p4", *["Hmm"] * 13]
    assert outcome.forfeited_by == outcome.attempts[-1].player
    assert heard["p3"] == {"p3", "p4"} and heard[outcome.forfeited_by] == {"p1", "p2", "Hmm"}


def test_a_plugin_is_played_and_its_secret_roles_are_told():
    outcome = play("cuckoo", table(), seed=1, client=Client.local(games=[cuckoo.Cuckoo()]))
    assert sorted(each.role for each in outcome.players) == ["bird"] * 3 + ["cuckoo"]
    assert {each.role for each in outcome.players if each.won} == {
        outcome.result["winner"].removesuffix("s")
    }


class SecretTurns(cuckoo.Cuckoo):
    def view(self, state, viewer):
        view = super().view(state, viewer)
        return replace(view, waiting=[viewer.id] if viewer.id in view.waiting else [])


class OnlyTimePasses(cuckoo.Cuckoo):
    def view(self, state, viewer):
        return replace(super().view(state, viewer), waiting=[])


class Stuck(OnlyTimePasses):
    def status(self, state):
        return replace(super().status(state), deadline=None, due=None)


class Broken(cuckoo.Cuckoo):
    def apply(self, state, player, action, ctx):
        raise ZeroDivisionError


def test_plugins_with_secret_turns_or_only_a_timer_are_played_to_the_end():
    secret, timed = (
        play("cuckoo", table(), client=Client.local(games=[game]))
        for game in (SecretTurns(), OnlyTimePasses())
    )
    assert secret.record and len(secret.attempts) == 8
    assert timed.attempts == []
    assert timed.record.finished_at - timed.record.started_at == timedelta(seconds=120)


def test_a_faulty_game_is_raised_and_not_held_against_a_player():
    with pytest.raises(Conflict, match="offers nobody a move"):
        play("cuckoo", table(), client=Client.local(games=[Stuck()]))
    with pytest.raises(ApiError, match="internal_error"):
        play("cuckoo", table(), client=Client.local(games=[Broken()]))


def test_a_game_leaves_nothing_behind(client):
    codes = []

    def interrupted(view):
        codes.append(view.code)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        play("master_word", table(first=interrupted), client=client)
    with pytest.raises(NotFound):
        client.lobby(codes[0])


def test_sessions_do_not_pile_up_in_memory():
    def sessions_after(games):
        for seed in range(games):
            play("master_word", table(), seed=seed)
        gc.collect()
        return sum(type(each) is Session for each in gc.get_objects())

    assert sessions_after(10) >= sessions_after(30) - 8


def test_players_get_the_games_own_view_type():
    kinds = set()
    play("muse", [lambda view: kinds.add(type(view))] * 2, allowance=0)
    assert kinds == {MuseView}


async def thoughtful(view): ...


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"game": "chess"}, BadRequest, "master_word"),
        ({"players": table(size=1)}, ApiError, "2 to 12 players"),
        ({"players": table(size=13)}, Conflict, "has 12 seats, and 13 players"),
        ({"players": [practice_player] * 4}, TypeError, "Call it"),
        ({"players": []}, ValueError, "a player for each seat"),
        ({"players": random_player()}, TypeError, "must be a list"),
        ({"players": ["random"] * 4}, TypeError, "Player 1 is a str"),
        ({"players": [thoughtful] * 4}, TypeError, "play_async"),
        ({"options": {"taget": 3}}, BadRequest, "taget"),
        ({"sides": ["red"]}, ValueError, "one for each player"),
        ({"seed": 1.5}, TypeError, "integer"),
        ({"timeout": 0}, ValueError, "timeout"),
        ({"client": "http://127.0.0.1:8000"}, TypeError, "must be a client"),
    ],
)
def test_a_wrong_call_says_what_is_wrong(arguments, error, words):
    with pytest.raises(error, match=words):
        play(**{"game": "muse", "players": table()} | arguments)
