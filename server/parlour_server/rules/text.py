"""Comparing what people type."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

import regex

_ARTICLES = ("a", "an", "the")
# These often spell another word with a neighbour by accident: "is land", "go at", "we'll".
_SMALL_WORDS = frozenset(
    regex.findall(
        r"\w+",
        "a an the i he she it we me us her his am is are be do in on at to of or as so no for"
        " s d ll re ve",
    )
)
_CLAUSE_END = regex.compile(r"[,;:/!?()]|\.\s")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\U0001d159]")
_VISIBLE = regex.compile(r"[^\s\p{Z}\p{Cc}\p{M}]")
_LATIN_ACCENTS = regex.compile(r"(?<=\p{Latin})\p{M}+")
# Latin letters whose stroke or ligature Unicode does not decompose.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ŧ": "t", "ı": "i", "æ": "ae", "œ": "oe"}
)
# Typed as apostrophes, though Unicode calls them letters or symbols.
_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼʻ`´｀", "'"))
_NEGATION = regex.compile(r"n't\b")
_EMOJI = regex.compile(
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
_UNSPACED = regex.compile(
    r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"
    r"\p{Bopomofo}\p{Yi}\p{Javanese}\p{Balinese}\p{Line_Break=Complex_Context}]"
)


def is_visible(text: str) -> bool:
    if text.isascii() and text.isprintable():
        return bool(text.strip())
    return _VISIBLE.search(_INVISIBLE.sub("", text)) is not None


def is_unspaced(text: str) -> bool:
    """Whether any of it is in a script that is written without spaces."""
    return _UNSPACED.search(text) is not None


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
    for position, part in enumerate(_EMOJI.split(unicodedata.normalize("NFC", text))):
        if position % 2:
            # Keyboards differ in whether they add the selector that asks for colour.
            found.append(part.replace("\ufe0f", "").replace("\ufe0e", ""))
            continue
        plain = _LATIN_ACCENTS.sub("", _fold(part.translate(_APOSTROPHES)))
        plain = _LONE_ACCENTS.sub("", plain)
        # "can't" is one word, while "tiger's" holds "tiger".
        found += _WORD.findall(_NEGATION.sub("nt", plain.translate(_PLAIN_LETTERS)))
    return found


def word_key(text: str) -> str:
    """The words joined up, without a leading article. Empty for a text such as `?!`."""
    return "".join(_without_article(text, words(text)))


def equals_any(text: str, forms: Iterable[str]) -> bool:
    keys = _keys(text)
    return any(keys & _keys(form) for form in forms)


def contains_any(text: str, forms: Iterable[str]) -> bool:
    """Whether a form stands in the text as whole words; in unspaced scripts, as all of it."""
    joined = "".join(words(text))
    return any(
        equals_any(text, [form]) or (not is_unspaced(form) and _stands_in(text, form))
        for form in forms
        # A quick test that rules out most forms.
        if word_key(form) in joined or not text.isascii()
    )


def mentions_any(text: str, forms: Iterable[str]) -> bool:
    """Like `contains_any`, but a form in an unspaced script counts wherever it stands."""
    joined = "".join(words(text))
    return any(
        # A combining mark after the form would change its last letter.
        regex.search(regex.escape(word_key(form)) + r"(?!\p{M})", joined) is not None
        if is_unspaced(form)
        else contains_any(text, [form])
        for form in forms
    )


def _fold(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFKD", decomposed.casefold())


def _without_article(text: str, parts: list[str]) -> list[str]:
    has_article = len(parts) > 1 and parts[0] in _ARTICLES and not _LETTER_A.match(_fold(text))
    return parts[1:] if has_article else parts


def _keys(text: str) -> set[str]:
    # With the article too, so that "a cappella" equals "acappella".
    parts = words(text)
    return {"".join(parts), "".join(_without_article(text, parts))} - {""}


def _stands_in(text: str, form: str) -> bool:
    """Whether the text holds the form as whole words, even if spaced differently (`ice cream`).

    A match can lose a game, so other spacing is ignored where it may be an accident (`is land`).
    """
    own, keys = _without_article(form, words(form)), _keys(form)
    return own in _runs(words(text), keys) or any(
        len(run) == 1 or _SMALL_WORDS.isdisjoint((run[0], run[-1]))
        for clause in _CLAUSE_END.split(unicodedata.normalize("NFC", text))
        for run in _runs(words(clause), keys)
    )


def _runs(parts: list[str], keys: set[str]) -> Iterator[list[str]]:
    """The neighbouring words that together spell one of the keys."""
    for start in range(len(parts)):
        for end in range(start + 1, len(parts) + 1):
            spelled = "".join(parts[start:end])
            if spelled in keys:
                yield parts[start:end]
            if not any(key.startswith(spelled) for key in keys):
                break
