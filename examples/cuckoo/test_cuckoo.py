from msgspec.structs import replace
from parlour_cuckoo import NESTS, Cuckoo

from parlour_server.testing import check_game


def resample(state, viewer, chance):
    """Draw again all that this viewer may not know."""
    seats = range(len(state.perches))
    own = next((n for n in seats if state.perches[n].player == viewer), None)
    if own != state.cuckoo:
        state = replace(state, cuckoo=chance.choice([n for n in seats if n != own]))
    if own in (None, state.cuckoo):
        state = replace(state, nest=chance.choice(NESTS))
    perches = list(state.perches)
    for n, perch in enumerate(perches):
        if n != own and perch.vote is not None:
            perches[n] = replace(perch, vote=chance.choice([m for m in seats if m != n]))
    return replace(state, perches=tuple(perches))


def test_cuckoo_keeps_the_servers_promises():
    check_game(Cuckoo(), resample=resample)
