"""`python -m art build | sheet | png`."""

from pathlib import Path

import click

from art import deck, raster
from art.kit import Card


@click.group()
def main() -> None:
    """Draw the Masterpieces deck."""


@main.command()
@click.argument("suit", required=False, type=click.Choice(deck.SUITS))
def build(suit: str | None) -> None:
    """Write the SVGs of one suit, or of all, and the deck's index."""
    cards = deck.suit_cards(suit) if suit else deck.all_cards()
    for card in cards:
        deck.write_picture(card)
    click.echo(f"Drew {len(cards)} cards.")
    try:
        everything = deck.all_cards()
    except Exception as error:  # This suit is built even if another one fails to load.
        click.echo(f"The index is unchanged, as the whole deck does not load: {error!r}", err=True)
        return
    deck.write_index(everything)
    if not suit:
        deck.remove_strays(everything)


def _choose(names: tuple[str, ...]) -> list[Card]:
    """Cards by suit or slug, loading no more suits than it takes to find them."""
    chosen: list[Card] = []
    for name in names:
        if name in deck.SUITS:
            chosen += deck.suit_cards(name)
            continue
        problem = f"No suit or card is called {name}."
        for suit in deck.SUITS:
            try:
                matches = [card for card in deck.suit_cards(suit) if card.slug == name]
            except Exception as error:  # The card may be in a suit that does load.
                problem += f" The suit {suit} does not load: {error!r}."
                continue
            if matches:
                chosen += matches
                break
        else:
            raise click.UsageError(problem)
    return chosen


@main.command()
@click.argument("names", nargs=-1)
@click.option("--out", required=True, type=click.Path(path_type=Path), help="A .png or .jpg file.")
@click.option("--width", default=280, type=click.IntRange(21, 1680), help="Pixels across a card.")
@click.option("--columns", default=7, type=click.IntRange(1))
def sheet(names: tuple[str, ...], out: Path, width: int, columns: int) -> None:
    """Render a contact sheet of the named suits or cards, or of the whole deck."""
    cards = _choose(names) if names else deck.all_cards()
    svgs = [card.svg() for card in cards]
    raster.contact_sheet(svgs, width, columns).save(out, quality=78, optimize=True)
    for start in range(0, len(cards), columns):
        row = list(zip(cards, svgs, strict=True))[start : start + columns]
        click.echo(", ".join(f"{card.slug} ({len(svg) // 1000} kB)" for card, svg in row))


@main.command()
def png() -> None:
    """Write a PNG beside each built SVG that lacks a current one."""
    for picture in sorted(deck.PICTURES.glob("*.svg")):
        svg, copy = picture.read_text(), picture.with_suffix(".png")
        if not raster.is_copy_of(svg, copy):
            copy.write_bytes(raster.png(svg))


if __name__ == "__main__":
    main()
