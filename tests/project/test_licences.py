"""Each package carries Parlour's licence, and the server those of all that it bundles."""

import zipfile
from email import message_from_bytes
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
PROJECTS = [ROOT, ROOT / "sdk", *(path.parent for path in ROOT.glob("examples/*/pyproject.toml"))]


@pytest.mark.parametrize("project", PROJECTS, ids=lambda p: p.name if p != ROOT else "server")
def test_a_wheel_has_its_licences(project, tmp_path):
    (built,) = WheelBuilder(str(project)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(built) as wheel:
        (name,) = (name for name in wheel.namelist() if name.endswith(".dist-info/METADATA"))
        metadata = message_from_bytes(wheel.read(name))
        own = wheel.read(name.replace("METADATA", "licenses/LICENSE"))
        bundled = {Path(name).parent for name in wheel.namelist() if "/vendor/" in name}
    assert metadata["License-Expression"].split()[0] == "MIT"
    assert own == (ROOT / "LICENSE").read_bytes()
    licensed = {Path(file).parent.name for file in metadata.get_all("License-File")}
    libraries = {folder.name for folder in bundled if folder.parent.name == "vendor"}
    assert libraries <= licensed
    assert bool(libraries) == (project == ROOT)
