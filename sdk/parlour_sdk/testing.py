"""For testing your own code. The pytest plugin offers the same as fixtures."""

import itertools
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from msgspec.structs import replace

from parlour_sdk._client import Client
from parlour_sdk._registry import GAMES
from parlour_sdk._seats.any_game import Seat
from parlour_sdk.bots import random_player
from parlour_sdk.errors import Unavailable
from parlour_sdk.models import View

__all__ = ["Table", "table_in", "temporary_server"]

_START_SECONDS = 60
_NAMES = ("Al", "Bo", "Cy", "Di", "Ed", "Flo")
_USUAL_PLAYERS = 4
_GAMES_TRIED, _MOST_MOVES = 10, 500


class Table(NamedTuple):
    """Seats in joining order, of the game's own type. The first is the host's."""

    seats: list[Any]

    @property
    def mover(self) -> Any:
        """The first seat that the game waits for."""
        for seat in self.seats:
            if seat.view().your_turn:
                return seat
        raise LookupError("The game is waiting for nobody.")

    def seat(self, role: str) -> Any:
        """The first seat that has this role now."""
        roles = [seat.view().you.role for seat in self.seats]
        if role not in roles:
            raise LookupError(f"Nobody is {role!r} now. The roles are {roles}.")
        return self.seats[roles.index(role)]


def table_in(
    client: Client,
    game: str,
    phase: str,
    *,
    players: int | None = None,
    seed: int = 0,
    options: Mapping[str, Any] | None = None,
) -> Table:
    """A table whose game has just reached `phase`: one of the game's own, `lobby` or `finished`.

    The same arguments give the same position. Players make their first move on offer and, if that
    does not lead to the phase, random ones.
    """
    rare_phases = GAMES[game].rare_phases if game in GAMES else {}
    usual, needed = rare_phases.get(phase, (_USUAL_PLAYERS, {}))
    for info in client.games():
        if info.id == game:
            usual = min(max(usual, info.min_players), info.max_players)
    names = itertools.chain(_NAMES, (f"Player {n}" for n in itertools.count(len(_NAMES) + 1)))
    first, *others = itertools.islice(names, max(usual if players is None else players, 1))
    seen: dict[str, None] = {}
    for attempt in range(_GAMES_TRIED):
        host = client.create(game, first, options={"seed": seed, **needed, **(options or {})})
        seats = [host, *(client.join(host.code, name) for name in others)]
        for reached in _phases(seats, attempt):
            if reached == phase:
                entrance = getattr(client, game) if game in GAMES else client
                return Table([entrance.resume(**seat.save()) for seat in seats])
            seen[reached] = None
        host.delete()
    raise ValueError(f"No game reached the phase {phase!r}. They went through {', '.join(seen)}.")


def _phases(seats: list[Seat], attempt: int) -> Iterator[str]:
    """Plays one game, and names each position on the way."""
    yield "lobby"
    view, player = seats[0].start(), random_player(attempt)
    for _ in range(_MOST_MOVES):
        yield str(view.state.get("phase", view.status))
        if view.status == "finished":
            yield "finished"
            return
        for seat in seats:
            view = seat.view()
            if view.your_turn and (action := player(view if attempt else _first_offer(view))):
                view = seat.act(action)
                break
        else:
            return


def _first_offer(view: View) -> View:
    return replace(view, actions=view.actions[:1])


@contextmanager
def temporary_server(*flags: str) -> Iterator[str]:
    """The URL of a real `parlour serve` on this machine, with no rate limits and an empty store."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    # Drop the caller's settings, which may name a Redis with real games in it.
    settings = ("PARLOUR_", "REDIS_URL")
    environment = {k: v for k, v in os.environ.items() if not k.startswith(settings)}
    with tempfile.TemporaryDirectory(prefix="parlour-") as data, tempfile.TemporaryFile() as log:
        command = [sys.executable, "-m", "parlour_server", "serve", "--no-rate-limits", *flags]
        command += ["--host", "127.0.0.1", "--port", str(port), "--data", data]
        server = subprocess.Popen(command, env=environment, stdout=log, stderr=log)
        try:
            if not _listens(server, port):
                log.seek(0)
                output = log.read().decode(errors="replace")
                raise Unavailable(f"The temporary server did not start. {output}", code="no_server")
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()
            server.wait()


def _listens(server: "subprocess.Popen[bytes]", port: int) -> bool:
    deadline = time.monotonic() + _START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return True
        time.sleep(0.05)
    return False
