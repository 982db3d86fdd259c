"""What the history says, read through the SDK."""

import asyncio
from contextlib import aclosing, closing
from datetime import timedelta
from itertools import islice

import pytest

from parlour_sdk import Client, Conflict, Entry, Message, View, history
from tests.sdk.tables import master_word


def told(seat, after=None):
    return [entry.text for entry in seat.history(after=after)]


def test_comings_and_goings_outlast_an_abort(client):
    al = client.master_word.create("Al", side="guide")
    bo, cy, di = (client.master_word.join(al.code, name) for name in ("Bo", "Cy", "Di"))
    ed = client.master_word.join(al.code, "Ed", spectator=True)
    bo.set_side("seekers")
    al.set_options(seconds=None)
    al.start()
    with pytest.raises(Conflict):
        bo.clue("Too early")
    cy.leave()
    al.kick(di.id)
    al.seat(ed.id)
    ed.rename("Eddie")
    bo.claim_host()
    al.mute(ed.id)
    al.lock()
    al.lock()
    al.abort()
    al.pass_host(bo.id)
    entries = ed.history()
    assert [(entry.type[8:], entry.name, entry.game_number, entry.text) for entry in entries] == [
        *(("joined", name, 0, f"{name} joined.") for name in ("Al", "Bo", "Cy", "Di")),
        ("joined", "Ed", 0, "Ed joined as a spectator."),
        ("side_set", "Bo", 0, 'Bo joined the side "seekers".'),
        ("options_set", "Al", 0, "Al changed the options."),
        ("started", "Al", 1, "Al started a game of Master Word."),
        ("left", "Cy", 1, "Cy left."),
        ("removed", "Al", 1, "Al removed Di."),
        ("seated", "Al", 1, "Al gave Cy's seat to Ed."),
        ("renamed", "Eddie", 1, "Ed is now called Eddie."),
        ("host_claimed", "Bo", 1, "Bo asked to take over as host."),
        ("muted", "Al", 1, "Al muted Eddie."),
        ("host_kept", "Al", 1, "Al stayed host."),
        ("locked", "Al", 1, "Al locked the table."),
        ("aborted", "Al", 1, "Al aborted the game."),
        ("host_changed", "Al", 1, "Bo became the host."),
    ]
    (removal,) = (entry for entry in entries if isinstance(entry, history.SessionRemoved))
    assert (removal.player, removal.member, removal.member_name) == (al.id, di.id, "Di")


def test_a_pass_a_timeout_and_an_empty_seat_are_told_apart():
    client = Client.local()
    guide, passer, dawdler, leaver = master_word(client, 3)
    before = guide.view()
    passer.pass_()
    leaver.leave()
    client.advance(1000)
    passed, _, time_up, late, empty, closed = guide.history(after=before.version)
    assert (type(passed), passed.player, passed.card) == (history.MasterWordPassed, "p2", "r1c1")
    assert (time_up.type, time_up.player) == ("session.time_up", None)
    assert time_up.at == late.at == before.deadline + timedelta(seconds=5)
    assert (late.player, late.member, late.reason) == (None, dawdler.id, "timeout")
    assert (empty.card, empty.member, empty.reason) == ("r1c3", leaver.id, "vacant")
    assert (type(closed), closed.round) == (history.MasterWordRowClosed, 1)


def test_a_pass_that_closes_a_row_is_not_taken_for_the_empty_seats_blank():
    guide, bo, cy, di = master_word(Client.local(), 3)
    di.leave()
    bo.pass_()
    version = guide.view().version
    cy.pass_()
    assert told(guide, version)[:2] == ["Seeker 1 passed.", "Seeker 2's empty seat got a blank."]


def test_the_guides_moves_and_the_seekers_notes(client):
    guide, bo, cy, di = master_word(client, 3, begin=False, seconds=None)
    version = guide.view().version
    guide.change_card()
    guide.write_card("Pet", "Cat")
    guide.begin()
    for seeker, text in zip((bo, cy, di), ("Fur", "Fins", "Tail"), strict=True):
        seeker.clue(text)
    guide.ask("r1c2", "Of a fish?")
    cy.answer("r1c2", "Yes")
    guide.tokens(2)
    guide.joker("r1c1")
    for mark in ("no", "no", None):
        bo.mark("r1c2", mark)
    assert told(bo, version) == [
        *["Al changed the card."] * 2,
        'Al announced the Hint: "Pet".',
        "Round 1 began.",
        'Seeker 0 placed the Clue "Fur".',
        'Seeker 1 placed the Clue "Fins".',
        'Seeker 2 placed the Clue "Tail".',
        "Row 1 is ready for the Guide to score.",
        'Al asked about "Fins": Of a fish?',
        'Seeker 1 explained "Fins": Yes',
        "Al gave 2 tokens to row 1.",
        "Round 2 began.",
        'Al played the Joker on "Fur".',
        'Seeker 0 marked "Fins" with a no.',
        'Seeker 0 unmarked "Fins".',
    ]
    by_type = {entry.type: entry for entry in bo.history()}
    tokens, joker = by_type["master_word.tokens_placed"], by_type["master_word.joker_played"]
    assert (tokens.round, tokens.count, joker.round, joker.card) == (1, 2, 1, "r1c1")


def solutions(seekers, *texts):
    for seeker, text in zip(seekers, texts, strict=False):
        seeker.solution(text)


def rounds_run_out(guide, seekers):
    for _ in range(6):
        for seeker in seekers:
            seeker.pass_()
        guide.tokens(0)


ENDINGS = {
    ("solved", "r2c2", False): lambda g, s: solutions(s, "Lion", "Tiger"),
    ("solved", "r2c1", True): lambda g, s: (solutions(s, "Big cat", "Lion"), g.accept("r2c1")),
    ("word_on_clue", "r2c2", False): lambda g, s: (s[0].pass_(), s[1].clue("Tiger stripes")),
    ("word_on_clue", "r2c1", True): lambda g, s: (s[0].clue("Tig"), s[1].pass_(), g.foul("r2c1")),
    ("out_of_solutions", "r2c3", False): lambda g, s: solutions(s, "Ant", "Bee", "Cow"),
    ("out_of_solutions", "r2c3", True): lambda g, s: (solutions(s, *"XYZ"), g.reject("r2c3")),
    ("out_of_rounds", None, False): rounds_run_out,
}


@pytest.mark.parametrize(("reason", "card", "ruled"), ENDINGS)
def test_an_ending_names_its_card_and_whether_the_guide_ruled(reason, card, ruled):
    guide, *seekers = master_word(Client.local(), 3, confirm_defeat=ruled)
    for seeker in seekers:
        seeker.pass_()
    guide.tokens(0)
    assert "tiger" not in repr(guide.history()).lower()
    ENDINGS[reason, card, ruled](guide, seekers)
    *_, ended, finished = guide.history()
    assert (ended.reason, ended.card, ended.ruled, ended.word) == (reason, card, ruled, "Tiger")
    assert (ended.won, ended.player) == (reason == "solved", guide.id if ruled else None)
    assert (finished.type, finished.result) == ("session.finished", guide.record().result)


def test_muse_says_who_picked_and_who_guessed(client):
    al = client.muse.create("Al", target=1, first_side="red")
    bo, cy, di = (client.muse.join(al.code, name) for name in ("Bo", "Cy", "Di"))
    al.start()
    al.choose_muse(cy.id)
    hand = di.view().state.hand
    answer, inspiration = hand.masterpieces[0].id, hand.inspirations[1]
    bo.point(answer)
    di.pick(answer, inspiration.id)
    assert f"'{answer}'" not in repr(al.history())
    table = [card.id for card in cy.clue(performed=True).state.table]
    wrong = next(card for card in table if card != answer)
    al.guess(wrong)
    opened, appointed, picked, clue, guessed, claimed, ended, _ = bo.history()[5:]
    assert (opened.turn, opened.side, appointed.player, appointed.member) == (1, "red", "p1", "p3")
    assert (picked.player, picked.inspiration) == (di.id, inspiration)
    assert (clue.player, clue.clue, clue.table) == (cy.id, None, table)
    assert (guessed.player, guessed.card, guessed.answer) == (al.id, wrong, answer)
    places = table.index(wrong) + 1, table.index(answer) + 1
    assert guessed.text == "Al guessed picture {}, but it was picture {}.".format(*places)
    assert (claimed.card, claimed.score, claimed.side) == (answer, 1, bo.view().you.side)
    assert (ended.winner, ended.card) == (claimed.side, answer)


def test_a_cooperative_turn_appoints_its_muse_and_sets_a_miss_aside():
    client = Client.local()
    al = client.muse.create("Al", age=10)
    bo = client.muse.join(al.code, "Bo", age=40)
    state = al.start().state
    al.choose_inspiration(state.hand.inspirations[0].id)
    table = al.clue(performed=True).state.table
    bo.guess(next(card.id for card in table if card.id != state.masterpiece.id))
    assert [(entry.type, entry.player) for entry in bo.history()[3:]] == [
        ("muse.turn_opened", None),
        ("muse.appointed", None),
        ("muse.inspiration_chosen", al.id),
        ("muse.clue_given", al.id),
        ("muse.guessed", bo.id),
        ("muse.card_set_aside", None),
        ("muse.turn_opened", None),
        ("muse.appointed", None),
    ]
    assert told(bo)[-3:] == [
        "The Masterpiece was set aside, as miss 1.",
        "Turn 2 began.",
        "Bo became the Muse.",
    ]


def test_deadlines_that_pass_unseen_are_told_in_their_order():
    client = Client.local()
    guide, bo, *_ = master_word(client, 2, seconds=10)
    version = bo.claim_host().version
    client.advance(100)
    entries = guide.history(after=version)
    assert (entries[0].type, entries[-1].type) == ("session.time_up", "session.host_changed")
    assert entries[-1].at - entries[0].at == timedelta(seconds=45)


def test_following_goes_on_from_an_entry_and_events_has_none(client):
    guide, bo, cy = master_word(client, 2)
    place = bo.history()[-1].id
    bo.clue("Stripes")
    cy.say("Nice")
    with closing(cy.follow(after=place)) as events:
        view, entry, message = islice(events, 3)
        assert isinstance(view, View) and isinstance(message, Message)
        assert [entry] == guide.history(after=place)
        bo.pass_()
        assert next(events).text == "Seeker 0 passed."
    with closing(cy.events()) as events:
        assert isinstance(next(events), View) and next(events) == message


def test_an_async_seat_reads_and_follows_the_history(async_client):
    async def main():
        async with async_client() as client:
            al = await client.muse.create("Al")
            await client.muse.join(al.code, "Bo")
            heard = []
            async with aclosing(al.follow()) as events:
                while len(heard) < 2:
                    heard += [each for each in [await anext(events)] if isinstance(each, Entry)]
            assert heard == await al.history()
            assert [entry.text for entry in heard] == ["Al joined.", "Bo joined."]

    asyncio.run(main())
