"""Decks, and the server's own kinds of card. A game may bring other kinds."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import quote

import msgspec
from msgspec import Struct

from parlour_server.rules.schema import doc

MAX_WORD_LENGTH = 80
MAX_ALIASES = 20
MAX_CLUE_LENGTH = 200


class WordCard(Struct, frozen=True):
    """A secret word and the hint that is announced for it."""

    hint: Annotated[str, doc("What everybody is told, such as `Animal`.")]
    word: Annotated[str, doc("The word to find, such as `Tiger`.")]
    aliases: Annotated[
        tuple[str, ...],
        doc("The word's other forms, such as a plural. They win as a Solution and lose as a Clue."),
    ]
    synonyms: Annotated[
        tuple[str, ...], doc("Other words for it. They win as a Solution, and never lose a Clue.")
    ] = ()


class Picture(Struct, frozen=True):
    """A picture card."""

    id: Annotated[str, doc("Names the card in actions: `m` and its number in the deck.")]
    image: Annotated[str, doc("The picture's URL. It needs no token and never changes.")]
    description: Annotated[str, doc("The picture in words, for those who cannot see it.")]

    def served_from(self, base_url: str) -> "Picture":
        """The card with an absolute URL: a picture that the server holds is stored as a path."""
        if not self.image.startswith("/"):
            return self
        return Picture(self.id, base_url + self.image, self.description)


class ClueRule(Struct, frozen=True):
    """What the server checks of a typed clue."""

    kind: Annotated[
        Literal["words", "max_words", "letters", "max_letters", "number", "emoji"],
        doc("Exactly or at most `count` words or letters, a number, or 1 to `count` emoji."),
    ]
    count: Annotated[int | None, doc("How many; null for `number`, or for any amount of emoji.")]


class Inspiration(Struct, frozen=True):
    """A card that restricts the form of a clue."""

    id: Annotated[str, doc("Names the card in actions: `i` and its number in the deck.")]
    text: Annotated[str, doc("What the clue must be.")]
    form: Annotated[Literal["typed", "performed"], doc("Whether it asks for words or an act.")]
    example: Annotated[str | None, doc("A clue that obeys it; null if it is performed.")]
    rule: Annotated[ClueRule | None, doc("What the server checks; null if it checks nothing.")]


CardFilter = Callable[[Any], bool]


@dataclass(frozen=True, eq=False)
class Deck:
    """Cards in a fixed order. `files` are the pictures that the server serves for it, by name.

    `kind` is `words`, `pictures`, `inspirations`, or a name for a game's own type of card.
    """

    id: str
    kind: str
    cards: Sequence[Any]
    files: Mapping[str, Path] = field(default_factory=dict)
    # The `hash` that a built-in deck had before it was corrected. Game sessions keep the cards
    # that they have seen under it, so that an upgrade repeats none.
    first_hash: str | None = None
    title: str | None = None
    # A language tag (BCP 47), such as `fr` or `pt-BR`.
    language: str | None = None
    _filtered: dict[CardFilter, list[int]] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def hash(self) -> str:
        encoded = msgspec.json.encode(self.cards)
        if self.kind == "words":
            # Sessions store a deck's hash, so it must stay as it was before cards had `synonyms`.
            encoded = encoded.replace(b',"synonyms":[]', b"")
        return hashlib.sha256(encoded).hexdigest()

    def indices(self, where: CardFilter | None = None) -> Sequence[int]:
        """Positions of the cards that pass a filter. They are cached, so reuse one function."""
        if where is None:
            return range(len(self.cards))
        if where not in self._filtered:
            self._filtered[where] = [i for i, card in enumerate(self.cards) if where(card)]
        return self._filtered[where]


def picture_digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def picture_path(deck_id: str, name: str, content: bytes) -> str:
    """Where the server serves a deck's file. The digest lets it be cached for ever."""
    digest = picture_digest(content)
    return f"/v1/pictures/{quote(deck_id, safe='')}/{digest}/{quote(name, safe='')}"
