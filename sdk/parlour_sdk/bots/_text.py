"""The little that the practice bots know about English."""

import re
import unicodedata

_FILLER = frozenset(
    """
    a about above across after against all along among an and another any are around as at away
    be behind below beneath beside between both but by can down each every far for from has have
    he her here high his how in inside into is it its just like little more much near next of off
    on one onto other out over own past she so some than that the their them there these they
    this through to too toward towards two three four five six seven under up upon very was way
    were what where which while who whose with within without you
    """.split()  # noqa: SIM905
)


def words(text: str) -> list[str]:
    """Lower-case words, without a possessive `'s`."""
    plain = re.sub(r"['’]s\b", "", unicodedata.normalize("NFKC", text).casefold())
    return re.findall(r"[^\W_]+", plain)


def content_words(text: str) -> list[str]:
    """The words that carry meaning, each once, in order."""
    return list(dict.fromkeys(word for word in words(text) if word not in _FILLER))


def is_filler(word: str) -> bool:
    return word in _FILLER


def stem(word: str) -> str:
    """Equal for most forms of one word: `stripe`, `stripes`, `striped`."""
    root = re.sub(r"(?<=...)(ing|ed|(?<!s)s)$", "", word)
    return re.sub(r"(?<=..)(ie?|y)$", "i", root).removesuffix("e") if len(root) > 2 else root


def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, content_words(text)))
