"""Have the first release play the games beside this file. They never need making again.

python -m tests.games.old_rulings.make CHECKOUT_OF_0ca8965
"""

import gzip
import json
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path

from tests.contract import stores
from tests.contract.party import Http, Party, accepted
from tests.support.processes import Server

HERE = Path(__file__).parent
# The Master Word or a built-in card's number, a move, and its text.
WORDS = [
    (200, "clue", "Works in a barber shop"),
    (206, "solution", "chemist"),
    ("Dé", "clue", "jeu de société"),
    ("Roundabout", "clue", "open round about 9"),
    ("C#", "clue", "vitamin C"),
    ("Ёлка", "clue", "елка"),
    ("Thé vert", "solution", "vert"),
    ("Dừa", "solution", "dứa"),
    ("Hund", "solution", "der Hund"),
    ("ネコ", "solution", "ねこ"),
    ("Hide-and-seek", "solution", "hide & seek"),
    ("Tiger", "solution", "tiger 🐯"),
    ("ネコ", "ask", "ねこですか"),
]
# An Inspiration's rule, and a clue that it no longer takes.
COUNTS = [
    ("words 6", "She's gone, he's sad"),
    ("words 2", "don't"),
    ("words 1", "big-red-dog-on-the-moon"),
    ("words 1", "🌙🌊🐳🔥😴"),
    ("letters 4", "🌙🌊🐳🔥"),
    ("number", "3,2,1"),
]


def word_game(call, word, move, text):
    number = word if isinstance(word, int) else 1
    party = Party.gather(call, "master_word", 3, seconds=None, first_card=number)
    party.do("session.start")
    if isinstance(word, str):
        party.do("master_word.write_card", hint="Thing", word=word)
    party.play("guide")
    if move != "ask":
        party.do("master_word.tokens", count=0)
    party.do(f"master_word.{move}", text=text)
    return party


def counting_game(call, rule, clue):
    cards = [{"text": text, "rule": rule, "example": clue} for text in ("One", "Other")]
    deck = accepted(call("uploadDeck", body=cards, query={"kind": "inspirations"}))["id"]
    party = Party.gather(call, "muse", 2, target=1, misses=1, inspiration_deck=deck)
    party.play("clue")
    party.do("muse.clue", text=clue)
    return party


def lone_muse(call, rotate):
    """Green's one player becomes the Muse, and only then is the other seat filled."""
    party = Party.gather(call, "muse", 4, target=2, first_side="red", rotate_muse=rotate)
    party.play("guess")
    party.do("session.leave", "p2")
    party.do("muse.guess")
    party.play("clue")
    party.join("Newcomer", spectator=True)
    party.do("session.seat")
    return party


def games(call):
    for word, move, text in WORDS:
        yield f"{word}: {move} {text}", word_game(call, word, move, text)
    for rule, clue in COUNTS:
        yield f"{rule}: {clue}", counting_game(call, rule, clue)
    cards = [{"hint": "Bird", "word": "Owl", "aliases": ["Owls"]}]
    deck = accepted(call("uploadDeck", body=cards, query={"kind": "words"}))
    yield "own deck", Party.gather(call, "master_word", 3, seconds=None, deck=deck["id"])
    yield "a lone player is chosen as the Muse", lone_muse(call, rotate=False)
    yield "a lone player is the Muse in rotation", lone_muse(call, rotate=True)


def make(checkout):
    with tempfile.TemporaryDirectory() as directory:
        old = {"PYTHONPATH": str(Path(checkout, "server"))}
        with Server("--data", directory, environment=old) as server:
            call, records = Http(server.http), {}
            for name, party in games(call):
                party.play()
                records[name] = accepted(party.ask("getRecord", "p1", n=1))
                accepted(party.ask("deleteSession", "p1"))
            stored = {
                name: {"code": party.code, "members": [*map(asdict, party.members.values())]}
                for name, party in games(call)
            }
        file = Path(directory, stores.FILES["sqlite"])
        stores._compact_for_ever(file)
        (HERE / file.name).write_bytes(file.read_bytes())
    saved = json.dumps({"records": records, "stored": stored}).encode()
    (HERE / "games.json.gz").write_bytes(gzip.compress(saved, mtime=0))


if __name__ == "__main__":
    make(sys.argv[1])
