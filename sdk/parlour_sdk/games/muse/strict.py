"""Under strict rules a clue is about the picture, and cannot name it by id or by quotation.

The Muse is not shown the picture's id, since no check could find every way to spell one.
"""

import re
import unicodedata

from msgspec.structs import replace

from parlour_sdk._models.actions import Action
from parlour_sdk._models.cards import Picture
from parlour_sdk._models.session import Offer
from parlour_sdk._models.strict import StrictRules
from parlour_sdk.games.muse.models import MuseView

HIDDEN_ID = "the-secret-picture"
# A clue quotes a description with this many of its words in a row, or of its longer words in all.
_IN_A_ROW, _IN_ALL, _LONGER = 4, 6, 4
_RULE = f"It may not give the picture's id, or copy {_IN_A_ROW} words in a row of its description."
# In Thai, Japanese and Chinese, which have no spaces, two signs count as a word.
_WORD = re.compile(r"[^\W_\u0e00-\u0e7f\u3040-\u9fff]+|[^\W_]{1,2}")


def gives_away(picture: Picture, clue: str) -> bool:
    """Whatever the clue's case, accents, spaces and punctuation, and also if it is backwards."""
    said, described = _words(clue), _words(picture.description)
    starts = range(max(len(described) - _IN_A_ROW, 0) + 1)
    forbidden = [described[start : start + _IN_A_ROW] for start in starts]
    forbidden += [_words(HIDDEN_ID), _words(picture.image.rpartition("/")[2])]
    # An id that is a plain word or number would be in a clue only by chance, as it is hidden.
    if not (picture.id.isalpha() or picture.id.isdigit()):
        forbidden.append(_words(picture.id))
    forwards = "".join(said)
    both_ways = f"{forwards} {forwards[::-1]}"
    if any("".join(words) in both_ways for words in forbidden if words):
        return True
    return len({word for word in said if len(word) >= _LONGER} & set(described)) >= _IN_ALL


def _words(text: str) -> list[str]:
    signs = unicodedata.normalize("NFKD", text).casefold()
    return _WORD.findall("".join(sign for sign in signs if not unicodedata.combining(sign)))


def _sees_secret(view: MuseView) -> bool:
    state = view.position
    return not state.result and bool(state.masterpiece or state.hand)


def _hide(view: MuseView) -> MuseView:
    if not _sees_secret(view):
        return view
    state = view.position
    if view.you.role == "muse" and not state.clue:
        hand, picture = state.hand, state.masterpiece
        state = replace(
            state,
            masterpiece=picture and _without_id(picture),
            hand=hand and replace(hand, masterpieces=[*map(_without_id, hand.masterpieces)]),
        )
    offers = [_with_rule(offer) for offer in view.actions if offer.type != "session.say"]
    return replace(view, state=state, actions=offers)


def _without_id(picture: Picture) -> Picture:
    return replace(picture, id=HIDDEN_ID)


def _with_rule(offer: Offer) -> Offer:
    is_typed_clue = offer.type == "muse.clue" and "text" in offer.fields
    return replace(offer, description=f"{offer.description} {_RULE}") if is_typed_clue else offer


def _objection_to_clue(view: MuseView, action: Action) -> str | None:
    text, picture = action.get("text"), view.position.masterpiece
    if isinstance(text, str) and picture and view.offer("muse.clue") and gives_away(picture, text):
        return "A clue may not give the picture's id or copy its description. Use your own words."
    return None


def _objection_to_chat(view: MuseView, action: Action) -> str | None:
    return "Nobody who has seen this turn's picture may chat." if _sees_secret(view) else None


RULES = StrictRules(
    objections={"muse.clue": _objection_to_clue, "session.say": _objection_to_chat}, hide=_hide
)
