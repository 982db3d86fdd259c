"""Writes to a socket wait for the end of the event loop's turn."""

import asyncio
from unittest.mock import Mock, call

import pytest
from uvicorn.protocols.utils import get_remote_addr

from parlour_server.serve.outbox import HeldTransport, Outbox

pytestmark = pytest.mark.anyio


@pytest.fixture
def socket():
    return Mock(spec=asyncio.Transport, **{"is_closing.return_value": False})


async def test_the_writes_of_one_turn_leave_as_one(socket):
    held = HeldTransport(socket, Outbox())
    for turn in (b"1", b"2"):
        held.write(b"head")
        held.write(turn)
        await asyncio.sleep(0)
    assert socket.write.mock_calls == [call(b"head1"), call(b"head2")]


async def test_a_large_write_leaves_at_once_and_in_order(socket):
    held = HeldTransport(socket, Outbox())
    held.write(b"head")
    held.write(bytes(100_000))
    assert socket.write.mock_calls == [call(b"head" + bytes(100_000))]


async def test_closing_sends_what_is_held(socket):
    held = HeldTransport(socket, Outbox())
    held.write(b"last words")
    held.close()
    assert socket.mock_calls[-2:] == [call.write(b"last words"), call.close()]


@pytest.mark.parametrize("peer", [("192.0.2.1", 4000), ("2001:db8::1", 4000, 0, 0)])
def test_uvicorn_learns_the_address_of_the_client(socket, peer):
    socket.get_extra_info = {"peername": peer}.get
    assert get_remote_addr(HeldTransport(socket, Outbox())) == peer[:2]
