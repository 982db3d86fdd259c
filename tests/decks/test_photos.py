"""Decks of uploaded photos: reading them, and how long the server keeps them."""

import asyncio
import io
import json
import random
import zipfile

import pytest
from click.testing import CliRunner
from PIL import Image, ImageCms

from parlour_sdk import Client, errors
from parlour_server.cli.deck import deck as deck_command
from parlour_server.decks import limits
from parlour_server.decks.errors import DeckError, DeckTooLarge
from parlour_server.decks.isolation import read_deck_apart
from parlour_server.decks.kinds.built_in import PICTURES
from parlour_server.decks.options import NO_OPTIONS
from parlour_server.decks.photos import draft_upload
from tests.decks.files import CARDS, TABLES, as_xlsx
from tests.support.processes import RedisServer, Server, wait_for
from tests.support.seats import ok, refused, table

RED, WHITE, GREY = (200, 30, 30), (255, 255, 255), (128, 128, 128)
HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(99)
DAY = 86_400


def saved(image, format="PNG", **options):
    image.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def plain(colour=RED, format="PNG", mode="RGB", size=(40, 30), **options):
    return saved(Image.new(mode, size, colour), format, **options)


def zipped(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def album(count=14):
    return {f"IMG_{n}.png": plain((n, 0, 0)) for n in range(count)}


def read(data):
    return draft_upload(data, PICTURES, NO_OPTIONS).finish(PICTURES)


def shown(data):
    return Image.open(io.BytesIO(read(data).photos[0]))


def near(colour):
    return pytest.approx(colour, abs=12)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF"])
def test_a_photo_is_turned_upright_and_scaled_and_loses_its_metadata(format):
    image = Image.new("RGB", (1600, 400), WHITE)
    image.paste(RED, (0, 0, 800, 400))
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "Secret", 0x8825: {1: "N", 2: (48.0, 51.0, 0.0)}})
    data = saved(image, format, exif=exif, xmp=b"Secret", comment="Secret") + b"<script>Secret"
    photo = shown(data if format != "AVIF" else data.removesuffix(b"<script>Secret"))
    assert (photo.format, photo.size) == ("WEBP", (300, 1200))
    assert photo.getpixel((150, 100)) == near(RED) and photo.getpixel((150, 1100)) == near(WHITE)
    assert not photo.getexif() and not {"xmp", "icc_profile", "exif"} & photo.info.keys()


def linear_profile():
    """sRGB's colours with a gamma of 1, under which 55 is the grey that sRGB calls 128."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    curve = profile.index(b"para")
    profile[curve + 8 : curve + 16] = b"\0\0\0\0\0\1\0\0"
    return bytes(profile)


SECOND_FRAME = {"save_all": True, "append_images": [Image.new("RGB", (40, 30), "blue")]}
COLOURS = {
    "cmyk": (plain((55, 225, 225, 0), "JPEG", "CMYK"), RED),
    "16 bits": (plain(0x8080, mode="I;16"), GREY),
    "one bit": (plain(1, mode="1"), WHITE),
    "half clear": (plain((0, 0, 0, 127), mode="RGBA"), GREY),
    "white on clear": (plain((255, 100), mode="LA"), (131, 131, 131)),
    "animation": (plain(RED, "GIF", **SECOND_FRAME), RED),
    "two photos in a JPEG": (plain(RED, "MPO", **SECOND_FRAME), RED),
    "profile": (plain((55, 55, 55), icc_profile=linear_profile()), GREY),
    "damaged profile": (plain(icc_profile=b"nonsense"), RED),
    "damaged exif": (plain(exif=b"Exif\0\0nonsense"), RED),
    "a sliver": (plain(size=(9000, 1)), RED),
}


@pytest.mark.parametrize("name", COLOURS)
def test_colours_come_out_as_people_see_them(name):
    data, colour = COLOURS[name]
    assert shown(data).getpixel((0, 0)) == near(colour)


def test_clutter_is_skipped_and_every_other_file_that_is_left_out_is_named():
    noise = saved(Image.effect_noise((300, 300), 50), "JPEG")
    reading = read(
        zipped(
            {
                "trip/": b"",
                "trip/10.png": plain(GREY),
                "trip/2.txt": plain(),
                "trip/again.png": plain(exif=b"Exif\0\0"),
                "trip/apple.jpg": HEIC,
                "trip/cut.jpg": noise[: len(noise) // 2],
                "trip/drawing.svg": b"<svg/>",
                "trip/metadata.json": b'{"title": "Trip"}',
                "trip/.DS_Store": b"x",
                "trip/Thumbs.db": b"x",
                "__MACOSX/trip/._10.png": b"x",
            }
        )
    )
    assert [card.image for card in reading.cards] == ["trip/2.txt", "trip/10.png"]
    causes = {"apple": "HEIC", "drawing": "not a JPEG", "metadata": "describes no"}
    causes |= {"again": "duplicate", "cut": "cut short"}
    for warning, (name, cause) in zip(reading.warnings, causes.items(), strict=True):
        assert warning.startswith(f'"{name}.') and cause in warning
    with pytest.raises(DeckError, match="HEIC"):
        read(HEIC)


@pytest.mark.parametrize(
    "name",
    [
        *("IMG_1234", "DSC01234", "PXL_20240101_123456789.MP", "image (3)", "IMG_E0012 copy", "7"),
        *(
            "WhatsApp Image 2024-01-01 at 10.00.00",
            "3F2504E0-4F89-11D3-ABCD-FADEBEEFCAFE",
            "a\x1bbc",
        ),
    ],
)
def test_a_cameras_name_for_a_file_is_no_description(name):
    assert read(zipped({f"{name}.png": plain()})).cards[0].description == "Photo 1"


def test_a_table_or_else_a_telling_name_describes_a_photo():
    names = ["a/1.png", "b/1.png", "old-pier_2019.png", "猫咪.png"]
    files = dict(zip(names, album(4).values(), strict=True))
    files["descriptions.csv"] = "file,description\na/1.png,Ann\nb\\1.png,Bo"
    described = [card.description for card in read(zipped(files)).cards]
    assert described == ["Ann", "Bo", "old pier 2019", "猫咪"]


def huge_webp():
    """Its header says 10,000 by 10,000 pixels."""
    data = plain(format="WEBP")
    return data[:26] + 2 * (10_000).to_bytes(2, "little") + data[30:]


@pytest.mark.slow
@pytest.mark.parametrize("format", ["WEBP", "AVIF"])
def test_the_largest_webp_or_avif_fits_a_readers_memory(format):
    size = 8_000, limits.MAX_WEBP_AND_AVIF_PIXELS // 8_000
    data = plain((*RED, 200), format, "RGBA", size, method=0, speed=10)
    (photo,) = asyncio.run(read_deck_apart(data, PICTURES)).photos
    assert Image.open(io.BytesIO(photo)).size == (1200, 975)


def test_what_is_over_a_limit_is_refused_before_any_picture_is_decoded(monkeypatch):
    decoded = []
    monkeypatch.setattr("parlour_server.decks.files.images.redrawn", decoded.append)
    monkeypatch.setattr(limits, "MAX_PHOTO_BYTES", 100_000)
    monkeypatch.setattr(limits, "MAX_PHOTO_UPLOAD_BYTES", 200_000)
    for message, files in {
        "200 pictures": album(201),
        '"z.png" has more than 120,000,000': {"z.png": plain(0, mode="1", size=(11_000, 11_000))},
        '"z.webp" has more than 52,000,000': {"z.webp": huge_webp()},
        '"z.gif" has more than': {"z.gif": plain(0, "GIF", "P").replace(b"(\0\x1e\0", b"\xff" * 4)},
        '"z.png" is larger': {"z.png": plain() + bytes(100_000)},
        "pictures take more": {f"{n}.png": plain() + bytes(90_000) for n in range(3)},
        "2,000 files": dict.fromkeys(map(str, range(2000)), b""),
    }.items():
        with pytest.raises(DeckTooLarge, match=message):
            read(zipped(album(1) | files))
    assert not decoded


def test_damage_anywhere_gives_a_deck_or_a_refusal():
    chance, outcomes = random.Random(1), set()
    pictures = {f: plain(format=f) for f in ("JPEG", "PNG", "WEBP", "GIF", "AVIF")}
    form = b'--x\r\nContent-Disposition: form-data; name="f"\r\n\r\n%b\r\n--x--\r\n' % plain()
    for whole in [zipped(pictures), form, *pictures.values()] * 40:
        data = bytearray(whole)
        data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            outcomes.add(bool(read(bytes(data[: chance.choice([None, -9])])).photos))
        except DeckError:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}


@pytest.fixture
def folder(tmp_path):
    for name, content in album().items():
        (tmp_path / name).write_bytes(content)
    return tmp_path


def test_the_sdk_and_deck_check_take_a_folder_several_files_or_a_zip(folder, tmp_path_factory):
    archive = tmp_path_factory.mktemp("zip") / "photos.zip"
    archive.write_bytes(zipped(album()))
    files = sorted(folder.iterdir())
    with Client.local() as client:
        for source in (folder, files, [*map(str, files)], [*album().values()], archive, [archive]):
            deck = client.upload_deck(source, kind="pictures")
            assert (deck.count, list(deck.warnings)) == (14, [])
        with pytest.raises(ValueError, match="pictures"):
            client.upload_deck(folder)
    for paths in ([folder], files, [archive]):
        result = CliRunner().invoke(deck_command, ["check", "--json", *map(str, paths)])
        last = {"id": "m14", "image": "IMG_13.png", "description": "Photo 14"}
        assert json.loads(result.output)["cards"][-1] == last


def test_deck_check_does_not_take_words_for_a_zip(tmp_path):
    (file := tmp_path / "words.txt").write_text("PKW\nLKW\n")
    assert "Anything: PKW" in CliRunner().invoke(deck_command, ["check", str(file)]).output


def test_a_workbook_of_links_is_not_taken_for_a_zip_of_photos():
    assert read(as_xlsx(TABLES["pictures"])).cards == CARDS["pictures"]


def test_photos_last_as_long_as_their_deck_which_a_game_renews(folder):
    with Client.local() as client:
        deck = client.upload_deck(folder, kind="pictures")
        card = client.deck(deck.id, deck.token).cards[0]
        client.advance(29 * DAY)
        host = client.muse.create("Al", deck=deck.id)
        client.muse.join(host.code, "Bo")
        host.start()
        client.advance(30 * DAY - 1)
        assert client.picture(card).startswith(b"RIFF")
        client.advance(2)
        with pytest.raises(errors.NotFound):
            client.picture(card)


def upload(server, files):
    return server.http.post("/v1/decks?kind=pictures", files=[("files", f) for f in files.items()])


def test_any_replica_serves_photos_until_the_deck_is_deleted_and_its_game_ends(store_flags):
    with Server(*store_flags) as one, Server(*store_flags) as other:
        deck = ok(upload(one, album()), 201)
        path, auth = f"/v1/decks/{deck['id']}", {"Authorization": f"Bearer {deck['token']}"}
        urls = [card["image"] for card in ok(other.http.get(path, headers=auth))["cards"]]
        assert len({url.split("/")[-2] for url in urls}) == 14 and deck["id"] not in "".join(urls)
        photo = other.http.get(urls[0])
        assert photo.headers["content-type"] == "image/webp" and photo.content.startswith(b"RIFF")
        assert photo.headers["cache-control"].startswith("private")
        refused(other.http.get(urls[0].replace(".webp", ".svg")), 404, "not_found")

        host = table(one, "muse", 2, deck=deck["id"])[0]
        assert one.http.delete(path, headers=auth).status_code == 204
        assert other.http.get(urls[0]).content == photo.content
        host.act("session.abort")
        wait_for(lambda: one.http.get("/metrics") and other.http.get(urls[0]).status_code == 404)


def test_photos_count_in_the_budget_and_leave_nothing_in_the_store():
    noise = {f"{n}.png": saved(Image.effect_noise((300, 300), 99)) for n in range(3)}
    with (
        RedisServer() as redis,
        Server("--redis", redis.url, "--upload-bytes", 100_000) as server,
        redis.client() as client,
    ):
        refused(upload(server, noise), 413, "no_room_for_deck")
        deck = ok(upload(server, album()), 201)
        assert len(client.keys("*photo:*")) == 14
        # An earlier release must not open it, as it would renew the cards and not the photos.
        assert json.loads(client.get(f"parlour:deck:{deck['id']}"))["format"] == 4
        auth = {"Authorization": f"Bearer {deck['token']}"}
        server.http.delete(f"/v1/decks/{deck['id']}", headers=auth)
        assert client.keys("*photo:*") == client.keys(f"*{deck['id']}*") == []
