"""A folder for each game that the SDK has types for.

To add one, write its folder and list it here. For typed seats, also give its entrances to the two
clients in `_client.py`.
"""

from parlour_sdk._registry import GAMES
from parlour_sdk.games import master_word, muse

GAMES.update({game.id: game for game in (muse.GAME, master_word.GAME)})
