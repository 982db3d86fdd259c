"""Live game sessions in every phase, for generated requests to land on."""

import itertools
from contextlib import suppress

from tests.contract import tour
from tests.contract.party import Party, accepted, filled
from tests.support.seats import NAMES


def _lobby(call):
    party = Party.gather(call, "muse", 3)
    party.join("Screen", spectator=True)
    party.do("session.claim_host", "p2")
    return party


def _second_round(call):
    party = _at("master_word", 4, "guide", seconds=None)(call)
    party.do("master_word.tokens")
    party.do("master_word.solution")
    return party


def _question(call):
    party = _at("master_word", 3, "guide", seconds=None)(call)
    party.do("master_word.ask")
    return party


def _at(game, players, phase, **options):
    def build(call):
        party = Party.gather(call, game, players, seed=1, **options)
        party.join("Screen", spectator=True)
        party.play(until=phase)
        return party

    return build


_SCENES = (
    _lobby,
    Party.managed,
    _second_round,
    _question,
    _at("master_word", 3, "setup"),
    _at("master_word", 3, "verdict", seconds=None, confirm_defeat=True),
    _at("muse", 4, "choose_muse"),
    _at("muse", 6, "pick", teams=3),
    _at("muse", 2, "choose_inspiration"),
    _at("muse", 2, "clue"),
    _at("muse", 4, "guess"),
    _at("muse", 2, "over", target=1, misses=1),
)


class Stage:
    def __init__(self, call):
        self.call = call
        self.parties, self.deck_tokens, self.deleted_decks = {}, {}, set()
        self._scenes, self._turns, self._adopted = {}, {}, set()
        self._depths = itertools.cycle((3, 40, 1, 0, 6))

    def turn(self, topic):
        """0, 1, 2 and so on, for each topic. Taking turns reaches every choice without luck."""
        return next(self._turns.setdefault(topic, itertools.count()))

    def one_of(self, topic, choices):
        return choices[self.turn(topic) % len(choices)]

    def seats(self):
        """Every (party, view) of the scenes."""
        for build in _SCENES:
            if build not in self._scenes:
                party = build(self.call)
                self.parties[party.code] = party
                self._adopted.add(party.code)
                self._scenes[build] = party, [party.view(who) for who in party.members]
        return [(party, view) for party, views in self._scenes.values() for view in views]

    def spoil(self, code, after=None):
        """A request has changed this game session. A scene is built anew if its offers differ."""
        for build, (party, views) in list(self._scenes.items()):
            if party.code == code and not (after and _gist(after) in map(_gist, views)):
                del self._scenes[build]

    def note(self, seat):
        """Keep the tokens of a seat that Schemathesis has got."""
        self.parties.setdefault(seat["code"], Party(self.call, seat["code"])).admit(seat)

    def _adopt(self, party):
        """Find guests for a game session that Schemathesis created, and play some way into it."""
        if party.code in self._adopted:
            return
        self._adopted.add(party.code)
        # Its options were generated, and may allow no start, or a timer that beats a move.
        with suppress(AssertionError):
            for name in NAMES[1:7]:
                if party.view()["cannot_start"]:
                    party.join(name)
            party.join("Screen", spectator=True)
            party.play(moves=next(self._depths))

    def seats_at(self, code):
        """Every (party, view) of one game session."""
        if (party := self.parties.get(code)) is None:
            return []
        self._adopt(party)
        answers = (party.ask("getView", who) for who in party.members)
        return [(party, view) for status, view in answers if status == 200]

    def note_deck(self, deck):
        self.deck_tokens[deck["id"]] = deck["token"]

    def deck(self):
        """The id of an uploaded deck that has not been deleted."""
        if self.deleted_decks >= set(self.deck_tokens):
            upload = self.call("uploadDeck", query={"kind": "words"}, body=tour.WORDS)
            self.note_deck(accepted(upload))
        return next(each for each in self.deck_tokens if each not in self.deleted_decks)


def _gist(view):
    return view["you"], view["step"], view["actions"]


def offer_of(view, type):
    return next((offer for offer in view["actions"] if offer["type"] == type), None)


def fitted(action, offer):
    """A generated action with the offer's choices, which nobody could guess, for its own."""
    simplest = filled(offer)
    kept = {name: value for name, value in action.items() if name in offer["fields"]}
    for name, schema in offer["fields"].items():
        if name in kept and "enum" in schema and kept[name] not in schema["enum"]:
            kept[name] = schema["enum"][0]
        elif name in kept and schema.get("type") == "integer":
            kept[name] = min(kept[name], schema["maximum"])
    return simplest | kept
