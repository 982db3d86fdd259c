"""What a host has uploaded outlasts a reload, and a refusal is put in a host's words."""

import io

import pytest
from PIL import Image

from tests.browser.waiting import expect

pytestmark = pytest.mark.slow


def photo(colour):
    Image.new("RGB", (40, 30), colour).save(content := io.BytesIO(), "JPEG")
    return {"name": f"{colour}.jpg", "mimeType": "image/jpeg", "buffer": content.getvalue()}


def test_photos_can_be_added_to_and_keep_their_descriptions_after_a_reload(person, url):
    al = person("Al").create(url, "Muse")
    al.field("Choose photos").set_input_files([photo("red"), photo("blue"), photo("green")])
    al.press("Describe or remove photos")
    al.field("Description of photo 2").fill("The sea")
    al.press("Remove photo 3")
    al.page.keyboard.press("Escape")
    expect(al.main).to_contain_text("Your photos: 2 cards")

    al.page.reload()
    expect(al.main).to_contain_text("Your photos: 2 cards")
    al.field("Add photos").set_input_files([photo("pink"), photo("gold")])
    expect(al.main).to_contain_text("Your photos: 4 cards")
    al.press("Describe or remove photos")
    expect(al.field("Description of photo 2")).to_have_value("The sea")
    expect(al.dialog.get_by_role("img", name="blue.jpg")).to_have_js_property("naturalWidth", 40)


def test_a_size_limit_is_told_in_megabytes_and_the_next_upload_clears_the_alert(person, url):
    al = person("Al").create(url, "Master Word")
    problem = {
        "status": 413,
        "code": "too_large",
        "detail": "The body may have at most 10,000,000 bytes.",
        "template": "The body may have at most {most} bytes.",
        "params": {"most": 10_000_000},
    }
    refusal = {"status": 413, "content_type": "application/problem+json", "json": problem}
    al.page.route("**/v1/decks?*", lambda route: route.fulfill(**refusal), times=1)
    file = {"name": "ours.csv", "mimeType": "text/csv", "buffer": b"Birds,Tools,Fruit\nOwl,Saw,Fig"}
    al.field("Upload words").set_input_files(file)
    expect(al.alert).to_have_text("It is too large: the limit is 10 MB.")
    al.field("Upload words").set_input_files(file)
    expect(al.main).to_contain_text("ours.csv can be read in different ways")
    expect(al.alert).to_have_count(0)
