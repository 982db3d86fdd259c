"""How views look in a terminal and in a notebook."""

import base64
from html.parser import HTMLParser

import httpx
import pytest

from parlour_sdk import Client
from parlour_sdk.bots import play, random_player
from parlour_sdk.testing import table_in


def parsed(view):
    tags, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(view._repr_html_())
    return tags


def picture_files(view):
    sources = [attributes["src"] for tag, attributes in parsed(view) if tag == "img"]
    return [
        base64.b64decode(source.removeprefix("data:image/svg+xml;base64,"), validate=True)
        if source.startswith("data:")
        else httpx.get(source).content
        for source in sources
    ]


def test_reprs_are_one_short_line(parlour_table, parlour_client):
    seat = parlour_table("muse", "guess").mover
    for view in (seat.view(), parlour_client.resume(**seat.save()).view()):
        assert len(repr(view)) < 100 and f"(artist): guess, waiting for {seat.id}>" in repr(view)
    assert len(repr(parlour_table("muse", "over").seats[0].record())) < 100


def test_a_part_that_is_not_shown_says_so(parlour_table):
    table = parlour_table("master_word", "seekers", options={"first_card": 1})
    seeker = table.mover.view()
    assert (seeker.hint, table.seat("guide").view().word) == ("Animal", "Tiger")
    with pytest.raises(AttributeError, match=r"\(seeker\).* shows no word"):
        _ = seeker.word
    assert seeker.choices("master_word.mark", "card") == []


def test_a_notebook_shows_the_pictures_on_the_table(client):
    view = table_in(client, "muse", "guess").mover.view()
    assert picture_files(view) == [client.picture(card) for card in view.position.table]
    assert view.choices("muse.guess", "card") == [card.id for card in view.position.table]


def test_the_pictures_of_a_game_that_play_has_finished_are_still_shown():
    views, player = [], random_player(1)
    play("muse", [lambda view: views.append(view) or player(view)] * 2)
    assert [b"<svg" in file for file in picture_files(views[-1])] == [True] * 6


def test_players_text_stays_text_in_a_notebook():
    client, trick = Client.local(), '"><script>alert(1)</script>'
    cards = [{"image": f"https://a.example/{n}.png", "description": trick} for n in range(12)]
    muse = client.muse.create(trick, age=1, deck=client.upload_deck(cards, kind="pictures").id)
    client.join(muse.code, "Bo")
    tags = parsed(muse.start())
    assert {tag for tag, _ in tags} == {"div", "b", "pre", "figure", "img", "figcaption"}
    assert [attributes["alt"] for tag, attributes in tags if tag == "img"] == [trick]
