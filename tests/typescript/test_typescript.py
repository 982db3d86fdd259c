"""The types generated from the OpenAPI document hold for the example and the web client."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.processes import missing_program

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
WEB = ROOT / "server/parlour_server/web"
FIND_CASTS = """
const ts = require("typescript");
const name = process.argv[1];
const file = ts.createSourceFile(name, ts.sys.readFile(name), ts.ScriptTarget.Latest);
const { AsExpression, TypeAssertionExpression, NonNullExpression, AnyKeyword } = ts.SyntaxKind;
const casts = [AsExpression, TypeAssertionExpression, NonNullExpression, AnyKeyword];
(function visit(node) {
  if (casts.includes(node.kind)) console.log(node.getText(file));
  ts.forEachChild(node, visit);
})(file);
"""


def run(program, *arguments):
    path = shutil.which(program)
    if not path or not (ROOT / "node_modules").is_dir():
        missing_program("Node.js and its packages are needed (npm ci).")
    done = subprocess.run([path, *arguments], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_everything_compiles_strictly_and_the_example_wins_a_game(any_server):
    run("npm", "run", "check")
    assert run("node", "build/typescript/play.js", any_server.url).splitlines() == [
        "The Guide sees: Animal, Tiger",
        "A Seeker sees: Animal, null",
        "Won in round 2: master_fox",
    ]


def test_the_example_has_no_casts():
    assert run("node", "-e", FIND_CASTS, "examples/typescript/play.ts") == ""


def test_vendored_files_equal_the_pinned_packages():
    run("node", "tests/typescript/vendor.js")


@pytest.mark.parametrize(
    "folder", [WEB / "js", ROOT / "sdk/js/src", ROOT / "examples/typescript"], ids=lambda p: p.name
)
def test_no_check_is_switched_off(folder):
    files = [file for file in folder.rglob("*") if file.suffix in (".js", ".ts")]
    assert files
    assert [f.name for f in files if re.search(r"@ts-|\{any\}", f.read_text("utf-8"))] == []
