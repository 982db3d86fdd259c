"""The server's own kinds of card."""

from parlour_server.decks.kinds import inspirations, pictures, words
from parlour_server.decks.kinds.headings import names_in
from parlour_server.decks.kinds.kind import Field, Kind
from parlour_server.rules.cards import Inspiration, Picture, WordCard

_WORD_FIELDS = {
    "hint": Field(names_in("category", "theme"), required=True),
    "word": Field(names_in("word", "answer", "words", "vague"), required=True),
    "aliases": Field(names_in("aliases"), is_list=True),
    "synonyms": Field(names_in("synonyms"), is_list=True),
}
_PICTURE_FIELDS = {
    "image": Field(names_in("image"), required=True),
    "description": Field(names_in("description", "picture_name"), required=True),
}
_INSPIRATION_FIELDS = {
    name: Field(names_in(name), required=name == "text")
    for name in ("text", "form", "example", "rule", "count")
}

WORDS = Kind("words", _WORD_FIELDS, words.check, WordCard)
PICTURES = Kind("pictures", _PICTURE_FIELDS, pictures.check, Picture, id_prefix="m")
INSPIRATIONS = Kind("inspirations", _INSPIRATION_FIELDS, inspirations.check, Inspiration, "i")
BUILT_IN = {kind.name: kind for kind in (WORDS, PICTURES, INSPIRATIONS)}
