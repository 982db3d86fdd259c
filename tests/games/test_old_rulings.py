"""Games that the first release judged keep their results, and new ones get today's rulings."""

import gzip
import json
from pathlib import Path

import msgspec
import pytest

from parlour_server.rules import ClueRule, Deck, WordCard, broken_rule, equals_any
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.play.replay import ReplayError, read_record, replay
from parlour_server.sessions.wire import RECORD_FORMAT
from tests.contract import stores
from tests.contract.party import accepted
from tests.games.tables import BO, MuseTable, WordTable

FOLDER = Path(__file__).parent / "old_rulings"
SAVED = json.loads(gzip.decompress((FOLDER / "games.json.gz").read_bytes()))
CATALOG = Catalog.installed()


def replayed(record):
    game = CATALOG.games[record["game"]]
    *_, last = replay(read_record(json.dumps(record), CATALOG), game)
    return msgspec.to_builtins(game.result(last.state))


def known(result):
    """Without `own_card`, which is null if an earlier release ended the game."""
    return {name: value for name, value in result.items() if name != "own_card"}


@pytest.fixture(scope="module")
def upgraded():
    with stores.opened(FOLDER, "sqlite") as server:
        yield lambda name: stores.party_of(server, SAVED["stored"][name])


@pytest.mark.parametrize("name", SAVED["records"])
def test_an_old_record_replays_to_the_result_that_it_had(name):
    record = SAVED["records"][name]
    assert record["format"] == 1 and known(replayed(record)) == record["result"]
    with pytest.raises(ReplayError, match="The result differs"):
        other = {"won": True, "reason": "solved", "rank": "eagle_eye"}
        replayed(record | {"result": other if "won" in record["result"] else {"winner": "blue"}})


# For these only the cards have changed, and a record holds its cards.
SAME_TODAY = {"200: clue Works in a barber shop", "206: solution chemist", "own deck"}


@pytest.mark.parametrize("name", sorted(SAVED["records"].keys() - SAME_TODAY))
def test_the_same_moves_in_a_new_record_do_not_replay(name):
    with pytest.raises(ReplayError):
        replayed(SAVED["records"][name] | {"format": RECORD_FORMAT})


@pytest.mark.parametrize("name", SAVED["stored"])
def test_a_game_that_was_stored_at_the_upgrade_finishes_and_its_record_replays(upgraded, name):
    party = upgraded(name)
    result = party.play()["state"]["result"]
    record = accepted(party.ask("getRecord", "p1", n=1))
    assert known(record["result"]) == known(result) == known(replayed(record))


def test_a_running_game_gets_the_new_rulings_from_the_upgrade_on():
    name = "Hund: solution der Hund"
    with stores.opened(FOLDER, "sqlite") as server:
        party = stores.party_of(server, SAVED["stored"][name])
        result = party.do("master_word.solution", text="der Hund")["state"]["result"]
        record = accepted(party.ask("getRecord", "p1", n=1))
    assert result["won"] and replayed(record) == result
    # All but the last action, and the set-up.
    assert record["old_rulings"] == len(record["actions"])


def test_an_upgrade_repeats_no_card(upgraded):
    party = upgraded("200: clue Works in a barber shop")
    party.do("session.rematch")
    party.do("session.start")
    assert {party.view(who)["state"]["number"] for who in party.members} == {None, 201}


def test_a_deck_without_synonyms_keeps_the_hash_that_stored_sessions_know():
    record = SAVED["records"]["own deck"]
    cards = [WordCard("Bird", "Owl", ("Owls",))]
    assert Deck("own", "words", cards).hash == record["decks"]["deck"]["hash"]
    other = [WordCard("Bird", "Owl", ("Owls",), ("Hooter",))]
    assert Deck("own", "words", other).hash != record["decks"]["deck"]["hash"]


def test_a_new_record_is_checked_by_the_new_rulings_alone():
    words = WordTable.with_card("Hund")
    words.solution(BO, "der Hund")
    muse = MuseTable(2, target=1, inspiration_deck="one word")
    muse.turn(right=True)
    for table, text, edited in ((words, "der Hund", "Hündin"), (muse, "Dusk", "🌙🌊🐳🔥😴")):
        written = msgspec.json.encode(table.record()).decode()
        assert json.loads(written)["old_rulings"] == 0 and replayed(json.loads(written))
        with pytest.raises(ReplayError):
            replayed(json.loads(written.replace(text, edited)))


def test_a_replay_under_way_does_not_change_the_rulings_of_live_games():
    record = read_record(json.dumps(SAVED["records"]["Hund: solution der Hund"]), CATALOG)
    for _ in replay(record, CATALOG.games["master_word"]):
        assert equals_any("der Hund", ["Hund"])
        assert broken_rule(ClueRule("words", 2), "don't")


def lost_to_a_slip():
    """The record of a game that "Tigre" lost at once, as it did before format 4."""
    table = WordTable().reach_round(2)
    table.three_wrong_solutions()
    return json.loads(msgspec.json.encode(table.record()).decode().replace("Lynx", "Tigre"))


def test_a_slip_still_loses_in_the_replay_of_an_earlier_format():
    record = lost_to_a_slip()
    moves = len(record["actions"])
    for earlier in ({"format": 2}, {"format": 3}, {"earlier_formats": [3] * (moves + 1)}):
        assert replayed(record | earlier)["reason"] == "out_of_solutions"
    for todays in ({}, {"earlier_formats": [3] * moves}):
        with pytest.raises(ReplayError, match="The result differs"):
            replayed(record | todays)


@pytest.mark.parametrize("card", ["Lynx (cat)", "Lynx / Bobcat"])
def test_notes_and_alternatives_do_not_count_in_the_replay_of_an_earlier_format(card):
    table = WordTable.with_card("Kettle")
    table.three_wrong_solutions()
    record = json.loads(msgspec.json.encode(table.record()).decode().replace("Kettle", card))
    assert replayed(record | {"format": 3})["reason"] == "out_of_solutions"
    with pytest.raises(ReplayError):
        replayed(record)


def test_a_slip_goes_to_the_guide_in_a_game_that_began_under_format_3():
    folder = stores.FOLDER / "format-3"
    note = stores.notes(folder, "sqlite")["sessions"]["master_word second game"]
    with stores.opened(folder, "sqlite") as server:
        party = stores.party_of(server, note)
        party.play(until="guide")
        state = party.do("master_word.tokens")["state"]
        assert not party.view()["options"]["confirm_defeat"]
        for _ in range(state["solutions_left"]):
            party.do("master_word.solution", text=state["word"] + "q")
        assert party.phase() == "verdict"
        party.do("master_word.accept")
        record = accepted(party.ask("getRecord", "p1", n=2))
    assert set(record["earlier_formats"]) == {3} and replayed(record)["won"]


def test_a_record_with_other_winners_does_not_replay():
    table = WordTable.with_card("Kettle")
    table.solution(BO, "Kettle")
    record = json.loads(msgspec.json.encode(table.record()))
    assert len(record["winners"]) == len(record["players"]) and replayed(record)["won"]
    with pytest.raises(ReplayError, match="The winners differ"):
        replayed(record | {"winners": [BO]})
