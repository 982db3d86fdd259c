from datetime import datetime, timedelta

from tests.support.playing import offered, tiger
from tests.support.seats import create, join, refused, table


def test_a_host_who_leaves_is_succeeded_by_a_player_a_spectator_or_the_next_to_join(server):
    al = create(server, "muse")
    screen, bo = join(server, al.code, "TV", spectator=True), join(server, al.code, "Bo")
    al.act("session.leave")
    assert bo.view()["you"]["host"]
    bo.act("session.leave")
    assert screen.view()["you"]["host"]
    screen.act("session.leave")
    assert join(server, al.code, "Cy").view()["you"]["host"]


def test_leaving_answers_with_a_spectators_view(server):
    guide, bo, _ = tiger(server, 3)
    view = guide.act("session.leave")
    assert (view["you"]["role"], view["actions"], view["state"]) == ("spectator", [], bo.state())


def test_a_claim_shows_for_a_minute_and_any_action_of_the_host_cancels_it(server):
    al, bo, cy = table(server, "master_word", 3)
    view = bo.act("session.claim_host")
    claim, now = view["host_claim"], datetime.fromisoformat(view["now"])
    assert claim["player"] == bo.id
    assert datetime.fromisoformat(claim["deadline"]) == now + timedelta(seconds=60)
    refused(cy.send("session.claim_host"), 409)
    assert al.view()["host_claim"] == claim, "looking is not acting"
    assert al.act("master_word.begin")["host_claim"] is None
    cy.act("session.claim_host")
    assert al.act("session.keep_host")["host_claim"] is None
    cy.act("session.claim_host")
    assert cy.act("session.leave")["host_claim"] is None


def test_only_players_claim_and_only_the_host_has_its_powers(server):
    guide, bo, _ = tiger(server, 3)
    screen = join(server, guide.code, "TV", spectator=True)
    refused(screen.send("session.claim_host"), 403)
    refused(guide.send("session.claim_host"), 403)
    refused(screen.send("master_word.pass"), 403)
    assert offered(screen.view()) == {"session.say", "session.rename", "session.leave"}
    for verb in ("abort", "rematch", "start", "keep_host"):
        refused(bo.send(f"session.{verb}"), 403, "not_host")
    for verb in ("kick", "pass_host", "seat"):
        refused(bo.send(f"session.{verb}", player=screen.id), 403, "not_host")
    refused(guide.send("session.kick", player=guide.id), 422, "no_such_member")
    refused(guide.send("session.seat", player=screen.id), 409, "full")


def test_views_say_when_an_empty_seat_holds_the_game_up(server):
    guide, bo, cy = tiger(server, 3)
    assert not cy.act("session.leave")["waiting_for_seat"]
    bo.act("session.leave")
    di = join(server, guide.code, "Di", spectator=True)
    assert [seat.view()["waiting_for_seat"] for seat in (guide, di)] == [True, True]
    assert not guide.act("session.seat", player=di.id)["waiting_for_seat"]


def test_a_spectator_can_claim_when_only_the_absent_host_is_left_in_the_game(server):
    al, bo = table(server, "muse", 2)
    bo.act("session.leave")
    back = join(server, al.code, "Bo", spectator=True)
    assert back.act("session.claim_host")["host_claim"]["player"] == back.id
