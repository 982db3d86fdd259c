"""The kit passes the built-in games and the example, and has really been everywhere."""

import pytest
from hypothesis import strategies as st

from parlour_server.games.master_word import MasterWord
from parlour_server.games.muse import Muse
from parlour_server.rules.cards import Deck
from parlour_server.testing import check_game
from tests.kit import hidden
from tests.kit.example import cuckoo, its_test

pytestmark = pytest.mark.slow


def test_muse_conforms():
    options = st.fixed_dictionaries(
        {"target": st.integers(2, 4)},
        optional={
            "teams": st.sampled_from([3, 2]),
            "misses": st.integers(1, 4),
            "first_side": st.sampled_from(["blue", "green", "red"]),
            "rotate_muse": st.just(True),
            "typed_only": st.just(True),
            "seconds": st.just(30),
        },
    )
    report = check_game(
        Muse(),
        resample=hidden.resample_muse,
        reveals=hidden.muse_reveals,
        options=options,
        games=33,
    )
    assert sorted(report.games) == list(range(2, 13))
    assert report.smallest_decks["deck"] <= 9 and report.smallest_decks["inspiration_deck"] == 2
    assert min(report.moves[kind] for kind in ("timeout", "vacate", "fill")) > 0
    assert min(report.twins, report.refusals) > 1000


def test_muse_conforms_with_decks_that_are_refilled_at_every_turn():
    class FewPlayers(Muse):
        max_players = 4

    decks = [
        Deck("nine", "pictures", hidden.PICTURES[:9]),
        Deck("three", "inspirations", hidden.INSPIRATIONS[:3]),
    ]
    options = [{"deck": "nine", "inspiration_deck": "three", "target": 2}]
    # With so few cards, what is on the table says much about the rest.
    report = check_game(FewPlayers(), resample=None, options=options, decks=decks, games=6)
    assert sorted(report.games) == [2, 3, 4]


def test_master_word_conforms():
    options = st.fixed_dictionaries(
        {"confirm_defeat": st.sampled_from([True, True, False])},
        optional={
            "seconds": st.sampled_from([None, 1]),
            "grace_seconds": st.just(0),
            "difficulty": st.sampled_from(["easy", "medium", "hard"]),
            "first_card": st.integers(1, 300),
        },
    )
    report = check_game(
        MasterWord(),
        resample=hidden.resample_master_word,
        reveals=hidden.master_word_reveals,
        options=options,
        games=24,
    )
    assert sorted(report.games) == [3, 4, 5, 6]
    assert report.smallest_decks == {"deck": 1}
    assert min(report.moves[kind] for kind in ("timeout", "vacate", "fill")) > 0
    assert min(report.twins, report.refusals) > 1000


def test_the_example_game_passes_its_own_test():
    its_test.test_cuckoo_keeps_the_servers_promises()


def test_a_seed_repeats_a_run_and_another_seed_does_not():
    first, again, other = (
        check_game(cuckoo.Cuckoo(), resample=its_test.resample, games=6, seed=seed)
        for seed in (1, 1, 2)
    )
    assert first == again != other


def test_options_are_varied_without_being_asked_for():
    seconds = set()

    class Watched(cuckoo.Cuckoo):
        max_players = 3

        def setup(self, seats, options, ctx):
            seconds.add(options.seconds)
            return super().setup(seats, options, ctx)

    check_game(Watched(), resample=None, games=20)
    assert 60 in seconds
    assert len(seconds) > 2
