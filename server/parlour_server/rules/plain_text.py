"""Text reduced to plain words. `old_rulings` relies on these giving what they always gave."""

import re
import unicodedata
from functools import lru_cache

import regex

_ARTICLES = ("a", "an", "the")
INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\U0001d159]")
_DIRECTION_CONTROL = regex.compile(r"\p{Bidi_Control}")
_VISIBLE = regex.compile(r"[^\s\p{Z}\p{Cc}\p{M}]")
_LATIN_ACCENTS = regex.compile(r"(?<=\p{Latin})\p{M}+")
# Latin letters whose stroke or ligature Unicode does not decompose.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ŧ": "t", "ı": "i", "æ": "ae", "œ": "oe"}
)
# Typed as apostrophes, though Unicode calls them letters or symbols.
APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼʻ`´｀", "'"))
_NEGATION = regex.compile(r"n't\b")
EMOJI = regex.compile(
    r"((?=[\p{Extended_Pictographic}\p{Regional_Indicator}]|[#*0-9]\ufe0f?\u20e3)\X)"
)
# An accent with no letter, such as `¨`, decomposes to a combining mark.
_LONE_ACCENTS = regex.compile(r"(?<![\p{L}\p{N}\p{M}\p{S}])[\u0300-\u036f]+")
# A symbol counts as a word, so `C++` differs from `C`. People use ~^|<> as punctuation.
_WORD = regex.compile(r"[\p{L}\p{N}\p{M}\p{Co}\p{Cn}]+|(?![~^|<>])\p{S}")
# Plain ASCII needs only these two patterns, which makes it ten times as quick.
_ASCII_NEGATION, _ASCII_WORD = re.compile(_NEGATION.pattern), re.compile(r"[a-z0-9]+|[$+=]")
# The A of `A-frame` and `A.I.` is a letter, not an article.
_LETTER_A = regex.compile(r"\W*a[-.&/‐‑–]", regex.IGNORECASE)
UNSPACED = regex.compile(
    r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"
    r"\p{Bopomofo}\p{Yi}\p{Javanese}\p{Balinese}\p{Line_Break=Complex_Context}]"
)


def is_visible(text: str) -> bool:
    if text.isascii() and text.isprintable():
        return bool(text.strip())
    return _VISIBLE.search(INVISIBLE.sub("", text)) is not None


def without_direction_controls(sentence: str) -> str:
    """For a sentence that quotes what somebody typed: a U+202E there would reverse all the rest."""
    return sentence if sentence.isascii() else _DIRECTION_CONTROL.sub("", sentence)


def is_unspaced(text: str) -> bool:
    """Whether any of it is in a script that is written without spaces."""
    return UNSPACED.search(text) is not None


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """Equal for names that differ only in case, Unicode form, spacing or invisible marks."""
    return " ".join(_fold(name).split())


def words(text: str) -> list[str]:
    """The words without case, Latin accents or punctuation. Each emoji is a word."""
    if text.isascii():
        return _ASCII_WORD.findall(_ASCII_NEGATION.sub("nt", text.lower().replace("`", "'")))
    return _words_of_any_script(text)


def _words_of_any_script(text: str) -> list[str]:
    found: list[str] = []
    for position, part in enumerate(EMOJI.split(unicodedata.normalize("NFC", text))):
        if position % 2:
            # Keyboards differ in whether they add the selector that asks for colour.
            found.append(part.replace("\ufe0f", "").replace("\ufe0e", ""))
            continue
        plain = _LATIN_ACCENTS.sub("", _fold(part.translate(APOSTROPHES)))
        plain = _LONE_ACCENTS.sub("", plain)
        # "can't" is one word, while "tiger's" holds "tiger".
        found += _WORD.findall(_NEGATION.sub("nt", plain.translate(_PLAIN_LETTERS)))
    return found


def word_key(text: str) -> str:
    """`words` joined up, without an English article. Empty for a text such as `?!`."""
    return "".join(without_article(text, words(text)))


def _fold(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", INVISIBLE.sub("", text))
    return unicodedata.normalize("NFKD", decomposed.casefold())


def without_article(text: str, parts: list[str]) -> list[str]:
    has_article = len(parts) > 1 and parts[0] in _ARTICLES and not _LETTER_A.match(_fold(text))
    return parts[1:] if has_article else parts
