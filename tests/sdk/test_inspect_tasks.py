"""The tasks for Inspect, through `inspect eval`, against its mock and a stand-in provider."""

import base64
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from parlour_sdk import Client
from parlour_sdk.bots import Env
from tests.kit.provider import Provider, completion, reading_model, tool_call

pytestmark = pytest.mark.slow

TASKS = ["master_word_seeker", "master_word_guide", "muse_artist", "muse_muse"]
# Inspect would download a tokenizer for its mock, and estimates without one. Any other attempt
# to leave the machine ends the process.
OFFLINE = """
import os, sys

def stay(event, arguments):
    if event == "socket.getaddrinfo" and arguments[0] not in ("127.0.0.1", b"127.0.0.1"):
        print("Inspect looked up", arguments[0], flush=True)
        os._exit(1)

sys.modules["tiktoken"] = None
sys.addaudithook(stay)
"""


@pytest.fixture
def inspect_eval(tmp_path):
    def run(tasks, *words, provider=None):
        """The samples of each task, by its name."""
        (tmp_path / "sitecustomize.py").write_text(OFFLINE)
        environment = {
            name: value for name, value in os.environ.items() if "PROXY" not in name.upper()
        }
        environment |= {"PYTHONPATH": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
        if provider:
            environment |= {"LOCAL_BASE_URL": provider.url, "LOCAL_API_KEY": "sesame"}
        command = [Path(sys.executable).with_name("inspect"), "eval", "--log-format", "json"]
        command += ["--display", "none", *(f"parlour_sdk/{task}" for task in tasks), *words]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        logs = [json.loads(file.read_text()) for file in tmp_path.glob("logs/*.json")]
        assert [log.get("error") or log["status"] for log in logs] == ["success"] * len(tasks)
        return {log["eval"]["task"].removeprefix("parlour_sdk/"): log["samples"] for log in logs}

    return run


def scores(samples, scorer):
    """None for a sample that is unscored."""
    values = (sample["scores"][scorer]["value"] for sample in samples)
    return [value if value == value else None for value in values]


def parts(body):
    """A request's prompt, and its images by their labels."""
    content = body["messages"][-1]["content"]
    if isinstance(content, str):
        return content, {}
    urls = [part["image_url"]["url"] for part in content[1:-1:2]]
    labels = [part["text"].split()[1].rstrip(":") for part in content[:-1:2]]
    images = [base64.b64decode(url.removeprefix("data:image/png;base64,")) for url in urls]
    return content[-1]["text"], dict(zip(labels, images, strict=True))


def test_a_model_that_never_moves_is_illegal_and_loses(inspect_eval):
    ran = inspect_eval(TASKS, "--model", "mockllm/model", "--limit", "2")
    for task in TASKS:
        assert scores(ran[task], "legality") == scores(ran[task], "skill") == [0, 0]
        assert [each["role"] for each in ran[task][0]["messages"]].count("assistant") == 4


def test_the_practice_bot_is_a_baseline_on_fixed_samples(inspect_eval):
    ran = inspect_eval(TASKS, "--model", "none", "-T", "player=practice", "--limit", "3")
    for task in TASKS:
        assert scores(ran[task], "legality") == scores(ran[task], "skill") == [1] * 3
    seekers = ran["master_word_seeker"]
    assert [sample["metadata"]["options"]["first_card"] for sample in seekers] == [198, 216, 21]
    assert all(2 <= each <= 7 for each in scores(seekers, "round_solved"))


def test_models_play_muse_from_the_images_alone(inspect_eval):
    clues = {}

    def seeing(body):
        """The Muse and the artist agree on a clue for each image. The artist first errs."""
        text, images = parts(body)
        if "As the Muse" in text:
            reply = reading_model([{"content": text}])
            clues[next(iter(images.values()))] = json.loads(reply.split("\n")[-2]).get("text")
            return completion(content=reply)
        if "not taken" not in text:
            return tool_call("muse_guess", '{"card": "Z"}')
        clue = json.loads(re.search(r"wrote the clue (.*)\.", text)[1])
        (label,) = (label for label, image in images.items() if clues.get(image) == clue)
        return tool_call("muse_guess", json.dumps({"card": label}))

    with Provider(seeing) as provider:
        words = ["--model", "openai-api/local/a", "--model-role", "muse=openai-api/local/b"]
        ran = inspect_eval(["muse_artist"], *words, "--limit", "3", provider=provider)
    assert scores(ran["muse_artist"], "skill") == [1] * 3
    assert scores(ran["muse_artist"], "legality") == [0.5] * 3

    bodies = [request.body for request in provider.requests]
    assert {(body["model"], len(parts(body)[1])) for body in bodies} == {("a", 6), ("b", 1)}
    sent = re.sub(r'base64,[^"]*', "", json.dumps(bodies))
    for card in Client.local().deck("parlour-masterpieces").cards:
        assert not re.search(rf"\b{card.id}\b", sent)
        assert Path(card.image).stem not in sent and card.description[:25] not in sent


def test_cheats_are_illegal_and_a_providers_faults_are_unscored(inspect_eval):
    def word(card):
        return Env("master_word", 3, options={"first_card": card}).view().state.word

    cheat = completion(content='{"type": "master_word.write_card", "hint": "A", "word": "Cat"}')
    replies = {
        word(198): cheat,
        word(216): completion("content_filter", content=None),
        word(21): completion("length", content='<think>{"type": "master_word.begin"}'),
    }

    def guide(body):
        """On other cards, it begins and then gives no tokens, which is legal and useless."""
        text, _ = parts(body)
        secret = re.search(r'The secret word: "(.*)"', text)[1]
        move = "tokens" if "master_word.tokens" in text else "begin"
        useless = {"type": f"master_word.{move}"} | ({"count": 0} if move == "tokens" else {})
        return replies.get(secret, completion(content=json.dumps(useless)))

    with Provider(guide) as provider:
        words = ["--model", "openai-api/local/a", "-T", "tools=false", "--limit", "4"]
        (samples,) = inspect_eval(["master_word_guide"], *words, provider=provider).values()
    assert scores(samples, "legality") == [0, None, None, 1]
    assert scores(samples, "skill") == [0, None, None, 0]
    assert not any(request.body.get("tools") for request in provider.requests)


def test_one_of_inspects_limits_ends_a_game_without_a_loss(inspect_eval):
    with Provider(lambda body: tool_call("master_word_clue", '{"text": "Large"}')) as provider:
        words = ["--model", "openai-api/local/a", "--token-limit", "40", "--limit", "1"]
        (samples,) = inspect_eval(["master_word_seeker"], *words, provider=provider).values()
    assert (scores(samples, "legality"), scores(samples, "skill")) == ([1], [None])
    assert len(provider.requests) == 3
