"""How a server is configured."""

from msgspec import Struct

SETTINGS_VARIABLE = "_PARLOUR_WORKER_SETTINGS"
METRICS_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"


class Settings(Struct, frozen=True, kw_only=True):
    """The flags of `parlour serve` that the application reads."""

    redis: str | None = None
    redis_prefix: str = "parlour:"
    data: str = "parlour-data"
    decks: str | None = None
    ttl: int = 86_400
    no_rate_limits: bool = False
    api_key: str | None = None
    public_url: str | None = None
    cors_origins: tuple[str, ...] = ("*",)
    trusted_proxies: tuple[str, ...] = ()
    log_level: str = "info"
    log_format: str = "auto"
