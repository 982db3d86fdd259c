"""The little that the practice bots know about English."""

import math
import re
import string
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files

# Without these, "It can be found in kitchens" is the same as "kitchen".
_FILLER = frozenset(
    """
    a d ll re ve u about also always an and any are as associated at be been being by can come comes
    commonly connected contain contains could do does extremely fairly for found from generally get
    gets got had has have having he her him his i in involve involves involving is it its kind known
    linked live lives located made mainly may might mostly my native normally of often on or our
    pretty quite rather really related she some something sometimes somewhere sort than that the
    their them there they thing things this to type typically use used uses usually very was we were
    when where which who will with would you your colour coloured color colored shaped
    """.split()  # noqa: SIM905
)
# These change a phrase's meaning, but do not say what it is about: "goes round your waist".
_VAGUE = """
    across after all along another around away back before bit day did done down each else even
    every find give go goes going gone good how if inside into just keep let like loads look lot
    make more most much need nice off one only onto other out over own people put round see so
    somebody someone still stuff t take through time too took under up want way went what while why
    """
NEGATION = re.compile(
    r"\b(?:not|no|non|never|neither|without|lacks?|cannot|unable|rarely|seldom|hardly|\w+n't"
    r"|(?<!next to )nothing|(?:is|are|was|do|does|did|has|have|ca|wo|would)nt)\b"
)
NUMBERS = "zero one two three four five six seven eight nine ten".split()  # noqa: SIM905
_SAME = {
    **{str(number): word for number, word in enumerate(NUMBERS)},
    **{"feet": "foot", "teeth": "tooth", "mice": "mouse", "men": "man", "women": "woman"},
    **{"children": "child", "humans": "people", "wolves": "wolf", "knives": "knife"},
    **{"woods": "woodland", "news": "newscast", "blues": "bluesy"},
    **{"tire": "tyre", "tires": "tyres", "favorite": "favourite", "cozy": "cosy", "mom": "mum"},
    **{"colorful": "colourful", "colors": "colours", "flavor": "flavour", "gray": "grey"},
}


def knowledge_lines(package: str, *path: str) -> Iterator[str]:
    """The lines of a file in a package's `knowledge/`, or of a whole folder, without comments."""
    found = files(package).joinpath("knowledge", *path)
    inside = found.iterdir() if found.is_dir() else [found]
    for file in sorted((each for each in inside if each.name.endswith(".txt")), key=str):
        lines = file.read_text("utf-8").splitlines()
        yield from (line for line in lines if line and not line.startswith("#"))


def words(text: str) -> list[str]:
    """Lower-case words, without accents or a possessive `'s`."""
    plain = text.casefold()
    if not plain.isascii():
        plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", plain))
    return re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", plain))


@lru_cache(maxsize=2**15)
def stem(word: str) -> str:
    """Equal for most forms of one word: `stripe`, `stripes`, `striped`."""
    root = re.sub(r"(?<=..[^su])s$", "", _SAME.get(word, word))
    if ending := re.fullmatch(r"(.*[aeiouy].*?)(ing|(?<!e)ed)", root):
        root = re.sub(r"([bdgmnprt])\1$", r"\1", ending[1]) if len(ending[1]) > 2 else root
    # A short word keeps its `e`, or `cute` would be `cut`.
    return re.sub(r"(?<=..)(ie|y)$|(?<=....)e$", lambda end: "i" if end[1] else "", root)


def stems(text: str) -> frozenset[str]:
    said = words(NEGATION.sub(" not ", text.casefold()))
    return frozenset(map(stem, [word for word in said if word not in _FILLER] or said))


def key_words(text: str) -> list[str]:
    """The words that say what a text is about, once each. A vague text keeps its vague words."""
    said = list({stem(word): word for word in words(text) if word not in _FILLER}.values())
    return [word for word in said if not is_vague(word)] or said


def is_vague(word: str) -> bool:
    return word in _FILLER or stem(word) in _vague_stems()


@cache
def _vague_stems() -> frozenset[str]:
    return frozenset(map(stem, _VAGUE.split()))


def wording(text: str) -> tuple[str, ...]:
    """Equal for `It is a hunter` and `hunter`, but not for `hunts` and `hunted`."""
    return tuple(word for word in words(text) if word not in ("a", "an", "the", "it", "is", "are"))


def is_negative(text: str) -> bool:
    return NEGATION.search(text.casefold()) is not None


def is_filler(word: str) -> bool:
    return word in _FILLER


def slips(word: str) -> Iterator[str]:
    """Every spelling that is one typo away from a word, the likeliest kinds first."""
    cuts = [(word[:place], word[place:]) for place in range(len(word) + 1)]
    letters = string.ascii_lowercase
    yield from (head + tail[1] + tail[0] + tail[2:] for head, tail in cuts[:-2])
    yield from (head + letter + tail for head, tail in cuts for letter in letters)
    yield from (head + tail[1:] for head, tail in cuts[:-1])
    yield from (head + letter + tail[1:] for head, tail in cuts[:-1] for letter in letters)


def spell_emoji(text: str) -> str:
    """`🦉!` becomes `owl !`."""
    if text.isascii():
        return text
    spelt = "".join(
        f" {unicodedata.name(sign, '').lower()} " if unicodedata.category(sign) == "So" else sign
        for sign in re.sub("[\ufe0f\u200d\U0001f3fb-\U0001f3ff]", "", text)
    )
    return " ".join(spelt.split())


class Phrases:
    """Phrases that can be searched by the words that they share with a text."""

    def __init__(self, texts: Sequence[str]) -> None:
        self.texts = tuple(texts)
        self.stems = [stems(text) for text in texts]
        places = defaultdict(list)
        for place, roots in enumerate(self.stems):
            for root in roots:
                places[root].append(place)
        self._places = dict(places)

    def overlaps(self, text: str) -> dict[int, float]:
        """By place, from 0 to 1, for the phrases that share a word. Rare words count for more."""
        said = stems(text)
        places = sorted({place for root in said for place in self._places.get(root, ())})
        size = self._weight(said)
        return {
            place: 2 * self._weight(said & roots) / (size + self._weight(roots))
            for place in places
            for roots in [self.stems[place]]
        }

    def _weight(self, roots: frozenset[str]) -> float:
        # fsum gives the same total in any order, and a set's order differs between processes.
        return math.fsum(1 / math.log(4 + len(self._places.get(root, ()))) for root in roots)
