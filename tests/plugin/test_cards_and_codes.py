"""The guide's Quiz, with its own kind of card and its own error code, through every door."""

import json
import os
import subprocess
import sys

import pytest
from jsonschema import Draft202012Validator
from msgspec import Struct
from openapi_spec_validator import validate

from parlour_sdk import BadRequest, Client, Conflict, RuleViolation, Unavailable
from parlour_server.rules import Deck, DeckSlot
from tests.decks.files import as_csv, as_xlsx
from tests.kit.quiz import SCRIPT, SOURCE, quiz
from tests.support.processes import Server

ROWS = [["Text", "Answer", "Points"], ["One?", "1", 1], ["Two?", "2", 2], ["Three?", "3", ""]]
CARDS = [
    {"text": "One?", "answer": "1", "points": 1},
    {"text": "Two?", "answer": "2", "points": 2},
    {"text": "Three?", "answer": "3", "points": 1},
]


def installed(folder, source):
    """Environment variables for a process that is to find this source as a plugin."""
    (folder / "parlour_quiz.py").write_text(source)
    (info := folder / "parlour_quiz-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: parlour-quiz\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[parlour.games]\nquiz = parlour_quiz:Quiz\n")
    return {"PYTHONPATH": os.pathsep.join(filter(None, [str(folder), os.getenv("PYTHONPATH")]))}


def parlour(environment, *arguments):
    command = [sys.executable, "-m", "parlour_server", *arguments]
    return subprocess.run(
        command, capture_output=True, text=True, env=os.environ | environment, timeout=60
    )


@pytest.fixture(scope="module")
def with_quiz(tmp_path_factory):
    return installed(tmp_path_factory.mktemp("quiz"), SOURCE)


@pytest.fixture(scope="module")
def decks(tmp_path_factory):
    folder = tmp_path_factory.mktemp("decks")
    (folder / "counting.csv").write_bytes(as_csv(ROWS))
    return folder


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def quiz_server(with_quiz, decks, data):
    with Server("--decks", decks, "--data", data, environment=with_quiz) as server:
        yield server
        assert "Traceback" not in server.log, server.log


@pytest.fixture(params=["server", "local"])
def client(request, decks):
    if request.param == "local":
        opened = Client.local(games=[quiz.Quiz()], decks=decks)
    else:
        opened = Client(request.getfixturevalue("quiz_server").url)
    with opened:
        yield opened


def test_the_guides_script_runs(quiz_server, capsys):
    names = {}
    exec(SCRIPT.replace("http://127.0.0.1:8000", quiz_server.url), names)
    assert capsys.readouterr().out == "already_tried\n"
    assert names["view"].state["scores"]["points"][names["bo"].id] > 0


def test_its_decks_are_listed_and_read(client):
    listed = {deck.id: deck.count for deck in client.decks() if deck.kind == "questions"}
    assert listed == {"quiz-questions": 4, "counting": 3}
    assert client.deck("counting").cards == CARDS
    assert client.deck("quiz-questions").cards[0]["answer"] == "Mercury"


@pytest.mark.parametrize("source", [as_xlsx(ROWS), CARDS], ids=["xlsx", "list"])
def test_an_upload_is_read_back_and_played_to_the_end(client, source):
    deck = client.upload_deck(source, kind="questions")
    assert (deck.kind, deck.count, deck.warnings) == ("questions", 3, [])
    assert client.deck(deck.id, deck.token).cards == CARDS
    al = client.create("quiz", "Al", options={"deck": deck.id})
    bo = client.join(al.code, "Bo")
    view, answers = al.start(), {card["text"]: card["answer"] for card in CARDS}
    while view.status == "playing":
        view = al.act({"type": "quiz.answer", "text": answers[view.state["question"]]})
    assert al.record().result == {"points": {al.id: 4, bo.id: 0}}


def test_bad_decks_are_refused(client):
    with pytest.raises(RuleViolation, match='Row 2: "points" must be at most 10'):
        client.upload_deck(b"text,answer,points\nA,B,11", kind="questions")
    with pytest.raises(BadRequest, match="words, pictures, inspirations, questions"):
        client.upload_deck(CARDS, kind="riddles")
    with pytest.raises(RuleViolation, match="questions"):
        client.create("master_word", "Al", options={"deck": "counting"})
    short = client.upload_deck(CARDS[:2], kind="questions")
    with pytest.raises(Conflict, match="Quiz needs 3 questions"):
        client.create("quiz", "Al", options={"deck": short.id})


def test_its_code_arrives_with_its_status(client):
    al = client.create("quiz", "Al")
    bo = client.join(al.code, "Bo")
    al.start()
    al.act({"type": "quiz.answer", "text": "Cheese"})
    with pytest.raises(RuleViolation) as raised:
        bo.act({"type": "quiz.answer", "text": "cheese"})
    error = raised.value
    assert (error.code, error.status, error.field) == ("already_tried", 422, "text")


def test_two_kinds_with_the_same_cards_stay_apart():
    class Riddle(Struct, frozen=True):
        text: str
        answer: str
        points: int

    class Riddles(quiz.Quiz):
        id, action_types = "riddles", ()
        deck_slots = {"deck": DeckSlot("riddles", "riddles")}  # noqa: RUF012

        def built_in_decks(self):
            return [Deck("riddles", "riddles", [Riddle(**card) for card in CARDS])]

    with Client.local(games=[quiz.Quiz(), Riddles()]) as client:
        deck = client.upload_deck(CARDS, kind="questions")
        assert client.deck(deck.id, deck.token).kind == "questions"


def test_the_served_document_has_its_cards_and_its_code(quiz_server):
    spec = quiz_server.http.get("/openapi.json").json()
    validate(spec)

    def valid(name, value):
        schema = {"$ref": f"#/components/schemas/{name}", "components": spec["components"]}
        return Draft202012Validator(schema).is_valid(value)

    deck = quiz_server.http.get("/v1/decks/counting").json()
    assert valid("Deck", deck) and valid("QuestionsDeck", deck)
    assert not valid("Deck", deck | {"cards": [{"text": "One?"}]})
    assert all(valid("DeckSummary", each) for each in quiz_server.http.get("/v1/decks").json())
    kind = spec["paths"]["/v1/decks"]["post"]["parameters"][0]
    assert kind["schema"]["enum"] == ["inspirations", "pictures", "questions", "words"]
    code = spec["components"]["schemas"]["Problem"]["properties"]["code"]
    assert "already_tried" in code["enum"] and "`already_tried` (422)" in code["description"]
    for path in ("/v1/sessions", "/v1/sessions/{code}/actions"):
        assert "already_tried" in spec["paths"][path]["post"]["responses"]["422"]["x-error-codes"]


def test_a_replica_without_the_plugin_says_so_and_keeps_the_upload(quiz_server, data):
    with Client(quiz_server.url) as client:
        deck = client.upload_deck(CARDS[1:], kind="questions")
        with (
            Server("--data", data) as other,
            Client(other.url, retry_for=0) as elsewhere,
            pytest.raises(Unavailable, match="takes a deck of questions"),
        ):
            elsewhere.deck(deck.id, deck.token)
        assert client.deck(deck.id, deck.token).cards == CARDS[1:]


def test_deck_check_knows_its_kind(with_quiz, decks, tmp_path):
    found = parlour(with_quiz, "deck", "check", decks / "counting.csv")
    assert found.stdout.splitlines()[::3] == [
        '    1  {"text": "One?", "answer": "1", "points": 1}',
        "A deck of questions with 3 cards.",
    ]
    (bare := tmp_path / "a.csv").write_bytes(as_csv(ROWS[1:]))
    told = parlour(with_quiz, "deck", "check", bare, "--kind", "questions", "--json")
    assert json.loads(told.stdout)["cards"] == CARDS


def test_a_server_does_not_start_with_a_kind_that_has_no_cards(tmp_path):
    broken = installed(tmp_path, SOURCE.replace('"questions", QUESTIONS', '"questions", ()'))
    done = parlour(broken, "serve", "--port", str(Server().port), "--data", tmp_path)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert 'The deck slot "deck" of Quiz takes the kind "questions", but no' in done.stderr
