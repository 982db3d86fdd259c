"""What a user's type checker sees."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

# Strict mode reports an ignore that is not needed, so each one proves that a mistake is caught.
PROGRAM = """
from typing import assert_type

from parlour_sdk import *
from parlour_sdk.agents import model_player, openai_chat
from parlour_sdk.bots import Env, Outcome, play, play_async, practice_player, run, run_async
from parlour_sdk.models import Picture

def seeker(view: MasterWordView) -> Action:
    return {"type": "master_word.pass"}

def strict(view: MasterWordView) -> MasterWordAction:
    if view.hint:
        return {"type": "master_word.clu", "text": "Big"}  # type: ignore[misc, return-value]
    if view.word:
        return {"type": "master_word.clue", "txt": "Big"}  # type: ignore[return-value]
    if view.position.round:
        return {"type": "master_word.tokens", "count": "1"}  # type: ignore[typeddict-item]
    return {"type": "master_word.tokens", "count": 1}

def delegating(view: MuseView) -> MuseAction:
    return practice_player()(view)

def checking(view: MasterWordView) -> MasterWordAction | None:
    move = practice_player()(view)
    return None if move is None or move["type"] == "master_word.pass" else move

def stepping() -> None:
    env = Env("muse", players=4, seed=7)
    assert_type(env.clone().view(), MuseView)
    env.step(delegating(env.view()))
    assert_type(Env("master_word", ["Al", "Bo", "Cy"], strict=True).view(), MasterWordView)
    assert_type(Env("cuckoo", 4).view(), View)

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
    seat.act(strict(seat.view()))
    model = model_player(openai_chat("url", "model"))
    assert_type(play("master_word", [strict, seeker, practice_player(), model]), Outcome)
    play("muse", [lambda view: "pass"])  # type: ignore[list-item, return-value]
    state = seat.clue("Furry").state
    assert state
    assert_type(state.word, str | None)
    state.phase == "gide"  # type: ignore[comparison-overlap]
    seat.tokens("two")  # type: ignore[arg-type]
    seat.guess("m1")  # type: ignore[attr-defined]
    client.muse.create("Al", grace_seconds=3)  # type: ignore[call-arg]
    run(client.muse.join("code", "Bo"), seeker)  # type: ignore[arg-type]

async def awaiting(client: AsyncClient) -> None:
    seat = await client.muse.join("code", "Bo")
    assert_type(seat, AsyncMuseSeat)
    assert_type(await seat.messages(), list[Message])
    assert_type(await run_async(seat, practice_player()), MuseView)
    assert_type(await play_async("muse", [practice_player()], client=client), Outcome)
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


def test_pyright_finds_the_same_mistakes(tmp_path):
    program = tmp_path / "program.py"
    program.write_text(PROGRAM.replace("# type: ignore", "# mistake"))
    checked = [program, *ROOT.glob("examples/*.py")]
    command = [sys.executable, "-m", "pyright", "--outputjson", "--pythonpath", sys.executable]
    done = subprocess.run([*command, *checked], cwd=tmp_path, capture_output=True, text=True)
    errors = [d for d in json.loads(done.stdout)["generalDiagnostics"] if d["severity"] == "error"]
    # Only its strict mode compares literals.
    lines = [n for n, line in enumerate(PROGRAM.split("\n")) if re.search("ignore.(?!comp)", line)]
    assert sorted({(each["file"], each["range"]["start"]["line"]) for each in errors}) == [
        (str(program), line) for line in lines
    ], errors
