"""How the first release counted a clue's words, letters and emoji."""

import unicodedata

import regex

from parlour_server.rules._language.counting import Count
from parlour_server.rules.cards import ClueRule
from parlour_server.rules.plain_text import is_unspaced, is_visible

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


def broken_rule(rule: ClueRule, clue: str) -> str | None:
    return None if _obeys(rule, clue) else "The clue does not obey its Inspiration's rule."


def _obeys(rule: ClueRule, clue: str) -> bool:
    if rule.kind == "number":
        return _is_number(clue)
    if rule.kind == "emoji":
        shown = [g for g in _graphemes(_SPACES.sub("", clue)) if is_visible(g)]
        fits = rule.count is None or len(shown) <= rule.count
        return bool(shown) and all(map(_EMOJI.match, shown)) and fits
    if rule.count is None:
        return True
    found = _count_words(clue) if rule.kind in ("words", "max_words") else _count_letters(clue)
    return found.least <= rule.count and (rule.kind.startswith("max_") or rule.count <= found.most)


def _graphemes(text: str) -> list[str]:
    return _GRAPHEME.findall(unicodedata.normalize("NFC", text))


def _is_letter(grapheme: str) -> bool:
    return grapheme not in _NOT_LETTERS and bool(_LETTER.search(grapheme)) and is_visible(grapheme)


def _count_words(clue: str) -> Count:
    counts = [_words_between_spaces(piece) for piece in _BETWEEN_WORDS.split(clue)]
    least, most = sum(c.least for c in counts), sum(c.most for c in counts)
    return Count(max(least, min(most, 1)), most)


def _words_between_spaces(piece: str) -> Count:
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
    return Count(min(solid, 1), most)


def _count_letters(clue: str) -> Count:
    """A digit or an emoji counts as a letter; spaces and punctuation do not."""
    least = most = 0
    for grapheme in _graphemes(_SPACES.sub("\n", clue)):
        if _EMOJI.match(grapheme):
            least, most = least + 1, most + 1
        elif _is_letter(grapheme):
            parts = unicodedata.normalize("NFKD", grapheme)
            part = _LETTER if _ALPHABETIC.match(grapheme) else _LETTER_OR_MARK
            least, most = least + 1, most + max(1, len(part.findall(parts)))
    return Count(least, most)


def _is_number(clue: str) -> bool:
    plain = _SPACES.sub(" ", _AROUND_DIGITS.sub("", unicodedata.normalize("NFC", clue))).strip()
    return plain == "🔟" or any(
        _NUMBER.fullmatch(form) for form in (plain, unicodedata.normalize("NFKC", plain))
    )
