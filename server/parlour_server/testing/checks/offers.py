"""Offers are exact: what is offered is accepted, and all else is refused."""

from collections.abc import Iterator, Sequence
from http import HTTPStatus
from random import Random
from typing import Any, NamedTuple

import msgspec

from parlour_server.local.table import LocalTable
from parlour_server.rules import Action, Offer, PlayerId, Refusal, offer
from parlour_server.rules.game import AnyGame
from parlour_server.rules.schema import action_type
from parlour_server.testing import schemas
from parlour_server.testing.checks.declarations import require_declared
from parlour_server.testing.findings import ConformanceError, shown
from parlour_server.testing.schemas import Body

# Attempts at each step: offered actions with one field altered, and actions of a random type.
_ALTERED, _RANDOM = 6, 5


class Attempt(NamedTuple):
    body: Body
    action: Action


class Actions:
    """A game's action types, and attempts at them."""

    def __init__(self, game: AnyGame) -> None:
        self.types = {action_type(kind): kind for kind in game.action_types}
        self._shapes = [offer(kind) for kind in game.action_types]
        self._defaults = {name: _defaults(kind) for name, kind in self.types.items()}

    def of_game(self, offers: Sequence[Offer]) -> list[Offer]:
        own = [each for each in offers if not each.type.startswith("session.")]
        for each in own:
            if each.type not in self.types:
                raise ConformanceError("offer", f"{each.type} is offered, but not in action_types.")
        return own

    def offered(self, each: Offer, rng: Random, texts: Sequence[str] = ()) -> Attempt:
        for _ in range(20):
            body = schemas.take_up(each, rng, texts)
            if self.matching([each], body):
                if attempt := self._parsed(body):
                    return attempt
                problem = f"The offer allows {shown(body)}, which is not of the action's type."
                raise ConformanceError("offer", problem)
            texts = ()
        problem = f"No values were found for {shown(each)}. Is an enum empty, or `examples` needed?"
        raise ConformanceError("offer", problem)

    def attempts(
        self, offers: Sequence[Offer], rng: Random, texts: Sequence[str], secrets: Sequence[Any]
    ) -> Iterator[Attempt]:
        """Each offer, some with one field altered or left out, and some types at random."""
        taken = [(each, self.offered(each, rng)) for each in offers]
        yield from (attempt for _, attempt in taken)
        fields = [(name, o.fields[name], attempt.body) for o, attempt in taken for name in o.fields]
        bodies = []
        for name, schema, body in rng.choices(fields, k=_ALTERED) if fields else ():
            values = secrets if secrets and rng.random() < 0.3 else _near(schema, rng, texts)
            others = {key: value for key, value in body.items() if key != name}
            bodies.append(others if rng.random() < 0.1 else body | {name: rng.choice(values)})
        words = [secret for secret in secrets if isinstance(secret, str)]
        for shape in rng.choices(self._shapes, k=_RANDOM):
            pool = words if words and rng.random() < 0.5 else texts
            bodies.append(schemas.take_up(shape, rng, pool))
        yield from filter(None, map(self._parsed, bodies))

    def matching(self, offers: Sequence[Offer], body: Body) -> Offer | None:
        """The offer that allows this action. To send a field's default is to leave it out."""
        defaults = self._defaults[body["type"]]
        for each in offers:
            is_complete = each.type == body["type"] and all(name in body for name in each.required)
            if is_complete and all(
                (name in each.fields and schemas.fits(each.fields[name], value))
                or (name not in each.required and name in defaults and defaults[name] == value)
                for name, value in body.items()
                if name != "type"
            ):
                return each
        return None

    def judge(
        self, player: PlayerId, offers: Sequence[Offer], body: Body, refused: Refusal | None
    ) -> bool:
        """Raise unless the outcome agrees with the offers. Say whether it was on offer."""
        match = self.matching(offers, body)
        if match is None and refused is None:
            same = [each for each in offers if each.type == body["type"]]
            instead = shown(same, 600) if same else shown([each.type for each in offers])
            problem = f"{player} was not offered {shown(body)}, yet it is accepted."
            raise ConformanceError("offer", f"{problem}\nOn offer: {instead}")
        if match and refused and not _is_about_free_text(match, body, refused):
            problem = f"{player} was offered {shown(body)}, yet it is refused: {refused.code.name}"
            raise ConformanceError(
                "offer",
                f'{problem}, "{refused.detail}"\n'
                "Only free text may be refused, with a 422 that names its field.",
            )
        return match is not None

    def _parsed(self, body: Body) -> Attempt | None:
        try:
            return Attempt(body, msgspec.convert(body, self.types[body["type"]]))
        except msgspec.ValidationError:
            return None


def try_out(table: LocalTable, player: PlayerId, attempt: Attempt) -> Refusal | None:
    """How the rules answer an action, without making it."""
    try:
        table.game.apply(table.session.state, player, attempt.action, table.context())
    except Refusal as no:
        require_declared(table.game, no)
        return no
    except Exception as error:
        problem = f"{player} sends {shown(attempt.body)}, and apply() raises {error!r}."
        raise ConformanceError("crash", problem) from error
    return None


def _is_about_free_text(match: Offer, body: Body, refused: Refusal) -> bool:
    name = refused.field or ""
    return (
        refused.code.status == HTTPStatus.UNPROCESSABLE_ENTITY
        and name in body
        and name in match.fields
        and schemas.is_free_text(match.fields[name], body[name])
    )


def _near(schema: dict[str, Any], rng: Random, texts: Sequence[str]) -> list[Any]:
    """Values at and just beyond the schema's limits, to catch an offer that is slightly off."""
    if schema.get("type") in ("integer", "number"):
        low, high = schemas.bounds(schema)
        return [low - 1, low, high, high + 1]
    if schema.get("type") == "array":
        items = schemas.sample(schema, rng, texts)
        return [items[1:], items + items[:1], [*items[1:], rng.choice(texts)]]
    return list(schema["enum"] if schema.get("enum") and rng.random() < 0.3 else texts)


def _defaults(kind: type[Action]) -> dict[str, Any]:
    return {
        field.encode_name: msgspec.json.decode(msgspec.json.encode(field.default))
        for field in msgspec.structs.fields(kind)
        if field.default not in (msgspec.NODEFAULT, msgspec.UNSET)
    }
