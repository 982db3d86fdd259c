"""`?patch=true` on real servers."""

import json

import jsonpatch

from tests.support.playing import follow_first_offer
from tests.support.seats import refused, table


def test_patches_follow_a_game_across_replicas_in_a_fraction_of_the_bytes(replicas):
    seats = table(replicas[0], "muse", 6, seed=1, target=2)
    by_id, phone = {seat.id: seat for seat in seats}, seats[1].via(replicas[1])
    patch_bytes = view_bytes = 0
    with phone.stream("?patch=true") as events:
        name, shown, _ = next(events)
        assert name == "view"
        while shown["status"] == "playing":
            moved = follow_first_offer(by_id[shown["waiting_for"][0]])
            while shown["version"] < moved["version"]:
                name, data, _ = next(events)
                if name == "patch":
                    shown = jsonpatch.apply_patch(shown, data)
                    patch_bytes += len(json.dumps(data))
            assert shown | {"now": None} == phone.view() | {"now": None}
            view_bytes += len(json.dumps(shown))
    assert patch_bytes < view_bytes / 3


def test_the_flag_is_true_or_false(any_server):
    (host,) = table(any_server, "muse", 1, start=False)
    assert refused(host.get("/events", patch="maybe"), 400)["field"] == "patch"
    with host.stream("?patch=False") as events:
        host.act("session.lock", locked=True)
        assert any(name == "view" and data["locked"] for name, data, _ in events)
