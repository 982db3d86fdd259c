"""A card's word may carry a note, `Mercury (planet)`, or alternatives, `Sofa / Couch`."""

import re
from functools import lru_cache

import regex

from parlour_server.rules import word_key

_NOTE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|（[^（）]*）|【[^【】]*】")
_ALWAYS_SEPARATES = re.compile(r"\s/|/\s|[|;；]")
_MAY_SEPARATE = re.compile(r"[/／,，、،]")
# `AC/DC`, `24/7`, `I, Robot` and `Monsters, Inc.` are single names. So a bare slash or a comma
# separates only plain words, each of three letters or more, or in a script with shorter words.
_PLAIN_WORD = regex.compile(
    r"(?:\p{Ll}{1,3} )?\p{L}[\p{L}\p{M}'’-]{2,}(?: \p{Ll}[\p{L}\p{M}]*)?"
    r"|[\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}ー]+"
)


# These two are asked for with most moves, and in the Guide's first views.
@lru_cache(maxsize=1024)
def with_and_without_notes(forms: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys([each for form in forms for each in (form, _without_note(form))]))


@lru_cache(maxsize=1024)
def with_alternatives(forms: tuple[str, ...]) -> tuple[str, ...]:
    parts = [part for form in forms if not form.isalpha() for part in _parts(_without_note(form))]
    return (*with_and_without_notes(forms), *filter(word_key, parts))


def _without_note(form: str) -> str:
    bare = _NOTE.sub("", form).strip()
    return bare if bare != form and word_key(bare) else form


def _parts(form: str) -> list[str]:
    parts = []
    for piece in _ALWAYS_SEPARATES.split(form):
        words = [word.strip() for word in _MAY_SEPARATE.split(piece)]
        parts += words if all(map(_PLAIN_WORD.fullmatch, words)) else [piece.strip()]
    return [part for part in parts if part != form]
