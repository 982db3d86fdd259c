"""Cards and decks."""

from typing import Any, Literal

from msgspec import field

from parlour_sdk._models.base import Model, Open


class WordCard(Model, frozen=True):
    hint: str
    word: str
    aliases: list[str]
    synonyms: list[str] = field(default_factory=list)


class Picture(Model, frozen=True):
    """A Masterpiece. `image` is a URL that needs no token."""

    id: str
    image: str
    description: str


class ClueRule(Model, frozen=True):
    """What the server checks of a typed clue."""

    kind: Open[Literal["words", "max_words", "letters", "max_letters", "number", "emoji"]]
    count: int | None


class Inspiration(Model, frozen=True):
    """What form a clue must take. `example` obeys it, and is None if it is performed."""

    id: str
    text: str
    form: Open[Literal["typed", "performed"]]
    example: str | None
    rule: ClueRule | None


class DeckSummary(Model, frozen=True):
    id: str
    kind: Open[Literal["words", "pictures", "inspirations"]]
    count: int
    title: str | None
    language: str | None


class UploadedDeck(DeckSummary, frozen=True):
    """`id` goes in a game's `deck` option, and `token` reads or deletes the deck."""

    token: str
    warnings: list[str]

    def __repr__(self) -> str:
        # The id is a secret too: whoever has it can play the deck, and so read it.
        return f"<UploadedDeck of {self.count} {self.kind}, warnings={self.warnings!r}>"

    def __rich_repr__(self) -> list[tuple[str, object]]:
        return [("kind", self.kind), ("count", self.count), ("warnings", self.warnings)]


class Deck(DeckSummary, frozen=True):
    """A deck with its cards. It is one of the three subclasses, unless its kind is unknown."""

    cards: list[Any]


class WordsDeck(Deck, frozen=True):
    cards: list[WordCard]


class PicturesDeck(Deck, frozen=True):
    cards: list[Picture]


class InspirationsDeck(Deck, frozen=True):
    cards: list[Inspiration]
