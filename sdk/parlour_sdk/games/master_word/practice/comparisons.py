"""Clues that are settled by numbers: "Smaller than an elephant", "More than four legs"."""

import math
import re
from collections.abc import Callable, Mapping
from functools import cache

from parlour_sdk._language.english import NUMBERS, stem, stems, words
from parlour_sdk.games.master_word.practice.facts import Thing, yardsticks

# Whether a thing passes, or None if it has no such measure.
Test = Callable[[Thing], bool | None]
_Measures = Mapping[str, float]

# Each word's measure, and whether it asks for more of it.
_SCALES = {
    word: (measure, more)
    for measure, more, listed in [
        ("size", True, "big bigger large larger"),
        ("size", False, "small smaller tiny tinier little littler"),
        ("weight", True, "heavy heavier weigh weighs weighing"),
        ("weight", False, "light lighter"),
        ("height", True, "tall taller high higher"),
        ("height", False, "short shorter"),
        ("length", True, "long longer wide wider"),
        ("speed", True, "fast faster quick quicker"),
        ("speed", False, "slow slower"),
        ("year", True, "newer younger recent modern after since"),
        ("year", False, "old older before"),
    ]
    for word in listed.split()
}
_UNITS = {
    unit: (measure, factor)
    for measure, factor, listed in [
        ("length", 1, "m metre meter yard"),
        ("length", 0.01, "cm centimetre centimeter"),
        ("length", 0.0254, "inch inche"),
        ("length", 0.3048, "ft foot feet"),
        ("length", 1000, "km kilometre kilometer"),
        ("length", 1609, "mile"),
        ("weight", 1, "kg kilo kilogram"),
        ("weight", 0.001, "g gram"),
        ("weight", 0.4536, "lb pound"),
        ("weight", 1000, "ton tonne"),
        ("speed", 1, "kph kmh"),
        ("speed", 1.609, "mph"),
    ]
    for unit in listed.split()
}
_COUNTS = {word: number for number, word in enumerate(NUMBERS)} | {"a": 1, "an": 1}
_THAN = re.compile(r"(.*?)\b(than|over|under|at least|before|after|since|as \w+ as) (.+)")
_FITS = re.compile(
    r"\b(?:fits? (?:in|into|inside|on)|(?:goes|slips?|carry.*) in(?:to)?(?=.*(?:bag|pocket))) (.+)"
)
_SAME_SIZE = re.compile(r"\bsize (?:of|as) (.+)")
_AMOUNT = re.compile(rf"(\d+(?:\.\d+)?|(?:{'|'.join(_COUNTS)})\b) ?([a-z]*)(.*)")
_THIS_YEAR = 2025


def comparison(clue: str) -> Test | None:
    """None if the clue compares nothing that can be measured."""
    text = re.sub(r"(?<=\d),(?=\d{3})", "", clue.casefold()).replace("km/h", "kph")
    if (found := _FITS.search(text)) and (other := _yardstick(found[1])):
        return _beyond("length", other, more=False)
    if (found := _SAME_SIZE.search(text)) and (other := _yardstick(found[1])):
        return _about_the_size_of(other)
    if not (found := _THAN.search(text)):
        return None
    before = words(f"{found[1]} {found[2]}")
    less = not {"less", "fewer", "under"}.isdisjoint(before)
    measure, more = next((_SCALES[word] for word in before if word in _SCALES), ("", True))
    more = more != less
    if (amount := _AMOUNT.match(found[3])) and (test := _by_amount(amount, measure, more, before)):
        return test
    if measure and (other := _yardstick(found[3])):
        if found[2].startswith("as ") and measure != "year":
            # Something nearly as big counts as equally big.
            other = {name: value * (0.8 if more else 1.25) for name, value in other.items()}
        return _beyond(measure, other, more)
    return None


def _by_amount(amount: re.Match[str], measure: str, more: bool, before: list[str]) -> Test | None:
    number = _COUNTS[amount[1]] if amount[1] in _COUNTS else float(amount[1])
    unit = amount[2].removesuffix("s")
    if unit in _UNITS:
        kind, factor = _UNITS[unit]
        upright = measure == "height" or not {"tall", "high"}.isdisjoint(words(amount[3]))
        kind = "height" if kind == "length" and upright else kind
        return _beyond(kind, {kind: number * factor}, more)
    if unit == "year" and (measure == "year" or "old" in amount[3] or "ago" in amount[3]):
        newer = more if measure == "year" else not more
        return _beyond("year", {"year": _THIS_YEAR - number}, newer)
    if measure == "year" and not unit:
        return _beyond("year", {"year": number}, more)
    if unit in ("leg", "wheel"):
        limit = number - 0.5 * ("least" in before)
        return lambda thing: _is_past(_count(thing, f"{unit}s"), limit, more)
    return None


def _count(thing: Thing, parts: str) -> int | None:
    counted = (n for n, word in enumerate(NUMBERS) if f"{word} {parts}" in thing.facts)
    return next(counted, None if parts in thing.facts else 0)


def _beyond(measure: str, other: _Measures, more: bool) -> Test:
    return lambda thing: _is_past(_ratio(measure, thing.measures, other), 1, more)


def _is_past(value: float | None, limit: float, more: bool) -> bool | None:
    return None if value is None else value > limit if more else value < limit


def _about_the_size_of(other: _Measures) -> Test:
    def test(thing: Thing) -> bool | None:
        ratio = _ratio("size", thing.measures, other)
        return None if ratio is None else 0.6 < ratio < 1.7

    return test


def _ratio(measure: str, own: _Measures, other: _Measures) -> float | None:
    if measure == "size":
        # By length alone a snake would be bigger than a sheep, and by weight a brick than a kite.
        length, weight = _ratio("length", own, other), _ratio("weight", own, other)
        return math.sqrt(length * weight ** (1 / 3)) if length and weight else length
    return own[measure] / other[measure] if measure in own and other.get(measure) else None


def _yardstick(text: str) -> _Measures | None:
    """The measures of `a small dog`: by the whole name, or else by its last known word."""
    names = [stems(text), *(frozenset([stem(word)]) for word in reversed(words(text)))]
    return next((_measures()[name] for name in names if name in _measures()), None)


@cache
def _measures() -> dict[frozenset[str], _Measures]:
    return {stems(name): each.measures for each in reversed(yardsticks()) for name in each.names}
