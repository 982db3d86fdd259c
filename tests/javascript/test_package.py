"""The SDK works outside the checkout, as the docs say, and goes with the server's packages."""

import re
import shutil
from pathlib import Path

import pytest
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder

from parlour_server.api.openapi.document import render
from parlour_server.sessions.catalog import Catalog
from tests.kit.example import cuckoo
from tests.support.programs import ROOT, node_tool, run

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """Somebody's project, which has installed the tarball and nothing else."""
    folder = tmp_path_factory.mktemp("project")
    (folder / "package.json").write_text('{"type": "module"}')
    tarball = run("npm", "pack", "--silent", ROOT / "sdk/js", cwd=folder).strip()
    run("npm", "install", "--offline", "--no-audit", f"./{tarball}", cwd=folder)
    assert [each.name for each in folder.glob("node_modules/[!.]*")] == ["parlour-client"]
    return folder


def script(project, source):
    (project / "script.js").write_text(source, "utf-8")
    return run("node", "script.js", cwd=project).splitlines()


@pytest.mark.parametrize(
    ("page", "line"),
    [("docs/frontends/javascript.md", "master_fox"), ("sdk/js/README.md", "lobby")],
)
def test_a_pages_first_example_plays_and_exits(project, any_server, page, line):
    source = re.search(r"```js\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1]
    assert line in script(project, source.replace("http://127.0.0.1:8000", any_server.url))


def test_it_has_the_licence(project):
    packed = project / "node_modules/parlour-client/LICENSE"
    assert packed.read_bytes() == (ROOT / "LICENSE").read_bytes()


def test_its_types_are_current(tmp_path):
    node_tool("openapi-typescript")
    run("node", "sdk/js/make-types.js", tmp_path / "api.d.ts")
    same = (tmp_path / "api.d.ts").read_bytes() == (ROOT / "sdk/js/types/api.d.ts").read_bytes()
    assert same, "Run `make openapi`."


def compile_strictly(project, name):
    shutil.copy(Path(__file__).with_name(name), project)
    flags = ["--strict", "--noEmit", "--module", "nodenext", "--lib", "es2022"]
    types = ["--types", "node", "--typeRoots", ROOT / "node_modules/@types"]
    run(node_tool("tsc"), *flags, *types, name, cwd=project)


def test_its_types_need_no_dom_and_catch_mistakes(project):
    compile_strictly(project, "user.ts")


def test_it_takes_a_plugins_generated_types(project):
    games = [*Catalog.installed().games.values(), cuckoo.Cuckoo()]
    (project / "openapi.json").write_bytes(render(Catalog(games)))
    flags = ["--default-non-nullable=false", "-o", "api.d.ts"]
    run(node_tool("openapi-typescript"), "openapi.json", *flags, cwd=project)
    compile_strictly(project, "plugin.ts")


def test_the_hook_renders_on_a_server(project, any_server):
    for name in ("react", "react-dom"):
        (project / "node_modules" / name).symlink_to(ROOT / "node_modules" / name)
    source = f"""
        import {{ Client }} from "parlour-client";
        import {{ useSeat }} from "parlour-client/react";
        import {{ createElement }} from "react";
        import {{ renderToString }} from "react-dom/server";

        const Name = ({{ seat }}) => useSeat(seat)?.view.you.name ?? "Nobody";
        const al = await new Client("{any_server.url}").create({{ game: "muse", name: "Al" }});
        for (const seat of [null, al]) console.log(renderToString(createElement(Name, {{ seat }})));
    """
    assert script(project, source) == ["Nobody", "Al"]


@pytest.mark.parametrize(
    ("builder", "folder"), [(WheelBuilder, "parlour_server/web/sdk"), (SdistBuilder, "sdk/js/src")]
)
def test_the_servers_packages_have_it_for_the_web_client(builder, folder):
    packed = {Path(file.distribution_path) for file in builder(str(ROOT)).recurse_included_files()}
    wanted = {Path(folder, file.name) for file in (ROOT / "sdk/js/src").iterdir()}
    assert wanted and wanted <= packed
