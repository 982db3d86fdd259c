"""Building blocks for the types that cross the wire."""

from typing import Annotated, Any, ClassVar

from msgspec import Meta, Struct, ValidationError

from parlour_server.rules.errors import Code, Refusal
from parlour_server.shapes.wording import shape_fault

MAX_SAFE_INTEGER = 2**53 - 1


def doc(description: str, **constraints: Any) -> Meta:
    """Describe a field for the OpenAPI document, with any of msgspec's constraints."""
    return Meta(description=description, **constraints)


PlayerId = str
Id = Annotated[str, Meta(min_length=1, max_length=100)]
Seed = Annotated[int, Meta(ge=-MAX_SAFE_INTEGER, le=MAX_SAFE_INTEGER)]


class Action(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    """Base of every action. A subclass's tag is `<game id>.<verb>`."""

    # Whether its offers ask for the view's step.
    needs_step: ClassVar[bool] = True


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Base of every game's options. Each field needs a default."""

    seed: Annotated[
        Seed | None,
        doc(
            "Makes games repeatable, for scripts. Views always show null, but a seed that can be"
            " guessed can be found from a record, and then gives away the session's next games."
        ),
    ] = None


def action_type(action: type[Action]) -> str:
    return str(action.__struct_config__.tag)


def misshapen(error: ValidationError, within: str = "", kind: Any = None) -> Refusal:
    """The 400 for a value that is not of its type. It names the field and what it must be.

    `within` is the name of the value. With `kind`, its type, the allowed values are listed.
    """
    fault = shape_fault(error, kind, within)
    return Refusal(Code.invalid_request, fault.sentence("The body"), field=fault.field)
