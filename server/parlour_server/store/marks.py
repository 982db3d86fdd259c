"""Reading and writing the part that says who is online. Redis writes it in a script."""

from datetime import timedelta

from parlour_server.store.protocol import Marks, milliseconds


def read_marks(stored: bytes | None, now: int) -> Marks:
    """Those that have not lapsed. `now` is in milliseconds since 1970."""
    words = (word.partition("=") for word in (stored or b"").decode(errors="replace").split())
    ends = {member: int(end) for member, _, end in words if end.isdecimal()}
    return {member: timedelta(milliseconds=end - now) for member, end in ends.items() if end > now}


def write_marks(marks: Marks, now: int) -> bytes:
    return " ".join(f"{name}={now + milliseconds(left)}" for name, left in marks.items()).encode()
