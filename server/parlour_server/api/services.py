"""The long-lived parts of one server process."""

from collections import Counter
from contextlib import nullcontext
from datetime import timedelta
from pathlib import Path

from parlour_server.api.limits.rates import Allowance, SetRates
from parlour_server.api.limits.shares import Shares
from parlour_server.api.limits.upload_queue import UploadQueue
from parlour_server.api.monitoring.metrics import Metrics
from parlour_server.api.monitoring.store_gauges import StoreGauges
from parlour_server.clock import Clock
from parlour_server.decks.library.installed import load_installed
from parlour_server.engine.bots.driver import BotDriver
from parlour_server.engine.bots.mover import BotMover
from parlour_server.engine.bots.players import is_sdk_installed
from parlour_server.engine.bots.pool import PlayerPool
from parlour_server.engine.engine import Engine
from parlour_server.engine.rendering.renderer import Renderer
from parlour_server.engine.streaming.live import LiveSessions
from parlour_server.engine.timers import Timers
from parlour_server.engine.uploads import Budget, Uploads
from parlour_server.engine.visits import Visits
from parlour_server.logs import SessionHasher
from parlour_server.sessions.catalog import Catalog
from parlour_server.settings import Settings
from parlour_server.store.protocol import Measure, Store
from parlour_server.store.redis import RedisStore
from parlour_server.store.sqlite import SqliteStore
from parlour_server.webhooks.courier import Courier
from parlour_server.webhooks.receiver import Receiver


class Services:
    def __init__(self, settings: Settings) -> None:
        catalog, ttl = Catalog.installed(), timedelta(seconds=settings.ttl)
        kinds = catalog.kinds.values()
        decks = load_installed(Path(settings.decks), kinds) if settings.decks else []
        players = self.players = PlayerPool(settings.bot_player, settings.bot_seconds)
        if settings.bot_player != Settings().bot_player:
            players.check()
        else:
            catalog.bot_player = "practice" if is_sdk_installed() else None
        self.settings = settings
        self.public_url = (settings.public_url or "").rstrip("/")
        self.metrics = Metrics()
        self.store = open_store(settings, self.metrics.measure_store)
        self.engine = Engine(
            self.store, catalog, Clock(), decks=decks, ttl=ttl, chat_bytes=settings.chat_bytes
        )
        self.engine.subscribe(self.metrics.note_commit)
        self.hasher = SessionHasher(settings.admin_key)
        fullness = settings.upload_redis_percent / 100
        budget = Budget(settings.upload_bytes, settings.address_upload_bytes, fullness)
        self.uploads = Uploads(self.engine, budget)
        self.upload_queue = UploadQueue(settings.upload_queue_bytes)
        self.store_gauges = StoreGauges(self.store, self.uploads)
        self.live = LiveSessions(self.engine, self.metrics.streams.inc)
        self.allowance, self.rates = Allowance(), SetRates(settings)
        self.shares = Shares(settings.table_share)
        # The streams and long polls of each address, and of each address at each game session.
        self.open_streams: Counter[object] = Counter()
        pace = None if settings.no_rate_limits else self.shares.run_for
        mover = BotMover(self.engine, Renderer(catalog, self.public_url), players.ask)
        mover.on_failure = lambda game: self.metrics.bot_failures.labels(game).inc()
        visits = self.visits = Visits(self.engine)
        visits.jobs.append(Timers(self.engine))
        visits.jobs.append(BotDriver(self.engine, visits, self.live, players, mover, pace))
        self.courier: Courier | None = None
        if settings.webhook_url and settings.webhook_secret:
            receiver = Receiver(settings.webhook_url, settings.webhook_secret)
            counts = self.metrics.webhooks, self.metrics.webhook_backlog
            self.courier = Courier(self.engine, visits, receiver, *counts)
            visits.jobs.append(self.courier)

    def start(self) -> None:
        """Begin to attend to managed sessions. It needs the event loop, and may be repeated."""
        if self.settings.backend_key:
            self.visits.use_reminders()

    async def close(self) -> None:
        await self.visits.close()
        self.players.close()
        if self.courier:
            await self.courier.close()
        await self.store.close()


def open_store(settings: Settings, measure: Measure = nullcontext) -> Store:
    if not settings.redis:
        return SqliteStore(Path(settings.data), measure)
    return RedisStore(
        settings.redis,
        settings.redis_prefix,
        settings.redis_connections,
        options=settings.redis_options,
        allow_eviction=settings.allow_eviction,
        measure=measure,
    )
