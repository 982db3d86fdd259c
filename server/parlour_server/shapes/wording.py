"""msgspec's errors as plain sentences. It reports them only as text, so that is what is read."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import ValidationError, inspect

from parlour_server.shapes.introspection import alternatives, choices_of
from parlour_server.shapes.templates import Wording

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
# For each of msgspec's signs: the words for it, and the name of their param.
_BOUNDS = {
    ">=": "at least {least}",
    "<=": "at most {most}",
    ">": "more than {above}",
    "<": "less than {below}",
    "": "exactly {count}",
}
# A pattern's named groups are the params.
_PROBLEMS = {
    r"Expected `\w+` that's a multiple of (?P<factor>.+)": "must be a multiple of {factor}",
    r".* of length (?P<least>\d+) to (?P<most>\d+).*": "must have {least} to {most} items",
    r"Expected `str` matching regex (?P<pattern>.+)": "must match the pattern {pattern}",
    r"Expected `\w+` with a timezone.*": "must have a time zone, such as Z or +01:00",
    r"Expected `\w+` with no timezone.*": "must have no time zone",
    r"Expected a hashable value.*": "must not be a list or an object",
    r".* out of range ?": "must be closer to zero",
}
# Text that is not in the form of its type. The group that matches is the type's name.
_MALFORMED = re.compile(
    r"Invalid (?:RFC3339 encoded|ISO8601) (\w+)|Only units .* (duration)s"
    r"|Invalid (UUID|decimal|base64).*"
)


class ShapeFault(NamedTuple):
    """`field` is None if the fault is in the whole value. `problem` reads on from its name."""

    field: str | None
    problem: str
    in_key: bool

    def sentence(self, whole: str) -> Wording:
        """`whole` names the whole value, as in `The body`."""
        subject = f'"{self.field}"' if self.field else whole
        subject += " has a key that" if self.in_key else ""
        return Wording("{subject} ", self.problem, ".", subject=subject)


def shape_fault(error: ValidationError, kind: Any = None, within: str = "") -> ShapeFault:
    """What is wrong with a value named `within`. With its type, the choices can be listed."""
    message, in_key, path = str(error), "", ""
    if located := re.fullmatch(r"(.*) - at (`key` in )?`\$([^`]*)`", message, re.DOTALL):
        message, in_key, path = located.groups("")
    problem: str
    if error.__cause__:
        # The type's own `__post_init__` raised this, so it is in its author's words.
        problem = Wording("is not valid: {reason}", reason=message[:200].rstrip("."))
    elif named := re.fullmatch(r"Object (missing|contains) \w+ field `(.*)`", message, re.DOTALL):
        problem = "is required" if named[1] == "missing" else _unknown_field(kind, path)
        path += f".{named[2]}"
    elif re.match(r"Invalid (enum )?value", message):
        types = [] if in_key else _types_at(kind, path)
        choices = [value for each in types for value in choices_of(each)]
        listed = Wording(
            "must be {wanted}", wanted=_listed(choices), choices=choices[:_MOST_LISTED]
        )
        problem = listed if choices else "must be one of the allowed values"
    else:
        problem = _problem(message)
    field = (within + path).lstrip(".")[:_LONGEST_FIELD] or None
    return ShapeFault(field, problem, bool(in_key))


def json_fault(error: Exception) -> str:
    """Why some bytes could not be decoded, to follow their name: `The body ...`."""
    if isinstance(error, UnicodeError) or "UTF-8" in str(error):
        return "is not text in UTF-8"
    if isinstance(error, RecursionError):
        return "is nested too deeply"
    if isinstance(error, ValidationError):
        return "has a number that is too large"
    if place := re.search(r"\(byte (\d+)\)", str(error)):
        return Wording("is not valid JSON: the mistake is near byte {byte}", byte=int(place[1]))
    return "is empty, or ends before its JSON is complete"


def _problem(message: str) -> str:
    for form in _PROBLEMS:
        if found := re.fullmatch(form, message):
            params = {name: int(v) if v.isdigit() else v for name, v in found.groupdict().items()}
            return Wording(_PROBLEMS[form], **params)
    if found := re.fullmatch(r"Expected `([^`]+)`(?:, got `(.+)`)?", message):
        return _wrong_type(*found.groups())
    if found := _MALFORMED.fullmatch(message):
        return _wrong_type("".join(found.groups("")).lower().replace("base64", "bytes"), None)
    if found := re.fullmatch(r"Expected `\w+` ([<>]=?) (-?\d.*?)(?:\.0)?", message):
        return Wording("must be ", _bound(found[1], json.loads(found[2])))
    message = message.replace("at least length", "length >=").replace("at most length", "length <=")
    if found := re.fullmatch(r"Expected `(\w+)` of length ([<>]=|) ?(\d+).*", message):
        return _length(found[1], found[2], int(found[3]))
    return "is not valid"


def _wrong_type(wanted: str, given: str | None) -> str:
    names = wanted.split(" | ")
    nouns = [_NOUNS.get(name, name) for name in names if name != "int" or "float" not in names]
    instead = Wording(", not {given}", given=_GIVEN[given]) if given in _GIVEN else ""
    return Wording("must be {wanted}", instead, wanted=" or ".join(nouns))


def _bound(sign: str, limit: float) -> str:
    name = _BOUNDS[sign].partition("{")[2].rstrip("}")
    return Wording(_BOUNDS[sign], **{name: limit})


def _length(name: str, sign: str, count: int) -> str:
    if (sign, count) == (">=", 1):
        return "must not be empty"
    return Wording("must have ", _bound(sign, count), " ", _UNITS[name], "" if count == 1 else "s")


def _unknown_field(kind: Any, path: str) -> str:
    objects = [each for each in _types_at(kind, path) if hasattr(each, "fields")]
    names = [field.encode_name for each in objects for field in each.fields]
    advice = Wording("; use {wanted}", wanted=_listed(names)) if names else ""
    return Wording("is not a known field", advice)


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
