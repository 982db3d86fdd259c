"""Printing what people have typed."""

import regex

_CONTROLS = regex.compile(r"[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]")


def printable(text: str) -> str:
    """Escape the characters that would move a terminal's cursor or reorder its text."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)
