"""Asking player functions in a child process, where none can hold up the server's tables."""

import asyncio
import itertools
import logging
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from typing import IO

import msgspec

from parlour_server.engine.bots import worker
from parlour_server.engine.bots.players import PlayerFailed, Question
from parlour_server.engine.bots.worker import READY, LogLine, Reply

MAX_THINKING_AT_ONCE = 32
_START_SECONDS = 60


class BadPlayer(Exception):
    """The setting `bot_player` names nothing that can be loaded."""


class PlayerPool:
    """One child process takes all questions. It is replaced when a player overruns its time."""

    def __init__(self, name: str, seconds: float) -> None:
        self._name, self._seconds = name, seconds
        self._slots = asyncio.Semaphore(MAX_THINKING_AT_ONCE)
        self._current: _Process | None = None

    @property
    def status(self) -> tuple[int, str]:
        """The child's process id, or 0, and the state of its model."""
        child = self._current
        return (child.pid, child.model) if child and not child.is_retired else (0, "")

    def check(self) -> None:
        """Blocks until the player has been loaded."""
        process = _Process(self._name)
        try:
            error = process.ready.result(_START_SECONDS).error
        except TimeoutError:
            error = f"It did not load within {_START_SECONDS} s."
        process.kill()
        if error:
            raise BadPlayer(f"Cannot use --bot-player: {error}")

    def start(self) -> "_Process":
        if self._current is None or self._current.is_retired:
            self._current = _Process(self._name)
        return self._current

    async def ask(self, question: Question) -> bytes | None:
        async with self._slots:
            process = self.start()
            process.callers += 1
            try:
                reply = await _within(_START_SECONDS, process.ready)
                if reply.error:
                    process.is_retired = True  # The next question tries to load the player again.
                else:
                    reply = await _within(self._seconds, process.ask(question))
            except TimeoutError:
                # A thread cannot be stopped, so end the whole process once its other questions are
                # answered.
                process.is_retired = True
                limit = self._seconds if process.ready.done() else _START_SECONDS
                raise PlayerFailed(f"It took more than {limit} s.") from None
            finally:
                process.callers -= 1
                if process.is_retired and not process.callers:
                    process.kill()
        if reply.error:
            raise PlayerFailed(reply.error)
        return None if reply.action is None else reply.action.encode()

    def close(self) -> None:
        if self._current:
            self._current.kill()


async def _within(seconds: float, reply: Future[Reply]) -> Reply:
    async with asyncio.timeout(seconds):
        return await asyncio.shield(asyncio.wrap_future(reply))


class _Process:
    """The child process. Threads serve its pipes, as asyncio would tie it to one event loop."""

    def __init__(self, name: str) -> None:
        self.callers, self.is_retired = 0, False
        self.pid, self.model = 0, ""
        self.ready: Future[Reply] = Future()
        self._pending = {READY: self.ready}
        self._ids = itertools.count(READY + 1)
        self._unsent: SimpleQueue[bytes | None] = SimpleQueue()
        self._must_end = threading.Event()
        threading.Thread(target=self._run, args=[name], name="bots", daemon=True).start()

    def ask(self, question: Question) -> Future[Reply]:
        number = next(self._ids)
        reply = self._pending[number] = Future()
        self._unsent.put(msgspec.json.encode((number, question)) + b"\n")
        if self._must_end.is_set():
            self._fail_pending()
        return reply

    def kill(self) -> None:
        self.is_retired = True
        self._must_end.set()

    def _run(self, name: str) -> None:
        """Start the child, and later kill it. This thread uses no pipe, so none can block it."""
        command = [sys.executable, "-P", "-m", worker.__name__, name]
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        try:
            # In its own process group, so that Ctrl-C does not end it before the server stops.
            child = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=nowhere, start_new_session=True
            )
            self.pid = child.pid
            threading.Thread(target=self._write, args=[child.stdin], daemon=True).start()
            threading.Thread(target=self._read, args=[child.stdout], daemon=True).start()
            self._must_end.wait()
            if sys.platform != "win32":
                with suppress(OSError):  # The group has whatever the player has started, too.
                    os.killpg(child.pid, signal.SIGKILL)
            child.kill()
            child.wait()
        finally:
            self.kill()
            self._unsent.put(None)
            self._fail_pending()

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while line := self._unsent.get():
                pipe.write(line)
                pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        with suppress(OSError, msgspec.DecodeError), pipe:
            for line in pipe:
                self._take(msgspec.json.decode(line, type=Reply | LogLine))
        self.kill()

    def _take(self, line: Reply | LogLine) -> None:
        if isinstance(line, LogLine):
            logging.getLogger(line.logger).log(line.level, "%s", line.message)
        elif reply := self._pending.pop(line.id, None):
            self.model = line.model or self.model
            reply.set_result(line)

    def _fail_pending(self) -> None:
        for number in list(self._pending):
            self._take(Reply(number, error="Its process has ended."))
