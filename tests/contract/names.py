"""The public names of the command line, the SDK and the plugin API, and what would break them.

What is public is what the user docs show.

Each name has a list of facts, and a release may add names and facts but take none away. What a
caller must give is the other way round, so it stands apart, as `name requires`.
"""

import dis
import enum
import importlib
import inspect
import typing
from contextlib import suppress

import click
import msgspec

_REQUIRES = " requires"
_PROTOCOLS = ("__init__", "__enter__", "__aenter__", "__iter__", "__aiter__", "__call__")
_PLAIN = (str, int, float, bool, type(None))
_SDK_MODULES = ("agents", "bots", "errors", "history", "models", "testing")
# Exported for the built-in games. The docs do not show them, so they are not public.
_UNDOCUMENTED_RULES = {
    "MAX_ALIASES",
    "MAX_CLUE_LENGTH",
    "MAX_WORD_LENGTH",
    "ClueRule",
    "broken_rule",
    "contains_any",
    "find_card",
    "mentions_any",
    "offer_form",
    "picture_path",
    "spelling_key",
    "word_key",
}


def breaks(old, new):
    found = []
    for name, facts in old.items():
        if name.endswith(_REQUIRES):
            found += [f"{name} {each}" for each in new.get(name, ()) if each not in facts]
        elif name not in new:
            found.append(f"{name} is gone")
        else:
            found += [f"{name} has lost: {fact}" for fact in facts if fact not in new[name]]
    return found


def of_command(command, path="parlour"):
    facts, required = [], []
    for place, param in enumerate(p for p in command.params if isinstance(p, click.Argument)):
        facts.append(f"argument {place + 1}")
        facts += [f"argument {place + 1} repeats"] if param.nargs < 0 else []
        required += [f"argument {place + 1}"] if param.required else []
    for param in (p for p in command.params if isinstance(p, click.Option)):
        variables = [param.envvar] if isinstance(param.envvar, str) else param.envvar or ()
        for flag in (*param.opts, *param.secondary_opts):
            facts.append(f"{flag} {'is a switch' if param.is_flag else 'takes a value'}")
            facts += [f"{flag} reads ${variable}" for variable in variables]
            facts += [f"{flag} takes {choice}" for choice in getattr(param.type, "choices", ())]
            if isinstance(param.default, _PLAIN) and not param.is_flag:
                facts.append(f"{flag} defaults to {param.default!r}")
        required += param.opts[:1] if param.required else []
    names = {path: facts, path + _REQUIRES: required}
    for name, inner in getattr(command, "commands", {}).items():
        names |= of_command(inner, f"{path} {name}")
    return names


def of_sdk():
    import parlour_sdk

    modules = ["parlour_sdk", *(f"parlour_sdk.{name}" for name in _SDK_MODULES)]
    names, homes = {}, {}
    for module in map(importlib.import_module, reversed(modules)):
        for name in module.__all__:
            path, thing = f"{module.__name__}.{name}", getattr(module, name)
            home = homes.setdefault((name, id(thing)), path)
            names |= of_object(thing, path) if home == path else {path: []}
    # Their classes are private, but `client.muse.create` is not.
    for client in (parlour_sdk.Client(), parlour_sdk.AsyncClient()):
        for name, thing in vars(client).items():
            if name[0] != "_" and type(thing).__module__.startswith("parlour_sdk"):
                path = f"parlour_sdk.{type(client).__name__}.{name}"
                names |= _of_members(type(thing), path, built_by_callers=False)
    return names


def of_plugin_api():
    """What `parlour_server.rules` and `parlour_server.testing` export. Their modules may move."""
    from parlour_server import rules, testing

    names = {}
    for package in (rules, testing):
        for name in set(package.__all__) - _UNDOCUMENTED_RULES:
            names |= of_object(getattr(package, name), f"{package.__name__}.{name}")
    names[f"{rules.__name__}.Game{_REQUIRES}"] = sorted(rules.Game.__abstractmethods__)
    return names


def of_object(thing, path):
    if inspect.isfunction(thing):
        return _of_function(thing, path)
    if not inspect.isclass(thing):
        return {path: []}
    if typing.is_typeddict(thing) or issubclass(thing, enum.Enum):
        keys = thing.__annotations__ if typing.is_typeddict(thing) else thing.__members__
        return {path: [f".{key}" for key in keys]}
    bases = [base for base in thing.__mro__[1:-1] if base.__name__[0] != "_"]
    is_error = issubclass(thing, BaseException)
    facts = [f"is a {base.__name__}" for base in bases if is_error]
    # Seats are built from private parts, by the SDK alone.
    built_by_callers = "connection" not in inspect.signature(thing.__init__).parameters
    names = _of_members(thing, path, built_by_callers)
    return names | {path: facts + names[path]}


def _of_members(kind, path, built_by_callers):
    names, attributes = {}, set(getattr(kind, "_fields", ()))
    package = kind.__module__.partition(".")[0]
    for base in reversed([b for b in kind.__mro__ if b.__module__.partition(".")[0] == package]):
        for name, member in vars(base).items():
            function = getattr(member, "__func__", member)
            if name == "__init__" and inspect.isfunction(function):
                stores = (i for i in dis.get_instructions(function) if i.opname == "STORE_ATTR")
                attributes |= {each.argval for each in stores}
            is_public = name[0] != "_" or name in _PROTOCOLS
            if not inspect.isfunction(function):
                attributes.add(name)
            elif is_public and (built_by_callers or name != "__init__"):
                names |= _of_function(function, f"{path}.{name}")
    if issubclass(kind, msgspec.Struct):
        attributes |= set(kind.__struct_fields__)
    if kind.__module__.startswith("parlour_server"):
        # Plugins subclass these and build them by position, as nobody does the SDK's models.
        attributes |= set(inspect.get_annotations(kind))
        if issubclass(kind, msgspec.Struct | tuple):
            names |= _of_function(kind, f"{path}()")
        if issubclass(kind, msgspec.Struct):
            # Its constructor is no Python function, but takes the place of a class's `__init__`.
            names |= _of_function(kind, f"{path}.__init__")
    return names | {path: [f".{name}" for name in sorted(attributes) if name[0] != "_"]}


def _of_function(function, path):
    facts, required = [], []
    params = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for place, param in enumerate(p for p in params if p.name != "cls"):
        if param.kind is param.VAR_POSITIONAL:
            facts.append("*")
        elif param.kind is param.VAR_KEYWORD:
            facts += _keywords(param.annotation)
        else:
            name = f"#{place + 1}" if param.kind is param.POSITIONAL_ONLY else param.name
            facts.append(name)
            facts += (
                [f"{name} is #{place + 1}"] if param.kind is param.POSITIONAL_OR_KEYWORD else []
            )
            if param.default is param.empty:
                required.append(name)
            elif isinstance(param.default, _PLAIN):
                facts.append(f"{name}={param.default!r}")
    return {path: facts, path + _REQUIRES: required}


def _keywords(annotation):
    with suppress(ValueError):
        (keys,) = typing.get_args(annotation)
        if typing.is_typeddict(keys):
            return list(keys.__annotations__)
    return ["**"]
