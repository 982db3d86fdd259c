"""Every method, against a real server and a local client."""

import asyncio
import json
import logging
from concurrent.futures import ThreadPoolExecutor

import pytest

import parlour_sdk as sdk
from parlour_sdk import models
from tests.sdk.tables import master_word
from tests.support.playing import TIGER


def test_master_word_is_played_to_its_record_asynchronously(async_client):
    async def play():
        async with async_client() as client:
            guide = await client.master_word.create("Al", side="guide", first_card=1)
            joins = (client.master_word.join(guide.code, name) for name in ("Bo", "Cy", "Di"))
            seekers = await asyncio.gather(*joins)
            await guide.start()
            await guide.begin()
            for clues, tokens in TIGER:
                await asyncio.gather(*map(sdk.AsyncMasterWordSeat.clue, seekers, clues))
                await guide.tokens(tokens)
            return await seekers[0].solution("tiger"), await guide.record()

    view, record = asyncio.run(play())
    assert view.state.result == models.MasterWordResult(
        True, "solved", "bloodhound", own_card=False
    )
    assert record.game == "master_word" and record.result["rank"] == "bloodhound"


def test_the_guide_has_every_ruling(client):
    guide, bo, cy = master_word(client, 2, begin=False, confirm_defeat=True)
    assert guide.change_card().state.number == 2
    assert guide.write_card("Planet", "Saturn", ["Kronos"]).state.aliases == ["Kronos"]
    guide.begin()
    card = bo.clue("Rings").state.rows[0].cards[0].id
    for seeker in (bo, cy, cy):
        seeker.pass_()
    guide.ask(card, "Jewellery?")
    assert bo.answer(card, "No").state.rows[0].cards[0].answer == "No"
    guide.tokens(1)
    last = [seat.solution(text) for seat, text in [(bo, "Mars"), (cy, "Venus"), (bo, "Sat")]][-1]
    assert guide.reject(last.state.rows[1].cards[-1].id).state.result.reason == "out_of_solutions"

    guide, bo, _ = master_word(client, 2)
    card = bo.clue("Tigre").state.rows[0].cards[0].id
    assert guide.foul(card).state.result.reason == "word_on_clue"

    guide, bo, cy = master_word(client, 2)
    for seeker in (bo, bo, cy, cy):
        seeker.pass_()
    guide.tokens(0)
    assert guide.accept(bo.solution("Tigre").state.rows[1].cards[0].id).state.result.won


def test_the_table_is_managed(client):
    al = client.muse.create("Al")
    bo, cy = (client.muse.join(al.code.lower(), name) for name in ("Bo", "Cy"))
    tv = client.muse.join(al.code, "TV", spectator=True)
    assert [member.name for member in client.lobby(al.code).spectators] == ["TV"]
    assert al.set_options(target=2, typed_only=True).options.target == 2
    assert al.set_side("green", player=bo.id).players[1].side == "green"
    assert bo.set_side("red").you.side == "red"
    assert bo.claim_host().host_claim.player == bo.id
    assert al.keep_host().host_claim is None
    al.start()
    assert al.kick(cy.id).players[2].vacant
    assert al.seat(tv.id, seat=cy.id).players[2].name == "TV"
    assert not al.pass_host(bo.id).you.host
    assert bo.abort().state is None
    bo.delete()
    with pytest.raises(sdk.NotFound) as caught:
        client.lobby(al.code)
    assert caught.value.code == "session_not_found"


def test_a_typed_seat_says_when_the_game_is_another(client):
    al = client.muse.create("Al")
    with pytest.raises(sdk.WrongGame):
        client.master_word.join(al.code, "Bo")
    assert [member.name for member in client.lobby(al.code).players] == ["Al"]
    assert al.set_game("master_word", {"seconds": 30}).options["seconds"] == 30
    with pytest.raises(sdk.WrongGame) as caught:
        al.view()
    assert caught.value.game == "master_word"
    assert client.master_word.resume(**al.save()).last_view.options.seconds == 30


def test_a_saved_seat_is_rebuilt_and_a_stream_token_only_reads(remote, url):
    _, bo, _ = master_word(remote, 2)
    with sdk.Client(url) as later:
        again = later.master_word.resume(**json.loads(json.dumps(bo.save())))
        assert again.clue("Furry").you.name == "Seeker 0" and again.save() == bo.save()
        screen = later.master_word.resume(bo.code, bo.stream_token)
        assert next(screen.watch()).state.rows[0].cards[0].text == "Furry"
        with pytest.raises(sdk.Forbidden):
            screen.clue("Striped")


def test_an_error_names_its_field(client):
    with pytest.raises(sdk.BadRequest) as caught:
        client.muse.create("Al", target=0)
    assert "target" in caught.value.field


def test_a_callers_own_key_applies_an_action_once(client):
    _, bo, _ = master_word(client, 2)
    for _ in range(2):
        view = bo.act({"type": "master_word.clue", "text": "Furry"}, idempotency_key="mine")
    assert len(view.state.rows[0].cards) == 1


def test_threads_share_a_client(client):
    guide, *seekers = master_word(client, 5)
    with ThreadPoolExecutor(5) as pool:
        for _ in range(3):
            list(pool.map(lambda seeker: seeker.clue("Furry"), seekers))
            view = guide.tokens(5)
    assert [len(row.cards) for row in view.state.rows] == [5, 5, 5, 0]


def test_the_blocking_client_works_inside_an_event_loop(client):
    async def notebook_cell():
        return next(client.muse.create("Al").watch())

    assert asyncio.run(notebook_cell()).you.name == "Al"


def test_decks_are_listed_uploaded_read_and_deleted(client, tmp_path):
    built_in = {type(client.deck(deck.id)) for deck in client.decks()}
    assert built_in == {models.WordsDeck, models.PicturesDeck, models.InspirationsDeck}
    card = models.WordCard("Planet", "Saturn", [])
    path = tmp_path / "deck.csv"
    path.write_text("hint,word\nPlanet,Saturn\n")
    for source in (
        path,
        str(path),
        path.read_bytes(),
        [card],
        [{"hint": "Planet", "word": "Saturn"}],
    ):
        deck = client.upload_deck(source)
        assert client.deck(deck.id, deck.token).cards == [card]
    client.delete_deck(deck.id, deck.token)
    with pytest.raises(sdk.NotFound):
        client.deck(deck.id, deck.token)


def test_no_repr_or_log_line_holds_a_secret(url, caplog):
    with caplog.at_level(logging.DEBUG), sdk.Client(url, api_key="the-api-key") as client:
        seat = client.muse.create("Al")
        deck = client.upload_deck(b"Planet,Saturn\n")
        shown = repr([client, client.muse, seat, deck, next(seat.watch())]) + caplog.text
    assert "/events" in caplog.text
    for secret in (seat.token, seat.stream_token, deck.token, "the-api-key"):
        assert secret not in shown


def test_a_pictures_file_comes_from_the_clients_own_server_or_not_at_all(client):
    card = client.deck("parlour-masterpieces").cards[0]
    assert b"<svg" in client.picture(card)
    assert client.picture(card.image, png=True).startswith(b"\x89PNG")
    for url in ("https://pictures.example/cat.png", "https://a.example/v1/pictures/../../games"):
        with pytest.raises(ValueError, match="another site"):
            client.picture(url)
