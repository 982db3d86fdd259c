"""Every role of Muse."""

from collections.abc import Collection, Sequence
from pathlib import PurePosixPath
from random import Random
from urllib.parse import unquote, urlsplit

from parlour_sdk._language.embedding import ModelSource
from parlour_sdk._language.english import words
from parlour_sdk._models.actions import Action
from parlour_sdk._models.cards import Picture
from parlour_sdk.errors import CannotPlay
from parlour_sdk.games.muse.models import Hand, MuseView
from parlour_sdk.games.muse.practice.clues import clues_for, difficulty
from parlour_sdk.games.muse.practice.pictures import fits, likeness
from parlour_sdk.games.muse.strict import HIDDEN_ID, gives_away


def play(
    view: MuseView, people: Collection[str], seed: int | None, source: ModelSource
) -> Action | None:
    """`people` are the players to leave the team's decisions to."""
    state = view.state
    assert state
    # Made anew for each move, so that the move depends only on the seed and the view.
    chance = Random(None if seed is None else f"{seed} {view.game_number} {len(state.turns)}")
    defer = any(player in people for player in view.waiting_for)
    pointed = {pointer.card for pointer in state.pointers if pointer.player == view.you.id}
    if view.offer("muse.guess") and state.clue:
        if defer and (pointed or not state.clue.text):
            return None
        if not state.clue.text:
            raise CannotPlay(
                "The practice bot cannot see a performed clue. Set the option typed_only."
            )
        _need_descriptions(state.table)
        # With people present, bots do not look up each other's clues, or they would never miss.
        by_heart = not people or state.muse in people
        card = likeliest(state.clue.text, state.table, chance, source, by_heart=by_heart)
        return {"type": "muse.point" if defer else "muse.guess", "card": card.id}
    if view.offer("muse.pick") and state.hand:
        picture, inspiration = _hardest(state.hand)
        if defer:
            card_id = next((each for each in (picture, inspiration) if each not in pointed), None)
            return {"type": "muse.point", "card": card_id} if card_id else None
        return {"type": "muse.pick", "masterpiece": picture, "inspiration": inspiration}
    if defer:
        return None
    if offer := view.offer("muse.choose_muse"):
        earlier = [turn.muse for turn in state.turns]
        return {"type": offer.type, "player": min(offer.choices("player"), key=earlier.count)}
    if view.offer("muse.choose_inspiration") and state.hand:
        picture = state.hand.masterpieces[0].description
        easiest = min(state.hand.inspirations, key=lambda card: difficulty(picture, card))
        return {"type": "muse.choose_inspiration", "inspiration": easiest.id}
    if view.offer("muse.clue") and state.masterpiece and state.inspiration:
        _need_descriptions([state.masterpiece])
        clues = clues_for(state.masterpiece.description, state.inspiration, source)
        if state.masterpiece.id == HIDDEN_ID:
            allowed = [clue for clue in clues if not gives_away(state.masterpiece, clue)]
            clues = allowed or [state.inspiration.example or "No idea"]
        return {"type": "muse.clue", "text": chance.choice(clues)}
    return None


def _need_descriptions(pictures: Sequence[Picture]) -> None:
    if any(map(_is_undescribed, pictures)):
        raise CannotPlay(
            "The practice bot knows a picture only by its description, and one here has none. "
            "Give every picture of the deck a description, or use the built-in deck."
        )


def _is_undescribed(picture: Picture) -> bool:
    """A deck describes such a picture by its file's name."""
    file = PurePosixPath(unquote(urlsplit(picture.image).path))
    return words(picture.description) == words(file.stem)


def likeliest(
    clue: str,
    table: Sequence[Picture],
    chance: Random,
    source: ModelSource,
    *,
    by_heart: bool = True,
) -> Picture:
    """Chance decides a tie."""
    scores = fits(clue, table, source, by_heart=by_heart)
    best = max(scores)
    return chance.choice([card for card, score in zip(table, scores, strict=True) if score == best])


def _hardest(hand: Hand) -> tuple[str, str]:
    """The ids of the picture that is most like the others, and of the harder Inspiration."""

    def confusion(picture: Picture) -> float:
        others = (other for other in hand.masterpieces if other is not picture)
        return sum(likeness(picture.description, other.description) ** 2 for other in others)

    picture = max(hand.masterpieces, key=confusion)
    harder = max(hand.inspirations, key=lambda card: difficulty(picture.description, card))
    return picture.id, harder.id
