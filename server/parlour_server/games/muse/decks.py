"""Muse's built-in cards."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from parlour_server.rules import Deck, Inspiration, Picture, picture_path

MASTERPIECES = "parlour-masterpieces"
INSPIRATIONS = "parlour-inspirations"

_CARDS = Path(__file__).parent / "cards"


class _Masterpiece(msgspec.Struct):
    file: str
    description: str


def masterpieces() -> Deck:
    listed = (_CARDS / "masterpieces.json").read_bytes()
    entries = msgspec.json.decode(listed, type=list[_Masterpiece])
    files = {path.name: path for path in (_CARDS / "masterpieces").iterdir()}
    cards = tuple(
        Picture(
            id=f"m{number}",
            image=picture_path(MASTERPIECES, entry.file, files[entry.file].read_bytes()),
            description=entry.description,
        )
        for number, entry in enumerate(entries, 1)
    )
    return Deck(MASTERPIECES, "pictures", cards, files, title="Masterpieces", language="en")


def inspirations() -> Iterator[Deck]:
    for deck_id, file, title, language in (
        (INSPIRATIONS, "inspirations.json", "Inspirations", "en"),
        (f"{INSPIRATIONS}-fr", "inspirations.fr.json", "Inspirations", "fr"),
        (f"{INSPIRATIONS}-es", "inspirations.es.json", "Inspiraciones", "es"),
    ):
        cards = msgspec.json.decode((_CARDS / file).read_bytes(), type=tuple[Inspiration, ...])
        yield Deck(deck_id, "inspirations", cards, title=title, language=language)
