"""One script plays every seat of Master Word. Usage: python master_word.py [URL]"""

import sys

from parlour_sdk import Client

with Client(sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000") as client:
    guide = client.master_word.create("Al", side="guide", first_card=1)
    seekers = [client.master_word.join(guide.code, name) for name in ("Bo", "Cy", "Di")]
    guide.start()
    guide.begin()

    for clues, tokens in [(("Furry", "Pet", "Flies"), 1), (("Hunts", "Striped", "Asia"), 3)]:
        for seeker, clue in zip(seekers, clues, strict=True):
            seeker.clue(clue)
        guide.tokens(tokens)
        print(f"{', '.join(clues)}: {tokens} on the right track")

    state = seekers[0].solution("Tiger").state
    assert state and state.result
    print(f"The word was {state.word}. Rank: {state.result.rank}")
