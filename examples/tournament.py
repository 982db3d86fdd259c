"""A player of your own against the practice bots, at Muse, with no server: python tournament.py"""

from collections import Counter

from parlour_sdk import MuseAction, MuseView
from parlour_sdk.bots import play, practice_player


def shared_words(one: str, other: str) -> int:
    return len(set(one.lower().split()) & set(other.lower().split()))


def literal(view: MuseView) -> MuseAction:
    """Its clue is the longest word of the picture's description, and it guesses in the same way."""
    match view.position.phase:
        case "choose_muse":
            return {"type": "muse.choose_muse", "player": view.you.id}
        case "pick":
            picture, inspiration = view.hand.masterpieces[0], view.hand.inspirations[0]
            return {"type": "muse.pick", "masterpiece": picture.id, "inspiration": inspiration.id}
        case "clue" if view.last_error:  # The Inspiration did not allow that word.
            return {"type": "muse.clue", "text": view.inspiration.example}
        case "clue":
            return {"type": "muse.clue", "text": max(view.masterpiece.description.split(), key=len)}
        case _:
            clue = view.clue.text or ""
            best = max(view.position.table, key=lambda card: shared_words(clue, card.description))
            return {"type": "muse.guess", "card": best.id}


wins: Counter[str] = Counter()
for seed in range(20):
    players = {
        "Literal": literal,
        "Practice": practice_player(seed),
        "Literal's partner": literal,
        "Practice's partner": practice_player(seed),
    }
    outcome = play("muse", players, seed=seed, sides=["red", "green"] * 2)
    wins.update(player.name for player in outcome.players if player.won)
print(f"Literal won {wins['Literal']} games, and the practice bots {wins['Practice']}.")
