"""Game sessions in memory, played in the rulebooks' terms through the server's own code."""

from contextlib import contextmanager
from datetime import timedelta

import msgspec
import pytest

from parlour_server.games.master_word import MasterWord
from parlour_server.games.muse import Muse
from parlour_server.local.table import LocalTable
from parlour_server.rules import Refusal
from parlour_server.rules.cards import ClueRule, Deck, Inspiration, Picture, WordCard
from parlour_server.sessions.play.replay import read_record
from parlour_server.sessions.views.views import view_of
from parlour_server.testing.shelf import START, Shelf


def _pictures(size):
    cards = [Picture(f"m{n}", f"https://pictures.example/{n}.png", "") for n in range(1, size + 1)]
    return Deck(f"pictures-{size}", "pictures", cards)


def _inspirations(name, *forms, rule=None):
    cards = [Inspiration(f"i{n}", name, form, None, rule) for n, form in enumerate(forms, 1)]
    return Deck(name, "inspirations", cards)


def _words(size):
    cards = [WordCard("Thing", f"Word{n}", ()) for n in range(1, size + 1)]
    return Deck(f"words-{size}", "words", cards)


RULES = {
    "one word": ClueRule("words", 1),
    "a number": ClueRule("number", None),
    "four letters": ClueRule("letters", 4),
    "emoji only": ClueRule("emoji", None),
}
MUSE = Shelf(
    Muse(),
    [
        *map(_pictures, range(5, 20)),
        _inspirations("on trust", *["typed"] * 5),
        _inspirations("lonely", "typed"),
        _inspirations("mime", "performed", "performed"),
        _inspirations("mixed", "performed", "typed", "performed", "typed", "typed"),
        *(_inspirations(name, "typed", "typed", rule=rule) for name, rule in RULES.items()),
    ],
)
MASTER_WORD = Shelf(MasterWord(), map(_words, (1, 2, 3, 9)))


@contextmanager
def refused(status, code):
    with pytest.raises(Refusal) as raised:
        yield raised
    assert (raised.value.code.status, raised.value.code.name) == (status, code)


class Table(LocalTable):
    """Players are p1, p2 and so on, and p1 is the host. A spectator joins last."""

    def __init__(self, shelf, sides, ages, start, options):
        chosen = msgspec.convert({"seed": 1} | options, shelf.game.options_type)
        super().__init__(shelf.catalog, shelf.library, shelf.game, chosen, START, as_if_stored=True)
        ages = ages or [None] * len(sides)
        self.players = [self.join(side=s, age=a) for s, a in zip(sides, ages, strict=True)]
        self.spectator = self.join(spectator=True)
        if start:
            self.host("start")

    def record(self):
        return read_record(msgspec.json.encode(super().record()), self.catalog)

    def send(self, player, type, /, **fields):
        full = type if "." in type else f"{self.game.id}.{type}"
        self.act(player, msgspec.convert({"type": full, **fields}, self.catalog.action))

    def host(self, verb, /, **fields):
        self.send(self.session.data.host, f"session.{verb}", **fields)

    def say(self, player, text="Hello", channel="all"):
        self.send(player, "session.say", text=text, channel=channel)

    def leave(self, player):
        self.send(player, "session.leave")

    def replace(self, seat):
        """A newcomer takes a vacant seat."""
        newcomer = self.join(spectator=True)
        self.host("seat", player=newcomer, seat=seat)
        return newcomer

    def rematch(self):
        self.host("rematch")
        self.host("start")

    def seconds_pass(self, seconds):
        self.wait(timedelta(seconds=seconds))

    def sees(self, player):
        return self.view(player).state

    def last_seen_by(self, member):
        """What a `Member` who is no longer in the session would be shown."""
        return view_of(self.session, self.catalog, member, "").state

    def text_sent_to(self, player):
        return msgspec.json.encode(self.view(player)).decode()

    def offered(self, player):
        prefix = f"{self.game.id}."
        types = (offer.type for offer in self.view(player).actions)
        return {each.removeprefix(prefix) for each in types if each.startswith(prefix)}

    def with_role(self, role):
        players = self.view(self.spectator).players
        return [player.id for player in players if player.role == role and not player.vacant]

    @property
    def public(self):
        return self.sees(self.spectator)

    @property
    def waiting_for(self):
        return self.view(self.spectator).waiting_for


class MuseTable(Table):
    """With four or more, sides are dealt in turn: p1 is red, p2 green, and p3 red or blue."""

    def __init__(self, players=4, *, sides=None, ages=None, start=True, **options):
        defaults = {"inspiration_deck": "on trust"}
        if ages is None and sides is None:
            defaults["first_side"] = "red"
        sides = sides or [None] * (len(ages) if ages else players)
        super().__init__(MUSE, sides, ages, start, defaults | options)

    @property
    def scores(self):
        return {team.side: len(team.claimed) for team in self.public.teams}

    @property
    def answer(self):
        return self.sees(self.public.muse).masterpiece.id

    def reach(self, phase, pick=0):
        """Play on, with whoever comes first, until this phase of the present turn."""
        while (now := self.public.phase) != phase:
            mover = self.waiting_for[0]
            hand = self.sees(mover).hand
            if now == "choose_muse":
                self.send(mover, "choose_muse", player=mover)
            elif now == "pick":
                cards = hand.masterpieces[pick].id, hand.inspirations[0].id
                self.send(mover, "pick", masterpiece=cards[0], inspiration=cards[1])
            elif now == "choose_inspiration":
                self.send(mover, "choose_inspiration", inspiration=hand.inspirations[0].id)
            else:
                assert now == "clue", f"The turn is past {phase}."
                self.send(mover, "clue", text="Dusk")
        return self

    def turn(self, *, right):
        self.reach("guess")
        answer = self.answer
        card = answer if right else next(c.id for c in self.public.table if c.id != answer)
        self.send(self.waiting_for[0], "guess", card=card)
        return self.public.turns[-1]


GUIDE, BO, CY, DI = "p1", "p2", "p3", "p4"


class WordTable(Table):
    """Unless the options say otherwise, the card is Animal / Tiger."""

    def __init__(self, players=4, *, sides=None, start=True, begin=True, **options):
        sides = sides or [None] * players
        super().__init__(MASTER_WORD, sides, None, start, {"first_card": 1} | options)
        if start and begin:
            self.send(self.public.guide, "begin")

    @classmethod
    def with_card(cls, word, *aliases, synonyms=()):
        """In round 2, so that Solutions are open."""
        table = cls(begin=False)
        table.send(GUIDE, "write_card", hint="Thing", word=word, aliases=aliases, synonyms=synonyms)
        table.send(GUIDE, "begin")
        return table.reach_round(2)

    @property
    def row(self):
        return self.public.rows[-1].cards

    @property
    def result(self):
        result = self.public.result
        return result and (result.won, result.reason, result.rank)

    def clue(self, player, text="Large"):
        self.send(player, "clue", text=text)
        return self.row[-1].id

    def solution(self, player, text):
        self.send(player, "solution", text=text)
        return self.row[-1].id

    def fill_row(self, *texts):
        texts = list(texts)
        while self.public.phase == "seekers":
            self.clue(self.waiting_for[0], texts.pop(0) if texts else "Large")
        return [card.id for card in self.row]

    def play_round(self, *texts, tokens=1):
        cards = self.fill_row(*texts)
        self.send(self.public.guide, "tokens", count=tokens)
        return cards

    def reach_round(self, number):
        while self.public.round < number:
            self.play_round()
        return self

    def three_wrong_solutions(self):
        self.reach_round(2)
        return [self.solution(p, text) for p, text in ((BO, "Lion"), (CY, "Puma"), (DI, "Lynx"))]

    def lose(self):
        if self.public.phase == "setup":
            self.send(self.public.guide, "begin")
        self.clue(self.waiting_for[0], self.sees(self.public.guide).word)
