"""Text that is not Unicode. Nothing in such a file says how it is encoded, so this guesses."""

import codecs
import re

import chardet
import regex

from parlour_server.decks.errors import DeckError
from parlour_server.decks.notes import Notes, quoted

_SAVE_AS_UTF8 = 'save the file as UTF-8 (in Excel, "CSV UTF-8").'
_WESTERN = "cp1252"
# For each Latin code page, the letters beyond ASCII of each language that uses it.
_ALPHABETS = {
    _WESTERN: "àâçéèêëîïôùûüœæ äöüßé áéíóúñü áâãàçéêíóôõú àèéìòù àçéèíïóòúü åäöé æøåé áðéíóúýþæö",
    "cp1250": "áčďéěíňóřšťúůýž áäčďéíĺľňóôŕšťúýž ąćęłńóśźż áéíóöőúüű čćđšž ăâîşţ",
    "cp1254": "âçğıİîöşûü",
    "cp1257": "ąčęėįšųūž āčēģīķļņšūž äöõüšž",
    "mac_roman": "",
    "cp850": "",
    "iso8859_2": "",
    "cp1258": "",
}
_OTHER_SCRIPTS = (
    *("cp1251", "cp1253", "cp1255", "cp1256", "cp874", "koi8_r", "cp866"),
    *("cp932", "euc_jis_2004", "gb18030", "big5hkscs", "cp949"),
)
# Signs that bytes are not Windows-1252: a run of high bytes, or a UTF-8 sequence.
_NOT_WESTERN = re.compile(rb"[\xc0-\xff]{5}|[\x80-\x9f\xa1-\xff]{6}|\xc3[\x80-\xbf]|\xe2\x80")
# How other code pages look when read as Windows-1252: a capital or a sign inside a word.
_GARBLED = regex.compile(
    r"\ufffd|\p{Ll}[À-ÞŠŒŽŸ]|\p{L}[\x80-\U0010ffff](?<=[\p{S}\p{No}ˆ†‡¿](?<![´®™]))\p{L}"
)
_SHIFT_JIS_KANA = re.compile(rb"(?:\x82[\x9f-\xf1]){2}|(?:\x83[\x40-\x96]){3}")
_LETTER = regex.compile(r"(?![A-Za-z])[\p{Lu}\p{Ll}]")
_MIXED_SCRIPTS = regex.compile(r"[A-Za-z](?![A-Za-z])\p{L}|(?![A-Za-z])\p{L}[A-Za-z]")
_SAMPLE_BYTES = 100_000


def decode(data: bytes, notes: Notes) -> str:
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines()
    unknown = [line for line in lines if _as_utf8(line) is None]
    sample = b"\n".join(unknown)[:_SAMPLE_BYTES]
    # A file that another program added to has lines of UTF-8 too. In other scripts, a short
    # line can be valid UTF-8 by chance.
    is_mixed = 2 * len(unknown) <= sum(not line.isascii() for line in lines)
    encoding = _guess(sample, is_mixed)
    keeps_utf8 = is_mixed or encoding in _ALPHABETS
    texts = []
    for number, line in enumerate(lines, 1):
        try:
            texts.append((keeps_utf8 and _as_utf8(line)) or line.decode(encoding or "utf-8"))
        except UnicodeDecodeError:
            raise DeckError(
                f"Line {number}: the text is not UTF-8 or any code page that Parlour knows. "
                f"Please {_SAVE_AS_UTF8}"
            ) from None
    first = lines.index(unknown[0])
    name = re.sub(r"^cp(?=125)", "Windows-", str(encoding))
    notes.guess(
        f"The file is not UTF-8, so its encoding is guessed to be {name}, in which line "
        f"{first + 1} is {quoted(texts[first])}. If any letters are wrong, {_SAVE_AS_UTF8}"
    )
    return "\n".join(texts)


def _as_utf8(line: bytes) -> str | None:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return None


def _guess(sample: bytes, is_mixed: bool) -> str | None:
    """Windows-1252 is by far the most common, so another code page needs clear evidence."""
    if _SHIFT_JIS_KANA.search(sample):
        return "cp932"
    western = sample.decode(_WESTERN, "replace")
    may_be_western = not _NOT_WESTERN.search(sample) and not _GARBLED.search(western)
    # Only Icelandic has these letters, and Turkish has ğ, ş and ı in their places.
    if re.search("[ðþý]", western) and _is_one_language(
        sample.decode("cp1254", "replace"), "cp1254"
    ):
        return "cp1254"
    if may_be_western and _is_one_language(western, _WESTERN):
        return _WESTERN
    if is_mixed and re.search(rb"[\xc3\xd0\xd1][\x80-\xbf]|\xe2\x80", sample):
        return None  # It is UTF-8 that was damaged.
    found = chardet.detect(sample, include_encodings=[*_ALPHABETS, *_OTHER_SCRIPTS])["encoding"]
    other = found and codecs.lookup(found).name.replace("-", "_")
    if not other or not may_be_western:
        return other or (_WESTERN if may_be_western else None)
    text = sample.decode(other, "replace")
    fits = _is_one_language(text, other) if other in _ALPHABETS else not _MIXED_SCRIPTS.search(text)
    return other if fits else _WESTERN


def _is_one_language(text: str, encoding: str) -> bool:
    """A few letters may be foreign, as those of names are."""
    letters = [letter if letter == "İ" else letter.lower() for letter in _LETTER.findall(text)]
    return any(
        50 * sum(letter not in alphabet for letter in letters) <= len(letters)
        for alphabet in _ALPHABETS[encoding].split()
    )
