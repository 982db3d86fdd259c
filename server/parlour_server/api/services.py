"""The long-lived parts of one server process."""

from datetime import timedelta
from pathlib import Path

from parlour_server.api.journal import Journal
from parlour_server.api.metrics import Metrics
from parlour_server.api.rates import Allowance
from parlour_server.decks.installed import load_installed
from parlour_server.decks.library import Library
from parlour_server.engine.engine import Tables
from parlour_server.engine.live import Rooms
from parlour_server.sessions.catalog import Catalog
from parlour_server.settings import Settings
from parlour_server.store.protocol import Store
from parlour_server.store.redis import RedisStore
from parlour_server.store.sqlite import SqliteStore


class Services:
    def __init__(self, settings: Settings) -> None:
        ttl = timedelta(seconds=settings.ttl)
        self.settings = settings
        self.catalog = Catalog.installed()
        built_in = [deck for game in self.catalog.games.values() for deck in game.built_in_decks()]
        installed = load_installed(Path(settings.decks)) if settings.decks else []
        self.store = open_store(settings)
        self.library = Library(self.store, built_in, installed, ttl)
        self.tables = Tables(self.store, self.catalog, self.library, ttl)
        self.metrics = Metrics()
        self.journal = Journal(self.metrics)
        self.rooms = Rooms(self.tables, self.metrics.streams.inc)
        self.allowance = Allowance()


def open_store(settings: Settings) -> Store:
    if settings.redis:
        return RedisStore(settings.redis, settings.redis_prefix)
    return SqliteStore(Path(settings.data))
