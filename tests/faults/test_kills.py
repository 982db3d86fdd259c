"""Every server is killed with `kill -9` while moves are on their way."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from threading import Barrier

import httpx

from tests.faults.watching import chat, recorded, timeless, to_second_round
from tests.support.seats import table


def test_killing_every_server_loses_no_acknowledged_move(serve, store_flags):
    servers = serve(2, *store_flags)
    guide, *seekers = table(servers[0], "master_word", 5, seconds=None, first_card=1)
    to_second_round(guide, *seekers)
    before = guide.view()
    seekers = [seat.via(servers[number % 2]) for number, seat in enumerate(seekers)]
    acknowledged = {seat.id: [] for seat in seekers}
    all_have_begun = Barrier(len(seekers), timeout=60)

    def talk(seat):
        """Gives the message that was on its way when the server died."""
        with suppress(httpx.TransportError):
            for number in count():
                text = f"{seat.id}:{number}"
                if number == 5:
                    all_have_begun.wait()
                elif number == 10:  # The first to get here catches the others in mid-move.
                    for server in servers:
                        server.signal(signal.SIGKILL)
                seat.act("session.say", text=text, key=text)
                acknowledged[seat.id].append(text)
        return text

    with ThreadPoolExecutor(len(seekers)) as threads:
        in_doubt = list(threads.map(talk, seekers))
    for server in servers:
        server.process.wait()
    servers[0].start()
    seekers = [seat.via(servers[0]) for seat in seekers]

    for seat, text in zip(seekers, in_doubt, strict=True):
        assert len(acknowledged[seat.id]) >= 5 and text not in acknowledged[seat.id]
        seat.act("session.say", text=text, key=text)
        said = [each for each in chat(seat) if each.startswith(f"{seat.id}:")]
        assert said == [*acknowledged[seat.id], text]
    moved = {key: before[key] for key in ("version", "last_message_id", "expires_at")}
    assert timeless(guide.view()) | moved == timeless(before)
    seekers[1].act("master_word.solution", text="Tiger")
    assert recorded(guide) == ["begin", *["clue"] * 4, "tokens", "solution"]
