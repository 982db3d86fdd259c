"""A plugin's history: with no entries of its own, with the guide's, and with planted leaks."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from parlour_sdk import Client
from parlour_sdk.history import OtherEntry
from parlour_server.api.openapi.document import document
from parlour_server.games.master_word import MasterWord
from parlour_server.games.master_word.actions import MasterWordWriteCard
from parlour_server.games.muse import Muse
from parlour_server.games.muse.actions import MusePick
from parlour_server.rules import Code, Entry, require
from parlour_server.sessions.catalog import BadGame, Catalog
from parlour_server.testing import check_game
from tests.kit.example import cuckoo, its_test
from tests.kit.planted import caught

_GUIDE = (Path(__file__).parents[2] / "docs" / "games/plugins.md").read_text("utf-8")
_names = {"__name__": __name__}
exec(_GUIDE.split("## History")[1].split("```python\n")[1].split("```")[0], _names)
Telling, Sang, Voted = _names["TellingCuckoo"], _names["Sang"], _names["Voted"]


def played(game):
    """The entries after the start, of a game in which Bo alone votes."""
    client = Client.local(games=[game])
    al = client.create("cuckoo", "Al")
    bo, cy = (client.join(al.code, name) for name in ("Bo", "Cy"))
    al.start()
    for seat in (cy, bo, al):
        seat.act({"type": "cuckoo.sing", "text": "Tweet"})
    bo.act({"type": "cuckoo.vote", "player": cy.id})
    client.advance(60)
    return al.history()[4:]


def test_a_game_with_no_entries_says_who_moved_and_never_how():
    *moves, time_up, finished = played(cuckoo.Cuckoo())
    assert [(entry.type, entry.player, entry.text) for entry in moves] == [
        ("session.moved", player, f"{name} made a move.")
        for player, name in [("p3", "Cy"), ("p2", "Bo"), ("p1", "Al"), ("p2", "Bo")]
    ]
    assert time_up.type == "session.time_up"
    assert finished.result["winner"] in ("birds", "cuckoo")


def test_a_mover_whom_spectators_cannot_make_out_is_not_named():
    class Masked(cuckoo.Cuckoo):
        def view(self, state, viewer):
            everybody = [perch.player for perch in state.perches]
            return replace(super().view(state, viewer), waiting=everybody)

    # The vote changes nothing that a spectator sees, and so is not told at all.
    moves = played(Masked())[:-2]
    assert [(each.player, each.name, each.text) for each in moves] == [
        (None, None, "Somebody made a move.")
    ] * 3


def test_a_games_narration_is_its_text():
    class Narrated(cuckoo.Cuckoo):
        def narrate(self, before, after, names):
            return [] if before and before.phase == after.phase else ["  Now:", after.phase]

    assert [(entry.type[8:], entry.text) for entry in played(Narrated())[:4]] == [
        ("narrated", "Now: sing"),
        ("moved", "Cy made a move."),
        ("moved", "Bo made a move."),
        ("moved", "Now: vote"),
    ]


def test_a_game_that_fails_to_tell_a_move_still_makes_it(caplog):
    class Tongueless(Telling):
        def entries(self, change):
            raise KeyError("the song")

    assert [entry.type for entry in played(Tongueless())] == ["session.time_up", "session.finished"]
    assert "The game cuckoo has failed." in caplog.text
    caught(Tongueless, "crash")


def test_the_guides_entries_reach_the_sdk_and_the_spec_and_pass_the_kit():
    sang = played(Telling())[0]
    assert isinstance(sang, OtherEntry)
    assert (sang.type, sang.name, sang.details) == ("cuckoo.sang", "Cy", {"song": "Tweet"})
    schemas = document(Catalog([Telling()]))["components"]["schemas"]
    assert schemas["HistoryEntry"]["discriminator"]["mapping"]["cuckoo.sang"].endswith("/Sang")
    assert {"id", "at", "player", "song"} <= set(schemas["Sang"]["required"])
    check_game(Telling(), resample=its_test.resample, games=6)


def test_a_vote_that_the_history_gives_away():
    class Leaky(Telling):
        def entries(self, change):
            if isinstance(change.action, cuckoo.Vote):
                yield Voted(change.player, f"A vote for {change.names[change.action.player]}.")

    problem = caught(Leaky, "leak").problem
    assert problem.startswith("The history tells spectators whether")
    assert 'history[0].text: "A vote for Player' in problem


@pytest.mark.parametrize(
    ("game", "action", "field"),
    [(Muse, MusePick, "masterpiece"), (MasterWord, MasterWordWriteCard, "word")],
)
def test_a_card_that_the_history_gives_away(game, action, field):
    class Leaky(game):
        def entries(self, change):
            secret = getattr(change.action, field) if isinstance(change.action, action) else ""
            return [replace(each, text=each.text + secret) for each in super().entries(change)]

    assert f'"{field}":' in caught(Leaky, "leak").problem


def test_a_hidden_role_that_the_history_gives_away():
    class Leaky(Telling):
        """Only the cuckoo votes, and that alone ends nothing."""

        def view(self, state, viewer):
            view = super().view(state, viewer)
            if state.phase != "vote":
                return view
            is_due = view.roles.get(viewer.id) == "cuckoo" and viewer.id in view.waiting
            return replace(view, waiting=[viewer.id] if is_due else [])

        def apply(self, state, player, action, ctx):
            is_cuckoo = state.perches[state.cuckoo].player == player
            require(state.phase != "vote" or is_cuckoo, Code.wrong_role, "Wait.")
            return super().apply(state, player, action, ctx)

    def resample(state, viewer, chance):
        """Only spectators are in the dark here."""
        is_seated = any(perch.player == viewer for perch in state.perches)
        return state if is_seated else its_test.resample(state, viewer, chance)

    assert "tells spectators that it is p" in caught(Leaky, "leak", resample=resample).problem


def test_an_entry_that_is_undeclared_or_not_of_its_type():
    class Undeclared(Telling):
        entry_types = (Voted,)

    class Mistyped(Telling):
        def entries(self, change):
            return [Sang(None, "Seven.", 7)]

    assert "cuckoo.sang" in caught(Undeclared, "declaration").problem
    assert '"song"' in caught(Mistyped, "storage").problem


def test_an_entry_needs_its_games_tag_and_none_of_the_servers_fields():
    class Stray(Entry, frozen=True, tag="session.sang"):
        pass

    class Clashing(Entry, frozen=True, tag="cuckoo.sang"):
        name: str

    for kind, complaint in ((Stray, "must start with 'cuckoo.'"), (Clashing, 'adds "name"')):
        with pytest.raises(BadGame, match=complaint):
            Catalog([type("Odd", (cuckoo.Cuckoo,), {"entry_types": (kind,)})()])
