"""The two clients."""

import copy
from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, Self

import httpx
import msgspec

from parlour_sdk._local import LocalIO
from parlour_sdk._seats.any_game import AsyncSeat, Seat
from parlour_sdk._seats.entrance import Entrance, S
from parlour_sdk._transport.connection import Call, Connection, picture_path, segment
from parlour_sdk._transport.decks import File, deck_body
from parlour_sdk._transport.io import IO, AsyncIO, BlockingIO
from parlour_sdk._transport.modes import Awaitable, Blocking, operation
from parlour_sdk._transport.responses import decode
from parlour_sdk.bots._serving import serve_locally
from parlour_sdk.errors import NotFound
from parlour_sdk.games.master_word.seat import AsyncMasterWordEntrance, MasterWordEntrance
from parlour_sdk.games.muse.seat import AsyncMuseEntrance, MuseEntrance
from parlour_sdk.models import (
    Deck,
    DeckSummary,
    GameInfo,
    InspirationsDeck,
    Lobby,
    Picture,
    PicturesDeck,
    UploadedDeck,
    WordsDeck,
)

_URL = "http://127.0.0.1:8000"
_TIMEOUT, _RETRY_FOR = 10.0, 30.0
# The server sends a heartbeat every 15 s, so this is two missed ones.
_SILENCE = 40.0
# Reading a large spreadsheet takes the server longer than any move.
_UPLOAD_SECONDS = 180.0
_MOST_SECONDS = 10**9
_DECK_TYPES: dict[str, type[Deck]] = {
    "words": WordsDeck,
    "pictures": PicturesDeck,
    "inspirations": InspirationsDeck,
}


class _ClientCore(Entrance[S]):
    @classmethod
    def local(
        cls,
        *,
        games: Iterable[Any] = (),
        decks: str | PathLike[str] | None = None,
        bot_player: str | Callable[[Any], Any] = "practice",
        backend_key: str | None = None,
    ) -> Self:
        """A client with no server: games live in its memory, on a clock that `advance` moves.

        It needs `parlour-server` installed. `games` are instances of `Game` to play besides those
        that are installed, and `decks` is a folder of decks, as for `parlour serve --decks`.
        `bot_player` plays for the bots of `add_bot`: a player, or a name for `load_player`.
        With any `backend_key`, it is a back end.
        """
        io = LocalIO(games, decks, backend_key, blocking=issubclass(cls, Blocking))
        io.server.use_bots(serve_locally(bot_player), is_practice=bot_player == "practice")
        make: Callable[..., Self] = cls
        return make(io.server.url, backend_key=backend_key, retry_for=0, transport=io)

    def as_user(self, user: str) -> Self:
        """A client that creates managed sessions, joins them and resumes seats as this user.

        It needs `backend_key`. It shares this client's connections, and needs no closing.
        """
        other = copy.copy(self)
        other._connection = self._connection.as_user(user)
        for name, entrance in vars(self).items():
            if isinstance(entrance, Entrance):
                setattr(other, name, type(entrance)(other._connection))
        return other

    @operation
    async def advance(self, seconds: float) -> None:
        """Move a local client's clock forward. Whatever falls due meanwhile happens."""
        if not isinstance(self._connection.io, LocalIO):
            raise TypeError("Only a client from local() has a clock that can be moved.")
        if not 0 <= seconds <= _MOST_SECONDS:
            raise ValueError(f"The clock moves forward, by up to {_MOST_SECONDS:,} s at a time.")
        self._connection.io.server.advance(float(seconds))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._connection.url}>"

    @operation
    async def games(self) -> list[GameInfo]:
        """The games that this server has, plugins included."""
        return decode(await self._connection.send(Call("GET", "/v1/games")), list[GameInfo])

    @operation
    async def lobby(self, code: str) -> Lobby:
        """What anybody with the code may know before joining."""
        call = Call("GET", f"/v1/sessions/{segment(code)}/lobby")
        return decode(await self._connection.send(call), Lobby)

    @operation
    async def create(
        self,
        game: str,
        name: str,
        *,
        side: str | None = None,
        age: int | None = None,
        spectator: bool = False,
        options: Mapping[str, Any] | None = None,
        ttl: int | None = None,
        idempotency_key: str | None = None,
    ) -> S:
        """Open a game session of any game, as its host, with an untyped seat.

        A managed one may go unchanged for `ttl` seconds. `idempotency_key` is as for `join`.
        """
        return await self._create(game, name, side, age, spectator, options, ttl, idempotency_key)

    @operation
    async def decks(self) -> list[DeckSummary]:
        """The built-in and installed decks."""
        return decode(await self._connection.send(Call("GET", "/v1/decks")), list[DeckSummary])

    @operation
    async def deck(self, id: str, token: str | None = None) -> Deck:
        """A deck with its cards. An uploaded one needs its `token`. A plugin's cards are dicts."""
        content = await self._connection.send(Call("GET", f"/v1/decks/{segment(id)}", token))
        return decode(content, _DECK_TYPES.get(decode(content, DeckSummary).kind, Deck))

    @operation
    async def picture(self, picture: Picture | str, *, png: bool = False) -> bytes:
        """The file of a picture, or of its URL, if it is one that this server holds.

        `png` asks for the PNG that lies beside an SVG, as one does for each built-in picture.
        """
        path = picture_path(picture if isinstance(picture, str) else picture.image)
        if path is None:
            raise ValueError("This picture is kept on another site. Fetch its URL yourself.")
        path = path.removesuffix(".svg") + ".png" if png and path.endswith(".svg") else path
        return await self._connection.send(Call("GET", path))

    @operation
    async def upload_deck(
        self,
        source: File | Sequence[File] | Sequence[Mapping[str, Any] | msgspec.Struct],
        *,
        kind: str = "words",
        hint: str | None = None,
        layout: Literal["rows", "columns", "list"] | None = None,
        title: str | None = None,
    ) -> UploadedDeck:
        """Upload a deck from a file's path, a file's bytes or a list of cards.

        Pictures may also be a folder, a zip, or a list of images' paths or bytes.

        `kind` is `words`, `pictures`, `inspirations`, or a plugin's own. `hint` is for words that
        have none. `layout` says how the file is laid out, where the warnings show a wrong guess.
        `title` is for a file that has none.
        """
        content, media_type = deck_body(source, kind)
        headers = {"Content-Type": media_type}
        query = {"kind": kind, "hint": hint, "layout": layout, "title": title}
        call = Call("POST", "/v1/decks", None, query, headers, content)
        read = max(self._connection.timeout, _UPLOAD_SECONDS)
        return decode(await self._connection.send(call, read=read), UploadedDeck)

    @operation
    async def delete_deck(self, id: str, token: str) -> None:
        """Stop new games from using an uploaded deck."""
        call = Call("DELETE", f"/v1/decks/{segment(id)}", token)
        await self._connection.send(call, done_if=(NotFound,))

    @operation
    async def close(self) -> None:
        """Close the connections. Seats stay on the server, and can be resumed."""
        await self._connection.io.close()


class Client(_ClientCore[Seat], Blocking):
    """A blocking client, which threads may share.

    `timeout` limits one try, `retry_for` all tries of a request (0 for no retries), and `silence`
    is how long a stream may be quiet before it is reopened. All are in seconds.
    """

    _seat_type = Seat

    def __init__(
        self,
        base_url: str = _URL,
        *,
        api_key: str | None = None,
        backend_key: str | None = None,
        timeout: float = _TIMEOUT,
        retry_for: float = _RETRY_FOR,
        silence: float = _SILENCE,
        transport: httpx.BaseTransport | LocalIO | None = None,
    ) -> None:
        io: IO = transport if isinstance(transport, LocalIO) else BlockingIO(transport)
        super().__init__(
            Connection(io, base_url, api_key, backend_key, timeout, retry_for, silence)
        )
        self.muse = MuseEntrance(self._connection)
        self.master_word = MasterWordEntrance(self._connection)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


class AsyncClient(_ClientCore[AsyncSeat], Awaitable):
    """`Client` for asyncio: the same arguments and methods, awaited."""

    _seat_type = AsyncSeat

    def __init__(
        self,
        base_url: str = _URL,
        *,
        api_key: str | None = None,
        backend_key: str | None = None,
        timeout: float = _TIMEOUT,
        retry_for: float = _RETRY_FOR,
        silence: float = _SILENCE,
        transport: httpx.AsyncBaseTransport | LocalIO | None = None,
    ) -> None:
        io: IO = transport if isinstance(transport, LocalIO) else AsyncIO(transport)
        super().__init__(
            Connection(io, base_url, api_key, backend_key, timeout, retry_for, silence)
        )
        self.muse = AsyncMuseEntrance(self._connection)
        self.master_word = AsyncMasterWordEntrance(self._connection)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()
