"""From a file's bytes to its text."""

import re

import chardet

from parlour_server.decks.errors import SAVE_AS, DeckError, require_within
from parlour_server.decks.limits import MAX_FILE_BYTES, MAX_LINES
from parlour_server.decks.notes import Notes, quoted

_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *(f"cp{number}" for number in (*range(1250, 1259), 850, 866, 874, 932, 949)),
    *("latin-1", "iso8859-2", "iso8859-9", "koi8-r", "mac-roman"),
    *("euc_jis_2004", "gb18030", "big5hkscs"),
)
_OTHER_FORMATS = {
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP": "an image",
    rb"\x1f\x8b": "gzipped",
    rb"\{\\rtf": "rich text",
}
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html|table|svg)", re.IGNORECASE)
_FORM_DATA = re.compile(r"--\S+\nContent-Disposition:", re.IGNORECASE)
_NOT_ASCII = re.compile(r"^[\x00-\t\v-\x7f]*+[^\n]++", re.MULTILINE)
# A deck copied from a chat often keeps the Markdown code fence around it.
_FENCED = re.compile(r"(\s*+)```\w* *(\n.*)", re.DOTALL)
# What is left when UTF-8 was opened as another encoding and saved again, as in `CafÃ©`.
_DAMAGED = re.compile("\ufffd|Ã[\xa1-\xbf]|â€|[ÐÑ][\xb0-\xbf][ÐÑ]")


def decode(data: bytes, notes: Notes) -> str:
    """The text, with every line ending as a line feed."""
    for start in _OTHER_FORMATS:
        if re.match(start, data, re.DOTALL):
            raise DeckError(f"The file is {_OTHER_FORMATS[start]}. {SAVE_AS}")
    found = chardet.detect(
        data, max_bytes=MAX_FILE_BYTES, include_encodings=_ENCODINGS, prefer_superset=True
    )
    encoding = found["encoding"] or "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise DeckError(f"The file is damaged, cut short or not text. {SAVE_AS}") from None
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    require_within(text.count("\n"), MAX_LINES, "The file has more than {most} lines.")
    if "\x00" in text:
        detail = "Line {line}: there is a NUL, so the file is damaged or not text."
        raise DeckError(detail, line=_line_at(text, text.index("\x00")))
    if _MARKUP.match(text):
        raise DeckError(f"The file is a web page or XML. {SAVE_AS}")
    if _FORM_DATA.match(text):
        raise DeckError("This is a form upload. Send the file itself as the body.")
    if not encoding.lower().startswith("utf") and (example := _NOT_ASCII.search(text)):
        notes.guess(
            f"The file is not UTF-8, so its encoding is guessed to be {encoding}, in which line "
            f"{_line_at(text, example.start())} is {quoted(example[0])}. If any letters are "
            'wrong, save the file as UTF-8 (in Excel, "CSV UTF-8").'
        )
    if damaged := _DAMAGED.search(text):
        notes.warn(
            f"Line {_line_at(text, damaged.start())}: {quoted(damaged[0])} looks like a letter "
            "that was damaged when the file was saved in another encoding."
        )
    if fenced := _FENCED.match(text):
        return fenced[1] + fenced[2].rstrip().removesuffix("```")
    return text


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1
