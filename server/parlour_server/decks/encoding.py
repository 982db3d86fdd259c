"""From a file's bytes to its text."""

import codecs
import re

import regex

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
    b"\xd0\xcf\x11\xe0": "an .xls workbook, or one with a password",
    b"%PDF-": "a PDF",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"GIF89a": "an image",
    b"\x1f\x8b": "gzipped",
    b"{\\rtf": "rich text",
}
SAVE_AS = "Save it as CSV, TSV, JSON or .xlsx."
_SAVE_AS_UTF8 = 'Save the file as UTF-8 (in Excel, "CSV UTF-8").'
_FENCE = re.compile(r"(\s*+)```\w* *(?=\n)")
# Signs that a line is not Windows-1252: a long run of high bytes, or a UTF-8 sequence.
_NOT_WESTERN = re.compile(rb"[\xc0-\xff]{5}|[\x80-\x9f\xa1-\xff]{6}|\xc3[\x80-\xbf]|\xe2\x80")
# How other code pages look when read as Windows-1252: a capital or a sign inside a word.
_GARBLED = regex.compile(r"\p{Ll}[À-ÞŠŒŽŸ]|\p{L}[\x80-\U0010ffff](?<=[\p{S}\p{No}ˆ†‡](?<!´))\p{L}")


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
    # Line by line, since a file that was added to by another program holds both encodings.
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines()
    return "\n".join(_decode_line(line, n, notes) for n, line in enumerate(lines, 1))


def _decode_line(line: bytes, number: int, notes: Notes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        text = line.decode("cp1252", "replace")
    if "\ufffd" in text or _NOT_WESTERN.search(line):
        raise DeckError(
            f"Line {number}: the text is not UTF-8, UTF-16 or Windows-1252. {_SAVE_AS_UTF8}"
        )
    if _GARBLED.search(text):
        notes.warn(
            f"Line {number}: read as Windows-1252, {quoted(text)} looks wrong. {_SAVE_AS_UTF8}"
        )
    return text
