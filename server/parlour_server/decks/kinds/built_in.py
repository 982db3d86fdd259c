"""The server's own kinds of card."""

from parlour_server.decks.kinds import headings, inspirations, pictures, words
from parlour_server.decks.kinds.kind import Field, Kind
from parlour_server.rules.cards import Inspiration, Picture, WordCard

WORDS = Kind(
    "words",
    {
        "hint": Field(headings.CATEGORY + headings.THEME, required=True),
        "word": Field(
            headings.WORD + headings.ANSWER + headings.WORDS + headings.VAGUE, required=True
        ),
        "aliases": Field(headings.ALIASES, is_list=True),
        "synonyms": Field(headings.SYNONYMS, is_list=True),
    },
    words.check,
    WordCard,
)
PICTURES = Kind(
    "pictures",
    {
        "image": Field(headings.IMAGE, required=True),
        "description": Field(headings.DESCRIPTION, required=True),
    },
    pictures.check,
    Picture,
    id_prefix="m",
)
INSPIRATIONS = Kind(
    "inspirations",
    {
        "text": Field(headings.TEXT, required=True),
        "form": Field(headings.FORM),
        "example": Field(headings.EXAMPLE),
        "rule": Field(headings.RULE),
        "count": Field(headings.COUNT),
    },
    inspirations.check,
    Inspiration,
    id_prefix="i",
)
BUILT_IN = {kind.name: kind for kind in (WORDS, PICTURES, INSPIRATIONS)}
