"""Redis URLs are checked before any connection is made, and never repeated."""

import pytest

from parlour_server.store.redis.url import RedisUrl


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("redis://al:hunter2@127.0.0.1:7000/3", "redis://127.0.0.1:7000/3"),
        ("redis://:hun@ter2@127.0.0.1", "redis://127.0.0.1"),
        ("redis://:hun,ter2@127.0.0.1/", "redis://127.0.0.1/"),
        ("REDIS://[::1]:7000?password=hun@ter2", "redis://[::1]:7000"),
        ("rediss://:hunter2@127.0.0.1?ssl_cert_reqs=none", "rediss://127.0.0.1"),
        ("unix://:hunter2@/run/redis.sock?db=2", "unix:///run/redis.sock"),
        (
            "redis+sentinel://:hunter2@127.0.0.1,127.0.0.1:7/games/1?sentinel_password=hunter2",
            "redis+sentinel://127.0.0.1,127.0.0.1:7/games/1",
        ),
        ("redis+cluster://:hunter2@127.0.0.1:7/0", "redis+cluster://127.0.0.1:7/0"),
    ],
)
def test_a_url_is_shown_without_its_password(url, shown):
    assert RedisUrl(url).description == shown


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("127.0.0.1:6379", "scheme"),
        ("http://:hunter2@127.0.0.1", "scheme"),
        ("redis://:hunter2@127.0.0.1:port", "port"),
        ("redis://:hunter2@127.0.0.1:7,127.0.0.1:8", "Several hosts"),
        ("redis://:hunter2@127.0.0.1/games", "database"),
        ("redis://:hunter2@127.0.0.1?db=-1", "database"),
        ("redis+cluster://:hunter2@127.0.0.1/2", "database 0"),
        ("redis+sentinel://:hunter2@127.0.0.1", "names the master"),
        ("redis://127.0.0.1?pasword=hunter2", "options"),
        ("redis://127.0.0.1?decode_responses=yes", "options"),
        ("redis://127.0.0.1?sentinel_password=hunter2", "options"),
        ("redis://:hunter2@127.0.0.1?ssl_cert_reqs=none", "rediss"),
        ("rediss://:hunter2@127.0.0.1?ssl_cert_reqs=maybe", "ssl_cert_reqs"),
        ("rediss://:hunter2@127.0.0.1?ssl_ca_certs=/no/such/file", "ssl_ca_certs"),
        ("unix://", "path"),
        *(
            (f"redis://:{start}{sign}hunter2@127.0.0.1", "percent-encode")
            for start in ("1234", "hunter2")
            for sign in "/?#"
        ),
        ("redis://:[hunter2]@127.0.0.1", "percent-encode"),
        ("redis://:hunter2℀@127.0.0.1", "percent-encode"),
        ("redis+sentinel://:1234/hunter2@127.0.0.1/games", "percent-encode"),
    ],
)
def test_a_bad_url_is_refused_with_the_cause_and_without_its_password(url, cause):
    with pytest.raises(ValueError, match=cause) as refusal:
        RedisUrl(url)
    assert "hunter2" not in str(refusal.value)
