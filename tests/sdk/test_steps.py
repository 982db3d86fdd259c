"""A late move is refused, and a script that drives several seats is not surprised."""

import asyncio
import itertools
from random import Random

import msgspec
import pytest

from parlour_sdk import AsyncClient, Client, Conflict, Forbidden, StaleStep, View
from parlour_sdk.bots import random_player
from tests.sdk import canned
from tests.sdk.tables import elsewhere, master_word, muse_guessing


@pytest.fixture(params=["local", "one client", "one each"])
def clients(request, url):
    count = 6 if request.param == "one each" else 1
    made = [Client.local() if request.param == "local" else Client(url) for _ in range(count)]
    yield itertools.cycle(made)
    for client in made:
        client.close()


@pytest.mark.parametrize("size", [2, 3])
def test_a_script_plays_master_word_twice_without_looking(clients, size):
    guide = next(clients).master_word.create("Al", side="guide", first_card=1)
    seekers = [next(clients).master_word.join(guide.code, f"S{n}") for n in range(size)]
    host = guide
    for _ in range(2):
        host.start()
        word = guide.begin().state.word
        for _ in range(3):
            for seeker in seekers * (2 if size == 2 else 1):
                seeker.clue("Something")
            guide.tokens(0)
        seekers[1].clue("Something")
        assert seekers[0].solution(word).state.result.won
        host.rematch()
        guide, *seekers = *seekers, guide


def test_a_script_plays_muse_without_looking_while_team_mates_take_turns(clients):
    host = next(clients).muse.create("Al", side="red", first_side="red", target=4)
    others = [("Bo", "red"), ("Cy", "red"), ("Di", "green"), ("Ed", "green"), ("Fay", "green")]
    seats = [host] + [next(clients).muse.join(host.code, name, side=side) for name, side in others]
    active, left = seats[:3], seats[3:]
    view = host.start()
    while view.status == "playing":
        muse, pointer, guesser = active
        guesser.choose_muse(muse.id)
        hand = elsewhere(left[0])["state"]["hand"]
        answer = hand["masterpieces"][0]["id"]
        left[1].point(answer)
        left[0].pick(answer, hand["inspirations"][0]["id"])
        muse.clue(performed=True)
        pointer.point(answer)
        view = guesser.guess(answer)
        active, left = left, [muse, guesser, pointer]
    assert view.state.result.winner == "red" and len(view.state.turns) == 7


@pytest.mark.parametrize(
    ("game", "size", "options"), [("muse", 5, {"target": 2}), ("master_word", 3, {})]
)
def test_a_script_of_any_legal_moves_in_any_order_is_never_refused(clients, game, size, options):
    chance, player = Random(0), random_player(0)
    host = next(clients).create(game, "Al", options=options | {"seed": 0})
    seats = [host, *(next(clients).join(host.code, f"S{n}") for n in range(1, size))]
    view = host.start()
    while view.game_number < 3:
        seat = chance.choice(seats)
        if view.status == "finished":
            host.rematch()
            view = host.start()
        elif chance.random() < 0.1 and msgspec.convert(elsewhere(seat), View).offer("session.say"):
            view = seat.say("Hm")
        elif move := player(msgspec.convert(elsewhere(seat), View)):
            view = seat.act(move)
    assert host.record(1).result and host.record(2).result


def test_a_script_is_not_surprised_by_moves_that_it_was_waiting_for(client):
    guide, bo, cy = master_word(client, 2, begin=False)
    elsewhere(guide, type="master_word.begin")
    for _ in range(2):
        for seeker in (bo, cy, bo, cy):
            seeker.clue("Something")
        elsewhere(guide, type="master_word.tokens", count=0)
    assert bo.clue("Something").state.round == 3


def test_a_card_that_the_timer_overtook_stays_out_of_the_next_round():
    client = Client.local()  # Its clock stands still, so no move races the timer.
    guide, bo, cy, di = master_word(client, 3, seconds=2, grace_seconds=0, begin=False)
    guide.begin()
    in_time = bo.view()
    client.advance(2)
    di.wait_until(lambda view: view.state.phase == "guide", timeout=30)
    assert in_time.state.phase == "seekers"
    guide.tokens(0)
    with pytest.raises(StaleStep):
        bo.clue("Late")
    rows = cy.clue("Never looked, so meant for now").state.rows
    assert [card.player for card in rows[1].cards] == [cy.id]


def close_round_elsewhere(guide, *seekers):
    for seeker in seekers:
        elsewhere(seeker, type="master_word.pass")
    elsewhere(guide, type="master_word.tokens", count=0)


@pytest.mark.parametrize("seen", ["view", "reply", "another seat's reply"])
def test_a_move_from_a_round_that_ended_elsewhere_is_refused_once(client, seen):
    guide, bo, cy, di = master_word(client, 3)
    {"view": bo.view, "reply": lambda: bo.say("Hm")}.get(seen, lambda: None)()
    close_round_elsewhere(guide, bo, cy, di)
    with pytest.raises(StaleStep):
        bo.clue("Late")
    assert [card.text for card in bo.clue("On purpose").state.rows[1].cards] == ["On purpose"]


@pytest.mark.parametrize("looked", [True, False])
@pytest.mark.parametrize("mate_is_elsewhere", [True, False])
def test_a_guess_after_a_team_mates_is_stale(client, looked, mate_is_elsewhere):
    (first, second), table = muse_guessing(client)
    if looked:
        second.view()
    if mate_is_elsewhere:
        elsewhere(first, type="muse.guess", card=table[0])
    else:
        first.guess(table[0])
    with pytest.raises(StaleStep):
        second.guess(table[1])
    assert [turn.guess for turn in second.view().state.turns] == [table[0]]


def test_a_seat_that_looked_is_held_to_its_view_though_this_program_ended_the_round(client):
    guide, bo, cy, di = master_word(client, 3)
    bo.view()
    elsewhere(bo, type="master_word.pass")
    cy.pass_()
    di.pass_()
    guide.tokens(0)
    with pytest.raises(StaleStep):
        bo.clue("Late")


def test_a_look_at_one_game_does_not_bind_a_move_in_the_next(client):
    guide, bo, _ = master_word(client, 2)
    bo.view()
    guide.abort()
    guide.start()
    guide.begin()
    assert bo.pass_().game_number == 2


def test_an_abort_from_one_game_does_not_stop_the_next_that_another_seat_has_seen(client):
    host, *_ = master_word(client, 2)
    twin = client.resume(**host.save())
    twin.abort()
    twin.start()
    with pytest.raises(StaleStep):
        host.abort()
    assert twin.view().status == "playing"
    assert host.abort().status == "lobby"


def test_of_two_guesses_at_once_one_stands(remote, url):
    artists, table = muse_guessing(remote)

    async def race():
        async with AsyncClient(url) as other:
            seats = [await other.muse.resume(**artist.save()) for artist in artists]
            guesses = (seat.guess(card) for seat, card in zip(seats, table, strict=False))
            return await asyncio.gather(*guesses, return_exceptions=True)

    assert sorted(type(outcome).__name__ for outcome in asyncio.run(race())) == [
        "MuseView",
        "StaleStep",
    ]


def test_chat_marks_the_joker_and_leaving_outlast_a_round(client):
    guide, bo, cy, di = master_word(client, 3)
    card = bo.clue("Furry").state.rows[0].cards[0].id
    for seeker in (cy, di):
        seeker.pass_()
    guide.tokens(1)
    for seat in (bo, cy, di):
        seat.view()
    close_round_elsewhere(guide, bo, cy, di)
    bo.mark(card, "yes")
    cy.say("Still here")
    di.leave()
    marked = guide.joker(card).state.rows[0].cards[0]
    assert marked.joker and marked.mark == "yes"


def test_a_foul_outlasts_its_step_but_not_its_game(client):
    guide, bo, cy, di = master_word(client, 3)
    bo.clue("Furry")
    (card,) = guide.view().offer("master_word.foul").choices("card")
    for action in ("session.abort", "session.start", "master_word.begin"):
        elsewhere(guide, type=action)
    elsewhere(bo, type="master_word.clue", text="Innocent")
    with pytest.raises(StaleStep):
        guide.foul(card)
    assert guide.view().offer("master_word.foul").choices("card") == [card]
    for seeker in (cy, di):
        elsewhere(seeker, type="master_word.pass")
    assert guide.foul(card).state.result.reason == "word_on_clue"


def test_offers_say_whether_a_step_is_sent():
    offers = [canned.offer("dominoes.wave", needs_step=False), canned.offer("session.vote")]
    script = canned.Script(*(canned.ok(actions=offers, step=4) for _ in range(3)))
    seat = script.seat()
    seat.view()
    for offer in offers:
        seat.act({"type": offer["type"]})
    assert [each.url.params.get("step") for each in script.requests[1:]] == [None, "4"]


def test_the_caller_can_name_the_step_or_send_none(client):
    guide, bo, cy, di = master_word(client, 3)
    old = bo.view()
    close_round_elsewhere(guide, bo, cy, di)
    cy.view()
    with pytest.raises(StaleStep):
        cy.clue("Named", step=old.step)
    assert bo.clue("Unprotected", step=None).state.rows[1].cards[0].text == "Unprotected"


def test_a_move_that_is_wrong_and_not_late_gets_the_rules_own_error(client):
    guide, bo, _, _ = master_word(client, 3)
    with pytest.raises(Forbidden):
        bo.tokens(1)
    with pytest.raises(Conflict) as caught:
        guide.tokens(1)
    assert caught.value.code == "wrong_phase"


def test_a_script_that_lets_the_timer_end_a_round_plays_on_in_the_next():
    client = Client.local()
    guide, bo, _ = master_word(client, 2, seconds=2, grace_seconds=0)
    bo.clue("Mammal")
    client.advance(2)
    guide.wait_until(lambda view: view.state.phase == "guide", timeout=30)
    guide.tokens(1)
    assert bo.clue("Big").state.round == 2
