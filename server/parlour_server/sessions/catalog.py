"""The installed games, and the wire types that follow from each."""

import operator
import re
from collections.abc import Collection, Iterable
from functools import cache, reduce
from http import HTTPStatus
from importlib.metadata import entry_points
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Struct

from parlour_server.decks.errors import DeckError
from parlour_server.decks.kinds.plugins import kinds_of
from parlour_server.rules import Action, Deck, Entry, ErrorCode, Offer, doc, offer, one_of
from parlour_server.rules.game import AnyGame
from parlour_server.sessions import wire
from parlour_server.sessions.actions import CreateRequest, SessionAction, SessionSetGame
from parlour_server.sessions.history import entries

ENTRY_POINT_GROUP = "parlour.games"
# Clients take a 401 to mean that their seat is gone, and send a request again after a 429.
_GAME_STATUSES = {status for status in HTTPStatus if 400 <= status < 500} - {401, 429}


class BadGame(Exception):
    """A game cannot be served as it is written."""


class GameTypes(Struct, frozen=True):
    create: type[CreateRequest]
    view: type[wire.View]
    record: type[wire.Record]
    options_schema: dict[str, Any]


class Catalog:
    # Who plays for bots: the SDK's practice bot, a player that the operator chose, or nobody.
    bot_player: Literal["practice", "custom"] | None = "custom"

    def __init__(self, games: Iterable[AnyGame]) -> None:
        self.games: dict[str, AnyGame] = {}
        for game in sorted(games, key=lambda game: game.id):
            _check(game, self.games)
            self.games[game.id] = game
        types = [types_of(type(game)) for game in self.games.values()]
        game_actions = (action for game in self.games.values() for action in game.action_types)
        self.action_types: list[type[Action]] = [*get_args(SessionAction), *game_actions]
        self.action: Any = union(self.action_types)
        self.action_decoder: msgspec.json.Decoder[Action] = msgspec.json.Decoder(self.action)
        self.create: Any = union(each.create for each in types)
        self.create_decoder = msgspec.json.Decoder(self.create)
        self.view: Any = union(each.view for each in types)
        self.record: Any = union(each.record for each in types)
        self.decks = [deck for game in self.games.values() for deck in game.built_in_decks()]
        self.game_offer: Offer = offer(SessionSetGame, game=one_of(self.games))
        try:
            self.kinds = kinds_of(self.decks)
        except DeckError as error:
            raise BadGame(str(error)) from error
        for game in self.games.values():
            _check_slots(game, self.kinds, self.decks)
        enums = dict.fromkeys(game.error_codes for game in self.games.values())
        self.game_codes = [code for codes in enums for code in codes]

    @property
    def entry(self) -> Any:
        """The union of all history entries, as they are sent."""
        of_games = (kind for game in self.games.values() for kind in game.entry_types)
        return union(map(stamped, (*entries.ENTRY_TYPES, *of_games)))

    @classmethod
    def installed(cls) -> "Catalog":
        return cls(entry.load()() for entry in entry_points(group=ENTRY_POINT_GROUP))


def union(types: Iterable[Any]) -> Any:
    return reduce(operator.or_, types)


@cache
def stamped(entry: type[Entry]) -> Any:
    return msgspec.defstruct(
        entry.__name__,
        [(field.name, field.type) for field in msgspec.structs.fields(wire.EntryStamp)],
        bases=(entry,),
        module=entry.__module__,
        namespace={"__doc__": entry.__doc__},
        tag=entry.__struct_config__.tag,
        frozen=True,
        kw_only=True,
    )


@cache
def types_of(game: type[AnyGame]) -> GameTypes:
    def derive(suffix: str, text: str, base: type[Struct], **fields: Any) -> Any:
        specs: list[Any] = [(name, *rest) for name, rest in fields.items()]
        return msgspec.defstruct(
            game.id.title().replace("_", "") + suffix,
            specs,
            bases=(base,),
            namespace={"__doc__": text, "game": game.id},
            tag=game.id if base.__struct_config__.tag_field else None,
            frozen=True,
            kw_only=base in (CreateRequest, Struct),
        )

    def described(kind: Any, text: str) -> tuple[Any]:
        return (Annotated[kind, doc(text)],)

    options = {
        field.name: (field.type, None) if field.name in game.added_fields else (field.type,)
        for field in msgspec.structs.fields(game.options_type)
    }
    text = f"Every option of {game.name}, with the secret ones masked."
    shown = derive("ShownOptions", text, Struct, **options)
    entry = derive(
        "RecordedAction",
        f"Something that changed a game of {game.name}.",
        wire.RecordedAction,
        action=described(union([*game.action_types, None]), "What was sent, for kind `action`."),
    )
    _, schemas = msgspec.json.schema_components([game.options_type])
    return GameTypes(
        create=derive(
            "CreateRequest",
            f"A new game session for {game.name}, and its host.",
            CreateRequest,
            options=(*described(game.options_type, "Any that differ."), game.options_type()),
        ),
        view=derive(
            "View",
            f"A game session of {game.name}, as one member may see it.",
            wire.View,
            options=described(shown, "How the game is played."),
            state=described(union([game.view_type, None]), "The game; null in the lobby."),
        ),
        record=derive(
            "Record",
            f"A finished game of {game.name}: enough to replay it.",
            wire.Record,
            options=described(shown, "How the game was played."),
            actions=described(list[entry], "All that happened, in order."),  # type: ignore[valid-type]
            result=described(game.result_type, "How it ended."),
        ),
        options_schema=schemas.pop(game.options_type.__name__)
        | ({"$defs": schemas} if schemas else {}),
    )


def _check(game: AnyGame, earlier: dict[str, AnyGame]) -> None:
    if not re.fullmatch(r"[a-z][a-z0-9_]*", game.id) or game.id in ("session", *earlier):
        raise BadGame(f"The game id {game.id!r} is taken, or is not in snake_case.")
    for kind in (*game.action_types, *game.entry_types):
        if not str(kind.__struct_config__.tag).startswith(f"{game.id}."):
            raise BadGame(f"The tag of {kind.__name__} must start with '{game.id}.'.")
    for entry in game.entry_types:
        if taken := {*entry.__struct_encode_fields__} & {*wire.EntryStamp.__struct_fields__}:
            raise BadGame(f'The server adds "{min(taken)}" to {entry.__name__}; rename its own.')
    if not (isinstance(game.error_codes, type) and issubclass(game.error_codes, ErrorCode)):
        raise BadGame(f"The error_codes of {game.name} must be a subclass of ErrorCode.")
    for code in game.error_codes:
        if code.status not in _GAME_STATUSES:
            raise BadGame(
                f"The error code {code.name} of {game.name} has the status {code.status}. "
                "It must be a standard 4xx other than 401 and 429, such as 403, 409 or 422."
            )


def _check_slots(game: AnyGame, kinds: Collection[str], decks: Iterable[Deck]) -> None:
    kind_of = {deck.id: deck.kind for deck in decks}
    for name, (kind, default) in game.deck_slots.items():
        slot = f'The deck slot "{name}" of {game.name}'
        if name not in game.options_type.__struct_fields__:
            raise BadGame(f"{slot} needs an option of the same name.")
        if kind not in kinds:
            raise BadGame(
                f'{slot} takes the kind "{kind}", but no built-in deck has cards of that kind. '
                "Return one from built_in_decks(), so that the server can learn their type."
            )
        if kind_of.get(default, kind) != kind:
            raise BadGame(
                f'{slot} takes "{kind}", but its default deck is of "{kind_of[default]}".'
            )
