"""The game sessions that go into the saved stores."""

import io

from PIL import Image

from tests.contract import tour
from tests.contract.party import Party, accepted

# A short deck of its own keeps most of Muse's state small, and the files with it.
PICTURES = [{"image": f"http://cards.example/{n}.png", "description": f"№ {n}"} for n in range(14)]
INSPIRATIONS = [
    {"text": "Two words", "example": "Quiet night", "rule": "words 2"},
    {"text": "A colour", "example": "Teal"},
    {"text": "Hum it", "form": "performed"},
    {"text": "A place", "example": "Harbour"},
]
FALLING_DUE = {
    "host claim": lambda view: view["host_claim"] is None,
    "running timer": lambda view: view["deadline"] is None,
}
_TEAM_PHASES = ("choose_muse", "pick", "clue", "guess", "over")


def play(call):
    """Gives the uploaded decks, the parties by name, and some requests that have receipts."""
    files = {"words": tour.WORDS, "pictures": PICTURES, "inspirations": INSPIRATIONS}
    decks = {}
    for name, cards in (files | {"photos": _photo()}).items():
        kind = "pictures" if name == "photos" else name
        deck = accepted(call("uploadDeck", query={"kind": kind}, body=cards))
        shown = accepted(call("getDeck", id=deck["id"], token=deck["token"]))
        decks[name] = {"token": deck["token"], "shown": shown}
    ids = {kind: deck["shown"]["id"] for kind, deck in decks.items()}
    parties = {**_muse(call, ids), **_master_word(call, ids), **_members(call)}
    receipts = []
    for name in ("master_word guide", "muse 2 teams pick"):
        body, key = {"type": "session.say", "text": "Said once"}, {"Idempotency-Key": "once"}
        parties[name].send("p2", body, headers=key)
        receipts.append({"session": name, "who": "p2", "body": body, "headers": key})
    return decks, parties | _falling_due(call), receipts


def _photo():
    file = io.BytesIO()
    Image.new("RGB", (64, 48), "teal").save(file, "JPEG")
    return file.getvalue()


def _at(call, game, players, phase, **options):
    party = Party.gather(call, game, players, **options)
    party.play(until=phase)
    return party


def _muse(call, decks):
    own = {"deck": decks["pictures"], "inspiration_deck": decks["inspirations"]}
    parties = {"muse lobby": _at(call, "muse", 4, "lobby", target=1, **own)}
    for phase in _TEAM_PHASES:
        parties[f"muse 2 teams {phase}"] = _at(call, "muse", 4, phase, target=1)
        parties[f"muse 3 teams {phase}"] = _at(call, "muse", 6, phase, teams=3, target=1, **own)
    for phase in ("choose_inspiration", "clue", "guess", "over"):
        parties[f"muse co-op {phase}"] = _at(call, "muse", 2, phase, target=1, misses=1)
    parties["muse timed over"] = _at(call, "muse", 2, "over", target=1, misses=1, seconds=600)
    for name in ("muse 2 teams pick", "muse 3 teams guess"):
        parties[name].do("muse.point")
    options = {"target": 2, "rotate_muse": True, "typed_only": True, "seed": 5, **own}
    later = parties["muse second turn"] = _at(call, "muse", 4, "guess", **options)
    later.do("muse.guess")
    return parties


def _master_word(call, decks):
    options = {"seconds": None, "confirm_defeat": True}
    parties = {"master_word lobby": _at(call, "master_word", 3, "lobby", deck=decks["words"])}
    for phase in ("setup", "seekers", "guide", "verdict", "over"):
        parties[f"master_word {phase}"] = _at(call, "master_word", 3, phase, **options)
    options = {"seconds": None, "deck": decks["words"], "first_card": 2}
    party = parties["master_word second game"] = _at(call, "master_word", 4, "over", **options)
    party.do("session.rematch")
    party.do("session.start")
    party.do("master_word.write_card", hint="Straße", word="Ampel 🚦", aliases=["Ampeln"])
    party.play(until="guide")
    for verb in ("ask", "answer", "mark", "tokens", "joker", "solution", "pass"):
        party.do(f"master_word.{verb}")
    return parties


def _members(call):
    chat = _at(call, "muse", 4, "pick", target=1)
    screen = chat.join("Écran 📺", spectator=True)
    for who in ("p1", "p2", screen):
        chat.do("session.say", who, text=f"To all, from {who} <&>")
        chat.do("session.say", who, text=f"To my side, from {who}", channel="side")
    parties = {"chat": chat, "managed": Party.managed(call)}
    for game, who, phase in (("muse", "p2", "clue"), ("master_word", "p1", "guide")):
        options = {"target": 1} if game == "muse" else {"seconds": None}
        party = parties[f"{game} vacant seat"] = _at(call, game, 4, phase, **options)
        first, _ = party.join("Ivy", spectator=True, age=9), party.join("Jo", spectator=True)
        party.do("session.leave", "p4")
        party.do("session.seat", player=first)
        party.do("session.leave", who)
    return parties


def _falling_due(call):
    claim = _at(call, "master_word", 3, "guide", seconds=None)
    claim.do("session.claim_host", "p2")
    timer = _at(call, "master_word", 3, "seekers", seconds=55)
    timer.do("master_word.clue")
    return {"host claim": claim, "running timer": timer}
