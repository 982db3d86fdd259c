"""TLS, passwords, ACL users and unix sockets, against a real Redis."""

import asyncio
import re
import ssl
import subprocess
import tempfile
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import quote

import pytest

from parlour_server.store.protocol import (
    Commit,
    Reminder,
    StoreMisconfigured,
    StoreUnavailable,
    moment,
)
from parlour_server.store.redis import RedisStore, feed
from tests.faults.deployments import (
    ClusterNode,
    Sentinel,
    ask,
    certificate,
    form_cluster,
    tls_flags,
)
from tests.faults.watching import Watcher, say
from tests.support.processes import RedisServer, free_port
from tests.support.proxy import Proxy
from tests.support.seats import create

pytestmark = pytest.mark.anyio

PASSWORD = "p@ss/w:rd?#[é],%41+"
LONG = timedelta(hours=1)
# What the manual of release 0.1.0 allowed. Games must go on working with it.
OLD_ACL = """
    +eval +evalsha +time +hget +hset +hdel +get +set +del +incrby +pexpire +pttl
    +publish +subscribe +unsubscribe +ping +select +info +cluster|slots +command +asking
"""


def documented_acl():
    manual = (Path(__file__).parents[2] / "docs" / "server/redis.md").read_text()
    (rules,) = re.findall(r"ACL SETUSER parlour on >PASSWORD ([^`]+)", manual)
    return ["ACL", "SETUSER", "parlour", "on", f">{PASSWORD}", *rules.split()]


async def works(url, everything=True):
    """Use every command that the store has, and hear of a change."""
    store, reports = RedisStore(url), asyncio.Queue()
    try:
        await store.probe()
        store.listen("A", lambda code, version: reports.put_nowait(version))
        assert await asyncio.wait_for(reports.get(), 30) is None
        assert await store.commit(Commit("A", 0, 5, LONG, {"a": b"1"}, ["b"]))
        while await asyncio.wait_for(reports.get(), 30) != 5:
            pass  # A subscription that was slow to be confirmed is made, and reported, again.
        assert (await store.read("A", ["a"])).values == [b"1"]
        assert await store.versions(["A", "B"]) == [5, 0]
        store.unlisten("A")
        await store.delete("A")
        await store.put_blob("blob", b"2", LONG)
        assert await store.keep_blob("blob", LONG)
        assert await store.extend_blob("blob", LONG)
        assert await store.get_blob("blob") == b"2"
        assert (await store.tally("tally", LONG, 1)).hits >= 1
        assert await store.swap_blob("blob", b"2", b"3", LONG)
        assert all(await store.blob_lives(["blob"]))
        assert await store.fullness("blob", 1) == 0
        if everything:
            await store.remind(reminder := Reminder(moment(1), "A"))
            assert await store.take_reminders(1, LONG) == [reminder]
            await store.remind(None, [reminder])
            assert (await store.list_blobs("bl", "")).names == ["ob"]
    finally:
        await store.close()


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return certificate(tmp_path_factory.mktemp("tls"), "redis")


@pytest.fixture
def tls_query(files):
    return "ssl_ca_certs={0}&ssl_certfile={0}&ssl_keyfile={1}".format(*files)


def test_a_server_plays_over_tls_as_an_acl_user(keep, serve, files, tls_query):
    port, flags = tls_flags(*files)
    redis = keep(RedisServer(*flags, "--requirepass", "admin"))
    ask(redis, *documented_acl(), password="admin")
    url = f"rediss://parlour:{quote(PASSWORD, safe='')}@127.0.0.1:{port}/2?{tls_query}"
    (server,) = serve(1, "--redis", url, rate_limits=True)
    host = create(server, "muse")
    keep(Watcher(host)).reaches(say(host, "Hello"))
    assert ask(redis, "EXISTS", f"parlour:session:{host.code}", password="admin", db=2)
    assert "Cannot use" not in server.log


@pytest.mark.parametrize("kind", [RedisServer, ClusterNode])
async def test_the_documented_acl_allows_all_that_is_needed(keep, kind):
    redis = keep(kind())
    if kind is ClusterNode:
        form_cluster([redis])
    ask(redis, *documented_acl())
    await works(f"redis://parlour:{quote(PASSWORD, safe='')}@127.0.0.1:{redis.port}")
    # redis-py introduces itself with CLIENT SETINFO, and does not mind a refusal.
    assert [e for e in ask(redis, "ACL", "LOG") if "client|setinfo" not in e] == []


async def test_the_first_releases_acl_still_works(keep):
    redis = keep(RedisServer())
    ask(redis, "ACL", "SETUSER", "old", "on", ">old", "~parlour:*", "&parlour:*", *OLD_ACL.split())
    await works(f"redis://old:old@127.0.0.1:{redis.port}", everything=False)


async def test_a_redis_that_forbids_info_works(keep):
    await works(keep(RedisServer("--rename-command", "INFO", "")).url)


async def test_a_unix_socket_with_a_password_works(keep):
    # A socket's path has to be short.
    path = Path(keep(tempfile.TemporaryDirectory())) / "redis.sock"
    keep(RedisServer("--unixsocket", path, "--requirepass", PASSWORD))
    await works(f"unix://:{quote(PASSWORD, safe='')}@{path}?db=1")


async def test_a_certificate_is_checked_unless_the_url_says_otherwise(keep, tmp_path):
    public, key = certificate(tmp_path, "elsewhere", "127.0.0.2")
    port, flags = tls_flags(public, key)
    keep(RedisServer(*flags, "--tls-auth-clients", "no"))
    url = f"rediss://127.0.0.1:{port}"
    with pytest.raises(StoreUnavailable, match=r"self.signed"):
        await works(url)
    with pytest.raises(StoreUnavailable, match="mismatch"):
        await works(f"{url}?ssl_ca_certs={public}")
    await works(f"{url}?ssl_ca_certs={public}&ssl_check_hostname=false")
    await works(f"{url}?ssl_cert_reqs=none")


async def test_a_certificate_with_no_authority_key_identifier_can_still_be_verified(
    keep, tmp_path, monkeypatch
):
    def as_in_python_3_13(make=ssl.create_default_context):
        context = make()
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    monkeypatch.setattr(ssl, "create_default_context", as_in_python_3_13)
    authority, authority_key = certificate(tmp_path, "authority")
    stranger, _ = certificate(tmp_path, "stranger")
    unsigned, key = certificate(tmp_path, "redis")
    public, extensions = tmp_path / "signed.crt", tmp_path / "extensions"
    extensions.write_text("subjectAltName=IP:127.0.0.1\nauthorityKeyIdentifier=none\n")
    sign = ["-CA", authority, "-CAkey", authority_key, "-clrext", "-extfile", extensions]
    subprocess.run(["openssl", "x509", "-in", unsigned, *sign, "-out", public], check=True)
    port, flags = tls_flags(public, key)
    keep(RedisServer(*flags, "--tls-auth-clients", "no"))

    url = f"rediss://127.0.0.1:{port}?ssl_ca_certs="
    with pytest.raises(StoreMisconfigured, match=r"Authority Key Identifier.*ssl_strict=false"):
        await works(f"{url}{authority}")
    await works(f"{url}{authority}&ssl_strict=false")
    with pytest.raises(StoreMisconfigured, match="issuer"):
        await works(f"{url}{stranger}&ssl_strict=false")


@pytest.mark.parametrize("denied", ["-@scripting", "-time", "-hset", "-incrby"])
async def test_the_probe_fails_where_no_game_could_run(keep, denied):
    redis = keep(RedisServer())
    store = RedisStore(redis.url)
    await store.probe()
    ask(redis, "ACL", "SETUSER", "default", denied)
    with pytest.raises(StoreMisconfigured):
        await store.probe()
    await store.close()


async def test_denied_channels_are_logged_and_asked_for_less_and_less_often(
    keep, caplog, monkeypatch
):
    pauses = asyncio.Queue()

    def note_the_pause_and_cut_it_short(shortest, longest):
        pauses.put_nowait(longest)
        return 0.01

    monkeypatch.setattr(feed, "random", SimpleNamespace(uniform=note_the_pause_and_cut_it_short))
    redis = keep(RedisServer())
    ask(redis, "ACL", "SETUSER", "default", "resetchannels")
    store, reports = RedisStore(redis.url), asyncio.Queue()
    assert await store.commit(Commit("CODE42", 0, 1, LONG, {}))
    store.listen("CODE42", lambda code, version: reports.put_nowait(version))
    async with asyncio.timeout(30):
        assert await pauses.get() < 1
        while await pauses.get() < 30:
            pass
    assert "publishing" in caplog.text and "subscribing" in caplog.text
    assert "CODE42" not in caplog.text
    ask(redis, "ACL", "SETUSER", "default", "allchannels")
    assert await asyncio.wait_for(reports.get(), 30) is None
    await store.close()


async def test_sentinel_works_over_tls(keep, files, tls_query):
    (master_port, master_flags), (port, flags) = tls_flags(*files), tls_flags(*files)
    keep(RedisServer(*master_flags))
    keep(Sentinel(master_port, 1, flags=[*flags, "--tls-replication", "yes"]))
    await works(f"rediss+sentinel://127.0.0.1:{port}/games?{tls_query}")


async def test_a_cluster_works_over_tls(keep, files, tls_query):
    port, flags = tls_flags(*files)
    form_cluster([keep(ClusterNode(*flags, "--tls-cluster", "yes"))])
    for scheme in ("rediss+cluster", "rediss"):
        await works(f"{scheme}://127.0.0.1:{port}?{tls_query}")


async def test_an_endpoint_that_now_leads_to_a_new_master_is_followed(keep):
    """Hosted services fail over by pointing one name elsewhere. Old connections stay open."""
    old, new = keep(RedisServer()), keep(RedisServer())
    endpoint = keep(Proxy(old.port))
    store = RedisStore(f"redis://127.0.0.1:{endpoint.port}")
    await asyncio.gather(*(store.probe() for _ in range(8)))
    ask(old, "REPLICAOF", "127.0.0.1", free_port())
    endpoint.target = new.port
    await asyncio.gather(*(store.put_blob(str(n), b"", LONG) for n in range(8)))
    assert ask(new, "DBSIZE") == 8
    await store.close()
