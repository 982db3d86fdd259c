"""The conformance kit: `check_game` plays a game at random, and looks for leaks and faults.

It needs the extra `parlour-server[testing]`.
"""

from parlour_server.testing.findings import ConformanceError, Report
from parlour_server.testing.kit import check_game

__all__ = ["ConformanceError", "Report", "check_game"]
