"""Splitting a text into words, exactly as they are spelt.

Text is decomposed here and in `matching`: an accent is a character of its own, after its letter.
"""

import re
import unicodedata
from collections.abc import Iterable

import regex

from parlour_server.rules.plain_text import APOSTROPHES, EMOJI, INVISIBLE

# Stands for punctuation that ends a clause.
PAUSE = ","
STROKE = "\u0335"

_APOSTROPHES = APOSTROPHES | str.maketrans({"׳": "'", "′": "'", "״": '"', "”": '"', "℠": " "})
# Ways to type the same letter. Unicode does not decompose a stroke, so that is done here.
_SAME_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ς": "σ", "ی": "ي", "ک": "ك", "\u0326": "\u0327", "⁄": "/"}
    | {letter: plain + STROKE for letter, plain in zip("øłđðħŧ", "olddht", strict=True)}
    # These only stretch Arabic, or stand inside an Armenian word to stress it.
    | dict.fromkeys("\u0640՛՜՞", "")
)
_TIDYING = [
    # An accent with no letter, such as `¨`.
    (regex.compile(r"(?<![\p{L}\p{N}\p{M}\p{S}])[\u0300-\u036f]+"), ""),
    (regex.compile(r"(?<=\w)♯"), "#"),
    # The dot that `İ` leaves in lower case.
    (regex.compile("i\u0307"), "i"),
    # Vietnamese puts the tone on either vowel: `hòa`, `hoà`.
    (regex.compile(r"(o(?=.[ae])|u(?=.y))([\u0300\u0301\u0303\u0309\u0323])(.)\b"), r"\1\3\2"),
    # Punctuation that is inside a word: Catalan `col·legi`, Ukrainian `сім'я`, Hebrew `צה"ל`.
    (regex.compile(r"(?<=l)·(?=l)|(?<=\p{Cyrillic})'(?=[яюєеі])|(?<=[א-ת])\"(?=[א-ת]\b)"), ""),
]
_DIGIT = regex.compile(r"(?![0-9])\d")
_PIECE = r"""
    (?<!LETTER') (?: [cdjlmnst] | qu ) ' (?=LETTER) # the start of l'eau
  | (?<=LETTER) ' (?: [sdm] | ll | re | ve ) (?!LETTER)  # the end of tiger's
  | [a-z0-9]{1,2} [+\#♭]+                           # C++ and F# are not C and F
  | (?: o' (?=LETTER) )?                            # o'clock
    (?: LETTER+ | (?<=n) '(?=t\b) | (?<=[א-ת]) '(?=[א-ת]) | (?<=\d) [.,] (?=\d) )+
  | [,;:/!?()&] | (?<=LETTER{4}) \. (?=\s)          # a shorter word may be Dr. or Mrs.
  | (?![~^|<>]) SIGN                                # people use these five as punctuation
"""
_LETTER = r"[\p{L}\p{N}\p{M}\p{Co}\p{Cn}]"
_ANY_PIECE = regex.compile(_PIECE.replace("LETTER", _LETTER).replace("SIGN", r"\p{S}"), regex.X)
# The same for plain ASCII, and several times as quick.
_ASCII_PIECE = re.compile(_PIECE.replace("LETTER", "[a-z0-9]").replace("SIGN", "[$+=]"), re.X)
_PAUSES = dict.fromkeys(",;:/!?().", PAUSE)
_NUMBER_MARK = re.compile(r"(?<=\d)(?:[.,](?=\d{3}(?!\d))()|[.,](?=\d))")
_WORD = regex.compile("'?" + _LETTER)
_ENGLISH_ARTICLE = re.compile(r"\W*(?:the|an?)\s+(?=[^\s&+])")


def lowered(text: str) -> str:
    """In lower case, with one way to type each letter and digit. Emoji stay as they are."""
    if text.isascii():
        return text.lower().replace("`", "'")
    parts = EMOJI.split(unicodedata.normalize("NFC", text))
    parts[::2] = map(_lowered_letters, parts[::2])
    # Keyboards differ in whether they add the selector that asks for colour.
    return "".join(parts).replace("\ufe0f", "").replace("\ufe0e", "")


def _lowered_letters(text: str) -> str:
    text = unicodedata.normalize("NFKD", INVISIBLE.sub("", text).translate(_APOSTROPHES))
    text = unicodedata.normalize("NFD", text.lower()).translate(_SAME_LETTERS)
    for pattern, replacement in _TIDYING:
        text = pattern.sub(replacement, text)
    return _DIGIT.sub(_ascii_digit, text)


def _ascii_digit(found: regex.Match[str]) -> str:
    return str(unicodedata.digit(found[0], found[0]))


def pieces(lower: str) -> list[str]:
    """The words, signs, emoji and pauses of a text that is `lowered`."""
    # 1,000 is 1000, and 1,5 is 1.5.
    lower = _NUMBER_MARK.sub(lambda found: "" if found.lastindex else ".", lower)
    if lower.isascii():
        found = _ASCII_PIECE.findall(lower)
    else:
        found = []
        for position, part in enumerate(EMOJI.split(lower)):
            found += [part] if position % 2 else _ANY_PIECE.findall(part)
    return [_PAUSES.get(piece, piece) for piece in found]


def is_word(piece: str) -> bool:
    if piece.isascii():
        return piece[0].isalnum() or piece[0] == "'"
    return _WORD.match(piece) is not None and not EMOJI.match(piece)


def joined(some: Iterable[str]) -> str:
    return "".join(piece for piece in some if piece != PAUSE).replace("'", "")


def spelling_key(text: str) -> str:
    """Equal for two ways to type one word, and different for `Dừa` and `Dứa`, or `C` and `C#`.

    It ignores case, Unicode form, spacing, punctuation and an English article, and keeps accents,
    signs and emoji. Use it to find duplicates. It is empty for a text such as `?!`.
    """
    lower = lowered(text)
    article = _ENGLISH_ARTICLE.match(lower)
    key = (article and joined(pieces(lower[article.end() :]))) or joined(pieces(lower))
    return key if key.strip("&") else ""
