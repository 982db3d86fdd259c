"""Whatever a plugin calls its types, the server's own schemas keep their names."""

import re

import msgspec
import pytest

from parlour_server.api.openapi.document import render
from parlour_server.rules import Action
from parlour_server.sessions.catalog import BadGame, Catalog
from tests.kit.example import cuckoo

BUILT_IN = list(Catalog.installed().games.values())
# The only schemas that list the games.
UNIONS = {"View", "Action", "Record", "CreateRequest", "SessionSetGame", "SessionSetOptions"}


def schemas(*plugins):
    text = render(Catalog([*BUILT_IN, *plugins])).decode()
    components = msgspec.json.decode(text)["components"]["schemas"]
    assert set(re.findall(r'"#/components/schemas/([^"]+)"', text)) <= components.keys()
    return components


def game_whose_view_has(names, game_id="cuckoo"):
    parts = [msgspec.defstruct(name, [("mine", int)], module=game_id) for name in names]
    fields = [(f"part{n}", part) for n, part in enumerate(parts)]

    class Plugin(cuckoo.Cuckoo):
        id = game_id
        view_type = msgspec.defstruct("Board", fields, module=game_id)
        action_types = (msgspec.defstruct("Go", [], bases=(Action,), tag=f"{id}.go", module=id),)

    return Plugin()


def test_a_plugin_may_use_every_name_that_the_document_has():
    plain = schemas()
    names = [*plain, "CuckooView", "CuckooCreateRequest"]
    served = schemas(game_whose_view_has(names))
    assert {name for name in plain if served[name] != plain[name]} == UNIONS
    for part, name in zip(served["Board"]["properties"].values(), names, strict=True):
        assert part == {"$ref": f"#/components/schemas/cuckoo.{name}"}
        assert list(served[f"cuckoo.{name}"]["properties"]) == ["mine"]


def test_two_plugins_may_share_names():
    served = schemas(game_whose_view_has(["Die"], "one"), game_whose_view_has(["Die"], "two"))
    for game in ("one", "two"):
        assert served[f"{game}.Board"]["properties"]["part0"]["$ref"].endswith(f"/{game}.Die")


@pytest.mark.parametrize("game_id", ["muse", "session", "Cuckoo", "a.b"])
def test_a_game_id_that_is_taken_or_misspelt_is_refused_by_name(game_id):
    with pytest.raises(BadGame, match=re.escape(repr(game_id))):
        schemas(game_whose_view_has([], game_id))


def test_an_action_must_carry_its_games_id():
    class Renamed(cuckoo.Cuckoo):
        id = "magpie"

    with pytest.raises(BadGame, match=r"Sing must start with 'magpie\.'"):
        Catalog([Renamed()])
