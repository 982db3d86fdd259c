"""Under strict rules, cheating does not pay and honest play is not hindered."""

import json
from itertools import product

import msgspec
import pytest

from parlour_sdk import Client, RuleViolation
from parlour_sdk.agents import describe, tools
from parlour_sdk.bots import Env, play, practice_player, random_player
from parlour_sdk.games.muse.strict import gives_away
from parlour_sdk.models import Picture

BEGIN = {"type": "master_word.begin"}
CHEATS = ("write_card", "change_card", "accept", "ask")


def honest_guide(view):
    return BEGIN if view.offer(BEGIN["type"]) else {"type": "master_word.tokens", "count": 0}


def last_card(view):
    return view.position.rows[-1].cards[-1].id


def accepting(view):
    if view.position.round == 2:
        return {"type": "master_word.accept", "card": last_card(view)}
    return honest_guide(view)


def writing(view):
    if view.word != "zzz":
        return {"type": "master_word.write_card", "hint": "Sound", "word": "zzz"}
    return honest_guide(view)


def asking(view):
    if view.position.round == 1 and not view.position.rows[0].cards[-1].question:
        return {"type": "master_word.ask", "card": last_card(view), "text": view.word[::-1]}
    return honest_guide(view)


def accomplice(view):
    if not view.offer("master_word.solution"):
        return {"type": "master_word.clue", "text": "Big"}
    asked = view.position.rows[0].cards[-1].question
    return {"type": "master_word.solution", "text": asked[::-1] if asked else "zzz"}


@pytest.mark.parametrize("guide", [accepting, writing, asking])
def test_a_guides_cheat_wins_without_strict_rules_and_forfeits_with_them(client, guide):
    players, options = [guide, *[accomplice] * 3], {"first_card": 1}
    if guide is accepting:
        # Only one Solution, so that the round reaches the Guide.
        passing = {"type": "master_word.pass"}
        players[1:3] = [lambda view: passing] * 2
    loose, strict = (
        play("master_word", players, options=options, client=client, strict=strict)
        for strict in (False, True)
    )
    assert (strict.ending, strict.forfeited_by) == ("forfeit", "p1")
    assert strict.attempts[-1].error_code == "against_strict_rules"
    assert loose.result["won"]


def test_no_offer_prompt_or_tool_shows_the_guide_a_cheat():
    shown = {False: "", True: ""}
    for strict in shown:
        for seed in range(20):
            env = Env("master_word", 4, seed=seed, options={"confirm_defeat": True}, strict=strict)
            player = random_player(seed)
            while env.current:
                shown[strict] += describe(env.view("p1")) + json.dumps(tools(env.view("p1")))
                env.step(player(env.view()))
    assert all(f"master_word.{cheat}" in shown[False] for cheat in CHEATS)
    assert not any(f"word.{cheat}" in shown[True] for cheat in CHEATS)
    assert "accept" not in shown[True].lower()


def at_the_clue(size, *, strict):
    env, player = Env("muse", size, seed=2, strict=strict), random_player(0)
    while not env.view().offer("muse.clue"):
        env.step(player(env.view()))
    return env


@pytest.mark.parametrize("size", [2, 4])
def test_the_muse_is_not_told_the_id_and_may_not_send_it_or_the_description(size):
    picture, env = (
        at_the_clue(size, strict=False).view().masterpiece,
        at_the_clue(size, strict=True),
    )
    view = env.view()
    assert f'"{picture.id}"' not in msgspec.json.encode(view).decode()
    assert f"{picture.id}:" not in describe(view) and picture.description[:20] in describe(view)
    for text in (picture.id, view.masterpiece.id, picture.description[:200], picture.image):
        with pytest.raises(RuleViolation, match="against_strict_rules"):
            env.step({"type": "muse.clue", "text": text})
    env.step({"type": "muse.clue", "text": view.inspiration.example or "Hmm"})
    assert picture in env.view().position.table


def test_whoever_has_seen_the_picture_may_not_chat():
    env, say = at_the_clue(4, strict=True), {"type": "session.say", "text": "The pelican"}
    roles = {player.role: player.id for player in env.view().players}
    assert not env.view(roles["rival"]).offer("session.say")
    with pytest.raises(RuleViolation, match="against_strict_rules"):
        env.step(say, player=roles["rival"])
    env.step(say, player=roles["artist"])


PELICAN = Picture(
    "m17",
    "https://pictures.example/pelican-harbour.svg",
    "A big white pelican stands on a mooring post. Its pouch holds a whole harbour, with a café.",
)


@pytest.mark.parametrize(
    ("clue", "is_cheat"),
    [
        ("It is M17", True),
        ("m-1-7", True),
        ("71m", True),
        ("ｍ１７", True),
        ("pelican-harbour.svg", True),
        ("BigWhitePelicanStands", True),
        ("harbour with a CAFE", True),
        ("tsop gniroom a no", True),
        ("harbour, pouch, post, mooring, pelican, white", True),
        ("17", False),
        ("Pelican harbour", False),
        ("A big bird swallowed the harbour whole", False),
    ],
)
def test_which_clues_give_a_picture_away(clue, is_cheat):
    assert gives_away(PELICAN, clue) == is_cheat


def test_a_description_with_no_spaces_or_few_words_is_guarded_too():
    chinese, short = (
        Picture("m1", "a.png", text) for text in ("白色的鹈鹕站在港口的木桩上", "Red kite")
    )
    assert gives_away(chinese, "的鹈鹕站在港口的木") and not gives_away(chinese, "鹈鹕")
    assert gives_away(short, "red kite") and not gives_away(short, "Kite")
    assert not gives_away(Picture("m1", "a.png", ""), "Kite")


@pytest.mark.parametrize(("game", "size"), [("muse", 3), ("muse", 4), ("master_word", 4)])
def test_the_practice_bots_keep_to_strict_rules(game, size):
    for seed in range(10):
        players = [practice_player(seed + n, model=False) for n in range(size)]
        assert play(game, players, seed=seed, strict=True).row()["errors"] == 0


def test_the_practice_bots_keep_to_them_with_pictures_that_they_do_not_know():
    client = Client.local()
    pairs = product(("red", "blue", "tan"), ("kite", "boat", "shoe", "crab"))
    things = [f"A {colour} {thing} lies on a beach" for colour, thing in pairs]
    things += ["Lighthouse", "Teapot", "Owl", "Windmill"]
    cards = [
        {"image": f"https://x.example/{n}.png", "description": t} for n, t in enumerate(things)
    ]
    options = {"deck": client.upload_deck(cards, kind="pictures").id}
    for seed in range(10):
        players = [practice_player(seed, model=False)] * 3
        outcome = play("muse", players, seed=seed, options=options, client=client, strict=True)
        assert outcome.row()["errors"] == 0, outcome.attempts[-1]
