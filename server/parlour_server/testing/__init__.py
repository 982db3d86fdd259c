"""The conformance kit: `check_game` plays any game at random and holds it to the server's promises.

It needs the extra `parlour-server[testing]`.
"""

from parlour_server.testing.findings import ConformanceError, Report
from parlour_server.testing.kit import check_game

__all__ = ["ConformanceError", "Report", "check_game"]
