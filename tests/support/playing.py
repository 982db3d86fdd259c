"""Short cuts through the games, over HTTP."""

import threading
from concurrent.futures import ThreadPoolExecutor

from tests.support.seats import table

# The first five rounds of the publisher's example: the Clues, and the Guide's tokens.
TIGER = [
    (["Mammal", "Land", "Aquatic"], 2),
    (["Amphibian", "Reptile", "Lays eggs"], 0),
    (["Lives in water", "Can swim", "Smaller than dog"], 1),
    (["Polar bear", "Predator", "Europe"], 1),
    (["Feline", "Spots/stripes", "Jungle"], 3),
]


def at_once(calls):
    """Run the calls in the same instant, and give their results in order."""
    calls = list(calls)
    barrier = threading.Barrier(len(calls))

    def run(call):
        barrier.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def next_view(events, predicate=lambda view: True):
    """The first view of a stream that passes."""
    return next(data for name, data, _ in events if name == "view" and predicate(data))


def offered(view, type=None):
    """The offer of one type, or all the types on offer."""
    offers = {offer["type"]: offer for offer in view["actions"]}
    return offers[type] if type else set(offers)


def tiger(server, players=4, **options):
    """The Guide and the Seekers, in round 1 of Animal / Tiger."""
    guide, *seekers = table(server, "master_word", players, **({"first_card": 1} | options))
    guide.act("master_word.begin")
    return guide, *seekers


def lose(guide, seeker):
    """End a game of Master Word that has begun."""
    return seeker.act("master_word.clue", text=guide.state()["word"])


def follow_first_offer(seat):
    offer = seat.view()["actions"][0]
    fields = {
        name: schema.get("enum", schema.get("examples", ["Hum"]))[0]
        for name, schema in offer["fields"].items()
    }
    return seat.act(offer["type"], **fields)


def play_muse(seats, until):
    """Make the first move on offer until the view is in this phase."""
    by_id, view = {seat.id: seat for seat in seats}, seats[0].view()
    while view["state"]["phase"] != until:
        view = follow_first_offer(by_id[view["waiting_for"][0]])
    return view
