"""Plays Master Word with the client that openapi-python-client generates."""

import sys

from parlour_client import AuthenticatedClient, Client, models
from parlour_client.api.play import act, get_record, get_view
from parlour_client.api.sessions import create_session, join_session

URL, LARGE = sys.argv[1], 2**40
anybody = Client(URL)


def holder(seat):
    return AuthenticatedClient(URL, token=seat.token)


def send(seat, kind, **fields):
    (tag,) = getattr(models, f"{kind.__name__}Type")
    return act.sync(seat.code, client=holder(seat), body=kind(tag, **fields))


upload = anybody.get_httpx_client().post("/v1/decks?kind=words", content="hint,word\nBird,Puffin")
deck = models.UploadedDeck.from_dict(upload.json())
options = models.MasterWordOptions(deck=deck.id, seconds=600, seed=LARGE)
game = models.MasterWordCreateRequestGame.MASTER_WORD
creation = models.MasterWordCreateRequest(game, "Al", side="guide", options=options)
al = create_session.sync(client=anybody, body=creation)
bo, cy = (
    join_session.sync(al.code, client=anybody, body=models.JoinRequest(name))
    for name in ("Bo", "Cy")
)
view = send(al, models.SessionSetOptions, options=models.MasterWordOptions(grace_seconds=7))
print("options", view.options.seconds, view.options.grace_seconds)
print("refused", send(bo, models.SessionStart).code)

send(al, models.SessionStart)
print("word", send(al, models.MasterWordBegin).state.word)
for seeker in (bo, cy):
    send(seeker, models.MasterWordClue, text="Flies")
    send(seeker, models.MasterWordPass)
send(al, models.MasterWordTokens, count=2)
send(bo, models.MasterWordSolution, text="Puffin")
print("status", get_view.sync(al.code, client=holder(cy), after=LARGE).status)
record = get_record.sync(al.code, 1, client=holder(cy))
print("record", *(entry.action.type_ for entry in record.actions))
