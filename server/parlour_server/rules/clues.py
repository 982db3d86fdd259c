"""Checking a typed clue against an Inspiration's rule."""

import unicodedata

import regex

from parlour_server.rules import old_rulings
from parlour_server.rules._language import counting
from parlour_server.rules.cards import ClueRule
from parlour_server.rules.old_rulings import clues as old
from parlour_server.shapes.templates import Wording

_NUMBER = regex.compile(
    r"""
    [-+±−–]? \s*
    (?: (?: (?&digits) \s )? (?&digits) [/⁄:] (?&digits)    # 1 1/2, 12:30
      | [.,٫] (?&digits)
      | (?&digits) (?: [.,·٫] (?&digits) )?
      # Digit groups share a separator, and decimals use another: 1,000.5, 1,00,000, 1'0000'0000.
      | \d{1,4} (?<mark> [.,'’_٬\s] )
        (?: (?: \d{3} \g<mark> )* \d{3} | (?: \d{2} \g<mark> )+ \d{3}
          | (?: \d{4} \g<mark> )+ \d{4} )
        (?: (?!\g<mark>) [.,·٫] \d+ )?
    )
    (?: [eE] [-+−]? \d+ )? \s* [%‰٪°]? [.!?。]*
    (?(DEFINE) (?<digits> [\p{N}\p{Numeric_Type=Numeric}两兩点點π∞]++ ))
    """,
    regex.VERBOSE,
)
# Direction marks come with right-to-left typing, and the rest turn a digit into a keycap.
_AROUND_DIGITS = regex.compile(r"[\p{Cf}\ufe0e\ufe0f\u20e3]")


def broken_rule(rule: ClueRule, clue: str) -> str | None:
    """None if the clue obeys the rule, else a sentence with what is wanted and what was found."""
    if old_rulings.before(2):
        return old.broken_rule(rule, clue)
    if rule.kind == "number":
        return None if _is_number(clue) else "The clue must be one number, in digits."
    if rule.kind == "emoji":
        return _broken_emoji_rule(rule.count, clue)
    if rule.count is None:
        return None
    unit = "word" if rule.kind in ("words", "max_words") else "letter"
    found = counting.words(clue) if unit == "word" else counting.letters(clue)
    exact = rule.kind in ("words", "letters")
    bound, plural = "exactly" if exact else "at most", "" if rule.count == 1 else "s"
    wanted = Wording(f"The clue must have {bound} {{count}} {unit}{plural}, ", count=rule.count)
    # One emoji beside the letters is decoration. Several, or one alone, make a clue in emoji.
    if unit == "letter" and counting.emoji(clue) > min(found.most, 1):
        return Wording(wanted, "and an emoji is not a letter.")
    if found.least > rule.count:
        return Wording(wanted, "and this one has {found}.", found=found.least)
    if exact and found.most < rule.count:
        return Wording(wanted, "and this one has {found}.", found=found.most)
    return None


def _is_number(clue: str) -> bool:
    plain = " ".join(_AROUND_DIGITS.sub("", unicodedata.normalize("NFC", clue)).split())
    return plain == "🔟" or any(
        _NUMBER.fullmatch(form) for form in (plain, unicodedata.normalize("NFKC", plain))
    )


def _broken_emoji_rule(most: int | None, clue: str) -> str | None:
    wanted = "emoji" if most is None else "one emoji" if most == 1 else "1 to {count} emoji"
    if not counting.is_only_emoji(clue):
        return Wording(f"The clue must be {wanted} and nothing else.", count=most)
    if most is not None and (found := counting.emoji(clue, signs_too=True)) > most:
        return Wording(
            f"The clue must be {wanted}, and this one has {{found}}.", count=most, found=found
        )
    return None
