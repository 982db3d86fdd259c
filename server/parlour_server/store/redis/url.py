"""Reading a Redis URL. No message repeats any of it, since any part may be a mistyped password."""

import re
import ssl
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

_SCHEMES = "redis, rediss, unix, redis+sentinel, rediss+sentinel, redis+cluster or rediss+cluster"
_ENCODE = "percent-encode any / ? # [ ] or non-ASCII letter in the password"
_OPTIONS = ("db", "username", "password", "client_name")
_SENTINEL_OPTIONS = ("sentinel_username", "sentinel_password")
_TLS_FILES = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile")
_TLS_CHOICES: dict[str, dict[str, object]] = {
    "ssl_cert_reqs": {"required": "required", "optional": "optional", "none": "none"},
    "ssl_check_hostname": {"true": True, "false": False},
    # Python is strict from 3.13 on. The chain and the host's name are verified either way.
    "ssl_strict": {"true": "ssl_include_verify_flags", "false": "ssl_exclude_verify_flags"},
}
_TOO_STRICT = re.compile(r"verify failed: .*(Key Identifier|key usage ext|not marked critical)")


class RedisUrl:
    """Raises ValueError. `options` and `tls` are keyword arguments of redis-py's connections."""

    def __init__(self, url: str, more_options: str = "") -> None:
        parts = _split(url)
        scheme, _, self.topology = parts.scheme.partition("+")
        topologies = ("",) if scheme == "unix" else ("", "sentinel", "cluster")
        if scheme not in ("redis", "rediss", "unix") or self.topology not in topologies:
            raise ValueError(f"The URL's scheme must be {_SCHEMES}.")
        hosts = parts.netloc.rpartition("@")[2]
        query = dict(parse_qsl(f"{parts.query}&{more_options.lstrip('?')}", keep_blank_values=True))
        if "@" in "".join([parts.fragment, *query, "" if scheme == "unix" else parts.path]):
            raise ValueError(f"The URL has an @ after its host; {_ENCODE}.")

        self.nodes = [self._node(host) for host in hosts.split(",")]
        if len(self.nodes) > 1 and not self.topology:
            raise ValueError("Several hosts need the scheme redis+sentinel or redis+cluster.")
        self.socket_path, self.master, database = "", "", parts.path.strip("/")
        if scheme == "unix":
            self.socket_path, database = unquote(parts.path), ""
            if hosts or not self.socket_path:
                raise ValueError("A socket's URL holds its whole path: unix:///run/redis.sock.")
        elif self.topology == "sentinel":
            self.master, _, database = unquote(database).partition("/")
            if not self.master:
                raise ValueError("A Sentinel URL names the master: redis+sentinel://HOSTS/NAME.")

        self._check_option_names(query, tls=scheme == "rediss")
        self.tls = _tls_options(query) if scheme == "rediss" else {}
        self.sentinel_login = {
            name.removeprefix("sentinel_"): query.get(name) for name in _SENTINEL_OPTIONS
        }
        self.options: dict[str, Any] = {
            "db": self._database(query.get("db", database)),
            "username": unquote(parts.username or "") or query.get("username"),
            "password": unquote(parts.password or "") or query.get("password"),
            "client_name": query.get("client_name"),
        }
        self.description = f"{parts.scheme}://{hosts}{parts.path}"

    def describe(self, error: Exception) -> str:
        """An error from this Redis, in words that are safe to log."""
        text = self.without_secrets(str(error)) or "no answer"
        if "certificate verify failed" in text:
            option = "ssl_strict=false" if _TOO_STRICT.search(text) else "--redis-options"
            text += f" See {option} in docs/server/redis.md."
        return f"{type(error).__name__}: {text}"

    def without_secrets(self, text: str) -> str:
        """Redis's errors can quote passwords, and keys, which hold join codes and decks' ids."""
        text = text.partition(", with args beginning with")[0]
        for password in filter(None, (self.options["password"], self.sentinel_login["password"])):
            text = text.replace(password, "***")
        return re.sub(r"(session|deck|cards|games):\w+", r"\1:…", text)

    def _node(self, host: str) -> tuple[str, int]:
        parts = _split(f"//{host}")
        try:
            port = parts.port or (26379 if self.topology == "sentinel" else 6379)
        except ValueError:
            raise ValueError(f"The port must be a number up to 65535; {_ENCODE}.") from None
        return unquote(parts.hostname or "localhost"), port

    def _database(self, text: str) -> int:
        if text and not (text.isascii() and text.isdigit()):
            raise ValueError("The database must be a number, as in redis://HOST/0.")
        if int(text or 0) and self.topology == "cluster":
            raise ValueError("A cluster has only database 0; keep data apart with --redis-prefix.")
        return int(text or 0)

    def _check_option_names(self, query: dict[str, str], *, tls: bool) -> None:
        if not tls and any(name.startswith("ssl_") for name in query):
            raise ValueError("The ssl_ options need TLS: begin the URL with rediss.")
        known = [*_OPTIONS, *(_SENTINEL_OPTIONS if self.master else ())]
        known += [*_TLS_FILES, *_TLS_CHOICES] if tls else []
        if not query.keys() <= set(known):
            raise ValueError(f"This kind of URL takes only the options {', '.join(known)}.")


def _split(url: str) -> SplitResult:
    try:
        return urlsplit(url)
    except ValueError:
        raise ValueError(f"The URL's host cannot be read; {_ENCODE}.") from None


def _tls_options(query: dict[str, str]) -> dict[str, Any]:
    options: dict[str, Any] = {"ssl": True}
    for name, value in query.items():
        if name in _TLS_FILES:
            try:
                Path(value).open("rb").close()
            except OSError as error:
                raise ValueError(f"The file of {name} cannot be read: {error.strerror}.") from None
            options[name] = value
        elif choices := _TLS_CHOICES.get(name):
            if (choice := value.lower().removeprefix("cert_")) not in choices:
                raise ValueError(f"{name} must be one of {', '.join(choices)}.")
            options[name] = choices[choice]
    if flags := options.pop("ssl_strict", None):
        options[flags] = [ssl.VERIFY_X509_STRICT]
    return options
