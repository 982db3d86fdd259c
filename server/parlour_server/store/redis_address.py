"""Turning a Redis URL into clients: one server, Sentinel or Cluster, with or without TLS."""

import random
from typing import Any
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit, urlunsplit

from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster, Sentinel, SSLConnection
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.backoff import ConstantBackoff, NoBackoff
from redis.exceptions import ConnectionError as RedisConnectionError
from redis.exceptions import ResponseError

MAX_CONNECTIONS = 32
_SCHEMES = "redis, rediss, unix, redis+sentinel, rediss+sentinel, redis+cluster or rediss+cluster"

Client = Redis | RedisCluster


class RedisAddress:
    """A parsed URL. Raises ValueError, without repeating the URL, which may hold a password."""

    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        scheme, _, self._topology = parts.scheme.partition("+")
        topologies = ("",) if scheme == "unix" else ("", "sentinel", "cluster")
        if scheme not in ("redis", "rediss", "unix") or self._topology not in topologies:
            raise ValueError(f"The URL's scheme must be {_SCHEMES}.")
        credentials, at, hosts = parts.netloc.rpartition("@")
        query, path = dict(parse_qsl(parts.query)), parts.path
        self._sentinel_login = {
            name: query.pop(f"sentinel_{name}", None) for name in ("username", "password")
        }
        self._master = ""
        if self._topology == "sentinel":
            self._master, _, path = path.lstrip("/").partition("/")
            if not self._master:
                raise ValueError("A Sentinel URL names the master: redis+sentinel://HOSTS/NAME.")
        self._nodes = [self._node(host) for host in hosts.split(",")]
        if len(self._nodes) > 1 and not self._topology:
            raise ValueError("Several hosts need the scheme redis+sentinel or redis+cluster.")
        first = f"{scheme}://{credentials}{at}{hosts.split(',')[0]}/{path.lstrip('/')}"
        self._options: dict[str, Any] = {
            # RESP2, because with RESP3 a stale pooled connection fails a request.
            "protocol": 2,
            "socket_connect_timeout": 1,
            # One retry covers a connection that went stale. Every write is safe to repeat.
            "retry": Retry(NoBackoff(), 1, (RedisConnectionError,)),
            **parse_url(f"{first}?{urlencode(query)}"),
        }
        self.description = urlunsplit((parts.scheme, hosts, parts.path, "", ""))
        self._sentinel: Sentinel | None = None

    async def connect(self) -> Client:
        if self._topology == "sentinel":
            return self._through_sentinel()
        if not self._topology:
            client = self._single()
            try:
                if not (await client.info("cluster")).get("cluster_enabled"):
                    return client
            except ResponseError:
                return client  # Some hosted services forbid INFO.
            await client.aclose()
        options = self._node_options()
        options.pop("db", None)
        options["retry"] = Retry(ConstantBackoff(0.05), 3)
        nodes = [ClusterNode(host, port) for host, port in self._nodes]
        return RedisCluster(startup_nodes=nodes, socket_timeout=2, **options)

    def subscriber(self, client: Client) -> Redis:
        """A client for pub/sub. A cluster passes each publication to all nodes, so any will do."""
        if self._topology == "sentinel":
            return self._through_sentinel()
        if isinstance(client, RedisCluster):
            host, port = random.choice(
                [(n.host, n.port) for n in client.get_nodes()] or self._nodes
            )
            return self._single(host=host, port=port)
        return self._single()

    async def close(self) -> None:
        for client in self._sentinel.sentinels if self._sentinel else ():
            await client.aclose()

    def _single(self, **overrides: Any) -> Redis:
        pool: dict[str, Any] = {"max_connections": MAX_CONNECTIONS, "timeout": None}
        return Redis.from_pool(BlockingConnectionPool(**(pool | self._options | overrides)))

    def _through_sentinel(self) -> Redis:
        options = self._node_options()
        if self._sentinel is None:
            tls = {name: value for name, value in options.items() if name.startswith("ssl")}
            asking = {"protocol": 2, "socket_timeout": 0.5, "socket_connect_timeout": 0.5}
            self._sentinel = Sentinel(
                self._nodes,
                sentinel_kwargs=asking | tls | self._sentinel_login | {"retry": options["retry"]},
            )
        master: Redis = self._sentinel.master_for(self._master, **options)
        return master

    def _node_options(self) -> dict[str, Any]:
        options = {k: v for k, v in self._options.items() if k not in ("host", "port")}
        if options.pop("connection_class", None) is SSLConnection:
            options["ssl"] = True
        return options

    def _node(self, host: str) -> tuple[str, int]:
        parts = urlsplit(f"//{host}")
        try:
            port = parts.port or (26379 if self._topology == "sentinel" else 6379)
        except ValueError:
            raise ValueError("The port is no number; percent-encode any password.") from None
        return unquote(parts.hostname or "localhost"), port
