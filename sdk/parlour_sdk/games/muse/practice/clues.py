"""Clues that obey an Inspiration: written ones, or else made from a picture's description."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations, cycle, islice
from typing import NamedTuple

from parlour_sdk._language.embedding import ModelSource
from parlour_sdk._language.english import NUMBERS, is_filler, stem, words
from parlour_sdk._models.cards import ClueRule, Inspiration
from parlour_sdk.games.muse.practice.pictures import notes

_LONGEST_CLUE = 200


class _Kind(NamedTuple):
    """`asks` finds it in an Inspiration's text. `{}` in `pattern` is the picture's subject."""

    name: str
    asks: str
    difficulty: int
    pattern: str = "{}"


_TYPED = (
    _Kind("invented", r"invent.* word|made.up word", 4, "{}ish"),
    _Kind("rhyme", r"rhym", 5),
    _Kind("headline", r"headline", 2),
    _Kind("warning", r"warning", 3, "Beware: {}"),
    _Kind("review", r"review", 1, "Nothing to see but this: {}"),
    _Kind("question", r"question", 2, "What about this: {}?"),
    _Kind("later", r"happens .*(later|next)", 3, "Still there: {}"),
    _Kind("song", r"song|tune|melody", 6, "A song about this: {}"),
    _Kind("title", r"film|movie|book|fairy tale|novel", 5, "A story about this: {}"),
    _Kind("story", r"story", 1),
    _Kind("food", r"\beat\b|drink|food|dish", 7, "A cake in this shape: {}"),
    _Kind("person", r"famous|celebrity|character", 5, "Anybody who loves this: {}"),
    _Kind("place", r"\bplace\b|city|country", 7, "Wherever you find this: {}"),
    _Kind("animal", r"animal", 8, "Any animal that likes this: {}"),
    _Kind("job", r"\bjob\b|profession|occupation", 5, "Expert on this: {}"),
    _Kind("smell", r"smell|scent", 5, "The smell of this: {}"),
    _Kind("pack", r"\bpack\b|\bbring\b", 5, "A guide to this: {}"),
    _Kind("time", r"\bday\b|\btime\b", 7, "A good time for this: {}"),
    _Kind("four letters", r"letters", 6),
    _Kind("word", r"\b(one|single) word", 3),
)
_BY_RULE = {"number": _Kind("number", "", 10), "emoji": _Kind("emoji", "", 2)}
_TWO_LETTERS = _Kind("two letters", "", 10)
# A performed Inspiration gets a stage direction.
_PERFORMED = (
    _Kind("song", r"\bhum|\bsing|whistle", 6, "(hums: {})"),
    _Kind("song", r"rhythm|\bclap|\btap\b", 6, "(taps out: {})"),
    _Kind("sound", r"sound|noise", 4, "(makes a sound: {})"),
    _Kind("face", r"\bface\b", 7, "(pulls a face: {})"),
    _Kind("act", r"\bpose\b", 3, "(poses: {})"),
    _Kind("act", r"", 3, "(mimes: {})"),
)
# These end the phrase that names a description's subject.
_LINKS = frozenset(
    """
    above across after against along among around behind below beneath beside between down inside
    into near off onto out outside over past through toward towards under up upon while without
    """.split()  # noqa: SIM905
)
_PLURAL = re.compile(r".{2,}[^su]s|children|people|(wo)?men|mice")
_PARTICIPLE = re.compile(r".{2,}(ing|[^e]ed|ly)")
_COLOURS = "red orange yellow green blue purple violet pink brown black white grey gold silver"


def _kind(card: Inspiration) -> _Kind | None:
    rule = card.rule
    if rule and rule.kind in _BY_RULE:
        return _BY_RULE[rule.kind]
    if rule and rule.kind in ("letters", "max_letters") and (rule.count or 3) <= 2:
        return _TWO_LETTERS
    kinds = _PERFORMED if card.form == "performed" else _TYPED
    return next((kind for kind in kinds if re.search(kind.asks, card.text.casefold())), None)


def difficulty(description: str, card: Inspiration) -> int:
    """How little a clue of this form can say about the picture, from 1 to 10."""
    kind = _kind(card)
    return kind.difficulty if kind else 9


def clues_for(description: str, card: Inspiration, source: ModelSource) -> list[str]:
    """At least one clue. All pass the card's rule, and its example is the very last resort."""
    kind, written = _kind(card), notes(description).clues
    if kind is None:
        preferred = _nearest(description, written, card, source)
    elif kind.name == "emoji":
        preferred = _emoji_clues(written.get("emoji") or _emoji_in(description), card.rule)
    elif written:
        form = kind.pattern if card.form == "performed" else "{}"
        preferred = [form.format(clue) for clue in written[kind.name]]
    else:
        preferred = _improvised(description, kind, card.rule)
    # Somebody's own Inspiration may ask for a known kind of clue under another rule.
    spare = [clue for name in ("recalls", "headline", "story") for clue in written.get(name, ())]
    for clues in (preferred, spare, subjects(description)):
        if passing := [c for c in clues if c != card.example and _obeys(c, card.rule)]:
            return passing
    return [_cut_to_fit(description, card)]


def _obeys(clue: str, rule: ClueRule | None) -> bool:
    """Stricter than the server: a clue passes only if every way of counting agrees."""
    if not 0 < len(clue) <= _LONGEST_CLUE:
        return False
    if rule is None:
        return True
    if rule.kind == "number":
        return bool(re.fullmatch(r"[0-9]+(\.[0-9]+)?", clue))
    if rule.kind == "emoji":
        return unicodedata.category(clue[0]) in ("So", "Cn") and not words(clue)
    if not re.fullmatch(r"[A-Za-z]+('[a-z]+)?([,:]? [A-Za-z]+('[a-z]+)?)*", clue):
        return False
    count = len(clue.split()) if "words" in rule.kind else sum(map(str.isalpha, clue))
    most = rule.count or count
    return count <= most if rule.kind.startswith("max") else count == most


def _nearest(
    description: str, written: Mapping[str, Sequence[str]], card: Inspiration, source: ModelSource
) -> list[str]:
    """For an unknown Inspiration: what can be said of the picture that is most like an answer."""
    if re.search(r"colou?r", card.text.casefold()):
        return [word.title() for word in words(description) if word in _COLOURS.split()][:2]
    recalled = tuple(clue for clue in written.get("recalls", ()) if _obeys(clue, card.rule))
    if not recalled or not (model := source.get()):
        return list(recalled[:3])
    cosines = model.similarities(f"{card.text} {card.example or ''}", recalled)
    return [clue for _, clue in sorted(zip(cosines, recalled, strict=True), reverse=True)[:2]]


def _emoji_clues(emoji: Sequence[str], rule: ClueRule | None) -> list[str]:
    most = min(rule.count or 3, 3) if rule else 3
    if most == 1 or len(emoji) <= 1:
        return list(emoji[:2])
    extras = combinations(emoji[1:4], min(most, len(emoji)) - 1)
    return [emoji[0] + "".join(more) for more in extras]


def _improvised(description: str, kind: _Kind, rule: ClueRule | None) -> list[str]:
    found = subjects(description)[:2]
    if kind.name == "number":
        counts = [str(NUMBERS.index(word)) for word in words(description) if word in NUMBERS]
        return re.findall("[0-9]{1,9}", description) or counts or ["1"]
    if rule and rule.count == 1:
        found = [subject.split()[-1] for subject in found]
    if kind.name == "rhyme":
        nouns = [subject.split()[-1].lower() for subject in found]
        return [f"{noun.title()} {re.sub('^[^aeiouy]*', 'schm', noun)}" for noun in nouns]
    if kind.name in ("story", "headline") and rule and rule.count:
        telling = [word for word in words(description) if not is_filler(word)]
        return [" ".join(telling[: rule.count]).capitalize()]
    return [_capital(kind.pattern.format(subject.lower())) for subject in found]


def subjects(description: str) -> list[str]:
    """What a description names, first things first: `big red bus` in `A big red bus waits`."""
    found = []
    for clause in re.split(r"[.,;:!?()]", description):
        phrase: list[str] = []
        singular = False
        for word in [*words(clause), "and"]:
            if is_filler(word) or word in _LINKS:
                found.append(_without_verb(phrase, singular))
                phrase, singular = [], word in ("a", "an")
            else:
                phrase.append(word)
    return [_capital(" ".join(phrase)) for phrase in found if phrase]


def _without_verb(phrase: list[str], singular: bool) -> list[str]:
    """`a fox sleeps` ends before its `s`, and `two foxes sleep` after it."""
    for place, word in enumerate(phrase[:4]):
        if _PLURAL.fullmatch(word) and (place or not singular):
            return phrase[: place if singular else place + 1]
        if place > 1 and _PARTICIPLE.fullmatch(word):
            return phrase[:place]
    return phrase[:4]


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _cut_to_fit(description: str, card: Inspiration) -> str:
    """The last resort: the description's own words or letters, as many as the rule wants."""
    rule = card.rule
    if rule is None:
        return description[:_LONGEST_CLUE].strip() or "I cannot see this picture"
    if rule.kind == "emoji":
        return "❓"
    plain = [w for w in words(description) if w.isascii() and w.isalpha() and not is_filler(w)]
    plain, count = [word[:20] for word in plain] or ["unknown"], rule.count or 1
    if "words" in rule.kind:
        clue = " ".join(islice(cycle(plain), count))
    else:
        clue = "".join(islice(cycle("".join(plain)), count))
    return _capital(clue) if _obeys(clue, rule) else card.example or clue[:_LONGEST_CLUE]


def _emoji_in(description: str) -> list[str]:
    named = (_emoji().get(stem(word)) for word in words(description))
    return list(dict.fromkeys(filter(None, named)))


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
