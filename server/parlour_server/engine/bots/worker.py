"""The child process in which bots think. It speaks lines of JSON, and ends when its input does."""

import ctypes
import logging
import os
import signal
import sys
import threading
from typing import BinaryIO

import msgspec
from msgspec import Struct

from parlour_server.engine.bots.players import Player, Question, find_player
from parlour_server.logs import without_messages

# The id of the reply which says that the player is loaded, or why it is not.
READY = 0
_PR_SET_PDEATHSIG = 1


class Reply(Struct, tag=True):
    id: int
    action: str | None = None
    error: str | None = None
    # What the player's `model_state()` says, if it has one: "loaded", "missing" or "off".
    model: str = ""


class LogLine(Struct, tag=True):
    logger: str
    level: int
    message: str


class _Parent(logging.Handler):
    """Sends replies to the server, and the player's warnings too."""

    def __init__(self, pipe: BinaryIO) -> None:
        super().__init__(logging.WARNING)
        self._pipe, self._sending = pipe, threading.Lock()

    def send(self, line: Reply | LogLine) -> None:
        with self._sending:
            self._pipe.write(msgspec.json.encode(line) + b"\n")
            self._pipe.flush()

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage().encode(errors="replace").decode()
        self.send(LogLine(record.name, record.levelno, message))


def _answer(parent: _Parent, player: Player, number: int, question: Question) -> None:
    try:
        action = player(bytes(question.view), bytes(question.chat), question.last_error)
        model = getattr(player, "model_state", str)()
        parent.send(Reply(number, None if action is None else action.decode(), model=model))
    except BaseException as error:
        parent.send(Reply(number, error=without_messages(error)))


def _serve(name: str) -> None:
    if sys.platform == "linux":
        # Have the kernel kill this process when the server dies. A player that holds the GIL
        # would keep it from ever noticing that its input has ended.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    # Hide both pipes from the player, whose `print` and `input` would corrupt the JSON lines.
    questions, parent = os.fdopen(os.dup(0), "rb"), _Parent(os.fdopen(os.dup(1), "wb"))
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1):
        os.dup2(nowhere, descriptor)
    logging.getLogger().addHandler(parent)
    try:
        player = find_player(name)
    except Exception as error:
        parent.send(Reply(READY, error=str(error)))
        questions.read()  # Keep running, or the server would start a new process for every request.
        return
    parent.send(Reply(READY))
    for line in questions:
        number, question = msgspec.json.decode(line, type=tuple[int, Question])
        threading.Thread(target=_answer, args=(parent, player, number, question)).start()


if __name__ == "__main__":
    try:
        _serve(sys.argv[1])
    finally:
        os._exit(0)  # Exit without waiting for players that are still thinking.
