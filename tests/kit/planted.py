"""Running the kit on a game that was broken on purpose."""

import pytest

from parlour_server.testing import ConformanceError, check_game
from tests.kit import hidden, quiz
from tests.kit.example import its_test

_SECRETS = {
    "muse": {"resample": hidden.resample_muse, "reveals": hidden.muse_reveals},
    "master_word": {"resample": hidden.resample_master_word, "reveals": hidden.master_word_reveals},
    "cuckoo": {"resample": its_test.resample},
    "quiz": {"resample": quiz.resample, "reveals": quiz.reveals},
}


def caught(game, check, **arguments):
    """The game gets the statement of secrets with which its unbroken parent passes."""
    with pytest.raises(ConformanceError) as raised:
        check_game(game(), **_SECRETS[game.id] | arguments)
    assert raised.value.check == check, str(raised.value)
    return raised.value
