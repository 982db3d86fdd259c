"""Upload a deck, then leave a seat and come back to it. Usage: python own_deck.py [URL]"""

import json
import sys

from parlour_sdk import Client

url = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"

with Client(url) as client:
    deck = client.upload_deck(b"hint,word\nPlanet,Saturn\nDance,Tango\n")
    guide = client.master_word.create("Al", side="guide", deck=deck.id, first_card=2)
    for name in ("Bo", "Cy"):
        client.master_word.join(guide.code, name)
    guide.start()
    saved = json.dumps(guide.save())

# This could be another process, on another day.
with Client(url) as client:
    guide = client.master_word.resume(**json.loads(saved))
    state = guide.begin().state
    assert state
    print(f"The Hint is {state.hint}, and only the Guide knows {state.word}")
