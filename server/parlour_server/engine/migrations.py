"""Opening game sessions that earlier releases stored. The next commit stores the present format.

Format 1 kept the session's data in the head, and compressed nothing. Formats 2 to 4 only added
parts and fields with defaults, so they need no conversion. Rulings that have changed are in
`rules.old_rulings`.
"""

import zstandard


def session_data(stored_format: int, head: bytes, data: bytes | None) -> bytes:
    """The stored session's data, from whichever of these two parts holds it in that format."""
    return head if stored_format == 1 else data or b""


def is_uncompressed(part: bytes) -> bool:
    """Format 1's log and records stay as they were, even in a session that has changed since."""
    return not part.startswith(zstandard.FRAME_HEADER)
