"""What a user's type checker sees."""

import subprocess
import sys
from pathlib import Path

# Strict mode reports an ignore that is not needed, so each one proves that a mistake is caught.
PROGRAM = """
from typing import assert_type

from parlour_sdk import *
from parlour_sdk.bots import practice_player, run, run_async
from parlour_sdk.models import Picture

def seeker(view: MasterWordView) -> Action:
    return {"type": "master_word.pass"}

def blocking(client: Client) -> None:
    seat = client.master_word.create("Al", side="guide", first_card=1)
    assert_type(seat, MasterWordSeat)
    assert_type(seat.start(), MasterWordView)
    assert_type(next(seat.watch()), MasterWordView)
    assert_type(seat.wait_until(lambda view: view.options.seconds), MasterWordView)
    assert_type(client.muse.resume(**seat.save()), MuseSeat)
    assert_type(client.join("code", "Bo").view(), View)
    assert_type(run(seat, seeker), MasterWordView)
    assert_type(run(seat, practice_player()), MasterWordView)
    state = seat.clue("Furry").state
    assert state
    assert_type(state.word, str | None)
    state.phase == "gide"  # type: ignore[comparison-overlap]
    seat.tokens("two")  # type: ignore[arg-type]
    seat.guess("m1")  # type: ignore[attr-defined]
    client.muse.create("Al", seconds=3)  # type: ignore[call-arg]
    run(client.muse.join("code", "Bo"), seeker)  # type: ignore[arg-type]

async def awaiting(client: AsyncClient) -> None:
    seat = await client.muse.join("code", "Bo")
    assert_type(seat, AsyncMuseSeat)
    assert_type(await seat.messages(), list[Message])
    assert_type(await run_async(seat, practice_player()), MuseView)
    async for view in seat.watch():
        assert view.state
        assert_type(view.state.table, list[Picture])
    seat.start()  # type: ignore[unused-coroutine]
"""
ROOT = Path(__file__).parents[2]


def test_types_are_precise_in_both_clients_and_the_examples_are_clean(tmp_path):
    program = tmp_path / "program.py"
    program.write_text(PROGRAM)
    checked = [program, *ROOT.glob("examples/*.py"), ROOT / "sdk" / "parlour_sdk"]
    command = [sys.executable, "-m", "mypy", "--strict", *checked]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
