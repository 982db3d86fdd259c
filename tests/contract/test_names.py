"""The command line, the SDK and the plugin API keep working for the last release's users."""

import json
from typing import TypedDict, Unpack

import click
import msgspec
import pytest

from parlour_server import rules
from parlour_server.cli import main
from tests.contract import names
from tests.contract.release import CLI_BASELINE, PLUGIN_BASELINE, SDK_BASELINE


def test_nothing_breaks_a_command_line_of_the_last_release():
    baseline = json.loads(CLI_BASELINE.read_text())
    assert "--redis reads $REDIS_URL" in baseline["parlour serve"]
    assert names.breaks(baseline, names.of_command(main)) == []


def test_nothing_breaks_a_user_of_the_last_releases_sdk():
    baseline = json.loads(SDK_BASELINE.read_text())
    assert "first_card" in baseline["parlour_sdk.Client.master_word.create"]
    assert ".token" in baseline["parlour_sdk.MuseSeat"]
    assert names.breaks(baseline, names.of_sdk()) == []


def test_nothing_breaks_a_plugin_of_the_last_release():
    baseline = json.loads(PLUGIN_BASELINE.read_text())
    assert "aliases is #3" in baseline["parlour_server.rules.WordCard()"]
    assert "resample" in baseline["parlour_server.testing.check_game"]
    assert names.breaks(baseline, names.of_plugin_api()) == []


def test_a_planted_break_of_the_plugin_api_is_found(monkeypatch):
    before = names.of_plugin_api()
    monkeypatch.setattr(rules.Game, "__abstractmethods__", {"narrate"})
    monkeypatch.setattr(rules, "equals_any", lambda sentence, words: False)
    assert {
        "parlour_server.rules.Game requires narrate",
        "parlour_server.rules.equals_any has lost: text",
    } <= set(names.breaks(before, names.of_plugin_api()))


def command(*flags, more=(), name="serve", **changes):
    details = {"envvar": ["PORT"], "default": "80", "type": click.Choice(["80", "81"])} | changes
    params = [click.Option(flags or ["--port"], **details), *more]
    return names.of_command(click.Group(commands=[click.Command(name, params=params)]))


@pytest.mark.parametrize(
    ("changed", "complaint"),
    [
        (command(name="run"), "parlour serve is gone"),
        (command("--listen"), "has lost: --port takes a value"),
        (command(envvar=["LISTEN"]), "has lost: --port reads $PORT"),
        (command(default="81"), "has lost: --port defaults to '80'"),
        (command(type=click.Choice(["80"])), "has lost: --port takes 81"),
        (command(more=[click.Option(["--key"], required=True)]), "parlour serve requires --key"),
        (command(more=[click.Argument(["file"])]), "parlour serve requires argument 1"),
    ],
)
def test_a_planted_break_of_the_command_line_is_found(changed, complaint):
    assert any(complaint in each for each in names.breaks(command(), changed))


def test_new_flags_and_variables_pass():
    changed = command("--port", "-p", envvar=["P", "PORT"], more=[click.Option(["--quiet"])])
    assert names.breaks(command(), changed) == []


def function(signature):
    return names.of_object(eval(f"lambda {signature}: None"), "f")


@pytest.mark.parametrize(
    ("signature", "found"),
    [
        ("text, side=None, *, step=1, wait=0", []),
        ("text='', side=None, step=1", []),
        (
            "text, *, step=1",
            ["f has lost: side", "f has lost: side is #2", "f has lost: side=None"],
        ),
        ("text, *, side=None, step=1", ["f has lost: side is #2"]),
        ("text, age=0, side=None, *, step=1", ["f has lost: side is #2"]),
        ("text, side=None, *, step=2", ["f has lost: step=1"]),
        ("text, side=None, *, step=1, key", ["f requires key"]),
        (
            "clue, side=None, *, step=1",
            ["f has lost: text", "f has lost: text is #1", "f requires clue"],
        ),
    ],
)
def test_changes_to_a_functions_arguments(signature, found):
    assert names.breaks(function("text, side=None, *, step=1"), function(signature)) == found


def test_what_a_class_loses_is_found():
    class Options(TypedDict):
        target: int

    class Before(KeyError):
        def __init__(self):
            self.token = self._secret = ""

        def leave(self): ...
        def create(self, **options: Unpack[Options]): ...

    class After(LookupError):
        def __init__(self): ...
        def create(self): ...

    assert set(names.breaks(names.of_object(Before, "C"), names.of_object(After, "C"))) == {
        "C has lost: is a KeyError",
        "C has lost: .token",
        "C.leave is gone",
        "C.create has lost: target",
    }


def test_a_field_that_a_model_loses_is_found():
    before, after = (
        names.of_object(msgspec.defstruct("View", fields), "View")
        for fields in (["code", "step"], ["code", "turn"])
    )
    assert names.breaks(before, after) == ["View has lost: .step"]
