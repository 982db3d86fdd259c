"""Schema names that stay the same, whichever plugins are installed."""

import re
from collections.abc import Collection, Sequence
from typing import Any

import msgspec

REF = "#/components/schemas/{name}"
_QUOTED_REF = re.compile(r'(?<="#/components/schemas/)[^"]+(?=")')


def schema_components(
    types: Sequence[Any], reserved: Collection[str]
) -> tuple[list[dict[str, Any]], dict[str, Any]]:
    """Like msgspec's, but Parlour's own types keep their names when a plugin uses the same.

    On a clash, msgspec prefixes both names with their modules. Here only the plugin's type gets
    the prefix, as does any type whose name is `reserved`.
    """
    stand_ins = [msgspec.defstruct(name, [], module="reserved") for name in reserved]
    schemas, components = msgspec.json.schema_components([*types, *stand_ins], ref_template=REF)
    for stand_in in schemas[len(types) :]:
        del components[stand_in["$ref"].rpartition("/")[2]]
    names, taken = {}, set(reserved)
    for name in sorted(components):
        short = name.rpartition(".")[2]
        if name.startswith("parlour_server.") and short not in taken:
            names[name] = short
            taken.add(short)
    renamed = {names.get(name, name): schema for name, schema in components.items()}
    text = msgspec.json.encode([schemas[: len(types)], renamed]).decode()
    own, renamed = msgspec.json.decode(_QUOTED_REF.sub(lambda m: names.get(m[0], m[0]), text))
    return own, renamed
