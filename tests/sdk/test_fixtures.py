"""The pytest plugin, which these tests get as any user of the SDK does."""

import re
import subprocess
import sys
import typing
from pathlib import Path

import pytest

from parlour_sdk import Client, MuseSeat
from parlour_sdk.testing import table_in
from parlour_server.games.master_word.state import Phase as MasterWordPhase
from parlour_server.games.muse.state import Phase as MusePhase
from tests.kit.example import cuckoo

PHASES = {"muse": MusePhase, "master_word": MasterWordPhase}


@pytest.mark.parametrize(
    ("game", "phase"), [(game, each) for game in PHASES for each in typing.get_args(PHASES[game])]
)
def test_every_phase_is_one_line_away(parlour_table, game, phase):
    first, again = (parlour_table(game, phase).seats[0].view() for _ in range(2))
    assert first.state.phase == phase and first.state == again.state


def test_a_table_knows_its_roles_and_whose_move_it_is(parlour_table):
    table = parlour_table("muse", "guess", players=6, seed=3, options={"teams": 3})
    assert isinstance(table.mover, MuseSeat) and table.mover is table.seat("artist")
    answer = table.seat("muse").view().masterpiece
    assert table.mover.guess(answer.id).position.turns[0].guess == answer.id
    with pytest.raises(LookupError, match="Nobody is 'guide'"):
        table.seat("guide")


def test_a_plugins_phases_and_the_sessions_own_are_reached():
    client = Client.local(games=[cuckoo.Cuckoo()])
    assert table_in(client, "cuckoo", "vote").mover.view().offer("cuckoo.vote")
    for status in ("lobby", "finished"):
        assert table_in(client, "cuckoo", status).seats[1].view().status == status
    with pytest.raises(ValueError, match=r"'vot'.* lobby, sing, vote, over, finished"):
        table_in(client, "cuckoo", "vot")


def test_the_manuals_test_passes_in_another_project_on_a_real_server(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "python/scripting.md").read_text("utf-8")
    first, *_, last = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    (tmp_path / "test_mine.py").write_text(first + last)
    (tmp_path / "conftest.py").write_text(
        "import parlour_sdk, pytest\n"
        "@pytest.fixture\n"
        "def parlour_client(parlour_url): return parlour_sdk.Client(parlour_url)\n"
    )
    command = [sys.executable, "-m", "pytest", "-p", "no:schemathesis", "-p", "no:hypothesispytest"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "1 passed" in done.stdout, done.stdout + done.stderr
