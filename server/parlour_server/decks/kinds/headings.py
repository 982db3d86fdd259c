"""Recognising what people call their columns. `headings.toml` has the lists of names."""

import re
import tomllib
from functools import cache, lru_cache
from pathlib import Path

from parlour_server.rules.plain_text import words

_LISTS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
_LONGEST_HEADING = 60
_PLURAL = re.compile(r"..[^isu]s$|aux$")


@cache
def names_in(*lists: str) -> tuple[str, ...]:
    return tuple("".join(words(name)) for each in lists for name in _LISTS[each].split())


@lru_cache(maxsize=1024)
def plain_name(heading: str) -> str:
    """`Alias 2 (optional)` becomes `alias2`."""
    return "".join(words(re.sub(r"\(.*\)", "", heading[:_LONGEST_HEADING])))


def is_named(heading: str, names: str) -> bool:
    return plain_name(heading) in names_in(names)


def is_one_of(heading: str, *lists: str) -> bool:
    """Whether it is a name in these lists, or one's plural."""
    plain, names = plain_name(heading), names_in(*lists)
    return plain in names or plain.removesuffix("s") in names


def is_numbering(heading: str) -> bool:
    """Whether a column only counts the cards, so that leaving it out needs no warning."""
    plain = plain_name(heading)
    return plain in names_in("numbering") or plain.rstrip("0123456789") in ("", "unnamed")


def is_no_hint(name: str) -> bool:
    """Whether a key or a sheet only holds or numbers cards, as `words` and `1` do."""
    return is_numbering(name) or is_one_of(name, "word", "words", "category", "holders")


def is_for_other_games(heading: str) -> bool:
    return plain_name(heading).startswith(names_in("other_games"))


def is_topic(name: str) -> bool:
    """Whether it reads like a name for many words: it has a plural, or a well-known topic."""
    parts = words(name[:_LONGEST_HEADING])
    return any(_PLURAL.search(part) or is_one_of(part, "topics", "difficulties") for part in parts)
