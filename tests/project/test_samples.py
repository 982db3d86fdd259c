"""The sample views are the server's, and cover every phase and role."""

import json
from collections import defaultdict

import pytest

from scripts import samples
from tests.contract import document
from tests.support.programs import ROOT

STORED = {
    file.relative_to(samples.FOLDER).as_posix(): file.read_text("utf-8")
    for file in samples.FOLDER.glob("*/*")
}
VIEWS = [json.loads(text) for text in STORED.values()]
TEAMS = {"artist", "rival", "onlooker"}


def test_they_are_current():
    made = samples.make()
    stale = [name for name in made | STORED if made.get(name) != STORED.get(name)]
    assert stale == [], "Run `make openapi`."


@pytest.mark.parametrize(
    ("game", "state", "usual", "exceptions"),
    [
        ("master_word", "MasterWordState", {"guide", "seeker"}, {}),
        (
            "muse",
            "MuseState",
            {"muse", *TEAMS},
            {"choose_muse": TEAMS, "choose_inspiration": {"muse", "artist"}, "over": TEAMS},
        ),
    ],
)
def test_every_phase_has_every_role(game, state, usual, exceptions):
    phases = document.load()["components"]["schemas"][state]["properties"]["phase"]["enum"]
    wanted = {phase: exceptions.get(phase, usual) for phase in phases} | {"lobby": {None}}
    found = defaultdict(set)
    for view in VIEWS:
        if view["game"] == game:
            found[view["state"]["phase"] if view["state"] else "lobby"].add(view["you"]["role"])
    assert found == {phase: {*roles, "spectator"} for phase, roles in wanted.items()}


def test_a_pictures_url_names_its_file():
    folder = ROOT / "server/parlour_server/games/muse/cards/masterpieces"
    cards = json.loads(STORED["muse/guess.artist.json"])["state"]["table"]
    assert [(folder / card["image"].split("/")[-1]).is_file() for card in cards] == [True] * 6
