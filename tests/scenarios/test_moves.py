import time
import uuid
from datetime import datetime, timedelta
from functools import partial

from parlour_sdk import Client
from tests.support.playing import at_once, lose, next_view, play_muse, tiger
from tests.support.processes import Server
from tests.support.seats import create, join, ok, refused, table


def kinds(view):
    return [card["kind"] for card in view["state"]["rows"][0]["cards"]]


def test_cards_placed_in_the_same_instant_through_two_replicas_all_land(replicas):
    guide, *seekers = tiger(replicas[0], 6)
    for number in range(7):
        step = guide.view()["step"]
        at_once(
            partial(seeker.via(replicas[place % 2]).act, "master_word.clue", text="Big", step=step)
            for place, seeker in enumerate(seekers)
        )
        row = guide.act("master_word.tokens", count=5)["state"]["rows"][number]
        assert sorted(card["player"] for card in row["cards"]) == [s.id for s in seekers]


def test_ten_join_in_the_same_instant_for_five_seats(replicas):
    host = create(replicas[0], "master_word")
    responses = at_once(
        partial(replicas[n % 2].http.post, f"{host.path}/players", json={"name": f"Guest {n}"})
        for n in range(10)
    )
    seated = sorted(r.json()["view"]["you"]["id"] for r in responses if r.is_success)
    assert seated == ["p2", "p3", "p4", "p5", "p6"]
    assert len([refused(r, 409, "full") for r in responses if not r.is_success]) == 5


def test_a_move_that_is_sent_again_is_applied_once(replicas):
    guide, bo, _ = tiger(replicas[0], 3)
    step = bo.view()["step"]
    again = partial(bo.via(replicas[1]).act, "master_word.clue", text="Big", key="k", step=step)
    views = at_once(
        [partial(bo.act, "master_word.clue", text="Big", key="k", step=step), again] * 3
    )
    assert [kinds(view) for view in views] == [["clue"]] * 6
    lose(guide, bo)
    assert again()["status"] == "finished", "the key comes before the step, and gives today's view"


def test_a_key_belongs_to_one_member_and_one_body(server):
    _, bo, cy = tiger(server, 3)
    bo.act("master_word.clue", text="Big", key="k")
    refused(bo.send("master_word.clue", text="Small", key="k"), 422, "idempotency_key_reused")
    assert kinds(cy.act("master_word.clue", text="Big", key="k")) == ["clue", "clue"]


def test_a_refused_request_does_not_use_up_its_key(server):
    guide, bo, _ = table(server, "master_word", 3)
    refused(bo.send("master_word.pass", key="k"), 409)
    guide.act("master_word.begin")
    assert kinds(bo.act("master_word.pass", key="k")) == ["blank"]


def test_creating_and_joining_again_gives_the_same_seat(replicas):
    def twice(path, body):
        post = partial(replicas[0].http.post, path, headers={"Idempotency-Key": str(uuid.uuid4())})
        other = partial(replicas[1].http.post, path, **post.keywords)
        first, second = (ok(r, 201) for r in at_once(partial(p, json=body) for p in (post, other)))
        assert {**first, "view": None} == {**second, "view": None}
        refused(post(json=body | {"name": "Other"}), 422, "idempotency_key_reused")
        return second

    host = twice("/v1/sessions", {"game": "muse", "name": "Al"})
    guest = twice(f"/v1/sessions/{host['code']}/players", {"name": "Bo"})
    assert [player["name"] for player in guest["view"]["players"]] == ["Al", "Bo"]


def test_a_key_for_a_seat_must_be_hard_to_guess(server):
    body, headers = {"game": "muse", "name": "Al"}, {"Idempotency-Key": "k" * 31}
    problem = refused(server.http.post("/v1/sessions", json=body, headers=headers), 400)
    assert problem["field"] == "Idempotency-Key"


def test_of_two_guesses_in_the_same_instant_one_stands(replicas):
    for with_step in (False, True):
        seats = table(replicas[0], "muse", 6, first_side="red")
        view = play_muse(seats, "guess")
        artists = [seat for seat in seats if seat.id in view["waiting_for"]]
        step = view["step"] if with_step else None
        responses = at_once(
            partial(artist.via(replica).send, "muse.guess", card=card["id"], step=step)
            for artist, replica, card in zip(
                artists, replicas, view["state"]["table"], strict=False
            )
        )
        assert sorted(response.status_code for response in responses) == [200, 409]
        state = seats[0].state()
        assert (len(state["turns"]), state["phase"], state["muse"]) == (1, "choose_muse", None)


def test_a_late_move_is_refused_and_does_not_land_in_the_next_round(server):
    guide, *seekers = tiger(server)
    step = guide.view()["step"]
    for seeker in seekers:
        seeker.act("master_word.clue", text="Big")
    guide.act("master_word.tokens", count=1)
    refused(seekers[0].send("master_word.clue", text="Late", step=step), 409, "stale_step")


def test_the_step_stays_for_cards_chat_marks_and_the_joker_while_the_version_rises(server):
    guide, bo, cy, di = tiger(server)
    for seeker in (bo, cy, di):
        seeker.act("master_word.clue", text="Big")
    views = [
        guide.act("master_word.tokens", count=1),
        bo.act("master_word.clue", text="Wild"),
        cy.act("session.say", text="Hmm"),
        di.act("master_word.mark", card="r1c1", mark="yes"),
        guide.act("master_word.joker", card="r1c2"),
        join(server, guide.code, "TV", spectator=True).view(),
    ]
    assert len({view["step"] for view in views}) == 1
    versions = [view["version"] for view in views]
    assert versions == sorted(set(versions))


def test_the_timer_reaches_every_stream_with_nobody_sending_anything(replicas):
    guide, bo, cy = table(replicas[0], "master_word", 3, seconds=1, grace_seconds=0)
    with bo.stream() as here, cy.via(replicas[1]).stream() as there:
        deadline = guide.act("master_word.begin")["deadline"]
        for events in (here, there):
            view = next_view(events, lambda view: view["state"]["phase"] == "guide")
            assert (kinds(view), view["deadline"]) == (["blank"] * 4, None)
            assert datetime.fromisoformat(view["now"]) >= datetime.fromisoformat(deadline)


def test_a_card_is_still_taken_during_the_grace(server):
    _, bo, _ = tiger(server, 3, seconds=1, grace_seconds=600)
    time.sleep(1.1)
    view = bo.act("master_word.clue", text="Big")
    assert datetime.fromisoformat(view["now"]) > datetime.fromisoformat(view["deadline"])


def test_a_timer_that_ran_out_with_every_server_down_is_dated_when_it_fell_due(store_flags):
    with Server(*store_flags) as server:
        guide, bo, _ = table(server, "master_word", 3, seconds=1, grace_seconds=1)
        deadline = datetime.fromisoformat(guide.act("master_word.begin")["deadline"])
        server.kill()
        time.sleep(2)
        server.start()
        assert kinds(bo.view()) == ["blank"] * 4
        guide.act("master_word.tokens", count=0)
        lose(guide, bo)
        timeout = next(a for a in ok(bo.get("/records/1"))["actions"] if a["kind"] == "timeout")
        assert datetime.fromisoformat(timeout["at"]) == deadline + timedelta(seconds=1)


def test_a_deploy_replaces_every_server_in_mid_round(store_flags):
    with Server(*store_flags, "--workers", 2) as server, Client(server.url) as client:
        guide, bo, cy = tiger(server, 3)
        watched = client.master_word.resume(guide.code, guide.token).watch()
        assert not next(watched).state.rows[0].cards
        bo.act("master_word.clue", text="Before")
        with cy.stream() as events:
            next(events)
            server.terminate()
            assert "closed" not in [name for name, _, _ in events]
        assert "ERROR" not in server.log
        server.start()
        cy.act("master_word.clue", text="After")
        view = next(view for view in watched if len(view.state.rows[0].cards) == 2)
        assert [card.text for card in view.state.rows[0].cards] == ["Before", "After"]
