"""The runner and the bots, against a real server."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from parlour_sdk import RuleViolation, SeatGone
from parlour_sdk.bots import practice_player, random_player, run, run_async
from tests.sdk.tables import elsewhere, master_word, muse_guessing


def play_in_threads(seats, make_player):
    with ThreadPoolExecutor(len(seats)) as pool:
        runs = [pool.submit(run, seat, make_player(n)) for n, seat in enumerate(seats)]
        try:
            return [each.result(timeout=120) for each in runs]
        finally:
            if not all(each.done() for each in runs):
                seats[0].delete()


@pytest.mark.parametrize("make_player", [practice_player, random_player])
@pytest.mark.parametrize(
    ("game", "size", "options"),
    [
        ("muse", 2, {"target": 3}),
        ("muse", 6, {"teams": 3, "target": 2, "typed_only": True}),
        ("master_word", 3, {"confirm_defeat": True}),
    ],
)
def test_bots_finish_a_game(client, game, size, options, make_player):
    host = client.create(game, "Bot", options=options | {"seed": size})
    seats = [host, *(client.join(host.code, f"Bot {n}") for n in range(1, size))]
    host.start()
    assert {view.status for view in play_in_threads(seats, make_player)} == {"finished"}


def test_practice_bots_find_the_tiger(client):
    view, *_ = play_in_threads(master_word(client, 3, begin=False), practice_player)
    assert view.state.word == "Tiger" and view.state.result.won


def test_a_bot_leaves_the_guess_to_a_person(client):
    host = client.muse.create("Al", age=10, typed_only=True)
    bot, person = (client.muse.join(host.code, name, age=40) for name in ("Bo", "Cy"))
    host.choose_inspiration(host.start().state.hand.inspirations[0].id)
    host.clue(host.view().state.inspiration.example)
    player = practice_player(bots={bot.id})
    assert player(bot.view())["type"] == "muse.point"
    assert player(bot.act(player(bot.view()))) is None
    assert practice_player(bots={bot.id, person.id})(bot.view())["type"] == "muse.guess"


def test_a_player_that_was_too_slow_is_asked_again(client, caplog):
    guide, bo, *others = master_word(client, 3)
    rounds = []

    def slow(view):
        rounds.append(view.state.round)
        if view.state.round == 1:
            for seeker in (bo, *others):
                elsewhere(seeker, type="master_word.pass")
            guide.tokens(0)
        return {"type": "master_word.solution", "text": f"Tiger{'?' * view.state.round}"}

    final = run(bo, slow)
    assert rounds == [1, 2] and final.state.rows[1].cards[0].text == "Tiger??"
    assert "was not among the view's actions" in caplog.text  # A Solution in round 1


def test_a_players_illegal_move_is_raised(client):
    (artist, _), _ = muse_guessing(client)
    with pytest.raises(RuleViolation):
        run(artist, lambda view: {"type": "muse.guess", "card": "none"})


@pytest.mark.parametrize("team_mates_move", ["point", "guess"])
def test_an_illegal_move_is_raised_though_a_team_mate_moves_meanwhile(client, team_mates_move):
    (artist, mate), cards = muse_guessing(client)
    answers = [{"type": "muse.guess", "card": "none"}]

    def player(view):
        elsewhere(mate, type=f"muse.{team_mates_move}", card=cards[0])
        return answers.pop()

    with pytest.raises(RuleViolation):
        run(artist, player)


def test_bad_text_is_raised_though_a_team_mate_moves_meanwhile(client):
    _, bo, cy, _ = master_word(client, 3)
    answers = [{"type": "master_word.clue", "text": " "}]
    with pytest.raises(RuleViolation, match="blank"):
        run(bo, lambda view: elsewhere(cy, type="master_word.pass") and answers.pop())


def test_with_an_allowance_a_player_is_told_its_mistake_and_the_chat(client):
    (artist, mate), _ = muse_guessing(client)
    mate.say("The second?")
    answers, told = ["m1", {"type": "muse.guess", "card": "none"}, 7], []

    def player(view):
        told.append(view.last_error)
        assert [message.text for message in view.chat] == ["The second?"]
        return answers.pop(0)

    with pytest.raises(TypeError, match="It returned the int 7"):
        run(artist, player, allowance=2)
    assert told[0] is None and "the str 'm1'" in told[1] and "on the table" in told[2]


def test_a_run_ends_with_an_aborted_game_or_a_lost_seat(client):
    guide, bo, _ = master_word(client, 2)
    assert run(bo, lambda view: guide.abort() and None).status == "lobby"
    guide.start()
    guide.begin()
    with pytest.raises(SeatGone):
        run(bo, lambda view: guide.kick(bo.id) and {"type": "master_word.pass"})


def test_async_players_go_on_through_rematches(async_client):
    practice = practice_player(1)

    async def thoughtful(view):
        await asyncio.sleep(0)
        return practice(view)

    async def evening():
        async with async_client() as client:
            host = await client.create("muse", "TV", spectator=True, options={"target": 1})
            seats = [await client.join(host.code, f"Bot {n}") for n in range(4)]
            runs = [run_async(seat, thoughtful, pause=0.01, forever=True) for seat in seats]
            running = asyncio.gather(*runs, return_exceptions=True)
            for change in (host.rematch, host.delete):
                await host.start()
                view = await host.wait_until(lambda view: view.status == "finished", timeout=60)
                await change()
            return view.game_number, {type(outcome) for outcome in await running}

    assert asyncio.run(evening()) == (2, {SeatGone})


def test_the_wrong_runner_says_which_is_right(client):
    async def player(view):
        return None

    seat = client.muse.create("Al")
    with pytest.raises(TypeError, match="run_async"):
        run(seat, player)
    with pytest.raises(TypeError, match="Use run"):
        asyncio.run(run_async(seat, player))


def test_seekers_who_move_at_once_do_not_all_play_the_same_card(client):
    guide, *seekers = master_word(client, 3)
    player, rows = practice_player(), []
    while (view := guide.view()).status == "playing":
        if view.your_turn:
            guide.act(player(view))
            continue
        rows.append([player(seeker.view()) for seeker in seekers])
        for seeker, move in zip(seekers, rows[-1], strict=True):
            seeker.act(move)
    assert len({move["text"] for move in rows[0]}) > 1
    assert [move["text"] for move in rows[-1] if "solution" in move["type"]] == ["Tiger"]
