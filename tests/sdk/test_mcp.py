"""`parlour mcp`, as a process, through the official MCP client."""

import asyncio
import base64
import io
import json
import re
import sys
from random import Random

import mcp
from PIL import ExifTags, Image

from parlour_sdk import AsyncClient
from parlour_sdk.bots import practice_player, random_player, run_async
from tests.kit.provider import reading_model
from tests.support.processes import Server


class Assistant:
    """Knows only what the tools tell it."""

    def __init__(self, session):
        self.session, self.heard, self.images, self.moves = session, [], [], set()

    async def call(self, tool, fails=False, **arguments):
        result = await self.session.call_tool(tool, arguments)
        self.heard.append("\n".join(part.text for part in result.content if part.type == "text"))
        self.images += [part for part in result.content if part.type == "image"]
        assert result.is_error == fails, self.heard[-1]
        return self.heard[-1]

    async def play(self):
        while "The game is over" not in (text := await self.call("wait")):
            if re.search(r"waiting for.* you", text):
                reply = reading_model([{"content": await self.call("look")}])
                action = json.loads(reply.split("\n")[-2])
                self.moves.add(action["type"])
                reply = (await self.session.call_tool("move", {"action": action})).content[0].text
                # A team-mate may have ended the game meanwhile.
                if "The game is over" in reply or "stale_step" in reply:
                    return
                assert "Players:" in reply


async def evening(url, assistant):
    async with AsyncClient(url) as client:
        host = await client.create("muse", "Al", options={"target": 2, "seed": 1})
        assert "call join" in await assistant.call("look", fails=True)
        assert "session_not_found" in await assistant.call("join", True, code="NOPE", name="A")
        assert "has not started" in await assistant.call("join", code=host.code, name="Helper")
        assert "Leave it first" in await assistant.call("join", True, code=host.code, name="Two")
        assert "has not started" in await assistant.call("wait", seconds=0.05)

        waiting = asyncio.create_task(assistant.call("wait"))
        await host.say("Ready?")
        assert 'p1 wrote: "Ready?"' in await waiting
        await assistant.call("say", text="Ready.")
        assert (await host.messages())[-1].text == "Ready."

        await host.start()
        await asyncio.gather(assistant.play(), run_async(host, practice_player(1)))
        await host.rematch()
        await host.set_game("master_word", {"seed": 1})
        await host.set_side("guide")
        seats = [host, await client.join(host.code, "Cy")]
        await host.start()
        await host.pass_host("p2")
        assert "not a game move" in await assistant.call(
            "move", True, action={"type": "session.abort"}
        )
        assert "secret word:" not in await assistant.call("look")
        bots = (run_async(seat, practice_player(1)) for seat in seats)
        await asyncio.gather(assistant.play(), *bots)
        assert [(await host.record(number)).game for number in (1, 2)] == ["muse", "master_word"]
        return host.code


def test_an_assistant_plays_both_games_and_leaves_when_it_is_closed(url, remote):
    command = ["-m", "parlour_server", "mcp", "--url", url]

    async def connect():
        async with mcp.Client(
            mcp.StdioServerParameters(command=sys.executable, args=command)
        ) as to:
            listed = (await to.list_tools()).tools
            assert all(tool.description for tool in listed)
            assert {tool.name for tool in listed} == {
                "join",
                "wait",
                "look",
                "move",
                "say",
                "leave",
            }
            assistant = Assistant(to)
            return assistant, await evening(url, assistant)

    assistant, code = asyncio.run(connect())
    assert {"muse.clue", "muse.guess", "master_word.clue"} <= assistant.moves
    assert len(assistant.images) >= 7
    for image in assistant.images:
        assert (image.mime_type, base64.b64decode(image.data)[:4]) == ("image/png", b"\x89PNG")
    assert not re.search(r"\bp[ts]_[\w-]{20}", "".join(assistant.heard))
    assert [player.name for player in remote.lobby(code).players if player.vacant] == ["Helper"]


def test_a_look_at_large_photos_stays_under_a_megabyte(tmp_path):
    (deck := tmp_path / "photos").mkdir()
    sideways = Image.Exif()
    sideways[ExifTags.Base.Orientation] = 6
    for number in range(7):
        noise = Image.frombytes("RGB", (1200, 800), Random(number).randbytes(1200 * 800 * 3))
        noise.save(deck / f"photo-{number}.jpg", quality=95, exif=sideways)
    assert (deck / "photo-0.jpg").stat().st_size > 1_000_000

    async def look(url):
        command = ["-m", "parlour_server", "mcp", "--url", url]
        parameters = mcp.StdioServerParameters(command=sys.executable, args=command)
        async with mcp.Client(parameters) as to, AsyncClient(url) as client:
            options = {"deck": "photos", "target": 1, "misses": 1, "typed_only": True}
            host = await client.create("muse", "TV", spectator=True, options=options)
            other, assistant = await client.join(host.code, "Al"), Assistant(to)
            await assistant.call("join", code=host.code, name="Helper")
            await host.start()
            while (view := await other.view()).state["phase"] != "guess":
                if view.your_turn:
                    await other.act(random_player(1)(view))
                else:
                    reply = reading_model([{"content": await assistant.call("wait")}])
                    await assistant.call("move", action=json.loads(reply.split("\n")[-2]))
            return await to.call_tool("look", {})

    with Server("--decks", str(tmp_path)) as server:
        result = asyncio.run(look(server.url))
    assert len(result.model_dump_json()) < 1_000_000
    files = [base64.b64decode(part.data) for part in result.content if part.type == "image"]
    sizes = [Image.open(io.BytesIO(file)).size for file in files]
    assert len(sizes) == 6 and all(height > width > 300 for width, height in sizes)
