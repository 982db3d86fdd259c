"""msgspec's errors as plain sentences. It reports them only as text, so that is what is read."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from msgspec import ValidationError, inspect

from parlour_server.shapes.introspection import alternatives, choices_of

_LONGEST_FIELD = 100
_MOST_LISTED = 50
_NOUNS = {
    "str": "text",
    "int": "a whole number",
    "float": "a number",
    "decimal": "a number",
    "bool": "true or false",
    "null": "null",
    "array": "a list",
    "object": "an object",
    "bytes": "text in base64",
    "datetime": "a date and time such as 2030-01-31T20:00:00Z",
    "date": "a date such as 2030-01-31",
    "time": "a time such as 20:00:00",
    "duration": "a duration in days, hours, minutes or seconds, such as PT90S",
    "uuid": "a UUID",
}
_GIVEN = _NOUNS | {"int": "a number", "float": "a number with a decimal point"}
_UNITS = {"str": "character", "array": "item", "object": "field", "bytes": "byte"}
_BOUNDS = {">=": "at least", "<=": "at most", ">": "more than", "<": "less than"}
_BOUND_NAMES = {
    "at least": "least",
    "at most": "most",
    "more than": "above",
    "less than": "below",
    "exactly": "count",
}
_BOUND = re.compile(rf"^must \w+ ({'|'.join(_BOUND_NAMES)}) (-?\d[\d.e+-]*)")


class ShapeFault(NamedTuple):
    """`field` is None if the fault is in the whole value. `problem` reads on from its name."""

    field: str | None
    problem: str
    # The bounds or choices that `problem` names, for an error's `params`.
    params: Mapping[str, Any] = {}

    def sentence(self, whole: str) -> str:
        """`whole` names the whole value, as in `The body`."""
        subject = f'"{self.field}"' if self.field else whole
        return f"{subject} {self.problem}."


def shape_fault(error: ValidationError, kind: Any = None, within: str = "") -> ShapeFault:
    """What is wrong with a value named `within`. With its type, the choices can be listed."""
    message, in_key, path = str(error), "", ""
    if located := re.fullmatch(r"(.*) - at (`key` in )?`\$([^`]*)`", message, re.DOTALL):
        message, in_key, path = located.groups("")
    params: dict[str, Any] = {}
    if error.__cause__:
        # The type's own `__post_init__` raised this, so it is in its author's words.
        problem = f"is not valid: {message[:200].rstrip('.')}"
    elif named := re.fullmatch(r"Object (missing|contains) \w+ field `(.*)`", message, re.DOTALL):
        problem = "is required" if named[1] == "missing" else _unknown_field(kind, path)
        path += f".{named[2]}"
    elif re.match(r"Invalid (enum )?value", message):
        types = [] if in_key else _types_at(kind, path)
        choices = [value for each in types for value in choices_of(each)]
        problem = f"must be {_listed(choices) or 'one of the allowed values'}"
        params = {"choices": choices[:_MOST_LISTED]} if choices else {}
    else:
        found = (say(*m.groups()) for form, say in _PROBLEMS if (m := re.fullmatch(form, message)))
        problem = next(found, "is not valid")
        params = {_BOUND_NAMES[words]: json.loads(n) for words, n in _BOUND.findall(problem)}
    field = (within + path).lstrip(".")[:_LONGEST_FIELD] or None
    return ShapeFault(field, f"has a key that {problem}" if in_key else problem, params)


def json_fault(error: Exception) -> str:
    """Why some bytes could not be decoded, to follow their name: `The body ...`."""
    if isinstance(error, UnicodeError) or "UTF-8" in str(error):
        return "is not text in UTF-8"
    if isinstance(error, RecursionError):
        return "is nested too deeply"
    if isinstance(error, ValidationError):
        return "has a number that is too large"
    if place := re.search(r"\(byte (\d+)\)", str(error)):
        return f"is not valid JSON: the mistake is near byte {place[1]}"
    return "is empty, or ends before its JSON is complete"


def _wrong_type(wanted: str, given: str | None) -> str:
    names = wanted.split(" | ")
    nouns = [_NOUNS.get(name, name) for name in names if name != "int" or "float" not in names]
    return f"must be {' or '.join(nouns)}" + (f", not {_GIVEN[given]}" if given in _GIVEN else "")


def _length(name: str, bound: str, count: str) -> str:
    if (bound, count) == ("at least", "1"):
        return "must not be empty"
    return f"must have {bound} {count} {_UNITS[name]}{'s' * (count != '1')}"


_PROBLEMS: tuple[tuple[str, Callable[..., str]], ...] = (
    (r"Expected `([^`]+)`(?:, got `(.+)`)?", _wrong_type),
    (r"Expected `\w+` ([<>]=?) (.+?)(?:\.0)?", lambda sign, n: f"must be {_BOUNDS[sign]} {n}"),
    (r"Expected `\w+` that's a multiple of (.+)", "must be a multiple of {}".format),
    (r"Expected `(\w+)` of length ([<>]=) (\d+)", lambda of, to, n: _length(of, _BOUNDS[to], n)),
    (r"Expected `(array)` of (at \w+) length (\d+).*", _length),
    (r"Expected `array` of length (\d+) to (\d+).*", "must have {} to {} items".format),
    (r"Expected `array` of length (\d+).*", lambda count: _length("array", "exactly", count)),
    (r"Expected `str` matching regex (.+)", "must match the pattern {}".format),
    (r"Expected `\w+` with a timezone.*", lambda: "must have a time zone, such as Z or +01:00"),
    (r"Expected `\w+` with no timezone.*", lambda: "must have no time zone"),
    (r"Expected a hashable value.*", lambda: "must not be a list or an object"),
    (r"Invalid (?:RFC3339 encoded|ISO8601) (\w+)", lambda name: f"must be {_NOUNS[name]}"),
    (r"Only units .* durations", lambda: f"must be {_NOUNS['duration']}"),
    (r"Invalid UUID.*", lambda: "must be a UUID"),
    (r"Invalid decimal.*", lambda: "must be a number"),
    (r"Invalid base64.*", lambda: f"must be {_NOUNS['bytes']}"),
    (r".* out of range ?", lambda: "must be closer to zero"),
)


def _unknown_field(kind: Any, path: str) -> str:
    objects = [each for each in _types_at(kind, path) if hasattr(each, "fields")]
    names = [field.encode_name for each in objects for field in each.fields]
    return f"is not a known field; use {_listed(names)}" if names else "is not a known field"


def _listed(values: list[Any]) -> str:
    shown = list(dict.fromkeys(json.dumps(value, ensure_ascii=False) for value in values))
    if len(shown) > _MOST_LISTED:
        shown[_MOST_LISTED - 1 :] = [f"one of {len(shown) - _MOST_LISTED + 1} others"]
    return " or ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def _types_at(kind: Any, path: str) -> list[Any]:
    """Every type that the value at a path such as `.cards[2].form` may have."""
    if kind is None:
        return []
    found = list(alternatives(inspect.type_info(kind)))
    for name, index in re.findall(r"\.([^.\[]+)|\[([^\]]*)\]", path):
        inner = (each for outer in found for each in _inside(outer, name, index))
        found = [alternative for each in inner for alternative in alternatives(each)]
    return found


def _inside(outer: inspect.Type, name: str, index: str) -> Iterator[inspect.Type]:
    match outer:
        case inspect.StructType(tag_field=tag_field, tag=tag) if tag and tag_field == name:
            yield inspect.LiteralType((tag,))
        case inspect.CollectionType(item_type=inner) | inspect.DictType(value_type=inner):
            yield inner
        case inspect.TupleType(item_types=items) if index.isdigit():
            yield from items[int(index) :][:1]
        case _:
            yield from (f.type for f in getattr(outer, "fields", ()) if f.encode_name == name)
