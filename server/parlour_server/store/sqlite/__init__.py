"""An embedded SQLite file."""

from parlour_server.store.sqlite.store import FILE_NAME, SqliteStore

__all__ = ["FILE_NAME", "SqliteStore"]
