"""Counting words, letters and emoji as a fair person would.

People and languages count differently: `ice-cream` is one word or two, and `한글` is two letters or
six. So each count is a range, and a clue passes if any fair count does.
"""

import math
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

import regex

from parlour_server.rules.plain_text import APOSTROPHES, INVISIBLE, UNSPACED, is_visible

_GRAPHEME = regex.compile(r"\X")
_EMOJI = regex.compile(
    r"[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]|[#*0-9]\ufe0f?\u20e3"
)
# Unicode calls these emoji, but beside words they are punctuation.
_TEXT_SIGNS = frozenset("©®™‼⁉")
# The emoji that a joiner makes one picture with others. After any other, it joins nothing.
_JOINABLE = regex.compile(r"[\p{Emoji_Modifier_Base}🧞🧟👁❤🏳🏴🐕🐈🐻🐦😶😮😵🙂🍋🍄⛓]")
# Some blanks are no spaces to Unicode, but look like them.
_SPACES = regex.compile(r"[\s\p{Z}\u2800\u3164\uffa0]+")

# In these scripts a combining mark is an accent. In others it may be a vowel, and so a letter.
_MARKS_ARE_ACCENTS = regex.compile(
    r"[\p{Latin}\p{Greek}\p{Cyrillic}\p{Arabic}\p{Hebrew}\p{Hiragana}\p{Katakana}\p{Nd}]"
)
_LETTER = regex.compile(r"\p{L}")
_LETTER_OR_DIGIT = regex.compile(r"[\p{L}\p{N}]")
_LETTER_OR_MARK = regex.compile(r"[\p{L}\p{N}\p{M}]")

_PART = regex.compile(
    r"""[\p{L}\p{N}]
    (?: [\p{L}\p{N}\p{M}]
      | (?<=\d) [.,:/⁄٫٬] (?=\d)                                   # 1,000 and 12:30
      | (?<=l) · (?=l) | (?<=[א-ת]) ["״׳] (?=[א-ת]) | [՛՜՞་]        # marks inside a word
    )*""",
    regex.VERBOSE,
)
_HYPHEN = regex.compile(r"'?[-‐‑–־・゠]'?")
# French and Italian shorten a word that is still a word: l'eau, dell'acqua.
_ELIDED = regex.compile(r"[cdjlmnst]|\w*qu|un|(?:a|da|de|ne|su|que)ll|quest|com|dov")
# What links the ends of one long word: jack-in-the-box, will-o'-the-wisp.
_LINKS = (["in", "the"], ["of", "the"], ["o", "the"], ["in", "a"], ["and", "go"], ["de", "la"])
_MOST_PARTS = 3
# A sign may or may not count as a word: "rock & roll".
_SIGN = regex.compile(r"[\p{S}&%@#§]")
_HAN = regex.compile(r"\p{Han}")
# The most characters that one word has, in Chinese and in the other scripts without spaces.
_LONGEST_HAN_WORD, _LONGEST_UNSPACED_WORD = 7, 18


class Count(NamedTuple):
    least: int
    most: int


def emoji(text: str, *, signs_too: bool = False) -> int:
    if text.isascii():
        return 0
    return sum(
        1 if _JOINABLE.match(grapheme) else len(grapheme.strip("\u200d").split("\u200d"))
        for grapheme in _graphemes(text)
        if _EMOJI.match(grapheme) and (signs_too or grapheme[0] not in _TEXT_SIGNS)
    )


def is_only_emoji(text: str) -> bool:
    shown = list(filter(is_visible, _graphemes(text)))
    return bool(shown) and all(map(_EMOJI.match, shown))


def letters(text: str) -> Count:
    """Digits count beside letters, as in `R2-D2`. Alone, they fill a limit but make no word."""
    if text.isascii() and text.isalpha():
        return Count(len(text), len(text))
    found = [each for each in _graphemes(_without_emoji(text)) if _LETTER_OR_DIGIT.search(each)]
    if not any(map(_LETTER.search, found)):
        return Count(len(found), 0)
    return Count(len(found), sum(map(_most_letters, found)))


def words(text: str) -> Count:
    """Each emoji is a word."""
    if text.isascii() and text.replace(" ", "").isalnum():
        return Count(plain := len(text.split()), plain)
    total = _sum(map(_words_between_spaces, _without_emoji(text).lower().split()))
    least, most = (count + emoji(text) for count in total)
    return Count(max(least, min(most, 1)), most)


def _graphemes(text: str) -> list[str]:
    # A mark would join a space before it, but not a line break.
    return _GRAPHEME.findall(_SPACES.sub("\n", unicodedata.normalize("NFC", text)))


def _without_emoji(text: str) -> str:
    rest = "".join("\n" if _EMOJI.match(each) else each for each in _graphemes(text))
    # The tatweel only stretches Arabic.
    return INVISIBLE.sub("", rest).replace("\u0640", "").translate(APOSTROPHES)


def _most_letters(grapheme: str) -> int:
    counted = _LETTER_OR_DIGIT if _MARKS_ARE_ACCENTS.match(grapheme) else _LETTER_OR_MARK
    return max(1, len(counted.findall(unicodedata.normalize("NFKD", grapheme))))


def _sum(counts: Iterable[Count]) -> Count:
    listed = list(counts)
    return Count(sum(count.least for count in listed), sum(count.most for count in listed))


def _words_between_spaces(piece: str) -> Count:
    """An apostrophe or a hyphen may hold a word together. Other punctuation parts words."""
    parts, gaps = _PART.findall(piece), _PART.split(piece)
    if not parts:
        return Count(0, int(_SIGN.search(piece) is not None))
    joints = set(gaps[1:-1])
    if len(joints) == 1 and all(len(part) <= 2 and part.isascii() for part in parts):
        # An abbreviation: U.S.A., R&B, AC/DC.
        if joints == {"."}:
            return Count(1, 1 if max(map(len, parts)) == 1 else len(parts))
        if joints <= {"&", "/", ":"} and len(parts) == 2:
            return Count(1, 3 if joints == {"&"} else 2)
    compounds: list[list[list[str]]] = []
    for gap, part in zip(gaps, parts, strict=False):
        if compounds and gap == "'":
            compounds[-1][-1].append(part)
        elif compounds and _HYPHEN.fullmatch(gap):
            compounds[-1].append([part])
        else:
            compounds.append([[part]])
    signs = Count(0, sum(_SIGN.search(gap) is not None for gap in gaps))
    return _sum([signs, *map(_words_in_compound, compounds)])


def _words_in_compound(members: list[list[str]]) -> Count:
    """Hyphens part the members, and apostrophes part each member."""
    apart = _sum(map(_words_with_apostrophes, members))
    if len(members) <= _MOST_PARTS or [member[0] for member in members[1:-1]] in _LINKS:
        return Count(apart.least - len(members) + 1, apart.most)
    return apart


def _words_with_apostrophes(parts: list[str]) -> Count:
    if len(parts) > _MOST_PARTS:
        return _sum(map(_words_in_part, parts))
    whole = _words_in_part("".join(parts))
    if parts[1:-1] == ["n"]:
        return Count(1, 3)  # rock'n'roll
    elided = len(parts) > 1 and _ELIDED.fullmatch(parts[0]) is not None and parts[1] != "s"
    return Count(whole.least, whole.most + elided)


def _words_in_part(part: str) -> Count:
    """A script without spaces hides where its words end."""
    if not UNSPACED.search(part):
        return Count(1, 1)
    shown = filter(_LETTER_OR_DIGIT.search, _graphemes(part))
    shape = "".join("x" if UNSPACED.match(each) else " " for each in shown)
    unspaced, han = shape.count("x"), len(_HAN.findall(part))
    least = math.ceil(han / _LONGEST_HAN_WORD + (unspaced - han) / _LONGEST_UNSPACED_WORD)
    return Count(max(least, 1), unspaced + len(regex.findall(" +", shape)))
