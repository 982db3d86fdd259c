"""Whether a text is a word, holds it, or gives it away."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import regex

from parlour_server.rules._language.spelling import PAUSE, STROKE, is_word, joined, lowered, pieces
from parlour_server.rules.plain_text import UNSPACED, is_unspaced

_ARTICLES = {
    "English": "the a an",
    "German": "der die das den dem des ein eine einen einem einer",
    "Dutch": "de het een 't",
    "Scandinavian": "en ett et det",
    "French": "le la les un une du",
    "Spanish and Catalan": "el los las una unos unas els",
    "Portuguese": "o os as um uma uns umas",
    "Italian": "il lo i gli uno",
    "Hungarian": "az egy",
    "Turkish": "bir",
    "Greek": "ο η το οι τα ένας ενας ένα ενα μία μια",
}
_SPACED_ARTICLE = "|".join(lowered(" ".join(_ARTICLES.values())).split())
# An article needs its space, for the A of `A-frame` is a letter. Arabic and Hebrew have none.
_ARTICLE = re.compile(
    rf"[\W_]*?(?:(?:de\s+l|l|un)'|(?:de\s+la|{_SPACED_ARTICLE})\s+(?![\s&+])|the[-_]"
    r"|[اٱ][\u064b-\u0652]*ل[\u064b-\u0652]*(?=\w\W*\w)|ה[\u05b0-\u05bc]*(?=\w\W*\w))"
)
_THE = re.compile(r"\W*the\s", re.IGNORECASE)
_AND_IN_EACH_LANGUAGE = "and n und et y e i en och og a ja ve dan és și và и і και و और と 和 와 과"
_AND = frozenset(lowered(_AND_IN_EACH_LANGUAGE).split())
_SHORT_ANDS = frozenset("&+n")
_GAP_BEFORE_SIGN = re.compile(r"\s+(?=[+#])")

# What writers swap freely.
_SWAPS = str.maketrans(
    {"ß": "ss", "þ": "th", "ı": "i", "ə": "e\u0308"}
    | {"ٱ": "ا", "ة": "ه", "ہ": "ه", "ى": "ي", "ॉ": "ा", "ँ": "ं"}
    | dict(zip("ךםןףץ", "כמנפצ", strict=True))
    | {chr(katakana): chr(katakana - 0x60) for katakana in range(ord("ァ"), ord("ヶ") + 1)}
)
_B_FOR_V = {"ぁ": "は", "ぃ": "ひ", "": "ふ", "ぇ": "へ", "ぉ": "ほ"}
_LONGER_SWAPS: list[tuple[regex.Pattern[str], Any]] = [
    # The hamza or madda on an alef.
    (regex.compile(r"(?<=ا\p{M}*)[\u0653-\u0655]"), ""),
    # A nasal before a consonant, or the dot for it: हिन्दी, हिंदी.
    (regex.compile("[ङञण]्(?=[क-ढ])|न्(?=[क-धशस])|म्(?=[प-भ])"), "ं"),
    # The long vowel that ends a long Japanese word: コンピューター, コンピュータ.
    (regex.compile(r"(?<=(?:[ぁ-ゖー]\p{M}?){3})ー$"), ""),
    # ヴァイオリン, バイオリン.
    (regex.compile("う\u3099([ぁぃぇぉ]?)"), lambda found: _B_FOR_V[found[1]] + "\u3099"),
    (regex.compile("เเ"), "แ"),
]
# How a letter is written without its accent: `ue` for `ü`.
_SPELT_OUT = {"a\u0308": "ae", "o\u0308": "oe", "u\u0308": "ue", "a\u030a": "aa"}
_SPELT_OUT |= {f"o{STROKE}": "oe", f"d{STROKE}": "dj"}
_SPELLABLE = re.compile("|".join(_SPELT_OUT))

_VOWEL_MARK = regex.compile(r"(?=\p{M})[\u0591-\u05c7\u0610-\u061a\u064b-\u0652\u0670]")
# A letter, and the marks that writers leave out. Any other mark counts as a letter of its own.
_LETTER_AND_ACCENTS = regex.compile(
    r"""(?| ([\p{Latin}\p{Greek}\p{Arabic}\p{Hebrew}]) (\p{M}*)
          | (е) ([\u0308\u0300\u0301]*) | ([аиіоуыэюяє]) ([\u0300\u0301]?)  # ё, and stress
          | (.) ([\u093c\u0a3c]?) )                                       # the nukta of ज़
    """,
    regex.VERBOSE,
)
_ASCII_PUNCTUATION = bytes(code for code in range(128) if not chr(code).isalnum())
_HANGUL = regex.compile(r"\p{Hangul}")
_ARABIC_OR_HEBREW = regex.compile(r"[\p{Arabic}\p{Hebrew}]")
_LATIN = regex.compile(r"\p{Latin}")
# Words shorter than this often differ by an accent alone. Longer ones seldom do.
_LONG_WORD = 6
_LETTERS_FOR_TWO_SLIPS = 8


class _Spelling(NamedTuple):
    """One way to read a text, with nothing between its words."""

    letters: str
    # For each letter; empty if the text has no accent at all.
    accents: Sequence[str]
    word_lengths: Sequence[int]
    # A word was read as &. That needs a real & to match, or `vitamin A pill` is `vitamin E pill`.
    guessed_and: bool = False


def candidates(text: str, forms: Iterable[str]) -> Iterable[str]:
    """A quick way to rule out most forms, for a text in plain ASCII."""
    if not text.isascii():
        return forms
    letters = text.encode().lower().translate(None, _ASCII_PUNCTUATION)
    return [form for form in forms if _ending(form) in letters]


def equals(text: str, form: str) -> bool:
    return _any_agree(_spellings(text), _spellings(form))


def nearly_equals(text: str, form: str) -> bool:
    return any(
        _within_slips(one.letters, other.letters, _slips_allowed(other.letters))
        for one in _spellings(text)
        for other in _spellings(form)
    )


def _slips_allowed(word: str) -> int:
    # With one slip, any single character would be near any other.
    return 0 if len(word) < 2 else 1 if len(word) < _LETTERS_FOR_TWO_SLIPS else 2


def _within_slips(typed: str, word: str, slips: int) -> bool:
    """A slip is a letter that is wrong, added or left out, or two neighbours that are swapped."""
    if typed == word or slips == 0:
        return typed == word
    while typed[:1] == word[:1]:
        typed, word = typed[1:], word[1:]
    rests = [(typed[1:], word[1:]), (typed[1:], word), (typed, word[1:])]
    if typed[:2] == word[:2][::-1]:
        rests.append((typed[2:], word[2:]))
    return any(_within_slips(*rest, slips - 1) for rest in rests)


def contains(text: str, form: str) -> bool:
    """Articles count here: `hard` is not Die Hard, and `a green house` is not Greenhouse."""
    # Arabic and Hebrew join the article to the word, so that it never stands apart.
    ours = _spellings(text, whole=not _ARABIC_OR_HEBREW.search(text))
    theirs = _spellings(form, whole=not _THE.match(form))
    return _any_agree(ours, theirs) or _stands_in(text, form)


def mentions(text: str, form: str) -> bool:
    if equals(text, form) or _stands_in(text, form) or _stands_in(UNSPACED.sub(" ", text), form):
        return True
    sought = {each.letters for each in _spellings(form)}
    if _LATIN.search(form) and not is_unspaced(form):
        # Without its accents or its article, a short word is too often another word.
        sought = {letters for letters in sought if len(letters) >= _LONG_WORD - 1}
    whole = " ".join(each.letters for each in _spellings(text))
    sought = {letters for letters in sought if letters in whole}
    # Korean has spaces, but joins its particles to the word.
    if is_unspaced(form) or len(_HANGUL.findall(unicodedata.normalize("NFC", form))) > 1:
        # A mark after the form would change its last letter.
        return any(regex.search(regex.escape(letters) + r"(?!\p{M})", whole) for letters in sought)
    if not sought:
        return False
    words = _words(pieces(lowered(UNSPACED.sub(" ", text))))
    most = len(_words(pieces(lowered(form))))
    runs = (" ".join(words[start : start + most]) for start in range(len(words)))
    return any(
        equals(run, form) and sought.intersection(each.letters for each in _spellings(run))
        for run in (*runs, *words)
    )


def _any_agree(ours: Sequence[_Spelling], theirs: Sequence[_Spelling]) -> bool:
    return any(
        one.letters == other.letters
        and not (one.guessed_and and other.guessed_and)
        and _accents_agree(one, other)
        for one in ours
        for other in theirs
    )


@lru_cache(maxsize=1024)
def _ending(form: str) -> bytes:
    """Letters that every ASCII text which matches the form must have; possibly none."""
    # Split at "and" too, for which the text may have a sign.
    return re.split(rb"[^a-z0-9]|and", form.encode().lower())[-1] if form.isascii() else b""


@lru_cache(maxsize=1024)
def _spellings(text: str, whole: bool = False) -> tuple[_Spelling, ...]:
    """Ways to read a text: with `&` for "and", without its article unless `whole`, and so on."""
    if text.isascii() and text.isalpha():
        return (_Spelling(text.lower(), (), [len(text)]),)
    readings = [lowered(text)]
    if not whole and (article := _ARTICLE.match(readings[0])):
        readings.append(readings[0][article.end() :])
    if "+" in readings[0] or "#" in readings[0]:
        readings.append(_GAP_BEFORE_SIGN.sub("", readings[0]))
    if not text.isascii():
        readings += [_SPELLABLE.sub(lambda found: _SPELT_OUT[found[0]], r) for r in readings]
    return tuple(each for reading in dict.fromkeys(readings) for each in _with_each_and(reading))


def _with_each_and(lower: str) -> Iterator[_Spelling]:
    """`salt & pepper` shares a reading with `salt and pepper`, and with `salt und pepper`."""
    found = pieces(lower)
    if words := _words(found):
        yield _spelling(words)
    kept = [piece for piece in found if piece in _SHORT_ANDS or is_word(piece)]
    first, middle, last = kept[:1], kept[1:-1], kept[-1:]
    has_sign = not _SHORT_ANDS.isdisjoint(middle)
    if has_sign:
        yield _spelling([*first, *("and" if w in _SHORT_ANDS else w for w in middle), *last])
    if has_sign or not _AND.isdisjoint(middle):
        signed = ("&" if word in _SHORT_ANDS or word in _AND else word for word in middle)
        yield _spelling([*first, *signed, *last])._replace(guessed_and=not has_sign)


def _words(found: Sequence[str]) -> list[str]:
    """Signs and emoji count only in a text that has nothing else."""
    return list(filter(is_word, found)) or [sign for sign in found if sign not in (PAUSE, "&")]


def _spelling(words: Sequence[str]) -> _Spelling:
    # An apostrophe makes another letter in Hebrew, and nowhere else.
    words = [word if "א" <= word[0] <= "ת" else word.replace("'", "") for word in words]
    if (letters := "".join(words)).isascii():
        return _Spelling(letters, (), list(map(len, words)))
    split = [_LETTER_AND_ACCENTS.findall(_swapped(word)) for word in words]
    accents = [marks for word in split for _, marks in word]
    letters = "".join(letter for word in split for letter, _ in word)
    return _Spelling(letters, accents if any(accents) else (), list(map(len, split)))


def _swapped(word: str) -> str:
    word = word.translate(_SWAPS)
    for pattern, replacement in _LONGER_SWAPS:
        word = pattern.sub(replacement, word)
    return word


def _accents_agree(one: _Spelling, other: _Spelling) -> bool:
    if not (one.accents and other.accents):
        return True
    start = 0
    for length in max(one.word_lengths, other.word_lengths, key=lambda each: (len(each), each)):
        word = slice(start, start := start + length)
        if not _agree_in_word(one.accents[word], other.accents[word]):
            return False
    return True


def _agree_in_word(ours: Sequence[str], theirs: Sequence[str]) -> bool:
    """A word may lack all its accents, or that of its capital. A long one may lack any."""
    may_lack_any = len(ours) >= _LONG_WORD or not (any(ours) and any(theirs))
    for place, marks in enumerate(zip(ours, theirs, strict=True)):
        fewer, more = sorted(map(set, marks), key=len)
        left_out = not fewer and (may_lack_any or place == 0)
        # Arabic and Hebrew have as many vowel marks as the writer cares to add.
        only_vowels_added = fewer <= more and all(map(_VOWEL_MARK.match, more - fewer))
        if not (left_out or only_vowels_added):
            return False
    return True


def _stands_in(text: str, form: str) -> bool:
    for own in _exact_readings(form):
        for among in _exact_readings(text):
            if _has_run(among, own):
                return not is_unspaced(form)
    return False


@lru_cache(maxsize=1024)
def _exact_readings(text: str) -> tuple[Sequence[str], ...]:
    readings = [text]
    if "I" in text or "SS" in text:
        # Capitals hide two letters: I may be the Turkish ı, and SS may be ß.
        readings.append(unicodedata.normalize("NFC", text).replace("I", "ı").replace("SS", "ß"))
    lower = map(lowered, readings)
    return tuple(pieces(each if each.isascii() else _VOWEL_MARK.sub("", each)) for each in lower)


def _has_run(among: Sequence[str], own: Sequence[str]) -> bool:
    """Whether `own` appears in `among`. A match cannot span a pause, unless `own` has one too."""
    if len(own) == 1 and own[0].isalnum():
        return own[0] in among
    if places := [place for place, piece in enumerate(own) if is_word(piece)]:
        own = own[places[0] : places[-1] + 1]
        if not all(piece == "&" or is_word(piece) for piece in own):
            own, among = ([p for p in each if p == "&" or is_word(p)] for each in (own, among))
    else:
        own = _words(own)
    return bool(own) and any(f" {run} " in f" {' '.join(among)} " for run in _ways_to_write(own))


def _ways_to_write(own: Sequence[str]) -> Iterator[str]:
    yield (spaced := " ".join(own))
    # A shorter one is too often another word: `U.S.` and `us`, `It's` and `its`.
    if len(as_one := joined(own)) >= 4:
        yield as_one
        yield spaced.replace(" '", "").replace("' ", "").replace("'", "")
    if "&" in own:
        yield from (spaced.replace("&", word) for word in _AND)
    yield from (spaced.replace(f" {word} ", " & ") for word in _AND.intersection(own))
