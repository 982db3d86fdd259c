"""The advice that `parlour serve` gives Linux about its memory."""

import re
import sys
from pathlib import Path

import pytest

from tests.support.processes import Server
from tests.support.seats import create

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux is advised.")


def test_the_heap_is_advised_and_stacks_and_files_are_not():
    with Server() as server:
        create(server, "muse")
        smaps = Path(f"/proc/{server.process.pid}/smaps").read_text()
    mappings = re.findall(r"^\w+-\w+ \S+ \S+ \S+ \d+ *(.*)\n(?s:.*?)^VmFlags:(.*)", smaps, re.M)
    advised = {name for name, flags in mappings if "hg" in flags.split()}
    has_huge_pages = Path("/sys/kernel/mm/transparent_hugepage").exists()
    assert advised == ({"", "[heap]"} if has_huge_pages else set())


def test_a_server_that_cannot_see_its_memory_map_still_serves():
    hidden = "from parlour_server.serve import huge_pages\n"
    hidden += "huge_pages.Path = lambda _, Path=huge_pages.Path: Path('/proc/self/none')"
    with Server().patched(hidden) as server:
        assert create(server, "muse").get().is_success
        assert "Traceback" not in server.log
