"""The example plugin and its own test, imported from their folder without being installed."""

import sys
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

FOLDER = Path(__file__).parents[2] / "examples" / "cuckoo"

with patch.object(sys, "path", [str(FOLDER), *sys.path]):
    cuckoo = import_module("parlour_cuckoo")
    its_test = import_module("test_cuckoo")
