"""Dependencies' versions. `pin` renews constraints.txt; `lowest [ARGS]` tests the oldest ones."""

import re
import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PIP = ("-m", "pip", "--disable-pip-version-check", "--quiet")
HEADING = "# The exact versions that the image is built from. Renew them with `make pins`.\n"


def requirements() -> list[str]:
    files = (ROOT / folder / "pyproject.toml" for folder in ("sdk", "."))
    sdk, server = (tomllib.loads(file.read_text("utf-8"))["project"] for file in files)
    return [*sdk["dependencies"], *sdk["optional-dependencies"]["bots"], *server["dependencies"]]


def lowest() -> list[str]:
    """Where both packages need a library, the server's bound counts."""
    bounds = dict(re.match(r"([\w-]+)>=([\w.]+)", each).groups() for each in requirements())
    return [f"{name}=={version}" for name, version in bounds.items()]


def new_environment(folder: Path) -> Path:
    venv.create(folder, with_pip=True, clear=True)
    return folder / "bin" / "python"


def pin() -> None:
    with tempfile.TemporaryDirectory() as folder:
        python = new_environment(Path(folder))
        subprocess.run([python, *PIP, "install", *requirements()], check=True)
        frozen = subprocess.check_output([python, "-m", "pip", "freeze"], text=True)
    (ROOT / "constraints.txt").write_text(HEADING + frozen, "utf-8")


def run_tests_on_lowest(arguments: list[str]) -> int:
    python = new_environment(ROOT / ".tools" / "lowest")
    install = [python, *PIP, "install", "-e", "./sdk[inspect]", "-e", ".[dev]", *lowest()]
    subprocess.run(install, cwd=ROOT, check=True)
    pytest = [python, "-m", "pytest", "-n", "3", "--dist", "loadfile", *arguments]
    return subprocess.run(pytest, cwd=ROOT).returncode


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["pin"]:
            pin()
        case ["lowest", *arguments]:
            sys.exit(run_tests_on_lowest(arguments))
        case _:
            sys.exit(__doc__)
