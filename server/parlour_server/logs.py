"""The server's log: one line of JSON for each event, on standard error.

A line never holds what a player sent or was dealt. So requests are named by their operation, and
exceptions by their types and places, without the messages, which may quote anything.
"""

import hashlib
import logging
import os
import re
import sys
import traceback
from collections.abc import Mapping
from contextlib import suppress
from contextvars import ContextVar
from datetime import UTC, datetime

import msgspec

LEVELS = ("info", "warning", "error")
FORMATS = ("auto", "json", "text")

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


class SessionHasher:
    """Names a session in the log. There are so few join codes that a plain hash would hide none."""

    def __init__(self, key: str | None) -> None:
        # Slow, because a reader of the log who knows one code can test guesses at the key.
        secret = key and hashlib.pbkdf2_hmac("sha256", key.encode(), b"parlour log", 100_000)
        self._keyed = hashlib.blake2b(key=secret or os.urandom(32), digest_size=6)

    def __call__(self, code: str) -> str:
        keyed = self._keyed.copy()
        keyed.update(code.encode(errors="replace"))
        return keyed.hexdigest()


class _Handler(logging.Handler):
    as_text = False

    def emit(self, record: logging.LogRecord) -> None:
        # A file's name need not be valid Unicode.
        message = record.getMessage().strip().encode(errors="replace").decode()
        if record.name == "asyncio":
            # Cut off asyncio's quotation of a callback's arguments or a task's exception.
            message = re.split(r"[(<\n]", message)[0]
        error = record.exc_info[1] if record.exc_info else None
        fields = {"request_id": request_id.get(), "exception": error and without_messages(error)}
        write(record.levelno, message, fields)


# Silent until `configure`: an application that embeds Parlour has its own log of requests.
_handler = _Handler(logging.CRITICAL)


def configure(level: str, form: str) -> None:
    _handler.setLevel(level.upper())
    _handler.as_text = form == "text" or (form == "auto" and sys.stderr.isatty())
    logging.basicConfig(level=_handler.level, handlers=[_handler], force=True)
    logging.captureWarnings(True)


def write(level: int, message: str, fields: Mapping[str, object]) -> None:
    """Log one line, without the fields that are None."""
    if level < _handler.level:
        return
    now, name = datetime.now(UTC), logging.getLevelName(level).lower()
    known = {key: value for key, value in fields.items() if value is not None}
    if _handler.as_text:
        facts = "".join(f" {key}={value}" for key, value in known.items())
        line = f"{now.astimezone():%H:%M:%S} {name:<7} {message}{facts}".encode()
    else:
        line = msgspec.json.encode({"time": now, "level": name, "message": message, **known})
    with suppress(OSError):  # A full disk or a closed pipe must not fail a move.
        sys.stderr.buffer.write(line + b"\n")
        sys.stderr.buffer.flush()


def without_messages(error: BaseException) -> str:
    chain: list[BaseException] = []
    cause: BaseException | None = error
    while cause and cause not in chain:
        chain.insert(0, cause)
        cause = cause.__cause__ or cause.__context__
    return "\n".join(
        "Traceback (most recent call last):\n"
        + "".join(traceback.format_tb(each.__traceback__))
        + type(each).__qualname__
        for each in chain
    )
