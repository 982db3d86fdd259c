"""A host on a phone brings photos or links, and the table plays with them."""

import io
import time

import pytest
from PIL import Image, ImageDraw

from tests.browser.test_muse import give_clue, pictures
from tests.browser.waiting import expect
from tests.support import seats

pytestmark = pytest.mark.slow

UPLOAD_MS = 150_000
# For each picture: its own width over its height, and that of the room inside its frame.
SHAPES = """(images) => Promise.all(images.map(async (image) => {
  await image.decode();
  await new Promise(requestAnimationFrame);
  return [image.naturalWidth / image.naturalHeight, image.clientWidth / image.clientHeight];
}))"""


def camera_roll(folder, count):
    """12 megapixels each. Every third was taken with the phone upright."""
    grain = Image.merge("RGB", [Image.effect_noise((1008, 756), 20) for _ in range(3)])
    grain = grain.resize((4032, 3024), Image.Resampling.BILINEAR)
    for number in range(count):
        photo, exif = grain.copy(), Image.Exif()
        exif[0x0112] = 1 if number % 3 else 6
        ImageDraw.Draw(photo).circle((1500, 1500), 900, f"hsl({number * 12}, 80%, 50%)")
        photo.save(folder / f"IMG_{number:04}.jpg", quality=90, exif=exif)
    return sorted(folder.iterdir())


def test_a_host_chooses_thirty_photos_and_the_table_plays_with_them(
    person, any_server, url, tmp_path
):
    photos = camera_roll(tmp_path, 30)
    (heic := tmp_path / "IMG_0030.HEIC").write_bytes(b"\0\0\0\x18ftypheic" + bytes(99))
    al = person("Al").create(url, "Muse")
    bo = person("Bo")
    bo.page.goto(al.link)
    bo.field("Your name").fill("Bo")
    bo.field("Age").fill("9")  # The youngest is the first Muse.
    bo.press("Take a seat")
    bo.seated()

    began = time.monotonic()
    al.field("Choose photos").set_input_files([*photos, heic])
    expect(al.page.get_by_role("progressbar")).to_be_visible()
    expect(al.main).to_contain_text("Your photos: 30 cards", timeout=UPLOAD_MS)
    print(f"30 photos were a deck after {time.monotonic() - began:.1f} s.")
    expect(al.main).to_contain_text("IMG_0030.HEIC is left out")
    al.audit()

    al.press("Describe or remove photos")
    al.field("Description of photo 2").fill("Gran's <orange> ball")
    al.press("Remove photo 1")
    al.audit()
    with al.page.expect_response("**/v1/decks?*", timeout=UPLOAD_MS) as upload:
        al.press("Use 29 photos")
    al.press("Start the game")
    deck = upload.value.json()
    auth = {"Authorization": f"Bearer {deck['token']}"}
    cards = any_server.http.get(f"/v1/decks/{deck['id']}", headers=auth).json()["cards"]
    assert [card["description"] for card in cards[:2]] == ["Gran's <orange> ball", "Photo 2"]
    sizes = [Image.open(io.BytesIO(any_server.http.get(c["image"]).content)).size for c in cards]
    assert sizes[:3] == [(1200, 900), (1200, 900), (900, 1200)] and len(sizes) == 29

    bo.button("Inspiration…").last.click()
    secret = pictures(bo).first.get_by_role("img").get_attribute("src")
    bo.press("Use this Inspiration")
    give_clue(bo)
    al.sees("Which one does … mean?")
    for player in (bo, al):
        for own, frame in pictures(player).get_by_role("img").evaluate_all(SHAPES):
            assert frame == pytest.approx(own, rel=0.03)
    assert not al.out_of_sight(".picture")
    al.main.locator(f"button:has(img[src='{secret}'])").click()
    al.press("Guess picture …")
    expect(bo.main).to_contain_text("The picture is yours")


def test_links_that_do_not_load_are_found_before_the_start(person, any_server, url):
    al = person("Al").create(url, "Muse")
    cards = any_server.http.get("/v1/decks/parlour-masterpieces").json()["cards"]
    broken = [f"{any_server.url}/missing-{n}.png" for n in range(14)]
    for links, outcome in [
        (broken, "None of its links loads"),
        ([broken[0], *(card["image"] for card in cards[:20])], "links.txt: 20 cards"),
    ]:
        file = {"name": "links.txt", "mimeType": "text/plain", "buffer": "\n".join(links).encode()}
        al.field("Upload pictures").set_input_files(file)
        expect(al.main).to_contain_text(outcome)
    expect(al.main).to_contain_text("missing-0.png does not load")
    assert seats.join(any_server, al.code, "Bo").view()["own_decks"]["deck"]["count"] == 20
