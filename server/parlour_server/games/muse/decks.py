"""Muse's built-in cards."""

from pathlib import Path

import msgspec

from parlour_server.rules import Deck, Inspiration, Picture, picture_path

MASTERPIECES = "parlour-masterpieces"
INSPIRATIONS = "parlour-inspirations"

_CARDS = Path(__file__).parent / "cards"


class _Entry(msgspec.Struct):
    file: str
    description: str


def masterpieces() -> Deck:
    entries = msgspec.json.decode((_CARDS / "masterpieces.json").read_bytes(), type=list[_Entry])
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


def inspirations() -> Deck:
    content = (_CARDS / "inspirations.json").read_bytes()
    cards = msgspec.json.decode(content, type=tuple[Inspiration, ...])
    return Deck(INSPIRATIONS, "inspirations", cards, title="Inspirations", language="en")
