"""openapi/messages.json lists every error's template, and params are all that varies."""

import json
import re
from pathlib import Path

import pytest

from parlour_sdk import Client, errors
from scripts import messages
from tests.support import seats

LISTED = json.loads((Path(__file__).parents[2] / "openapi" / "messages.json").read_text("utf-8"))
# What users or libraries wrote, and how a deck's reader says where it was and what it guessed.
PROSE = {"text", "inspiration", "game", "reason", "place", "guesses"}


def check(detail, template, params):
    def value(gap):
        found = params[gap[1]]
        if isinstance(found, int) and gap[1].startswith(("most", "length")):
            return f"{found:,}"
        return ", ".join(map(str, found)) if isinstance(found, list) else str(found)

    assert template in LISTED
    for name in set(re.findall(r"\{(\w+)\}", template)) - PROSE:
        for each in params[name] if isinstance(params[name], list) else [params[name]]:
            assert " " not in str(each), f"The param {name} is a phrase."
    assert re.sub(r"\{(\w+)\}", value, template) == detail


def found_in(source):
    return messages.Source({"module.py": source}).given_to(messages.ERRORS)


def test_the_list_is_current():
    assert messages.server_templates() == LISTED, "Run make openapi."


@pytest.mark.parametrize("value", ['"a list"', '" or ".join(names)', "nouns", "NOUNS[kind]"])
def test_a_phrase_in_a_param_is_found(value):
    source = f'NOUNS = {{1: "a list"}}\nnouns = f"not {{x}}"\nRefusal(code, "{{a}}", a={value})'
    assert messages.Source({"module.py": source}).phrases_given_as({"a"}) == ["module.py:3: a"]


@pytest.mark.parametrize(
    "detail", ['f"No {name}."', '"No %s." % name', '"No {}.".format(name)', "str(name)", 'f"{3}"']
)
def test_a_value_in_a_template_stops_the_list(detail):
    with pytest.raises(messages.NotFixed, match=r"module\.py:\d: .* is not fixed text"):
        found_in(f"def refuse(name):\n    Refusal(code, {detail})\nrefuse(request.name)")


def test_a_template_of_fixed_pieces_is_listed_in_each_form():
    source = 'def find(what):\n    Refusal(code, f"Choose {what}.")\nfind("a" if x else "b")'
    assert found_in(source) == {"Choose a.", "Choose b."}


def test_errors_over_http_are_listed_and_fill_to_their_detail(any_server):
    al, *_ = seats.table(any_server, "master_word", 3)
    http = any_server.http
    bodies = [b"{", b'{"a": x}', b"[]", b'{"game": 1}', b'{"game": "chess"}', b'{"game": "muse"}']
    decks = [
        b"",
        b"<html></html>",
        b"[{]",
        b"hint,word\nCafe,?!",
        b'hint,word\n"{place}",' + b"x" * 999,
    ]
    responses = [
        al.send("master_word.tokens", count=1),
        al.send("master_word.tokens", count=-1),
        al.send("master_word.clue", text=""),
        al.send("master_word.begin", other=1),
        al.send("master_word.write_card", hint=" ", word="Cat"),
        al.send("session.start"),
        al.send("session.kick", player="p9"),
        al.get(wait="soon"),
        al.get("/records/1"),
        http.get(al.path),
        http.get("/v1/nothing"),
        http.post("/v1/decks?kind=songs", content=b"a"),
        *(
            http.post("/v1/sessions", content=body, headers={"Content-Type": "application/json"})
            for body in bodies
        ),
        *(http.post("/v1/decks?kind=words", content=deck) for deck in decks),
    ]
    for problem in (response.json() for response in responses):
        check(problem["detail"], problem["template"], problem["params"])
    assert len({response.json()["template"] for response in responses}) > 20


def test_the_sdk_gives_the_template_of_an_error_and_of_an_obstacle():
    with Client.local() as client:
        al = client.muse.create("Al")
        with pytest.raises(errors.Conflict) as raised:
            al.start()
        for each in (raised.value, al.view().cannot_start):
            assert "{players}" in each.template
            check(each.detail, each.template, each.params)
