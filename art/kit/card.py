"""A card is a function: its name is the slug and its docstring the description."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from art.kit.svg import document
from art.kit.texture import grain

Layers = Iterator[str]


@dataclass(frozen=True)
class Card:
    slug: str
    description: str
    paint: Callable[[], Layers]

    def svg(self) -> str:
        return document("".join(self.paint()) + grain())


def card(paint: Callable[[], Layers]) -> Card:
    """Mark a function that yields a picture's layers, back to front."""
    if not paint.__doc__:
        raise ValueError(f"{paint.__name__} needs a docstring that describes the picture")
    return Card(paint.__name__.replace("_", "-"), " ".join(paint.__doc__.split()), paint)
