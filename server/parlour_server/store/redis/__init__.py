"""Redis: one server, Sentinel or a cluster."""

from parlour_server.store.redis.store import RedisStore

__all__ = ["RedisStore"]
