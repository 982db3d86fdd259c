"""`parlour bots` and `parlour demo`."""

import os
import subprocess
import sys
from contextlib import contextmanager

import pytest
from click.testing import CliRunner

from parlour_sdk.bots import practice_player, run
from parlour_server.cli import main

PARLOUR = [sys.executable, "-m", "parlour_server"]


@pytest.fixture
def where():
    return "server"


@contextmanager
def bots_at(host, url, *flags):
    command = [*PARLOUR, "bots", host.code.lower(), "--url", url, "--pause", "0", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def test_one_person_plays_both_games_with_bots_who_leave_when_stopped(client, url):
    me = client.create("muse", "Me", options={"target": 2})
    with bots_at(me, url, "--count", "3") as process:
        me.wait_until(lambda view: len(view.players) == 4, timeout=60)
        me.pass_host(me.last_view.players[1].id)
        me.wait_until(lambda view: view.you.host, timeout=60)
        for _ in range(2):
            me.start()
            assert run(me, practice_player()).status == "finished"
            me.rematch()
            me.set_game("master_word")
        process.terminate()
        assert process.wait(60) == 0
    assert [player.name for player in me.view().players] == ["Me"]


def test_bots_make_up_the_numbers_and_go_when_the_last_person_does(client, url):
    me = client.master_word.create("bot 1")
    with bots_at(me, url) as process:
        me.wait_until(lambda view: len(view.players) == 3, timeout=60)
        me.leave()
        assert process.wait(60) == 0
        assert process.stdout.read().count("has joined") == 2


def test_bots_play_as_a_player_of_your_own(client, url, tmp_path):
    (tmp_path / "own.py").write_text(
        "def player(view):\n    return {'type': 'master_word.clue', 'text': 'Xyzzy'}"
    )
    me = client.master_word.create("Me")
    with bots_at(me, url, "--player", f"{tmp_path}/own.py:player"):
        me.wait_until(lambda view: len(view.players) == 3, timeout=60)
        me.start()
        me.begin()
        view = me.wait_until(lambda view: view.position.phase == "guide", timeout=60)
    assert [card.text for card in view.position.rows[0].cards] == ["Xyzzy"] * 4


def test_bots_say_why_they_cannot_join(client, url):
    def refusal(*arguments):
        result = CliRunner().invoke(main, ["bots", "--url", url, *arguments])
        assert result.exit_code == 1 and isinstance(result.exception, SystemExit)
        return result.output

    me = client.muse.create("Me")
    assert "session_not_found" in refusal("NOCODE")
    assert "code alone" in refusal(f"{url}/#{me.code}")
    assert "base URL" in refusal(me.code, "--url", "nowhere")
    assert "no player called" in refusal(me.code, "--player", "randm")
    assert "room for 11 more" in refusal(me.code, "--count", "12")
    client.muse.join(me.code, "You")
    assert len(me.start().players) == 2
    assert "lobby" in refusal(me.code)


@pytest.mark.parametrize("arguments", [["demo"], ["bots", "CODE"], ["arena", "muse", "random"]])
def test_without_the_sdk_a_command_says_how_to_get_it(monkeypatch, arguments):
    monkeypatch.setitem(sys.modules, "parlour_sdk", None)
    result = CliRunner().invoke(main, arguments)
    assert result.exit_code == 1 and "pip install ./sdk" in result.output


def test_the_demo_brings_its_own_server_and_leaves_nothing_behind(tmp_path):
    # A server that heeded this setting would refuse to start.
    environment = os.environ | {"TMPDIR": str(tmp_path), "REDIS_URL": "not a url"}
    done = subprocess.run(
        [*PARLOUR, "demo"], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert "The Master Word was" in done.stdout and " wins." in done.stdout
    assert list(tmp_path.iterdir()) == []
