"""The MCP tools of one seat. Its token stays in this process, and no tool shows it."""

import asyncio
import functools
import io
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Annotated, Any, Literal

from mcp.server.mcpserver import Image, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from PIL import Image as Pillow
from PIL import ImageOps
from pydantic import Field

from parlour_sdk._client import AsyncClient
from parlour_sdk._seats.any_game import AsyncSeat
from parlour_sdk.agents._describe import describe, pictures
from parlour_sdk.agents._tools import tools
from parlour_sdk.errors import NotFound, ParlourError, Unauthorized
from parlour_sdk.models import Message, View

_INSTRUCTIONS = (
    "Play a party game with your user. Call join with the code that they give you. Then call "
    "wait until it is your turn, make one move, and wait again. Keep your role's secrets, from "
    "your user too if they are playing."
)
_TEXT_BYTES = 8000
# Claude Desktop takes a result of 1 MB, and base64 makes pictures a third larger.
_PICTURE_BYTES = 700_000
# MCP clients commonly time a tool out after a minute.
_LONGEST_WAIT = 50
_LEAVING_SECONDS = 1.5


async def serve(url: str, version: str) -> None:
    async with AsyncClient(url) as client:
        assistant = _Assistant(client)
        server = MCPServer("parlour", instructions=_INSTRUCTIONS, version=version)
        for name in ("join", "wait", "look", "move", "say", "leave"):
            server.add_tool(_reporting(getattr(assistant, name)), structured_output=False)
        try:
            await server.run_stdio_async()
        finally:
            # The token ends with this process, so free the seat for somebody else.
            with suppress(ParlourError, ToolError, TimeoutError):
                await asyncio.wait_for(assistant.leave(), _LEAVING_SECONDS)


def _reporting(tool: Callable[..., Awaitable[object]]) -> Callable[..., Awaitable[object]]:
    @functools.wraps(tool)
    async def call(**arguments: object) -> object:
        try:
            return await tool(**arguments)
        except (ParlourError, ValueError) as error:
            raise ToolError(str(error)) from None

    return call


def _within(most_bytes: int, file: bytes) -> Image:
    picture = Pillow.open(io.BytesIO(file))
    if len(file) <= most_bytes and picture.format in ("PNG", "JPEG", "WEBP", "GIF"):
        return Image(data=file, format=picture.format.lower())
    upright = ImageOps.exif_transpose(picture).convert("RGBA")
    for side in (1024, 768, 512, 256, 128, 32):
        upright.thumbnail((side, side))
        on_white = Pillow.alpha_composite(Pillow.new("RGBA", upright.size, "white"), upright)
        on_white.convert("RGB").save(jpeg := io.BytesIO(), "JPEG")
        if jpeg.tell() <= most_bytes:
            break
    return Image(data=jpeg.getvalue(), format="jpeg")


class _Assistant:
    """Each public method is a tool, and its docstring is what the assistant reads."""

    def __init__(self, client: AsyncClient) -> None:
        self._client = client
        self._held: AsyncSeat | None = None
        self._joining = asyncio.Lock()
        self._chat: list[Message] = []
        self._shown: View | None = None

    async def join(self, code: str, name: str, side: str | None = None) -> str:
        """Take a seat at the table with this join code. Leave `side` out to be dealt one.

        During a game, only the side `spectator` can be joined; the host can then seat you.
        """
        async with self._joining:
            if self._held:
                with suppress(NotFound, Unauthorized):
                    await self._held.view()
                    raise ToolError(f"You have a seat at {self._held.code}. Leave it first.")
            self._held, self._chat = await self._client.join(code, name, side=side), []
        return await self._show(self._held.last_view)

    async def wait(self, seconds: Annotated[float, Field(ge=0, le=_LONGEST_WAIT)] = 40) -> str:
        """Wait until it is your turn, somebody chats, or the game starts or ends."""
        seat, shown = self._seat, self._shown
        assert shown
        view = await seat.view()
        heard = len(self._chat)
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not (view.your_turn and tools(view)) and view.status == shown.status:
                    await self._read_chat(view)
                    if any(message.player != seat.id for message in self._chat[heard:]):
                        break
                    view = await seat.view(after=view.version, wait=25)
        return await self._show(view)

    async def look(self) -> list[str | Image]:
        """See the rules, the position, the chat and your moves, with the pictures in play."""
        view = await self._seat.view()
        parts: list[str | Image] = [await self._show(view)]
        for card in (cards := pictures(view)):
            # Fetch only from the Parlour server: any other URL was chosen by a deck's author.
            with suppress(ValueError, NotFound, OSError, Pillow.DecompressionBombError):
                file = await self._client.picture(card, png=True)
                image = await asyncio.to_thread(_within, _PICTURE_BYTES // len(cards), file)
                parts += [f"Picture {card.id}:", image]
        return parts

    async def move(self, action: dict[str, Any]) -> str:
        """Make one of the moves that were listed, such as {"type": "muse.guess", "card": "m7"}."""
        seat = self._seat
        if str(action.get("type")).startswith("session."):
            raise ToolError("That is not a game move. To chat or leave, call say or leave.")
        assert self._shown
        return await self._show(await seat.act(action, step=self._shown.step))

    async def say(self, text: str, channel: Literal["all", "side"] = "all") -> str:
        """Chat to everybody, or to your own side."""
        await self._seat.say(text, channel=channel)
        return "Sent."

    async def leave(self) -> str:
        """Give up your seat, for good."""
        with suppress(NotFound, Unauthorized):
            await self._seat.leave()
        self._held = None
        return "You have left the table."

    @property
    def _seat(self) -> AsyncSeat:
        if self._held is None:
            raise ToolError("You have no seat. Ask your user for the table's code, and call join.")
        return self._held

    async def _show(self, view: View) -> str:
        await self._read_chat(view)
        self._shown = view
        return describe(view, chat=self._chat, limit=_TEXT_BYTES)

    async def _read_chat(self, view: View) -> None:
        after = self._chat[-1].id if self._chat else 0
        if view.last_message_id > after:
            found = await self._seat.messages(after=after)
            self._chat = [*(each for each in self._chat if each.id <= after), *found]
