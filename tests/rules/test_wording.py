"""Every kind of error that msgspec raises for JSON becomes a plain sentence."""

import datetime
import enum
from decimal import Decimal
from typing import Annotated, Any, Literal, NamedTuple
from uuid import UUID

import msgspec
import pytest
from msgspec import Meta, Struct

from parlour_server.rules import Code
from parlour_server.rules.schema import misshapen
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.play.replay import ReplayError, read_record
from parlour_server.shapes.wording import json_fault
from tests.project.test_messages import check


def limited(kind, **limits):
    return Annotated[kind, Meta(**limits)]


class Suit(enum.Enum):
    hearts = "♥"
    spades = "♠"


class Point(NamedTuple):
    x: int
    y: int = 0


class Row(Struct, array_like=True, forbid_unknown_fields=True):
    a: int
    b: int


class Cat(Struct, tag="cat", forbid_unknown_fields=True):
    lives: int
    suit: Suit | None = None


class Dog(Struct, tag="dog"):
    pass


class Even(Struct):
    n: int

    def __post_init__(self):
        if self.n % 2:
            raise ValueError("Give an even number.")


DURATION = "must be a duration in days, hours, minutes or seconds, such as PT90S"
CASES = [
    (str, 1, "must be text, not a number"),
    (int | None, "1", "must be a whole number or null, not text"),
    (int, 1.5, "must be a whole number, not a number with a decimal point"),
    (int | float, [], "must be a number, not a list"),
    (bool, None, "must be true or false, not null"),
    (list[int], {}, "must be a list, not an object"),
    (Cat, True, "must be an object, not true or false"),
    (limited(int, ge=1), 0, "must be at least 1"),
    (limited(int, lt=10), 10, "must be at most 9"),
    (limited(float, gt=0), 0, "must be more than 0"),
    (limited(float, lt=0.5), 1, "must be less than 0.5"),
    (limited(int, multiple_of=5), 1, "must be a multiple of 5"),
    (limited(float, multiple_of=0.5), 0.7, "must be a multiple of 0.5"),
    (limited(str, min_length=1), "", "must not be empty"),
    (limited(str, min_length=2), "a", "must have at least 2 characters"),
    (limited(str, max_length=1), "ab", "must have at most 1 character"),
    (limited(str, pattern="^a"), "b", "must match the pattern '^a'"),
    (limited(list[int], max_length=2), [1, 2, 3], "must have at most 2 items"),
    (limited(dict[str, int], min_length=2), {}, "must have at least 2 fields"),
    (limited(bytes, min_length=2), "YQ==", "must have at least 2 bytes"),
    (tuple[int, int], [1], "must have exactly 2 items"),
    (Point, [], "must have 1 to 2 items"),
    (Row, [1], "must have at least 2 items"),
    (Literal["a", "b", "c"], "d", 'must be "a", "b" or "c"'),
    (Literal[2, 3] | None, 4, "must be 2, 3 or null"),
    (Suit, "♦", 'must be "♥" or "♠"'),
    (datetime.datetime, "soon", "must be a date and time such as 2030-01-31T20:00:00Z"),
    (datetime.date, "soon", "must be a date such as 2030-01-31"),
    (datetime.time, "soon", "must be a time such as 20:00:00"),
    (limited(datetime.time, tz=True), "20:00:00", "must have a time zone, such as Z or +01:00"),
    (limited(datetime.time, tz=False), "20:00:00Z", "must have no time zone"),
    (datetime.timedelta, "soon", DURATION),
    (datetime.timedelta, "P1Y", DURATION),
    (datetime.timedelta, "P9999999999D", "must be closer to zero"),
    (float, 10**309, "must be closer to zero"),
    (UUID, "x", "must be a UUID"),
    (Decimal, "x", "must be a number"),
    (bytes, "?", "must be text in base64"),
    (str | list[str], 1, "must be of one of the types str, array"),
    (Even, {"n": 1}, "is not valid: Give an even number"),
]
NESTED = [
    (Cat | Dog, {"type": "cow"}, "x.type", 'must be "cat" or "dog"'),
    (Cat | Dog, {"type": 1}, "x.type", "must be text"),
    (Cat | Dog, {}, "x.type", "is required"),
    (Cat, {}, "x.lives", "is required"),
    (Cat, {"lives": 9, "a`b": 1}, "x.a`b", 'is not a known field; use "lives" or "suit"'),
    (list[Cat], [{"lives": 1, "suit": "?"}], "x[0].suit", 'must be "♥", "♠" or null'),
    (tuple[Suit, Literal["a"]], ["♥", "b"], "x[1]", 'must be "a"'),
    (dict[str, Suit], {"a": "b"}, "x[...]", 'must be "♥" or "♠"'),
    (set[Any], [[]], "x[0]", "must not be a list or an object"),
]


def refusals(kind, value, /, **arguments):
    """From both of the ways in which the server decodes."""
    for decode in (
        lambda: msgspec.convert(value, kind),
        lambda: msgspec.json.decode(msgspec.json.encode(value), type=kind),
    ):
        with pytest.raises(msgspec.ValidationError) as raised:
            decode()
        yield misshapen(raised.value, **arguments)


@pytest.mark.parametrize(
    ("kind", "value", "field", "problem"), [(k, v, "x", p) for k, v, p in CASES] + NESTED
)
def test_the_field_is_named_with_what_it_must_be(kind, value, field, problem):
    body = msgspec.defstruct("Body", [("x", kind)])
    for refusal in refusals(body, {"x": value}, kind=body):
        assert (refusal.code, refusal.field) == (Code.invalid_request, field)
        assert refusal.detail.startswith(f'"{field}" {problem}')
        assert refusal.detail.removeprefix(f'"{field}" {problem}') in (".", ", not a number.")
        check(refusal.detail, refusal.template, refusal.params)


@pytest.mark.parametrize(
    ("kind", "value", "arguments", "detail"),
    [
        (Cat, [], {}, "The body must be an object, not a list."),
        (Even, {"n": 1}, {}, "The body is not valid: Give an even number."),
        (
            dict[limited(str, min_length=1), int],
            {"": 1},
            {"within": "x"},
            '"x[key]" must not be empty.',
        ),
        (Row, [1, 2, 3], {"within": "row"}, '"row" must have at most 2 items.'),
        (Suit, "?", {"within": "suit"}, '"suit" must be one of the allowed values.'),
        (Cat, {"a": 1, "lives": 1}, {"within": "pet"}, '"pet.a" is not a known field.'),
    ],
)
def test_the_type_need_not_be_given(kind, value, arguments, detail):
    assert {refusal.detail for refusal in refusals(kind, value, **arguments)} == {detail}


def test_long_names_and_long_lists_are_cut():
    kind = Literal[tuple(range(500))]
    refusal = next(refusals(kind, -1, kind=kind, within="n"))
    assert refusal.detail.endswith(" 48 or one of 451 others.")
    assert next(refusals(Cat, {"lives": 1, "a" * 999: 1})).field == "a" * 100


def test_wording_that_msgspec_adds_later_is_not_shown():
    error = msgspec.ValidationError("Odd `thing` - at `$.a`")
    assert misshapen(error).detail == '"a" is not valid.'


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"", "is empty, or ends before its JSON is complete"),
        (b'{"a": ', "is empty, or ends before its JSON is complete"),
        (b'{"a": x}', "is not valid JSON: the mistake is near byte 6"),
        (b'"\xff"', "is not text in UTF-8"),
        (b"[" * 100_000, "is nested too deeply"),
        (b"1e999", "has a number that is too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_json(content, fault):
    with pytest.raises((msgspec.DecodeError, UnicodeError, RecursionError)) as raised:
        msgspec.json.decode(content)
    assert json_fault(raised.value) == fault


@pytest.mark.parametrize(
    ("content", "ending"),
    [
        ('{"game": "muse", ', "The record is empty, or ends before its JSON is complete."),
        ('{"game": "chess"}', '"game" must be "master_word" or "muse".'),
        ("[]", "A record must be an object, not a list."),
    ],
)
def test_a_record_that_cannot_be_read(content, ending):
    with pytest.raises(ReplayError) as raised:
        read_record(content, Catalog.installed())
    assert str(raised.value).endswith(ending)
