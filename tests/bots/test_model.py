"""Where the model comes from, and playing without it."""

import http.server
import os
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks import understanding
from parlour_sdk._language import embedding
from parlour_sdk._language.embedding import Model
from parlour_sdk.bots import practice_player

# Two games in which the Guide gets Clues that are not in the bots' own words.
GAMES = """
import logging
from parlour_sdk.bots import play, practice_player
logging.basicConfig()
def seeker(view):
    text = "It is furry" if view.state.round % 2 else "Sumatran"
    return {"type": "master_word.clue", "text": text}
for _ in range(2):
    outcome = play("master_word", [practice_player(), seeker, seeker], options={"first_card": 1})
print([each.action["count"] for each in outcome.attempts if "count" in each.action][:2])
"""
WITH, WITHOUT = "[4, 4]", "[4, 0]"


def run_games(prelude="", **variables):
    """The first two rows' tokens, and what the bots logged."""
    own = ("PARLOUR_BOT_MODEL", "ORT_DISABLE_TELEMETRY")
    inherited = {name: value for name, value in os.environ.items() if name not in own}
    command = [sys.executable, "-c", prelude + GAMES]
    done = subprocess.run(command, env=inherited | variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip(), [line for line in done.stderr.splitlines() if "parlour_sdk" in line]


def own_hub(port, folder):
    return {"HF_ENDPOINT": f"http://127.0.0.1:{port}", "HF_HUB_CACHE": str(folder)}


def test_by_default_it_comes_from_the_hubs_cache(model_folder):
    assert run_games(HF_HUB_OFFLINE="1") == (WITH, [])


def test_it_can_come_from_a_folder_and_leaves_no_telemetry_behind(model_folder, tmp_path):
    for file in ("tokenizer.json", "onnx/model_quantized.onnx"):
        (tmp_path / file.removeprefix("onnx/")).symlink_to(model_folder / file)
    no_hub = "import sys; sys.modules['huggingface_hub'] = None"
    (home := tmp_path / "home").mkdir()
    places = dict.fromkeys(("HOME", "TMPDIR", "XDG_CACHE_HOME"), str(home))
    assert run_games(no_hub, PARLOUR_BOT_MODEL=str(tmp_path), **places) == (WITH, [])
    assert list(home.iterdir()) == []


def test_without_the_extra_they_play_from_their_facts_and_say_so_once():
    blocked = ("numpy", "onnxruntime", "tokenizers", "huggingface_hub")
    tokens, (line,) = run_games(f"import sys; sys.modules.update(dict.fromkeys({blocked}))")
    assert tokens == WITHOUT and "pip install './sdk[bots]'" in line


def test_a_damaged_model_is_logged_once(tmp_path):
    for file in ("tokenizer.json", "model.onnx"):
        (tmp_path / file).write_text("?")
    tokens, (line,) = run_games(PARLOUR_BOT_MODEL=str(tmp_path))
    assert tokens == WITHOUT and f"cannot be loaded from {tmp_path}" in line


def test_a_hub_that_refuses_is_logged_once(tmp_path):
    with http.server.HTTPServer(("127.0.0.1", 0), Refusing) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        tokens, (line,) = run_games(**own_hub(hub.server_port, tmp_path))
        hub.shutdown()
    assert tokens == WITHOUT and "download failed" in line


class Refusing(http.server.BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_error(404)

    do_GET = do_HEAD


def test_a_hub_that_never_answers_stops_no_game(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as hub:
        tokens, (line,) = run_games(**own_hub(hub.getsockname()[1], tmp_path))
    assert tokens == WITHOUT and "still downloading" in line


def test_a_failed_download_is_tried_again_and_the_log_follows(model_folder, monkeypatch, caplog):
    tries, may_fail = [], threading.Event()

    def download():
        tries.append(threading.current_thread())
        if len(tries) > 1:
            return model_folder
        may_fail.wait()
        raise OSError("no route")

    monkeypatch.setattr(embedding, "download_model", download)
    monkeypatch.setattr(embedding, "_is_downloaded", lambda: False)
    monkeypatch.setattr(embedding, "_DOWNLOAD_WAIT_SECONDS", 0)
    monkeypatch.setattr(embedding, "_RETRY_SECONDS", 0)
    source = embedding.ModelSource("hub")
    assert source.get() is None
    may_fail.set()
    while source.get() is None:
        time.sleep(0.01)
    for thread in tries:
        thread.join()
    slow, failed, arrived = caplog.messages
    assert "still downloading" in slow and "download failed (no route)" in failed
    assert "now play with their model" in arrived and len(tries) == 2


def test_a_folder_given_in_code_must_hold_the_model(tmp_path):
    with pytest.raises(ValueError, match=r"must hold tokenizer\.json"):
        practice_player(model=tmp_path)


def test_threads_that_share_the_model_get_what_one_thread_gets(model_folder):
    phrases = ("has fur", "lays eggs", "made of metal", "lives in the sea")
    clues = [f"{number} {phrase}" for number in range(10) for phrase in phrases]
    alone, shared = Model(model_folder), Model(model_folder)
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda clue: shared.similarities(clue, phrases), clues))
    assert found == [alone.similarities(clue, phrases) for clue in clues]


def test_the_benchmark_counts_right_and_wrong_answers(model_folder, tmp_path, capsys):
    guide = ["word\tclue\ttrue", "Tiger\tHas fur\tyes", "Tiger\tHas fur\tno"]
    (tmp_path / "guide.tsv").write_text("\n".join(guide))
    understanding.main(tmp_path)
    printed = capsys.readouterr().out
    assert printed.count("0.0% ± 0.0% of 1 true Clues got no token; 100.0% ± 0.0% of 1 false") == 2
