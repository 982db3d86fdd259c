"""Model players against stand-in providers: replies, faults, connections and keys."""

import asyncio
import json
import multiprocessing
import re
import secrets
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from parlour_sdk import Client, ContentFiltered, ModelError
from parlour_sdk.agents import OutOfTokens, _openai, model_player, openai_chat
from parlour_sdk.bots import Env, load_player, play, play_async, random_player
from parlour_server.cli import main
from tests.kit.example import cuckoo
from tests.kit.provider import SILENCE, Provider, completion, tool_call

FURRY = {"type": "master_word.clue", "text": "Furry"}
WEIGHING = 'I could say {"type": "master_word.clue", "text": "Tiger"}, but that would lose, so'
OVERLOADED = {"message": "Upstream is overloaded", "code": 502}


@pytest.fixture
def provider():
    with Provider() as provider:
        yield provider


@pytest.fixture
def other():
    with Provider() as provider:
        yield provider


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    pauses = []
    monkeypatch.setattr(_openai, "time", SimpleNamespace(sleep=pauses.append))
    return pauses


@pytest.fixture(scope="module")
def view():
    env = Env("master_word", 3, seed=1)
    env.step({"type": "master_word.begin"})
    return env.view()


@pytest.fixture
def player(provider):
    return model_player(openai_chat(provider.url, "tiny", api_key="open/sesame"))


@pytest.fixture
def key(monkeypatch):
    monkeypatch.setenv("PARLOUR_MODEL_KEY", key := f"sk-{secrets.token_hex(8)}")
    return key


def arena(*words):
    return CliRunner().invoke(main, ["arena", "muse", *words, "-n", "2", "--max-moves", "6"])


@pytest.mark.parametrize("game", ["muse", "master_word", "cuckoo"])
def test_a_model_at_a_url_plays_a_whole_game(provider, game):
    provider.script = [(503, {}), completion(content="I pass.")]
    model = openai_chat(provider.url, "tiny", api_key="sesame", temperature=0)
    client = Client.local(games=[cuckoo.Cuckoo()])
    outcome = play(game, [model_player(model)] * 4, seed=1, client=client)
    assert outcome.record
    assert [each.error_code for each in outcome.attempts if each.error] == ["not_an_action"]
    path, key, body, _ = provider.requests[2]
    assert (path, key) == ("/v1/chat/completions", "Bearer sesame")
    assert (body["model"], body["temperature"]) == ("tiny", 0)
    assert re.search("was not taken: .*I pass", body["messages"][-1]["content"])


@pytest.mark.parametrize(
    "reply",
    [
        completion(content=f"<think>{WEIGHING}</think>{json.dumps(FURRY)}"),
        completion(content=json.dumps(FURRY), reasoning_content=WEIGHING),
        completion(
            content=[
                {"type": "text", "text": json.dumps(FURRY)[:9]},
                {"type": "text", "text": json.dumps(FURRY)[9:]},
                {"type": "reasoning", "text": WEIGHING},
                {"type": "thinking", "thinking": [{"type": "text", "text": WEIGHING}]},
            ]
        ),
        tool_call("master_word_clue", '{"text": "Furry"}'),
        tool_call("master_word.clue", {"text": "Furry"}),
        tool_call("move", json.dumps(FURRY)),
    ],
)
def test_the_move_is_read_from_each_form_of_reply(provider, player, view, reply):
    provider.script = [reply]
    assert player(view) == FURRY


def test_a_models_refusal_is_quoted_in_its_error(provider, player, view):
    provider.script = [completion(content=None, refusal="I do not play games.")]
    with pytest.raises(TypeError, match="It ends: I do not play games"):
        player(view)


@pytest.mark.parametrize("start", ["<think>", ""])
def test_no_move_is_taken_from_reasoning_that_ended(provider, player, view, start):
    provider.script = [completion(content=f"{start}{WEIGHING}</think> I give up.")]
    with pytest.raises(TypeError, match="no JSON object"):
        player(view)


@pytest.mark.parametrize(
    "reply",
    [
        completion("length", content=f"<think>{WEIGHING}"),
        completion("length", content=WEIGHING),
        completion("length", content=None),
        completion(content=f"<think>{WEIGHING}"),
    ],
)
def test_a_reply_that_was_cut_off_is_no_move_and_never_a_forfeit(provider, player, reply):
    players = [lambda view: {"type": "master_word.begin"}, player, player]
    provider.script = [reply]
    _, cut, again = play("master_word", players, max_moves=2).attempts
    assert (cut.action, cut.error_code, again.error) == (None, "out_of_tokens", None)
    assert "ran out of tokens" in provider.requests[1].body["messages"][-1]["content"]
    provider.script = [reply, reply, reply, completion(content="Hmm")]
    with pytest.raises(OutOfTokens, match="ran out of tokens"):
        play("master_word", players)


@pytest.mark.parametrize(
    "reply",
    [
        (200, {"error": OVERLOADED}),
        (200, {"choices": [{"error": OVERLOADED, "message": {"content": WEIGHING}}]}),
        *((status, {"error": OVERLOADED}) for status in (408, 429, 500, 529)),
    ],
)
def test_a_passing_fault_is_tried_again_for_about_a_minute(provider, player, view, pauses, reply):
    provider.script = [reply, completion(content=json.dumps(FURRY))]
    assert player(view) == FURRY
    provider.script, pauses[:] = [reply] * 20, []
    with pytest.raises(ModelError, match="Upstream is overloaded"):
        player(view)
    assert 55 < sum(pauses) < 75 and pauses == sorted(pauses)


def test_retry_after_is_obeyed_unless_it_is_long(provider, player, view, pauses):
    provider.script = [(429, {}, ("Retry-After", "20")), (429, {}, ("Retry-After", "3600"))]
    with pytest.raises(ModelError, match=r"429.*3,600 s"):
        player(view)
    assert pauses == [20]


def test_a_provider_that_never_answers_is_given_up(provider, view):
    provider.answer = lambda body: SILENCE
    with pytest.raises(ModelError, match=r"No reply .*Timeout"):
        model_player(openai_chat(provider.url, "tiny", timeout=0.05))(view)


@pytest.mark.usefixtures("no_finalisers")
@pytest.mark.parametrize("how", [play, lambda *a, **k: asyncio.run(play_async(*a, **k))])
def test_time_that_runs_out_at_the_provider_is_no_forfeit(provider, player, view, how):
    def slow_itself(view):
        model_player(lambda messages: json.dumps(FURRY))(view)
        provider.closing.wait()

    assert how("muse", [slow_itself] * 2, timeout=1.5, allowance=0).ending == "forfeit"
    provider.answer = lambda body: SILENCE
    with pytest.raises(ModelError, match="within the player's time"):
        how("muse", [lambda view: player(view)] * 2, timeout=1.5, allowance=0)


def test_a_failure_of_your_own_function_is_no_forfeit():
    def broken(messages):
        raise ConnectionError("No route")

    async def broken_later(messages):
        broken(messages)

    for model in (broken, broken_later):
        with pytest.raises(ModelError, match="ConnectionError: No route"):
            asyncio.run(play_async("muse", [model_player(model)] * 2))


@pytest.mark.parametrize(
    ("reply", "kind", "words"),
    [
        ((401, {"error": "open/sesame is no key"}), ModelError, "401.* is no key"),
        ((401, rb'{"error": "open\/sesame is no key"}'), ModelError, "401.* is no key"),
        ((400, {"error": {"message": "No such model"}}), ModelError, "No such model"),
        ((200, {}), ModelError, "not a chat"),
        ((200, b"<html>"), ModelError, "not a chat"),
        ((400, {"error": {"code": "content_filter"}}), ContentFiltered, "400"),
        ((400, {"error": {"code": "content_policy_violation"}}), ContentFiltered, "400"),
        ((403, {"error": {"message": "Your input was flagged"}}), ContentFiltered, "403"),
        (completion("content_filter", content=None), ContentFiltered, "content_filter"),
    ],
)
def test_a_lasting_fault_is_explained_at_once_without_the_key(provider, player, reply, kind, words):
    provider.script = [reply]
    with pytest.raises(ModelError, match=words) as caught:
        play("muse", [player] * 2)
    assert caught.type is kind
    assert "sesame" not in str(caught.value) and len(provider.requests) == 1


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_an_arena_stops_at_an_outage_and_resumes_with_no_forfeit(provider, key, tmp_path, jobs):
    out = tmp_path / "games.jsonl"
    name = f"tiny@{provider.url},temperature=0.5,reasoning_effort=low,prompt_cache_key=a"
    words = [name, "random", "--out", str(out)]
    provider.script = [(402, {"error": f"No credit for {key}"})] * int(jobs)
    stopped = arena(*words, "--jobs", jobs)
    assert stopped.exit_code == 1 and "answered 402" in stopped.output and not out.read_text()
    provider.script = []
    resumed = arena(*words, "--jobs", "1")
    assert resumed.exit_code == 0
    assert [json.loads(line)["errors"] for line in out.read_text().splitlines()] == [0, 0]
    body = provider.requests[-1].body
    assert (body["temperature"], body["reasoning_effort"]) == (0.5, "low")
    assert {request.key for request in provider.requests} == {f"Bearer {key}"}
    assert key not in stopped.output + resumed.output + out.read_text()


def test_seats_and_games_share_a_connection_but_a_forked_process_does_not(provider, view):
    name = f"tiny@{provider.url}"
    for seed in range(2):
        play("muse", [load_player(name, seed), load_player(name), random_player(1)], max_moves=6)
    assert len(provider.requests) > 4 and len({each.port for each in provider.requests}) == 1
    child = multiprocessing.get_context("fork").Process(target=load_player(name), args=[view])
    child.start()
    child.join()
    assert len({each.port for each in provider.requests}) == 2


@pytest.mark.parametrize(
    "settings", [("", ""), (",key_env=PARLOUR_MODEL_KEY", ""), ("", ",key_env=")]
)
def test_a_key_that_could_be_either_providers_goes_to_neither(provider, other, key, settings):
    refused = arena(f"a@{provider.url}{settings[0]}", f"b@{other.url}{settings[1]}")
    assert refused.exit_code and "key_env=VARIABLE" in refused.output and key not in refused.output
    assert provider.requests == other.requests == []


def test_the_default_key_serves_many_models_of_one_provider_and_no_other(provider, key, view):
    for name in (f"a@{provider.url}", f"b@{provider.url}/"):
        load_player(name)(view)
    assert [request.key for request in provider.requests] == [f"Bearer {key}"] * 2
    with pytest.raises(ValueError, match="key_env"):
        load_player(f"a@{provider.url}/another-provider")


@pytest.mark.parametrize(("variable", "sent"), [("KEY_B", "Bearer b-key"), ("", None)])
def test_each_provider_gets_its_own_key(provider, other, key, monkeypatch, variable, sent):
    monkeypatch.setenv("KEY_A", "a-key")
    monkeypatch.setenv("KEY_B", "b-key")
    names = f"a@{provider.url},key_env=KEY_A", f"b@{other.url},key_env={variable}"
    assert arena(*names, "--jobs", "1").exit_code == 0
    assert {request.key for request in provider.requests} == {"Bearer a-key"}
    assert {request.key for request in other.requests} == {sent}
    assert other.requests[0].body.keys() == {"model", "messages"}


def test_a_key_does_not_follow_a_redirect(provider, other, player, view):
    provider.script = [(307, {}, ("Location", f"{other.url}/chat/completions"))]
    with pytest.raises(ModelError, match="307"):
        player(view)
    assert other.requests == []


@pytest.mark.parametrize(
    "name",
    [
        *(f"m@URL,{word}=sk-1234" for word in ("api_key", "key", "apiKey", "token", "key_env")),
        "m@URL,sk-1234",
        "m@URL?key=sk-1234",
        "m@127.0.0.1/v1,api_key=sk-1234",
    ],
)
def test_a_key_in_a_name_is_refused_and_not_repeated(provider, name):
    with pytest.raises(ValueError) as caught:
        load_player(name.replace("URL", provider.url))
    assert "sk-1234" not in str(caught.value)
