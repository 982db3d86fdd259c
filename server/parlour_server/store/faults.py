"""Telling the operator what is wrong with a store, without a line for every request."""

import logging
import time

_REPEAT_SECONDS = 30
_MOST_REMEMBERED = 20

logger = logging.getLogger(__name__)


class FaultLog:
    def __init__(self, store_description: str) -> None:
        self._store = store_description
        self._told: set[str] = set()
        self._since = time.monotonic()

    def tell(self, fault: str) -> None:
        if time.monotonic() - self._since > _REPEAT_SECONDS:
            self._told, self._since = set(), time.monotonic()
        if fault not in self._told and len(self._told) < _MOST_REMEMBERED:
            self._told.add(fault)
            logger.warning("Cannot use %s (%s)", self._store, fault)
