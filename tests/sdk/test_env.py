"""`Env`: a game that its caller steps and clones."""

import copy
from datetime import timedelta

import hypothesis
import msgspec
import numpy
import pytest
from hypothesis import strategies as st

from parlour_sdk import ApiError, BadRequest, Client, Conflict, MasterWordView, MuseView, View
from parlour_sdk.bots import Env, play, random_player
from parlour_server.games.master_word import MasterWord
from parlour_server.rules import Code, require
from tests.kit.example import cuckoo

# These say where and when a game was played, and `actions` has a seat's own session actions.
CIRCUMSTANCES = ("code", "version", "now", "deadline", "expires_at", "actions")


def seen(view, url=""):
    plain = msgspec.json.decode(msgspec.json.encode(view).replace(url.encode(), b""))
    moves = [offer for offer in plain["actions"] if not offer["type"].startswith("session.")]
    return {name: value for name, value in plain.items() if name not in CIRCUMSTANCES}, moves


def told(record):
    moves = [(each.kind, each.player, each.action) for each in record.actions]
    return moves, record.seed, record.players, record.dealt, record.result, record.winners


def finished(env, seed=0):
    player = random_player(seed)
    while env.current:
        env.step(player(env.view()))
    return env


TABLES = st.one_of(
    st.tuples(
        st.just("muse"),
        st.integers(2, 7),
        st.fixed_dictionaries({"target": st.integers(1, 2), "rotate_muse": st.booleans()}),
    ),
    st.tuples(
        st.just("master_word"),
        st.integers(3, 6),
        st.fixed_dictionaries({"seconds": st.none(), "confirm_defeat": st.booleans()}),
    ),
)


@hypothesis.settings(max_examples=20, derandomize=True, deadline=None, database=None)
@hypothesis.given(TABLES, st.integers(0, 2**32))
def test_the_same_seed_and_moves_give_the_same_game_as_play_and_a_server(remote, url, table, seed):
    game, size, options = table
    env, player = Env(game, size, seed=seed, options=options), random_player(seed)
    host = remote.create(game, "Player 1", options=options | {"seed": seed})
    guests = (remote.join(host.code, f"Player {n}") for n in range(2, size + 1))
    seats = {seat.id: seat for seat in (host, *guests)}
    host.start()
    while env.current:
        view, seat = env.view(), seats[env.current]
        assert view == msgspec.json.decode(msgspec.json.encode(view), type=type(view))
        assert seen(view) == seen(seat.view(), url)
        env.step(action := player(view))
        seat.act(action)
    outcome = play(game, [random_player(seed)] * size, seed=seed, options=options)
    assert told(env.record) == told(host.record()) == told(outcome.record)
    assert env.rewards == {each.id: each.won for each in outcome.players}
    host.delete()


def test_views_are_typed_and_offer_only_what_step_takes():
    assert type(Env("master_word", 3).view()) is MasterWordView
    view = Env("muse", numpy.int64(4), options={"first_side": "red"}).view()
    assert type(view) is MuseView and view.you.host
    assert [offer.type for offer in view.actions] == ["muse.choose_muse", "session.say"]


def test_a_picture_can_be_fetched_and_shown_in_a_notebook():
    view = Env("muse", 2, seed=1).view()
    assert Client.local().picture(view.masterpiece).startswith(b"<svg")
    assert "data:image/svg+xml;base64," in view._repr_html_()


def test_rewards_and_the_record_come_at_the_end():
    env = Env("muse", ["Al", "Bo", "Cy", "Di"], seed=1, sides=["red", "red", "green", "green"])
    assert (env.rewards, env.record) == ({}, None)
    red = int(finished(env).view().result.winner == "red")
    assert env.rewards == {"p1": red, "p2": red, "p3": 1 - red, "p4": 1 - red}
    assert [player.name for player in env.record.players] == ["Al", "Bo", "Cy", "Di"]
    with pytest.raises(Conflict, match="over"):
        env.step({"type": "session.say", "text": "Well played"})
    env.reset(seed=2)
    fresh = Env("muse", ["Al", "Bo", "Cy", "Di"], seed=2, sides=["red", "red", "green", "green"])
    assert told(finished(env).record) == told(finished(fresh).record)


@pytest.mark.parametrize(
    ("action", "code"),
    [
        ({"type": "master_word.write_card", "hint": "Animal", "word": " "}, "invalid_text"),
        ({"type": "master_word.pass"}, "wrong_role"),
        ({"type": "session.say", "text": "It has stripes"}, "wrong_role"),
        ({"type": "master_word.bgin"}, "invalid_request"),
        ({"type": "session.abort"}, "not_allowed"),
        (None, "no_move"),
    ],
)
def test_a_refusal_changes_nothing(action, code):
    env = Env("master_word", 4, seed=3)
    untouched, before = env.clone(), env.view()
    with pytest.raises(ApiError) as raised:
        env.step(action)
    assert raised.value.code == code and env.view() == before
    assert finished(env).record == finished(untouched).record


def stray_actions(env):
    """Moves with a wrong card or text, and the current player's moves from all the others."""
    action = random_player(0)(env.view())
    yield from ((action, player) for player in env.players if player != env.current)
    yield from ((action | {name: " "}, env.current) for name in action.keys() - {"type"})
    yield {"type": "session.say", "text": " "}, env.current


@pytest.mark.parametrize("game", ["muse", "master_word", "cuckoo"])
@pytest.mark.parametrize("seed", range(3))
def test_refusals_at_every_move_leave_the_game_as_it_was(game, seed):
    env = Env(game, 4, seed=seed, games=[cuckoo.Cuckoo()])
    untouched, player, refusals = env.clone(), random_player(seed), 0
    while env.current:
        for action, who in stray_actions(env):
            try:
                env.clone().step(action, player=who)
            except ApiError:
                refusals += 1
                with pytest.raises(ApiError):
                    env.step(action, player=who)
        assert [*map(env.view, env.players)] == [*map(untouched.view, env.players)]
        env.step(move := player(env.view()))
        untouched.step(move)
    assert refusals > len(env.record.actions) and env.record == untouched.record


class Fickle(MasterWord):
    def apply(self, state, player, action, ctx):
        after = super().apply(state, player, action, ctx)
        require(state.number != 1 or after.number is None, Code.against_rules, "Keep this card.")
        return after


def test_a_refusal_after_a_draw_leaves_the_card_in_the_deck():
    env = Env("master_word", 3, seed=1, options={"first_card": 1}, games=[Fickle()])
    with pytest.raises(ApiError, match="Keep this card"):
        env.step({"type": "master_word.change_card"})
    env.step({"type": "master_word.write_card", "hint": "Dance", "word": "Tango"})
    env.step({"type": "master_word.change_card"})
    assert env.view().position.number == 2


@pytest.mark.parametrize("clone", [Env.clone, copy.copy, copy.deepcopy])
@pytest.mark.parametrize("game", ["muse", "master_word"])
def test_clones_made_at_every_move_are_independent(game, clone):
    options = {"target": 1} if game == "muse" else {}
    env, player = Env(game, 4, seed=5, options=options), random_player(5)
    kept, moves = [], []
    while env.current:
        kept.append(clone(env))
        stray = clone(env)
        stray.view().players.clear()
        if stray.view().offer("session.say"):
            stray.step({"type": "session.say", "text": "In another world"})
        finished(stray, seed=len(moves))
        moves.append(player(env.view()))
        env.step(moves[-1])
    assert not env.view().chat and len(env.view().players) == 4
    for made, twin in enumerate(kept):
        for move in moves[made:]:
            twin.step(move)
        assert twin.record == env.record


def test_team_mates_take_turns_pass_chat_and_move_out_of_turn():
    env = Env("master_word", 4, seed=1)
    env.step({"type": "master_word.begin"})
    env.step(None)
    assert env.current == "p3"
    env.step({"type": "session.say", "text": "Size first", "channel": "side"})
    assert [len(env.view(player).chat) for player in env.players] == [0, 1, 1, 1]
    assert env.current == "p2"
    env.step({"type": "master_word.clue", "text": "Big"})
    card = env.view().position.rows[0].cards[0].id
    env.step({"type": "master_word.foul", "card": card}, player="p1")
    assert env.rewards == dict.fromkeys(env.players, 0)


def test_a_timer_runs_only_when_the_clock_is_moved():
    env = Env("master_word", 4, seed=1, options={"seconds": 60, "grace_seconds": 0})
    env.step({"type": "master_word.begin"})
    twin = env.clone()
    env.advance(59)
    assert env.view().deadline - env.view().now == timedelta(seconds=1)
    env.advance(1)
    assert {card.kind for card in env.view().position.rows[0].cards} == {"blank"}
    assert twin.view().position.rows[0].cards == []


class NoWinners(cuckoo.Cuckoo):
    def winners(self, state, seats):
        return None


class Broken(cuckoo.Cuckoo):
    def apply(self, state, player, action, ctx):
        raise ZeroDivisionError


def test_a_plugin_is_stepped_with_plain_views():
    env = Env("cuckoo", 4, seed=1, games=[cuckoo.Cuckoo()])
    assert type(env.view()) is View and type(env.view().state) is dict
    client = Client.local(games=[cuckoo.Cuckoo()])
    outcome = play("cuckoo", [random_player(0)] * 4, seed=1, client=client)
    assert told(finished(env).record) == told(outcome.record)
    winners = {each.role for each in env.record.players if env.rewards[each.id]}
    assert winners == {env.record.result["winner"].removesuffix("s")}


def test_a_plugins_faults_are_shown_to_its_author():
    with pytest.raises(NotImplementedError, match=r"Game\.winners"):
        _ = finished(Env("cuckoo", 4, games=[NoWinners()])).rewards
    with pytest.raises(ApiError, match="internal_error") as raised:
        finished(Env("cuckoo", 4, games=[Broken()]))
    assert isinstance(raised.value.__cause__, ZeroDivisionError)


def test_a_folder_of_decks_is_played(tmp_path):
    (tmp_path / "dances.csv").write_text("hint,word\nDance,Tango\n")
    assert Env("master_word", 3, decks=tmp_path, options={"deck": "dances"}).view().word == "Tango"


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"game": "chess"}, BadRequest, "master_word"),
        ({"players": 1}, ApiError, "2 to 12 players"),
        ({"players": 13}, Conflict, "has 12 seats"),
        ({"players": 10**12}, ValueError, "No game seats"),
        ({"players": [random_player()] * 4}, TypeError, "use play"),
        ({"options": {"taget": 3}}, BadRequest, "taget"),
        ({"options": {"deck": "none"}}, ApiError, "no such deck"),
        ({"sides": ["pink"] * 4}, ApiError, "no_such_side"),
    ],
)
def test_a_wrong_call_says_what_is_wrong(arguments, error, words):
    with pytest.raises(error, match=words):
        Env(**{"game": "muse", "players": 4} | arguments)
