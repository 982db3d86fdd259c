"""How the first release counted a clue's words, letters and emoji."""

import unicodedata
from typing import NamedTuple

import regex

from parlour_server.rules._language.plain import is_unspaced, is_visible
from parlour_server.rules.cards import ClueRule

_GRAPHEME = regex.compile(r"\X")
_EMOJI = regex.compile(
    r"[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]|[#*0-9]\ufe0f?\u20e3"
)
_LETTER = regex.compile(r"[\p{L}\p{N}]")
_LETTER_OR_MARK = regex.compile(r"[\p{L}\p{N}\p{M}]")
# In these scripts a combining mark is an accent. In others it may be a vowel, and so a letter.
_ALPHABETIC = regex.compile(r"[\p{Latin}\p{Greek}\p{Cyrillic}\p{Nd}]")
# Apostrophes that Unicode calls letters, and the stroke that only stretches Arabic.
_NOT_LETTERS = "ʼʻ\u0640"
# A sign may or may not count as a word: "rock & roll".
_SIGN = regex.compile(r"[\p{S}&%@#§]")
_SPACES = regex.compile(r"[\s\p{Z}]+")
# A comma or a slash between digits is part of one number.
_BETWEEN_WORDS = regex.compile(r"[\s\p{Z};；|]+|(?<!\d)[,，、،/]|[,，、،/](?!\d)")
_NUMBER = regex.compile(
    r"""
    [-+±−–]? \s* [.,٫]? (?&digits)
    (?: [.,'’_/⁄:·٫٬] (?&digits) | \s (?: \d{3} (?!\d) | \d+ [/⁄] \d+ ) )*
    (?: [eE] [-+−]? \d+ )? \s* [%‰٪°]? [.!?。]*
    (?(DEFINE) (?<digits> [\p{N}\p{Numeric_Type=Numeric}两兩点點π∞]++ ))
    """,
    regex.VERBOSE,
)
# Direction marks come with right-to-left typing, and the rest turn a digit into a keycap.
_AROUND_DIGITS = regex.compile(r"[\p{Cf}\ufe0e\ufe0f\u20e3]")


class _Count(NamedTuple):
    least: int
    most: int


def broken_rule(rule: ClueRule, clue: str) -> str | None:
    """None if the clue obeys the rule, else a sentence with what is wanted and what was found."""
    if rule.kind == "number":
        return None if _is_number(clue) else "The clue must be one number, in digits."
    if rule.kind == "emoji":
        return _broken_emoji_rule(rule.count, clue)
    if rule.count is None:
        return None
    unit = "word" if rule.kind in ("words", "max_words") else "letter"
    found = _count_words(clue) if unit == "word" else _count_letters(clue)
    exact = rule.kind in ("words", "letters")
    if found.least > rule.count:
        counted = found.least
    elif exact and found.most < rule.count:
        counted = found.most
    else:
        return None
    wanted = f"{'exactly' if exact else 'at most'} {rule.count} {unit}{'s' * (rule.count != 1)}"
    return f"The clue must have {wanted}, and this one has {counted}."


def _graphemes(text: str) -> list[str]:
    return _GRAPHEME.findall(unicodedata.normalize("NFC", text))


def _is_letter(grapheme: str) -> bool:
    return grapheme not in _NOT_LETTERS and bool(_LETTER.search(grapheme)) and is_visible(grapheme)


def _count_words(clue: str) -> _Count:
    counts = [_words_between_spaces(piece) for piece in _BETWEEN_WORDS.split(clue)]
    least, most = sum(c.least for c in counts), sum(c.most for c in counts)
    return _Count(max(least, min(most, 1)), most)


def _words_between_spaces(piece: str) -> _Count:
    """Punctuation may join words or part them, and an unspaced script hides where they end."""
    solid = most = 0
    in_word = False
    for grapheme in _graphemes(piece):
        if _is_letter(grapheme):
            solid += 1
            unspaced = is_unspaced(grapheme)
            most += unspaced or not in_word
            in_word = not unspaced
        else:
            solid += bool(_EMOJI.match(grapheme))
            most += bool(_EMOJI.match(grapheme) or _SIGN.match(grapheme))
            in_word = False
    return _Count(min(solid, 1), most)


def _count_letters(clue: str) -> _Count:
    """A digit or an emoji counts as a letter; spaces and punctuation do not."""
    least = most = 0
    for grapheme in _graphemes(_SPACES.sub("\n", clue)):
        if _EMOJI.match(grapheme):
            least, most = least + 1, most + 1
        elif _is_letter(grapheme):
            parts = unicodedata.normalize("NFKD", grapheme)
            part = _LETTER if _ALPHABETIC.match(grapheme) else _LETTER_OR_MARK
            least, most = least + 1, most + max(1, len(part.findall(parts)))
    return _Count(least, most)


def _is_number(clue: str) -> bool:
    plain = _SPACES.sub(" ", _AROUND_DIGITS.sub("", unicodedata.normalize("NFC", clue))).strip()
    return plain == "🔟" or any(
        _NUMBER.fullmatch(form) for form in (plain, unicodedata.normalize("NFKC", plain))
    )


def _broken_emoji_rule(most: int | None, clue: str) -> str | None:
    shown = [g for g in _graphemes(_SPACES.sub("", clue)) if is_visible(g)]
    wanted = "emoji" if most is None else "one emoji" if most == 1 else f"1 to {most} emoji"
    if not shown or not all(_EMOJI.match(grapheme) for grapheme in shown):
        return f"The clue must be {wanted} and nothing else."
    if most is not None and len(shown) > most:
        return f"The clue must be {wanted}, and this one has {len(shown)}."
    return None
