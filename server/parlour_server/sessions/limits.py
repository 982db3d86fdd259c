"""How much a game session can hold."""

from datetime import timedelta

MAX_MEMBERS = 100
# Places among the members are reserved for a game's players, up to this many.
MOST_SEATS_KEPT = 50
MAX_NAME_LENGTH = 40
MAX_MESSAGE_LENGTH = 1000
MESSAGES_KEPT = 1000
CHAT_BYTES = 256 * 1024
ENTRIES_KEPT = 1000
MAX_NARRATION_LENGTH = 1000
RECORDS_KEPT = 100
# In a managed session: the members' user ids, and those of the last to have left.
USERS_KEPT = 2 * MAX_MEMBERS
MAX_USER_LENGTH = 200
MAX_TTL_SECONDS = 90 * 86_400
RECEIPTS_KEPT = 10_000
MAX_ACTIONS_EACH_GAME = 1000
MAX_BOT_MOVES_EACH_STEP = 20
MAX_STREAMS_EACH_MEMBER = 50

CLAIM_WAIT = timedelta(seconds=60)
# How far ahead a deadline keeps its game session alive.
LONGEST_WAIT = timedelta(days=365)
SEAT_KEY_LIFE = timedelta(minutes=2)
TRANSFER_LIFE = timedelta(minutes=10)
MAX_BOT_PAUSE_SECONDS = 60
