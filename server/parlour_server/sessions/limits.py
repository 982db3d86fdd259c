"""How much a game session can hold."""

from datetime import timedelta

MAX_MEMBERS = 100
MAX_NAME_LENGTH = 40
MAX_MESSAGE_LENGTH = 1000
MESSAGES_KEPT = 1000
RECORDS_KEPT = 100
RECEIPTS_KEPT = 10_000
MAX_ACTIONS_EACH_GAME = 1000
MAX_STREAMS_EACH_MEMBER = 50

CLAIM_WAIT = timedelta(seconds=60)
SEAT_KEY_LIFE = timedelta(minutes=2)
