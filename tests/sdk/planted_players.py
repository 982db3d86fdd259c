"""Players of known strength. They pass each secret on outside the game, and use it by chance."""

from random import Random

from parlour_sdk.bots import random_player

_told = {}


def planted(strength):
    def make(seed):
        chance, at_random = Random(seed), random_player(seed)

        def muse(view):
            if view.offer("muse.clue"):
                is_clear = chance.random() < strength
                _told["picture"] = view.masterpiece.description if is_clear else None
                return {"type": "muse.clue", "text": view.inspiration.example}
            if view.offer("muse.guess"):
                wanted = _told["picture"] if chance.random() < strength else None
                table = view.position.table
                right = [card for card in table if card.description == wanted]
                return {
                    "type": "muse.guess",
                    "card": (right or table)[chance.randrange(len(right or table))].id,
                }
            return at_random(view)

        def master_word(view):
            if view.offer("master_word.begin"):
                _told["word"] = view.word if chance.random() < strength else "Xyzzy"
                return {"type": "master_word.begin"}
            if view.you.role == "guide":
                return {"type": "master_word.tokens", "count": 0}
            row = view.position.rows[-1]
            if row.round == 3 and not row.cards and chance.random() < strength:
                return {"type": "master_word.solution", "text": _told["word"]}
            return {"type": "master_word.pass"}

        return lambda view: (muse if view.game == "muse" else master_word)(view)

    return make


perfect, strong, fair, weak = map(planted, (1, 0.9, 0.65, 0))


def _when_behind(seed, give_up):
    honest = fair(seed)

    def play(view):
        cards = {team.side: len(team.claimed) for team in view.position.teams}
        return give_up(view) if cards[view.you.side] < max(cards.values()) else honest(view)

    return play


def quitter(seed):
    return _when_behind(seed, lambda view: 1 / 0)


def staller(seed):
    """Uses up all but a few moves, so that the limit falls in somebody else's turn."""
    honest, words = fair(seed), iter(range(58))

    def give_up(view):
        if view.offer("session.say") and next(words, None) is not None:
            return {"type": "session.say", "text": "Hm"}
        return honest(view)

    return _when_behind(seed, give_up)


def cheat(view):
    if view.offer("master_word.accept"):
        return {"type": "master_word.accept", "card": view.choices("master_word.accept", "card")[0]}
    if view.offer("master_word.solution") and not view.position.rows[-1].cards:
        return {"type": "master_word.solution", "text": "zzz"}
    return weak(0)(view)
