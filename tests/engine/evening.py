"""The engine on a real store, with a clock that can be moved."""

from datetime import timedelta

import msgspec

from parlour_server.api.services import Services
from parlour_server.engine.callers import Caller
from parlour_server.rules import Refusal
from parlour_server.sessions.actions import JoinRequest
from parlour_server.sessions.views import views


class Evening:
    """A game session, played through the engine."""

    def __init__(self, settings):
        self.services = Services(settings)
        self.engine, self.catalog = self.services.engine, self.services.engine.catalog
        self.later, self.tokens = timedelta(0), {}
        read = self.services.store.read

        async def read_later(code, names):
            reading = await read(code, names)
            return reading._replace(now=reading.now + self.later)

        self.services.store.read = read_later

    async def create(self, game, *guests, key=None):
        request = msgspec.convert({"game": game, "name": "Al"}, self.catalog.create)
        admission = await self.engine.create(request, key)
        self.code, self.tokens = admission.session.data.code, {"p1": admission.tokens.token}
        for name in guests:
            await self.join(name)

    async def join(self, name, key=None, **fields):
        _, member, tokens = await self.engine.join(self.code, JoinRequest(name=name, **fields), key)
        self.tokens[member.id] = tokens.token
        return tokens

    async def act(self, who, type, key=None, via=None, **fields):
        action = msgspec.convert({"type": type, **fields}, self.catalog.action)
        via = via or self.services
        session, _ = await via.engine.act(self.code, Caller(self.tokens[who]), action, None, key)
        return session.data

    async def view(self, who):
        session = await self.engine.read(self.code)
        member = next(member for member in session.data.members if member.id == who)
        return views.view_of(session, self.catalog, member, "")

    async def stored(self, names):
        return [
            value is not None for value in (await self.services.store.read(self.code, names))[1]
        ]

    async def lose(self):
        await self.act("p1", "session.start")
        guide = (await self.view("p1")).state.guide
        await self.act(guide, "master_word.write_card", hint="Pet", word="Cat")
        await self.act(guide, "master_word.begin")
        await self.act("p2" if guide == "p1" else "p1", "master_word.clue", text="Cat")


async def code_of(call):
    try:
        await call
    except Refusal as refusal:
        return refusal.code
    return None
