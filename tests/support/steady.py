"""A server that leaves nothing to chance, or to the speed of the machine."""

from tests.support.processes import Server
from tests.support.seats import ok

_PATCH = """
import pathlib, time, types
from unittest.mock import patch
one_seed = types.SimpleNamespace(token_hex=lambda size: "01" * size)
patch("parlour_server.sessions.play.transitions.secrets", one_seed).start()
patch("parlour_server.engine.presence.MARK_SECONDS", 86_400).start()
skipped = lambda: int(pathlib.Path("skipped").read_text())
time.time_ns = lambda now=time.time_ns: now() + skipped() * 10**9
"""
# For `Server.patched`. A slow machine could not go over a rate within its ten seconds.
LONG_RATE_WINDOWS = """
from datetime import timedelta
from unittest.mock import patch
patch("parlour_server.api.limits.rates.timedelta", lambda seconds: timedelta(hours=1)).start()
"""


class SteadyServer(Server):
    """Every game is dealt from one seed, nobody goes offline, and the clock can be put forward.

    A test that must do something before a timer runs out sets a long one, and then skips it.
    """

    def __init__(self, *flags, **options):
        super().__init__(*flags, **options)
        self.patched(_PATCH)
        self._skipped = 0
        self._write_skipped()

    def skip(self, seconds, seat):
        """Gives this seat's view. Reading it makes the server apply what has fallen due."""
        self._skipped += seconds
        self._write_skipped()
        return ok(seat.get())

    def _write_skipped(self):
        (draft := self.directory / "skipped.new").write_text(str(self._skipped))
        draft.replace(self.directory / "skipped")
