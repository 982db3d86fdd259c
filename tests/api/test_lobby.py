import pytest

from tests.support.playing import lose, offered, tiger
from tests.support.seats import create, join, ok, refused, table


def sides(view):
    return [player["side"] for player in view["players"]]


def test_games_are_listed_with_their_options(any_server):
    games = {game["id"]: game for game in ok(any_server.http.get("/v1/games"))}
    assert (games["muse"]["min_players"], games["muse"]["max_players"]) == (2, 12)
    assert games["master_word"]["sides"] == ["guide", "seekers"]
    assert games["master_word"]["options_schema"]["properties"]["seconds"]["default"] == 90


def test_a_code_is_taken_in_any_case_with_spaces_or_hyphens(server):
    code = create(server, "muse").code
    typed = f" {code[:2].lower()}-{code[2:4]} –{code[4:]} "
    assert join(server, typed, "Bo").code == code


def test_players_choose_their_own_side_and_the_host_anybodys(server):
    al, bo, cy = table(server, "master_word", 3, start=False)
    bo.act("session.set_side", side="guide")
    refused(bo.send("session.set_side", side="seekers", player=cy.id), 403, "not_host")
    refused(bo.send("session.set_side", side="red"), 422, "no_such_side")
    refused(al.send("session.set_side", side="guide", player="p9"), 422, "no_such_member")
    view = al.act("session.set_side", side="spectator", player=cy.id)
    assert (sides(view), view["spectators"][0]["id"]) == ([None, "guide"], cy.id)
    al.act("session.seat", player=cy.id)
    assert sides(al.act("session.start")) == ["seekers", "guide", "seekers"]


def test_the_view_says_why_the_game_cannot_start(server):
    al, bo = table(server, "master_word", 2, start=False)
    problem = refused(al.send("session.start"), 409, "too_few_players")
    assert al.view()["cannot_start"] == {
        key: problem[key] for key in ("code", "detail", "params", "template")
    }
    assert "session.start" not in offered(al.view())
    join(server, al.code, "Cy", side="guide")
    assert al.view()["cannot_start"] is None
    assert "session.start" in offered(al.view()) - offered(bo.view())
    bo.act("session.set_side", side="guide")
    refused(al.send("session.start"), 409, "illegal_sides")


def test_only_the_options_that_are_sent_change_and_null_is_a_value(server):
    host = create(server, "master_word", options={"grace_seconds": 2, "seed": 7})
    view = host.act("session.set_options", options={"seconds": None})
    assert (view["options"]["seconds"], view["options"]["grace_seconds"]) == (None, 2)
    assert (view["options"]["seed"], view["seeded"]) == (None, True)
    assert not host.act("session.set_options", options={"seed": None})["seeded"]


@pytest.mark.parametrize(
    ("options", "status", "field"),
    [
        ({"seconds": 0}, 400, "options.seconds"),
        ({"secs": 5}, 400, "options.secs"),
        ({"teams": 2}, 422, "options.teams"),
        ({"first_card": 301}, 422, "options.first_card"),
        ({"deck": "parlour-masterpieces"}, 422, "options.deck"),
        ({"deck": "missing"}, 404, None),
    ],
)
def test_bad_options_are_named_and_change_nothing(server, options, status, field):
    host = create(server, "master_word")
    before = host.view()
    assert refused(host.send("session.set_options", options=options), status)["field"] == field
    assert host.view() | {"now": None} == before | {"now": None}


def test_a_seed_makes_games_repeatable_whatever_is_said_between(server):
    hands = []
    for chat in (0, 3):
        al, bo = table(server, "muse", 2, start=False, seed=5)
        for _ in range(chat):
            bo.act("session.say", text="Hello")
        al.act("session.start")
        hands.append((al.state(), bo.state()))
    assert hands[0] == hands[1]


def test_a_group_changes_game_and_keeps_its_code(server):
    guide, bo, _ = tiger(server, 3)
    refused(guide.send("session.set_game", game="muse"), 409, "wrong_phase")
    lose(guide, bo)
    guide.act("session.rematch")
    assert refused(guide.send("session.set_game", game="chess"), 400)["field"] == "game"
    view = guide.act("session.set_game", game="muse", options={"target": 2})
    assert (view["game"], view["options"]["target"], sides(view)) == ("muse", 2, [None] * 3)
    assert guide.act("session.start")["state"]["mode"] == "coop"
    refused(bo.send("master_word.pass"), 409, "wrong_game")
    assert ok(bo.get("/records/1"))["game"] == "master_word"


def test_a_game_gets_its_options_deck_and_sides_back_whoever_is_host(server):
    deck = ok(server.http.post("/v1/decks?kind=words&title=Our+birds", content="Puffin"), 201)
    al, bo, _ = table(
        server, "master_word", 3, start=False, deck=deck["id"], seconds=45, seed=918273645
    )
    bo.act("session.set_side", side="guide")
    away = al.act("session.set_game", game="muse")
    assert (away["earlier_games"], away["own_decks"], sides(away)) == (
        ["master_word"],
        {},
        [None] * 3,
    )
    al.act("session.pass_host", player=bo.id)
    back = bo.act("session.set_game", game="master_word")
    assert back["own_decks"] == {"deck": {"title": "Our birds", "count": 1}}
    assert (back["options"]["seconds"], back["seeded"], sides(back)) == (
        45,
        True,
        [None, "guide", None],
    )
    assert not any(secret in str([away, back]) for secret in (deck["id"], "918273645"))
    assert bo.act("session.start")["state"]["word"] == "Puffin"

    bo.act("session.abort")
    bo.act("session.set_game", game="muse", options={"target": 2})
    server.http.delete(
        f"/v1/decks/{deck['id']}", headers={"Authorization": f"Bearer {deck['token']}"}
    )
    options = bo.act("session.set_game", game="master_word")["options"]
    assert (options["seconds"], options["deck"]) == (45, None)
    assert bo.act("session.set_game", game="muse", options={"misses": 1})["options"]["target"] == 5


def test_a_group_too_large_for_its_new_game_is_told_so(server):
    host, *_ = table(server, "muse", 7, start=False)
    host.act("session.set_game", game="master_word")
    refused(host.send("session.start"), 409, "too_many_players")
    host.act("session.set_side", side="spectator")
    refused(host.send("session.set_side", side="guide"), 409, "full")
    assert host.act("session.start")["you"]["role"] == "spectator"


def test_a_latecomer_joins_after_a_game_and_plays_the_next(server):
    guide, bo, _ = tiger(server, 3)
    lose(guide, bo)
    late = join(server, guide.code, "Di")
    assert late.view()["you"]["role"] is None
    guide.act("session.rematch")
    guide.act("session.start")
    assert late.view()["you"]["role"] == "seeker"


def test_ids_are_never_reused(server):
    host, bo = table(server, "muse", 2, start=False)
    bo.act("session.leave")
    assert join(server, host.code, "Bo").id == "p3"


def test_only_the_host_deletes_and_every_stream_is_told(replicas):
    guide, bo, _ = tiger(replicas[0], 3)
    refused(replicas[0].http.delete(bo.path, headers=bo.auth), 403, "not_host")
    with bo.via(replicas[1]).stream() as events:
        next(events)
        deleted = replicas[0].http.delete(guide.path, headers=guide.auth)
        assert (deleted.status_code, deleted.content) == (204, b"")
        assert [event[:2] for event in events] == [("closed", {"reason": "deleted"})]
    refused(bo.get(), 404, "session_not_found")


def test_sides_from_the_last_game_give_way_only_when_they_make_no_table(server):
    al, *_ = table(server, "muse", 3)
    assert sides(al.act("session.abort")) == ["red"] * 3
    join(server, al.code, "Di")
    assert sides(al.act("session.start")) == ["red", "green", "red", "green"]
    al.act("session.abort")
    join(server, al.code, "Ed", side="green")
    assert sides(al.act("session.start")) == ["red", "green", "red", "green", "green"]


def test_only_the_player_whose_team_fell_apart_is_moved(server):
    seats = table(server, "muse", 6, start=False)
    for seat, side in zip(seats, ["red", "red", "green", "green", "blue", "blue"], strict=True):
        seat.act("session.set_side", side=side)
    seats[0].act("session.start")
    seats[5].act("session.leave")
    seats[0].act("session.abort")
    assert sides(seats[0].act("session.start")) == ["red", "red", "green", "green", "red"]


def test_the_guide_rotates_on_from_one_who_has_left(server):
    al, bo, *_ = table(server, "master_word", 4, start=False)
    bo.act("session.set_side", side="guide")
    al.act("session.start")
    bo.act("master_word.begin")
    lose(bo, al)
    bo.act("session.leave")
    assert sides(al.act("session.rematch")) == ["seekers", "guide", "seekers"]


def test_a_deleted_deck_stops_the_start_and_nothing_else(server):
    deck = ok(server.http.post("/v1/decks?kind=words", content="Pet,Cat"), 201)
    host, *_ = table(server, "master_word", 3, start=False, deck=deck["id"])
    server.http.delete(
        f"/v1/decks/{deck['id']}", headers={"Authorization": f"Bearer {deck['token']}"}
    )
    refused(host.send("session.start"), 404, "deck_not_found")
    view = host.act("session.set_options", options={"seconds": 5})
    assert view["cannot_start"]["code"] == "deck_not_found"
    assert "session.start" not in offered(view)
    assert "session.start" in offered(host.act("session.set_options", options={"deck": None}))
