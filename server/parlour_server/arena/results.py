"""An arena's results: its JSON Lines file, and the table that sums them up."""

import codecs
import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import click
import msgspec

from parlour_server.arena.games import Contest

_LINE_START = b'{"number":'
_ANY_ROLE = "all"
_Z_FOR_95_PERCENT = 1.96
_HEAD = ("player", "role", "games", "won", "95% interval", "invalid moves", "forfeits")


@dataclass
class _Tally:
    games: int = 0
    # The games whose result says whether the player won.
    decided: int = 0
    won: float = 0
    attempts: int = 0
    errors: int = 0
    forfeits: int = 0

    def cells(self) -> tuple[str, ...]:
        won = interval = "-"
        if self.decided:
            low, high = wilson_interval(self.won, self.decided)
            won, interval = f"{self.won / self.decided:.1%}", f"{low:.1%} to {high:.1%}"
        invalid = f"{self.errors / self.attempts:.1%} of {self.attempts}" if self.attempts else "-"
        return str(self.games), won, interval, invalid, str(self.forfeits)


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    z = _Z_FOR_95_PERCENT
    middle = (wins + z * z / 2) / (games + z * z)
    half = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(middle - half, 0), min(middle + half, 1)


class Results:
    """Of games 0 to `games` - 1. It keeps sums, so its memory does not grow with their logs."""

    def __init__(self, contest: Contest, games: int, path: Path | None) -> None:
        self.games = games
        self._contest, self._path = contest, path
        self._played: set[int] = set()
        self._tallies: defaultdict[tuple[str, str], _Tally] = defaultdict(_Tally)
        self._endings: Counter[str] = Counter()
        self._first_errors: dict[str, str] = {}
        self._file: BinaryIO | None = None
        if path:
            try:
                self._file = path.open("a+b")
                self._resume(self._file)
            except OSError as error:
                raise click.ClickException(f"Cannot use {path}: {error.strerror}.") from None

    def missing(self) -> list[int]:
        return [number for number in range(self.games) if number not in self._played]

    def add(self, line: bytes) -> None:
        if self._file:
            self._file.write(line + b"\n")
            self._file.flush()
        self._count(msgspec.json.decode(line))

    def close(self) -> None:
        if self._file:
            self._file.close()

    def summary(self) -> Iterator[str]:
        if not self._played:
            return
        endings = ", ".join(f"{name} {count}" for name, count in sorted(self._endings.items()))
        yield f"Games of {self._contest.game}: {endings}."
        order = self._contest.players.index
        keys = sorted(self._tallies, key=lambda key: (order(key[0]), key[1] != _ANY_ROLE, key[1]))
        rows = [_HEAD, *((*key, *self._tallies[key].cells()) for key in keys)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            yield "  ".join(map(str.ljust, row, widths)).rstrip()
        for name, error in sorted(self._first_errors.items()):
            yield f"An error of {name}: {error}"

    def _resume(self, file: BinaryIO) -> None:
        file.seek(0)
        line = b"\n"
        for place, line in enumerate(file, 1):
            text = line.removeprefix(codecs.BOM_UTF8).strip()
            try:
                if text:
                    self._count_earlier(msgspec.json.decode(text), place)
            except (ValueError, KeyError, TypeError, RecursionError):
                if line.endswith(b"\n") or not _LINE_START.startswith(text[: len(_LINE_START)]):
                    detail = f"Line {place} of {self._path} is not an arena's result in UTF-8."
                    raise click.ClickException(f"{detail} Choose another --out.") from None
                file.truncate(file.tell() - len(line))  # The last run died while writing it.
                return
        if not line.endswith(b"\n"):
            file.write(b"\n")

    def _count_earlier(self, row: dict[str, Any], place: int) -> None:
        for name, value in msgspec.structs.asdict(self._contest).items():
            if row["contest"][name] != value:
                raise click.ClickException(
                    f"Line {place} of {self._path} was played with {name} {row['contest'][name]}, "
                    f"not {value}. Repeat that command to resume it, or choose another --out."
                )
        if row["number"] < self.games and row["number"] not in self._played:
            self._count(row)

    def _count(self, row: dict[str, Any]) -> None:
        self._played.add(row["number"])
        self._endings[row["ending"]] += 1
        seats_of: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for seat in (f"p{place + 1}" for place in range(self._contest.seats)):
            for role in {_ANY_ROLE, row[f"{seat}_role"] or _ANY_ROLE}:
                seats_of[row[f"{seat}_name"], role].append(seat)
        # A game counts once for a player, however many seats it had: their results are linked.
        for key, seats in seats_of.items():
            tally = self._tallies[key]
            results = [won for seat in seats if (won := row[f"{seat}_won"]) is not None]
            tally.games += 1
            tally.decided += bool(results)
            tally.won += sum(results) / len(results) if results else 0
            tally.attempts += sum(row[f"{seat}_attempts"] for seat in seats)
            tally.errors += sum(row[f"{seat}_errors"] for seat in seats)
            tally.forfeits += row["forfeited_by"] in seats
        for attempt in (each for each in row["log"] if each["error"]):
            self._first_errors.setdefault(row[f"{attempt['player']}_name"], attempt["error"])
