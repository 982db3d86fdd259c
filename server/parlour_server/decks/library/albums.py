"""The photos of uploaded decks.

Each is a blob of its own, written in its own turn, so that other tables' moves get in between.
A further blob lists a deck's photos, and lives as long as they do.
"""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from datetime import timedelta

from msgspec.structs import replace

from parlour_server.decks.library.pins import CUSTOM
from parlour_server.rules.cards import Picture
from parlour_server.store.protocol import Store

_PHOTO, _ALBUM = "photo:", "album:"
# Photos are stored this much longer than their cards, so that few games have to renew them all.
_SPARE = timedelta(days=1)


def with_urls(
    cards: Iterable[Picture], photos: Sequence[bytes]
) -> tuple[list[Picture], dict[str, bytes]]:
    """The cards, and the photos by key. Keys are random, so a URL tells nothing of any other."""
    album = {secrets.token_hex(16): photo for photo in photos}
    # The name repeats the description of a photo that has none, which is how bots can tell.
    urls = (f"/v1/pictures/{CUSTOM}/{key}/Photo-{n}.webp" for n, key in enumerate(album, 1))
    return [replace(card, image=url) for card, url in zip(cards, urls, strict=True)], album


class Albums:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def put(self, deck_id: str, photos: Mapping[str, bytes], life: timedelta) -> None:
        await self._store.put_blob(_ALBUM + deck_id, " ".join(photos).encode(), life + _SPARE)
        for key, photo in photos.items():
            await self._store.put_blob(_PHOTO + key, f"{deck_id} ".encode() + photo, life + _SPARE)

    async def get(self, key: str) -> tuple[str, bytes]:
        """Its deck's id and the photo. Both are empty if there is none."""
        deck_id, _, photo = (await self._store.get_blob(_PHOTO + key) or b"").partition(b" ")
        return deck_id.decode(errors="replace"), photo

    async def extend(self, deck_id: str, life: timedelta) -> None:
        (left,) = await self._store.blob_lives([_ALBUM + deck_id])
        if left and left < life:
            for key in await self._keys(deck_id):
                await self._store.extend_blob(key, life + _SPARE)

    async def keep(self, deck_id: str, life: timedelta) -> None:
        for key in await self._keys(deck_id):
            await self._store.keep_blob(key, life)

    async def _keys(self, deck_id: str) -> list[str]:
        """The list itself comes last, so that a change that stops halfway can be made again."""
        listed = (await self._store.get_blob(_ALBUM + deck_id) or b"").decode(errors="replace")
        return [*(_PHOTO + key for key in listed.split()), _ALBUM + deck_id] if listed else []
