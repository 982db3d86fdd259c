"""Every deck that a game can use: built in, installed, or uploaded to the store."""

import secrets
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from datetime import timedelta
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from parlour_server.decks.errors import DeckError
from parlour_server.decks.kinds.built_in import BUILT_IN
from parlour_server.decks.kinds.kind import Kind
from parlour_server.decks.library.pins import CUSTOM, FoundDeck, OpenDecks, Pin, no_such_deck
from parlour_server.decks.options import Label
from parlour_server.formats import cannot_open, unpack
from parlour_server.rules import Code, Refusal
from parlour_server.rules.cards import Deck
from parlour_server.store.protocol import Page, Store, StoreRefusesWrites

# Only a deck of photos has the newest format: an older release would let its photos expire.
FORMAT, _FORMAT_WITHOUT_PHOTOS = 4, 1
UPLOAD_TTL = timedelta(days=30)
_CACHED_BYTES = 64 * 2**20
_UPLOAD, _CARDS, _GAMES = "deck:", "cards:", "games:"
# Each photo is a blob of its own, and its deck's album lists them.
_PHOTO, _ALBUM = "photo:", "album:"
# Photos are stored this much longer than their cards, so that few games have to renew them all.
_SPARE = timedelta(days=1)
_MOST_GAMES_NOTED = 50

# Told a new deck's id and size before it is stored, and may refuse it.
Reserve = Callable[[str, int], Awaitable[None]]


class Upload(Struct, frozen=True):
    format: int
    kind: str
    pin: Pin
    token_hash: str
    # Kept here and not with the cards, which uploads with equal cards share in the cache.
    label: Label = Label()


class _Contents(Struct, frozen=True):
    format: int
    kind: str
    cards: Raw


class Library:
    def __init__(
        self,
        store: Store,
        kinds: Mapping[str, Kind],
        built_in: Iterable[Deck],
        installed: Iterable[Deck],
        ttl: timedelta,
    ) -> None:
        self._store, self.kinds = store, kinds
        self._built_in = {deck.id: deck for deck in built_in}
        self.listed = dict(self._built_in)
        for deck in installed:
            if deck.id in self.listed or deck.id == CUSTOM:
                raise DeckError(f"The deck id {deck.id!r} is taken; rename its file or folder.")
            self.listed[deck.id] = deck
        self._listed_by_hash = {_fingerprint(deck): deck for deck in self.listed.values()}
        self._cache: OrderedDict[str, tuple[Deck, int]] = OrderedDict()
        # How long a deleted deck's cards stay at least: as long as a usual session renews them for.
        self.lease = 2 * ttl
        self._upload_ttl = max(UPLOAD_TTL, self.lease)

    async def upload(
        self,
        kind: str,
        cards: Iterable[Any],
        label: Label,
        token_hash: str,
        reserve: Reserve | None = None,
        photos: Sequence[bytes] = (),
    ) -> Deck:
        # Keys are random, so a photo's URL tells nothing of any other.
        album = {secrets.token_hex(16): photo for photo in photos}
        # The name repeats the description of a photo that has none, which is how bots can tell.
        urls = [f"/v1/pictures/{CUSTOM}/{key}/Photo-{n}.webp" for n, key in enumerate(album, 1)]
        if album:
            cards = [replace(card, image=url) for card, url in zip(cards, urls, strict=True)]
        deck = Deck(secrets.token_hex(16), kind, tuple(cards))
        pin = Pin(deck.id, "uploaded", _fingerprint(deck), len(deck.cards), label.title)
        format = FORMAT if photos else _FORMAT_WITHOUT_PHOTOS
        packed = _packed(deck, format)
        if reserve:
            await reserve(deck.id, len(packed) + sum(map(len, photos)))
        upload = msgspec.json.encode(Upload(format, kind, pin, token_hash, label))
        try:
            await self._store.put_blob(_cards_key(pin), packed, self._upload_ttl)
            life = self._upload_ttl + _SPARE
            if album:
                await self._store.put_blob(_ALBUM + deck.id, " ".join(album).encode(), life)
            for key, photo in album.items():  # One at a time, so that moves get in between.
                await self._store.put_blob(_PHOTO + key, f"{deck.id} ".encode() + photo, life)
            await self._store.put_blob(_UPLOAD + deck.id, upload, self._upload_ttl)
        except StoreRefusesWrites:  # Nobody could delete the part that filled the store.
            await self.drop_cards(deck.id)
            raise
        return deck

    async def photo(self, key: str) -> bytes | None:
        """A photo is served for as long as its deck's cards are stored."""
        deck_id, _, photo = (await self._store.get_blob(_PHOTO + key) or b"").partition(b" ")
        (life,) = await self.lives([deck_id.decode(errors="replace")])
        return photo if photo and life else None

    async def find_upload(self, deck_id: str) -> Upload:
        stored = await self._store.get_blob(_UPLOAD + deck_id)
        if stored is None:
            raise no_such_deck()
        return unpack(stored, Upload, FORMAT)

    async def list_uploads(self, after: str) -> Page:
        return await self._store.list_blobs(_UPLOAD, after)

    async def lives(self, upload_ids: Iterable[str]) -> list[timedelta | None]:
        """How long each one's cards have left."""
        return await self._store.blob_lives([_CARDS + deck_id for deck_id in upload_ids])

    async def fullness_with(self, upload_id: str, size: int) -> float:
        return await self._store.fullness(_CARDS + upload_id, size)

    async def delete(self, upload_id: str) -> None:
        """Delete a deck. Its cards stay until their lease runs out, or until they are dropped."""
        if not await self._store.keep_blob(_UPLOAD + upload_id, timedelta(0)):
            raise no_such_deck()
        lease = await self._at_least(_GAMES + upload_id, self.lease)
        for key in (_CARDS + upload_id, *await self._photo_keys(upload_id)):
            await self._store.keep_blob(key, lease)

    async def drop_cards(self, upload_id: str) -> None:
        for key in (*await self._photo_keys(upload_id), _CARDS + upload_id, _GAMES + upload_id):
            await self._store.keep_blob(key, timedelta(0))

    async def _photo_keys(self, upload_id: str) -> list[str]:
        """The album comes last, so that a change that stops halfway can be made again."""
        listed = (await self._store.get_blob(_ALBUM + upload_id) or b"").decode(errors="replace")
        return [*(_PHOTO + key for key in listed.split()), _ALBUM + upload_id] if listed else []

    async def note_game(self, upload_id: str, code: str, version: int, lease: timedelta) -> None:
        """Note that this session plays this deck in its versions after this one."""
        while True:
            stored = await self._store.get_blob(_GAMES + upload_id)
            lease = await self._at_least(_GAMES + upload_id, lease)
            games = [*(_games_in(stored) | {code: version}).items()][-_MOST_GAMES_NOTED:]
            noted = msgspec.json.encode(dict(games))
            if await self._store.swap_blob(_GAMES + upload_id, stored, noted, lease):
                return

    async def games_with(self, upload_id: str) -> dict[str, int] | None:
        """Those that `note_game` has noted within one lease, or None if they were too many."""
        games = _games_in(await self._store.get_blob(_GAMES + upload_id))
        return games if len(games) < _MOST_GAMES_NOTED else None

    async def pin(self, deck_id: str) -> tuple[str, Pin]:
        if deck := self.listed.get(deck_id):
            built_in, digest = deck_id in self._built_in, _fingerprint(deck)
            pin = Pin(deck_id, "built_in" if built_in else "installed", digest, len(deck.cards))
            return deck.kind, pin
        upload = await self.find_upload(deck_id)
        return upload.kind, upload.pin

    async def find_all(self, deck_ids: Iterable[str]) -> dict[str, FoundDeck]:
        """Those of these decks that exist."""
        found = {}
        for deck_id in deck_ids:
            try:
                kind, pin = await self.pin(deck_id)
                found[deck_id] = FoundDeck(kind, pin, await self.open(pin))
            except Refusal as refusal:
                if refusal.code is not Code.deck_not_found:
                    raise
        return found

    async def renew(self, pin: Pin, lease: timedelta) -> bool:
        """Keep the cards for a lease, where every replica finds them. False if it is deleted."""
        if pin.origin == "uploaded":
            life = max(lease, self._upload_ttl)
            listed = await self._store.extend_blob(_UPLOAD + pin.id, life)
            life = life if listed else lease
            await self._store.extend_blob(_cards_key(pin), life)
            (left,) = await self._store.blob_lives([_ALBUM + pin.id])
            for key in await self._photo_keys(pin.id) if left and left < life else ():
                await self._store.extend_blob(key, life + _SPARE)
            return listed
        if pin.origin == "installed":
            kept = await self._store.extend_blob(_cards_key(pin), lease)
            if not kept and (deck := self._listed_by_hash.get(pin.hash)):
                # Another session may store them first, and for longer or less long than this one.
                await self._store.swap_blob(_cards_key(pin), None, _packed(deck), lease)
                await self._store.extend_blob(_cards_key(pin), lease)
        return True

    async def _at_least(self, key: str, life: timedelta) -> timedelta:
        """Or what the blob has left, if that is more: a longer-lived session may count on it."""
        (left,) = await self._store.blob_lives([key])
        return max(life, left or life)

    async def open_all(self, pins: Mapping[str, Pin]) -> OpenDecks:
        decks = {slot: await self.open(pin) for slot, pin in pins.items()}
        return OpenDecks({slot: deck for slot, deck in decks.items() if deck})

    async def open(self, pin: Pin) -> Deck | None:
        if pin.origin == "built_in":
            # A later release may correct a built-in deck or add to it, but never shortens it.
            return self._built_in.get(pin.id)
        if deck := self._listed_by_hash.get(pin.hash):
            return deck
        if pin.hash in self._cache:
            self._cache.move_to_end(pin.hash)
            return self._cache[pin.hash][0]
        stored = await self._store.get_blob(_cards_key(pin))
        if stored is None:
            return None
        try:
            contents = unpack(stored, _Contents, FORMAT)
            if contents.kind not in self.kinds:
                raise cannot_open(f"No game on this server takes a deck of {contents.kind}.")
            card_type: Any = self.kinds[contents.kind].card_type
            cards = msgspec.json.decode(contents.cards, type=list[card_type])
            deck = Deck(pin.id, contents.kind, cards)
        except msgspec.DecodeError:
            return None  # Damaged cards count as lost, so that the host can still choose others.
        self._cache[pin.hash] = deck, len(stored)
        while sum(size for _, size in self._cache.values()) > max(_CACHED_BYTES, len(stored)):
            self._cache.popitem(last=False)
        return deck


def _fingerprint(deck: Deck) -> str:
    """Two plugins' cards may have the same JSON, and must not be taken for each other."""
    return deck.hash if deck.kind in BUILT_IN else f"{deck.kind}:{deck.hash}"


def _packed(deck: Deck, format: int = _FORMAT_WITHOUT_PHOTOS) -> bytes:
    return msgspec.json.encode(_Contents(format, deck.kind, Raw(msgspec.json.encode(deck.cards))))


def _cards_key(pin: Pin) -> str:
    return _CARDS + (pin.id if pin.origin == "uploaded" else pin.hash)


def _games_in(stored: bytes | None) -> dict[str, int]:
    try:
        return msgspec.json.decode(stored or b"{}", type=dict[str, int])
    except ValueError:
        return {}
