"""Programs that run to their end: compilers, generators and scripts."""

import os
import shutil
import subprocess
from pathlib import Path

from tests.support.processes import missing_program

ROOT = Path(__file__).parents[2]


def node_tool(name):
    tool = ROOT / "node_modules/.bin" / name
    return tool if tool.exists() else missing_program(f"{name} is not installed (npm ci).")


def run(program, *arguments, cwd=ROOT, with_errors=False, **environment):
    """What a program prints. It must succeed."""
    path = shutil.which(program) or missing_program(f"{program} is not on PATH.")
    done = subprocess.run(
        [path, *arguments], cwd=cwd, env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + (done.stderr if with_errors else "")
