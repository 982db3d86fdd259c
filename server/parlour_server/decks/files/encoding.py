"""From a file's bytes to its text."""

import codecs
import re

from parlour_server.decks.errors import DeckError, DeckTooLarge
from parlour_server.decks.limits import MAX_LINES
from parlour_server.decks.notes import Notes, quoted

# UTF-32's little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FORMATS = {
    b"%PDF-": "a PDF",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"GIF89a": "an image",
    b"\x1f\x8b": "gzipped",
    b"{\\rtf": "rich text",
}
SAVE_AS = "Save it as text, CSV, JSON, YAML, .xlsx or .ods."
_FENCE = re.compile(r"(\s*+)```\w* *(?=\n)")
# What is left when UTF-8 was opened as another encoding and saved again, as in `CafÃ©`.
_DAMAGED = re.compile("\ufffd|Ã[\xa1-\xbf]|â€|[ÐÑ][\xb0-\xbf][ÐÑ]")


def decode(data: bytes, notes: Notes) -> str:
    """The text, with every line ending as a line feed."""
    for start, name in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise DeckError(f"The file is {name}. {SAVE_AS}")
    if max(data.count(b"\n"), data.count(b"\r")) > MAX_LINES:
        raise DeckTooLarge(f"The file has more than {MAX_LINES:,} lines.")
    wide = _wide_encoding(data)
    text = _decode_wide(data, wide) if wide else _decode_narrow(data, notes)
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if "\x00" in text:
        line = text.count("\n", 0, text.index("\x00")) + 1
        raise DeckError(f"Line {line}: there is a NUL, so the file is not text. {SAVE_AS}")
    if damaged := _DAMAGED.search(text):
        line = text.count("\n", 0, damaged.start()) + 1
        notes.warn(
            f"Line {line}: {quoted(damaged[0])} looks like a letter that was damaged when the "
            "file was saved in another encoding."
        )
    return _without_fence(text)


def _without_fence(text: str) -> str:
    """A deck copied from a chat often keeps its code fence. Its lines keep their numbers."""
    opening = _FENCE.match(text)
    if not opening:
        return text
    return opening[1] + text[opening.end() :].rstrip().removesuffix("```")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a byte-order mark, UTF-16 shows by the zero byte in each ASCII character.
    head = data[:4096].rstrip(b"\x00")
    if head.count(0) < 2 or len(data) % 2:
        return None
    return "utf-16-be" if head[::2].count(0) > head[1::2].count(0) else "utf-16-le"


def _decode_wide(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise DeckError(
            f"Line {line}: the file is cut short, or is not {encoding.upper()} text. {SAVE_AS}"
        ) from None


def _decode_narrow(data: bytes, notes: Notes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        pass
    if b"\x00" in data.rstrip(b"\x00"):
        raise DeckError(f"The file is not text. {SAVE_AS}")
    # Imported late, as most files are UTF-8.
    from parlour_server.decks.files import code_pages

    return code_pages.decode(data, notes)
