"""msgspec's errors as plain sentences. It reports them only as text, so that is what is read."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import ValidationError, inspect

from parlour_server.shapes.introspection import alternatives, choices_of
from parlour_server.shapes.templates import Wording, either

_LONGEST_FIELD = 100
_MOST_LISTED = 50
_TYPES = {
    "str": "text",
    "int": "a whole number",
    "float": "a number",
    "decimal": "a number",
    "bool": "true or false",
    "array": "a list",
    "object": "an object",
}
_FORMATS = {
    "bytes": "text in base64",
    "datetime": "a date and time such as 2030-01-31T20:00:00Z",
    "date": "a date such as 2030-01-31",
    "time": "a time such as 20:00:00",
    "duration": "a duration in days, hours, minutes or seconds, such as PT90S",
    "uuid": "a UUID",
}
_GIVEN = {
    "str": ", not text",
    "int": ", not a number",
    "float": ", not a number with a decimal point",
    "bool": ", not true or false",
    "null": ", not null",
    "array": ", not a list",
    "object": ", not an object",
}
_UNITS = {"str": "character", "array": "item", "object": "field", "bytes": "byte"}
# A pattern's named groups are the params.
_PROBLEMS = {
    r"Expected `\w+` >= (?P<least>.+)": "must be at least {least}",
    r"Expected `\w+` <= (?P<most>.+)": "must be at most {most}",
    r"Expected `\w+` > (?P<above>.+)": "must be more than {above}",
    r"Expected `\w+` < (?P<below>.+)": "must be less than {below}",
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
        if self.field:
            name = f"{self.field}[key]" if self.in_key else self.field
            return Wording('"{name}" ', self.problem, ".", name=name)
        params = getattr(self.problem, "params", {})
        if "reason" in params:
            return Wording(whole, " is not valid: {reason}.", **params)
        if not self.problem.startswith("must be an object"):
            return Wording(whole, " is not valid.")
        return Wording(whole, " must be an object", _GIVEN.get(params.get("given", ""), ""), ".")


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
        problem = "must be one of the allowed values"
        if choices:
            problem = Wording("must be ", _listed(choices), choices=choices[:_MOST_LISTED])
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
            params = {name: _number(text) for name, text in found.groupdict().items()}
            return Wording(_PROBLEMS[form], **params)
    if found := re.fullmatch(r"Expected `([^`]+)`(?:, got `(.+)`)?", message):
        return _wrong_type(*found.groups(""))
    if found := _MALFORMED.fullmatch(message):
        return _wrong_type("".join(found.groups("")).lower().replace("base64", "bytes"), "")
    message = message.replace("at least length", "length >=").replace("at most length", "length <=")
    if found := re.fullmatch(r"Expected `(\w+)` of length ([<>]=|) ?(\d+).*", message):
        return _length(found[1], found[2], int(found[3]))
    return "is not valid"


def _number(text: str) -> float | str:
    """The text as it is, if it is no number."""
    return json.loads(text.removesuffix(".0")) if re.fullmatch(r"-?\d[\d.e+-]*", text) else text


def _wrong_type(wanted: str, given: str) -> str:
    names = wanted.split(" | ")
    kinds = [name for name in names if name != "null" and (name != "int" or "float" not in names)]
    name, or_null = "|".join(kinds), " or null" if "null" in names else ""
    if name in _TYPES:
        return Wording("must be ", _TYPES[name], or_null, _GIVEN.get(given, ""), given=given)
    if name in _FORMATS:
        return Wording("must be ", _FORMATS[name], or_null)
    return Wording("must be of one of the types {types}", types=names)


def _length(name: str, sign: str, count: int) -> str:
    if (sign, count) == (">=", 1):
        return "must not be empty"
    unit, plural = _UNITS[name], "" if count == 1 else "s"
    if sign == ">=":
        return Wording("must have at least {least} ", unit, "s", least=count)
    if sign == "<=":
        return Wording("must have at most {most} ", unit, plural, most=count)
    return Wording("must have exactly {count} item", plural, count=count)


def _unknown_field(kind: Any, path: str) -> str:
    objects = [each for each in _types_at(kind, path) if hasattr(each, "fields")]
    names = [field.encode_name for each in objects for field in each.fields]
    advice = Wording("; use ", _listed(names)) if names else ""
    return Wording("is not a known field", advice)


def _listed(values: list[Any]) -> str:
    shown = list(dict.fromkeys(json.dumps(value, ensure_ascii=False) for value in values))
    if len(shown) <= _MOST_LISTED:
        return either(shown)
    kept = shown[: _MOST_LISTED - 1]
    return Wording("{wanted} or one of {more} others", wanted=kept, more=len(shown) - len(kept))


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
