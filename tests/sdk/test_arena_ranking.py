"""The arena ranks planted players rightly, in every seating that it accepts."""

import itertools
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from parlour_sdk.arena import Arena

pytestmark = pytest.mark.slow

PERFECT, STRONG, FAIR, WEAK, QUITTER, STALLER, CHEAT = (
    f"tests.sdk.planted_players:{name}"
    for name in ("perfect", "strong", "fair", "weak", "quitter", "staller", "cheat")
)
STRENGTH = {STRONG: 0.9, FAIR: 0.65, WEAK: 0}
SHORT = {"target": 3}


def is_near(estimate, truth):
    """Within half as much again as its interval, since there are many such checks."""
    return abs(estimate.value - truth) <= 0.75 * (estimate.high - estimate.low)


@pytest.mark.parametrize("fixed", [(), ("muse",), ("artist",)])
@pytest.mark.parametrize(
    ("seats", "teams"), [(2, None), (3, None), (4, 2), (5, 2), (6, 2), (12, 2), (6, 3), (7, 3)]
)
def test_muse(seats, teams, fixed):
    roles, options = dict.fromkeys(fixed, PERFECT), SHORT | {"teams": teams}
    arena = Arena("muse", [WEAK, STRONG, FAIR], seats=seats, roles=roles, options=options)
    standings = arena.run(60)
    assert standings.endings == {"finished": 60}
    assert standings.rate(STRONG).value > standings.rate(WEAK).value < standings.rate(FAIR).value
    assert standings.difference(STRONG, WEAK).low > 0
    scores = {"muse": "clues found", "artist": "guesses right"}
    for (player, strength), (role, score) in itertools.product(STRENGTH.items(), scores.items()):
        known = strength if fixed else strength**2
        if role not in fixed:
            assert is_near(standings.rate(player, score), known + (1 - known) / 6)
        else:
            assert score not in str(standings)


def test_muse_with_a_fixed_rival():
    standings = Arena("muse", [WEAK, STRONG], roles={"rival": "random"}, options=SHORT).run(30)
    assert standings.difference(STRONG, WEAK).low > 0


@pytest.mark.parametrize("fixed", [(), ("guide",), ("seeker",)])
@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_master_word(seats, fixed):
    roles = dict.fromkeys(fixed, PERFECT)
    standings = Arena("master_word", [WEAK, STRONG, FAIR], seats=seats, roles=roles).run(60)
    for player, strength in STRENGTH.items():
        assert is_near(standings.rate(player), strength if fixed else strength**2)
    assert standings.rate(WEAK).value == 0 < standings.difference(STRONG, WEAK).low
    assert re.search(rf"{STRONG} +round solved as \w+ +(\d+) +3.00 +3: \1\n", str(standings))


@pytest.mark.parametrize("seats", [4, 5, 6])
def test_equal_players_tie(seats):
    standings = Arena("muse", ["random", "random"], seats=seats, options=SHORT).run(20)
    assert standings.rate("random").value == standings.rate("random#2").value == 0.5
    difference = standings.difference("random", "random#2")
    assert difference.low < difference.value == 0 < difference.high


@pytest.mark.parametrize("spoiler", [QUITTER, STALLER])
def test_spoiling_a_game_that_is_being_lost_does_not_pay(spoiler):
    honest, spoiled = (
        Arena("muse", [STRONG, other], options=SHORT, max_moves=70).run(40)
        for other in (FAIR, spoiler)
    )
    assert spoiled.endings["finished"] < 30
    assert spoiled.rate(STRONG).out_of == 40
    assert spoiled.rate(STRONG).value >= honest.rate(STRONG).value
    assert spoiled.rate(spoiler).value <= honest.rate(FAIR).value


def test_a_cheat_wins_only_without_strict_rules():
    assert Arena("master_word", [CHEAT]).run(5).rate(CHEAT).value == 0
    assert Arena("master_word", [CHEAT], strict=False).run(5).rate(CHEAT).value == 1


PLUGINS = """
from parlour_cuckoo import Cuckoo
from parlour_server.rules import Seat

class Solo(Cuckoo):
    "The longest song wins."
    def role(self, view, player):
        return "singer"
    def winners(self, state, seats):
        return [max(state.perches, key=lambda perch: (len(perch.song), perch.song)).player]

class Choirs(Solo):
    sides = ("high", "low")
    def arrange(self, seats, options, decks):
        return [Seat(seat.player, self.sides[n % 2]) for n, seat in enumerate(seats)]
    def winners(self, state, seats):
        side = {seat.player: seat.side for seat in seats}[super().winners(state, seats)[0]]
        return [seat.player for seat in seats if seat.side == side]
"""
BIRD = """
from parlour_sdk.bots import random_player

def player(view):
    "As a bird it sings the nest, and votes for whoever did not."
    if view.offer("cuckoo.sing"):
        return {"type": "cuckoo.sing", "text": f"A song of {view.state['nest']}"}
    odd = [each["player"] for each in view.state["clues"] if "song" not in each["text"]]
    return {"type": "cuckoo.vote", "player": odd[0]} if odd else random_player(0)(view)
"""


@pytest.fixture
def with_plugin(tmp_path):
    """Runs the command where a variant of Cuckoo, and the player `bird`, are installed."""
    (tmp_path / "variants.py").write_text(PLUGINS)
    (tmp_path / "bird.py").write_text(BIRD)
    (info := tmp_path / "plugin-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: plugin\nVersion: 1\n")
    path = os.pathsep.join([str(tmp_path), str(Path(__file__).parents[2] / "examples/cuckoo")])

    def arena(variant, words):
        entries = (
            f"[parlour.games]\ncuckoo = variants:{variant}\n[parlour.bots]\nbird = bird:player"
        )
        (info / "entry_points.txt").write_text(entries)
        command = [
            sys.executable,
            "-m",
            "parlour_server",
            "arena",
            "cuckoo",
            "--jobs=1",
            *words.split(),
        ]
        environment = os.environ | {"PYTHONPATH": path}
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        return " ".join((done.stdout + done.stderr).split())

    return arena


def test_a_plugin_whose_roles_win_together_needs_the_role_that_the_refusal_names(with_plugin):
    assert "--role cuckoo=practice" in with_plugin("Cuckoo", "bird random")
    output = with_plugin("Cuckoo", "bird random -n 40 --role cuckoo=practice")
    assert "bird games won 20 of 20" in output and re.search(r"random games won \d of 20", output)


def test_a_plugin_with_a_side_for_each_seat(with_plugin):
    assert "Name 1 more" in with_plugin("Solo", "bird random")
    assert "bird games won 6 of 6" in with_plugin("Solo", "random bird practice -n 6")


@pytest.mark.parametrize(
    ("file", "what"), [("variants.py", "the game cuckoo"), ("bird.py", "the player bird")]
)
def test_a_plugin_with_teams_is_not_resumed_once_it_has_changed(with_plugin, tmp_path, file, what):
    assert "bird games won 4 of 4" in with_plugin("Choirs", "random bird -n 4 --out out.jsonl")
    (tmp_path / file).write_text((tmp_path / file).read_text() + "CHANGED = True")
    assert f"a change to {what}" in with_plugin("Choirs", "random bird -n 6 --out out.jsonl")
