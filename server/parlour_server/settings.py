"""How a server is configured."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

METRICS_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
SHORTEST_SAFE_KEY = 16
LOOPBACK = ("127.0.0.1/32", "::1/128")


class Settings(Struct, frozen=True, kw_only=True):
    """The flags of `parlour serve`, by the same names. See docs/server/."""

    redis: str | None = None
    redis_prefix: str = "parlour:"
    redis_connections: int = 32
    redis_options: str = ""
    allow_eviction: bool = False
    data: str | Path = "parlour-data"
    decks: str | Path | None = None
    ttl: int = 86_400
    chat_bytes: int = 256 * 1024
    bot_player: str = "practice"
    bot_seconds: int = 30
    no_rate_limits: bool = False
    api_key: str | None = None
    admin_key: str | None = None
    backend_key: str | None = None
    webhook_url: str | None = None
    webhook_secret: str | None = None
    public_url: str | None = None
    cors_origins: Sequence[str] = ("*",)
    trusted_proxies: Sequence[str] = LOOPBACK
    proxy_hops: int = 0
    log_level: str = "info"
    log_format: str = "auto"

    # What one game session and one address may use. The API key and `no_rate_limits` lift these.
    table_share: int = 15
    table_streams: int = 400
    address_streams: int = 1000
    table_joins: int = 200
    address_joins: int = 1000
    address_table_joins: int = 75
    table_chat: int = 200
    address_chat: int = 1000
    address_upload_bytes: int = 50_000_000

    no_uploads: bool = False
    upload_bytes: int = 250_000_000
    upload_redis_percent: int = 50
    upload_queue_bytes: int = 400_000_000

    # Only `parlour serve` uses these. An application that embeds Parlour has its own HTTP server.
    require_volume: bool = False
    metrics_port: int | None = None
    keep_alive: int = 75
    max_header_bytes: int = 65_536
    max_wait_ms: int = 500

    def __post_init__(self) -> None:
        if self.proxy_hops and tuple(self.trusted_proxies) != LOOPBACK:
            raise ValueError("Give --proxy-hops or --trusted-proxies, but not both.")
        if self.backend_key and self.backend_key == self.api_key:
            raise ValueError("The back-end key must not be the API key, which people are given.")
        if self.webhook_url and not (self.webhook_secret and self.backend_key):
            raise ValueError("--webhook-url needs --webhook-secret and --backend-key.")
