"""Games that, between them, use every action in every phase and role.

`gather(game, players, **options)` gives a `Party`. Fields that are not named here are its choice.
"""

# No generated text will hit these words, and so end a game early.
WORDS = [{"hint": "Made up", "word": f"Quillwort{letter}x"} for letter in "abcdef"]


def lobby(gather, deck):
    party = gather("master_word", 3)
    screen = party.join("Screen", spectator=True)
    party.do("session.say")
    party.do("session.set_side", "p3")
    party.do("session.seat", player=screen)
    party.do("session.set_game")
    party.do("session.set_options")
    party.do("session.rename", name="Alfie")
    party.do("session.mute", player="p3")
    party.do("session.lock", locked=False)
    party.do("session.claim_host", "p2")
    party.do("session.keep_host")
    party.do("session.pass_host", player="p2")
    party.do("session.kick", player="p3")
    party.do("session.leave", screen)
    party.do("session.add_bot")
    return party


def muse_in_three_teams(gather, deck):
    party = gather("muse", 6, teams=3, target=1, seed=1)
    screen = party.join("Screen", spectator=True)
    party.play(until="pick")
    party.do("muse.point")
    party.do("session.leave", "p6")
    party.do("session.seat", player=screen)
    party.play(until="guess")
    party.do("muse.point")
    party.play()
    return party


def muse_in_co_operation(gather, deck):
    party = gather("muse", 2, target=1, misses=1, seed=2)
    party.join("Screen", spectator=True)
    party.play(until="clue")
    party.do("session.abort")
    party.play()
    return party


def master_word(gather, deck):
    party = gather("master_word", 4, deck=deck, seconds=3600, confirm_defeat=True, seed=3)
    party.join("Screen", spectator=True)
    party.do("session.start")
    party.do("master_word.write_card")
    party.do("master_word.change_card")
    party.do("master_word.begin")
    party.do("master_word.clue")
    party.do("master_word.clue")
    party.do("master_word.pass")
    party.do("master_word.ask")
    party.do("master_word.answer")
    party.do("master_word.mark")
    party.do("master_word.tokens", count=1)
    party.do("master_word.joker")
    assert party.play()["state"]["result"]["reason"] == "out_of_solutions"

    party.do("session.rematch")
    party.play(until="guide")
    party.do("master_word.foul")

    party.do("session.rematch")
    party.play(until="guide")
    party.do("master_word.tokens")
    party.do("master_word.solution")
    assert party.do("master_word.accept")["state"]["result"]["won"]
    return party


GAMES = (lobby, muse_in_three_teams, muse_in_co_operation, master_word)
