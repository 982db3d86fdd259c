"""The decks in the directory that `parlour serve --decks` names."""

import logging
import re
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from parlour_server.decks import limits
from parlour_server.decks.errors import DeckError, require_within
from parlour_server.decks.folders import TABLES, File, counting_order, descriptions_in, is_litter
from parlour_server.decks.kinds.built_in import PICTURES
from parlour_server.decks.kinds.kind import Kind
from parlour_server.decks.kinds.pictures import IMAGE_SUFFIXES, described_by
from parlour_server.decks.kinds.values import tidy
from parlour_server.decks.notes import Notes, printable, quoted
from parlour_server.decks.options import NO_OPTIONS, ReadOptions, language_of
from parlour_server.decks.reading import read_deck_file
from parlour_server.rules.cards import Deck, Picture, picture_digest, picture_path

logger = logging.getLogger(__name__)

# A file of these types may be somebody's notes, or the original of a table beside it. So it is
# left out, and does not stop the server, if it is no deck or its name is taken.
_MAYBE_DECKS = (".txt", ".md", ".yaml", ".yml", ".ods", ".xls")
_NOTES = re.compile(r"read.?me|licen[cs]e|copying|credits|changelog|notes|todo", re.IGNORECASE)


def load_installed(directory: Path, known: Collection[Kind] = ()) -> list[Deck]:
    """Each deck file and each folder of images, with its name as its id.

    `known` are the kinds that a file may be of, besides the server's own.
    """
    decks: dict[Path, Deck] = {}
    with _naming(directory):
        paths = _listing(directory)
    for path in sorted(paths, key=_may_be_deck):
        is_deck = _images(path) if path.is_dir() else path.suffix.lower() in TABLES
        if not (is_deck or _may_be_deck(path)):
            logger.warning("%s is left out: it is no deck or folder of images.", printable(path))
            continue
        try:
            deck, warnings = load_deck(path, None, known)
            if twins := [source for source, other in decks.items() if other.id == deck.id]:
                raise DeckError(f"{printable(path)}: {printable(twins[0])} has the same name.")
        except DeckError as error:
            if is_deck:
                raise
            logger.warning("A file is left out. %s", error)
            continue
        for warning in warnings:
            logger.warning("%s: %s", printable(path), warning)
        decks[path] = deck
    return [decks[path] for path in paths if path in decks]


def _may_be_deck(path: Path) -> bool:
    is_notes = _NOTES.fullmatch(path.stem)
    return path.suffix.lower() in _MAYBE_DECKS and path.is_file() and not is_notes


def load_deck(
    path: Path,
    kind: Kind | None = None,
    known: Collection[Kind] = (),
    options: ReadOptions = NO_OPTIONS,
) -> tuple[Deck, list[str]]:
    """One file or folder as a deck, and its warnings."""
    with _naming(path):
        if not path.is_dir():
            reading = read_deck_file(path, kind, known, options)
            deck_id, title = _name(path.stem), reading.label.title
            # The name may give the language, as in `oiseaux.fr.csv`.
            language = reading.label.language or language_of(Path(deck_id).suffix[1:])
            deck = Deck(deck_id, reading.kind, reading.cards, title=title, language=language)
            return deck, reading.warnings
        if options != NO_OPTIONS or kind not in (None, PICTURES):
            raise DeckError("A folder is a deck of pictures, and takes no hint or layout.")
        notes = Notes()
        return _load_folder(path, notes), notes.as_list()


def _load_folder(folder: Path, notes: Notes) -> Deck:
    deck_id = _name(folder.name or folder.resolve().name)
    images = {File.on_disk(path, folder): path for path in _images(folder)}
    if not images:
        raise DeckError(f"The folder has no images ({', '.join(IMAGE_SUFFIXES)}).")
    require_within(len(images), limits.MAX_CARDS, "The folder has more than {most} images.")
    descriptions: dict[File, str] = {}
    others = [path for path in _listing(folder) if path.suffix.lower() not in IMAGE_SUFFIXES]
    tables = [path for path in others if path.suffix.lower() in TABLES]
    tables = tables or [p for p in others if p.stem.lower() == "descriptions" and _may_be_deck(p)]
    for path in others:
        if path in tables:
            with _naming(Path(path.name)):
                descriptions |= descriptions_in(File.on_disk(path, folder), images, notes)
        else:
            notes.warn(f"{quoted(path.name)} is left out: browsers cannot show it.")
    cards, files = list[Picture](), {}
    for image, path in images.items():
        with _naming(Path(path.name)):
            name, content = _name(path.name), image.read(limits.MAX_IMAGE_BYTES)
            if not content:
                raise DeckError("The file is empty.")
        if notes.is_duplicate(picture_digest(content), quoted(name)):
            continue
        if descriptions and image not in descriptions:
            notes.warn(f"{quoted(name)} has no description, so its name is used.")
        text = descriptions.get(image) or tidy(described_by(name), quoted(name), "name") or name
        cards.append(Picture(f"m{len(cards) + 1}", picture_path(deck_id, name, content), text))
        files[name] = path.absolute()
    return Deck(deck_id, PICTURES.name, cards, files)


def _listing(folder: Path) -> list[Path]:
    paths = (path for path in folder.iterdir() if not is_litter(path.name))
    return sorted(paths, key=lambda path: counting_order(path.name))


def _images(folder: Path) -> list[Path]:
    with _naming(folder):
        return [p for p in _listing(folder) if p.suffix.lower() in IMAGE_SUFFIXES and p.is_file()]


def _name(name: str) -> str:
    if printable(name) != name:
        raise DeckError(f"The name {quoted(name)} is not plain text. Rename it.")
    # macOS stores an accent apart from its letter. People type the two as one character.
    return unicodedata.normalize("NFC", name)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except DeckError as error:
        error.args = (f"{printable(path)}: {error.args[0]}",)
        raise
    except OSError as error:
        raise DeckError(f"{printable(path)}: {error.strerror}.") from None
