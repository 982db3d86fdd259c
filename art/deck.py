"""Finding the cards and writing them where the server looks."""

import importlib
import json
import os
import pkgutil
from itertools import zip_longest
from pathlib import Path

from art.kit import Card

SUITS = ("waters", "rooms", "wilds")
MAX_BYTES = 40_000
PICTURES = Path(__file__).parents[1] / "server/parlour_server/games/muse/cards/masterpieces"
INDEX = PICTURES.with_suffix(".json")


def suit_cards(suit: str) -> list[Card]:
    package = importlib.import_module(f"art.scenes.{suit}")
    cards: list[Card] = []
    for name in sorted(found.name for found in pkgutil.iter_modules(package.__path__)):
        module = importlib.import_module(f"{package.__name__}.{name}")
        cards += [value for value in vars(module).values() if isinstance(value, Card)]
    return cards


def all_cards() -> list[Card]:
    """The deck in its shipped order, with the suits interleaved."""
    cards = [card for row in zip_longest(*map(suit_cards, SUITS)) for card in row if card]
    slugs = [card.slug for card in cards]
    if repeated := sorted({slug for slug in slugs if slugs.count(slug) > 1}):
        raise ValueError(f"more than one card is called {', '.join(repeated)}")
    return cards


def _write(target: Path, text: str) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    draft.write_bytes(text.encode())
    draft.replace(target)


def write_picture(card: Card) -> None:
    svg = card.svg()
    if len(svg) >= MAX_BYTES:
        raise ValueError(f"{card.slug} is {len(svg)} bytes; it must be under {MAX_BYTES}")
    _write(PICTURES / f"{card.slug}.svg", svg)


def write_index(cards: list[Card]) -> None:
    """List the cards whose pictures have been built."""
    entries = [{"file": f"{card.slug}.svg", "description": card.description} for card in cards]
    built = [entry for entry in entries if (PICTURES / entry["file"]).exists()]
    _write(INDEX, json.dumps(built, indent=2, ensure_ascii=False) + "\n")


def remove_strays(cards: list[Card]) -> None:
    """Delete the pictures of cards that no longer exist."""
    slugs = {card.slug for card in cards}
    for picture in [*PICTURES.glob("*.svg"), *PICTURES.glob("*.png")]:
        if picture.stem not in slugs:
            picture.unlink()
