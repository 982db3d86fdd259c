"""Clues that obey an Inspiration, made from a picture's description."""

import re
import unicodedata
from functools import cache, lru_cache

from parlour_sdk.bots._text import content_words, is_filler, stem, words
from parlour_sdk.models import Inspiration, Picture

# By a phrase of the Inspiration. `a` and `b` are the picture's first two subjects.
_PATTERNS = {
    "exactly one word": "{a}",
    "headline of exactly three words": "{a} meets {b}",
    "story in exactly six words": "One day, {a} found the {b}",
    "warning of at most four words": "Beware of the {a}",
    "eat or drink": "{a}-shaped biscuits",
    "name a job": "{a} inspector",
    "name a smell": "Wet {a}",
    "would pack": "A field guide to the {a}",
    "ask a question": "Who put the {a} with the {b}?",
    "one-star review": "Too much {a}, and the {b} was no better",
    "invent a word": "{a}{b}ish",
    "two words that rhyme": "{a}, {rhyme}",
    "one minute later": "The {a} and the {b} are gone",
}
_TIMES = ("midnight", "dawn", "sunrise", "noon", "sunset", "dusk", "morning", "evening", "night")
_ARTICLES = ("a", "an", "the")
# They frame or colour a scene, and are seldom what it is about.
_SCENERY = frozenset(
    """
    air back background centre day distance edge end foot front ground light middle pair rest row
    side sky top dawn dusk evening morning night noon sunset black blue brown golden green grey
    lilac pink purple red silver turquoise violet white yellow bright dark enormous giant great
    huge lone long old pale brilliant small tall tiny vast wooden
    """.split()  # noqa: SIM905
)
_VERB = re.compile(r"([^su]s|ing|[^e]ed|ly|^made|^full|^built|itself)$")
_LONGEST_WORD = 30


def clue_for(picture: Picture, inspiration: Inspiration) -> str | None:
    """None if the bot cannot say anything about the picture in the form that is asked for."""
    found = subjects(picture.description)
    if not found:
        return None
    a, b = found[0], found[1 % len(found)]
    if inspiration.form == "performed":
        return f"(acts out: {a}, {b})"
    rule, asked = inspiration.rule, inspiration.text.casefold()
    if rule and rule.kind == "emoji":
        emoji = dict.fromkeys(filter(None, (_emoji().get(stem(word)) for word in found)))
        return "".join(list(emoji)[: rule.count or 3]) or None
    if rule and rule.kind in ("letters", "max_letters") and rule.count:
        fitting = [word for word in found[:3] if len(word) == rule.count]
        clue = (fitting or [a])[0][: rule.count]
        return clue if len(clue) == rule.count and clue.isascii() else None
    if "time of day" in asked:
        return next((time for time in _TIMES if time in words(picture.description)), None)
    pattern = next((form for phrase, form in _PATTERNS.items() if phrase in asked), "")
    clue = pattern.format(a=a, b=b, rhyme=re.sub(r"^[^aeiouy]*", "schm", a)).capitalize()
    # Somebody's own Inspiration may use a known phrase with another rule.
    if rule and (rule.kind not in ("words", "max_words") or rule.count != len(clue.split())):
        return None
    return clue or None


@lru_cache(maxsize=1024)
def subjects(description: str) -> tuple[str, ...]:
    """What the picture shows, first things first: the last word of each `a ...` or `the ...`."""
    heads: list[str] = []
    for clause in re.split(r"[.,;:!?]", re.sub(r"\w+(-\w+)+", "", description)):
        phrase: list[str] | None = None
        for word in [*words(clause), "and"]:
            if word in _SCENERY:
                continue
            is_verb = bool(phrase) and _VERB.search(word) is not None
            if phrase and (is_filler(word) or is_verb):
                heads.append(phrase[-1])
                phrase = None
            if word in _ARTICLES:
                phrase = []
            elif phrase is not None and not is_filler(word):
                phrase.append(word)
    every = dict.fromkeys([*heads, *content_words(description)])
    return tuple(word for word in every if word not in _SCENERY and len(word) <= _LONGEST_WORD)


@cache
def _emoji() -> dict[str, str]:
    """Emoji by the last word of their Unicode names. The shortest name wins."""
    named = [
        (unicodedata.name(chr(point), "").lower().removesuffix(" face").split(), chr(point))
        for block in (range(0x1F300, 0x1F700), range(0x1F910, 0x1FB00))
        for point in block
        # The wide symbols of these blocks are the ones that are shown as emoji.
        if unicodedata.east_asian_width(chr(point)) == "W"
    ]
    named.sort(key=lambda entry: -len(entry[0]))
    return {stem(name[-1]): sign for name, sign in named if len(name) in (1, 2)}
