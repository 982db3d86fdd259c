"""How the first release compared words."""

import unicodedata
from collections.abc import Iterable, Iterator

import regex

from parlour_server.rules.plain_text import is_unspaced, without_article, word_key, words

# These often spell another word with a neighbour by accident: "is land", "go at", "we'll".
_SMALL_WORDS = frozenset(
    regex.findall(
        r"\w+",
        "a an the i he she it we me us her his am is are be do in on at to of or as so no for"
        " s d ll re ve",
    )
)
_CLAUSE_END = regex.compile(r"[,;:/!?()]|\.\s")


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


def _keys(text: str) -> set[str]:
    # With the article too, so that "a cappella" equals "acappella".
    parts = words(text)
    return {"".join(parts), "".join(without_article(text, parts))} - {""}


def _stands_in(text: str, form: str) -> bool:
    """Whether the text holds the form as whole words, even if spaced differently (`ice cream`).

    A match can lose a game, so other spacing is ignored where it may be an accident (`is land`).
    """
    own, keys = without_article(form, words(form)), _keys(form)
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
