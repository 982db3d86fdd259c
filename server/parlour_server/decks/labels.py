"""A deck's title and language."""

import re
from typing import Any

from msgspec import Struct

from parlour_server.decks.kinds.values import tidy
from parlour_server.decks.limits import MAX_TITLE_LENGTH

LANGUAGE_TAG = re.compile(r"[a-z]{2}(?:[-_][A-Za-z0-9]{2,4}){0,2}")


class Label(Struct, frozen=True):
    title: str | None = None
    language: str | None = None


def label_in(fields: dict[str, Any]) -> Label:
    """From the fields beside a document's cards. A language such as `English` is not a tag."""
    title, language = fields.get("title"), str(fields.get("language"))
    title = tidy(title, "The file", "title")[:MAX_TITLE_LENGTH] if isinstance(title, str) else ""
    return Label(title or None, language_of(language))


def language_of(tag: str) -> str | None:
    return tag.replace("_", "-") if LANGUAGE_TAG.fullmatch(tag) else None
