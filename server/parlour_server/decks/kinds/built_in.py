"""The server's own kinds of card."""

from parlour_server.decks.kinds import inspirations, pictures, words
from parlour_server.decks.kinds.headings import names_in
from parlour_server.decks.kinds.kind import Field, Kind
from parlour_server.rules.cards import Inspiration, Picture, WordCard

WORDS = Kind(
    "words",
    {
        "hint": Field(names_in("category", "theme"), required=True),
        "word": Field(names_in("word", "answer", "words", "vague"), required=True),
        "aliases": Field(names_in("aliases"), is_list=True),
        "synonyms": Field(names_in("synonyms"), is_list=True),
    },
    words.check,
    WordCard,
)
PICTURES = Kind(
    "pictures",
    {
        "image": Field(names_in("image"), required=True),
        "description": Field(names_in("description", "picture_name"), required=True),
    },
    pictures.check,
    Picture,
    id_prefix="m",
)
INSPIRATIONS = Kind(
    "inspirations",
    {
        "text": Field(names_in("text"), required=True),
        "form": Field(names_in("form")),
        "example": Field(names_in("example")),
        "rule": Field(names_in("rule")),
        "count": Field(names_in("count")),
    },
    inspirations.check,
    Inspiration,
    id_prefix="i",
)
BUILT_IN = {kind.name: kind for kind in (WORDS, PICTURES, INSPIRATIONS)}
