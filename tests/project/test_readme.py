"""The README's examples, as a newcomer would run them."""

import json
import re
import subprocess
import sys
import venv
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.support.processes import Server, missing_program

ROOT = Path(__file__).parents[2]


def snippet(language, server):
    blocks = re.findall(rf"```{language}\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)
    return blocks[-1].replace("http://127.0.0.1:8000", server.url)


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def assert_plays_both_games(python, server):
    master_word, muse = run(
        python, "-c", snippet("python", server), cwd=server.directory
    ).splitlines()
    assert "rank='master_fox'" in master_word
    assert "winner=" in muse


def test_the_python_example_plays_both_games(server):
    assert_plays_both_games(sys.executable, server)


def test_the_python_example_plays_both_games_with_no_server():
    script = snippet("python", SimpleNamespace(url="")).replace('Client("")', "Client.local()")
    master_word, muse = run(sys.executable, "-c", script).splitlines()
    assert "rank='master_fox'" in master_word and "winner=" in muse


def test_the_tournament_is_played():
    script = snippet("py", SimpleNamespace(url="")).replace("100", "5")
    assert re.search(r"won [3-5] games of 5", run(sys.executable, "-c", script))


def test_the_curl_example_places_a_clue(any_server):
    view = json.loads(run("bash", "-e", "-c", snippet("sh", any_server)).splitlines()[-1])
    assert view["state"]["rows"][0]["cards"][0]["text"] == "Has legs"


@pytest.mark.slow
@pytest.mark.timeout(600)
def test_an_install_from_a_git_url_plays_both_games_outside_the_checkout(tmp_path):
    if not (ROOT / ".git").exists():
        missing_program("this copy is not a git repository")
    venv.create(tmp_path)
    python, url = tmp_path / "bin" / "python", f"git+{ROOT.as_uri()}"
    install = [
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--quiet",
        "--no-compile",
    ]
    run(*install, url, f"{url}#subdirectory=sdk")

    server = Server()
    server.command[:3] = [tmp_path / "bin" / "parlour"]
    with server:
        assert_plays_both_games(python, server)
        picture = server.http.get("/v1/decks/parlour-masterpieces").json()["cards"][-1]["image"]
        swagger = ("swagger-ui-bundle.js", "swagger-ui-bundle.js.LICENSE.txt", "LICENSE", "NOTICE")
        for path in (
            "/",
            "/sdk/index.js",
            "/docs",
            *(f"/docs/{name}" for name in swagger),
            picture,
            picture[:-3] + "png",
        ):
            assert server.http.get(path).is_success, path
