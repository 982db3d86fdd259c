"""The examples and the manual's snippets run as they are written."""

import re
import runpy
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LAST_WORDS = {
    "master_word.py": "The word was Tiger. Rank: master_fox",
    "muse_async.py": "The winner is ",
    "search.py": "Searching won ",
    "tournament.py": "Literal won ",
    "own_deck.py": "The Hint is Dance, and only the Guide knows Tango",
}


@pytest.mark.parametrize("example", sorted(ROOT.glob("examples/*.py")), ids=lambda path: path.name)
def test_an_example_runs(example, url, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", [example.name, url])
    runpy.run_path(str(example), run_name="__main__")
    assert capsys.readouterr().out.splitlines()[-1].startswith(LAST_WORDS[example.name])


@pytest.mark.parametrize("page", ["sdk.md", "bots.md", "scripting.md", "agents.md"])
def test_a_pages_snippets_run_in_order(page, url):
    text = (
        (ROOT / "docs" / "python" / page).read_text("utf-8").replace("http://127.0.0.1:8000", url)
    )
    snippets = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    assert snippets
    names = {}
    for snippet in snippets:
        exec(compile(snippet, page, "exec"), names)
