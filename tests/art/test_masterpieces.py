"""The shipped Masterpieces are what the code draws, and are fit to play with."""

import io
import json
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageStat

from art import deck, raster

pytestmark = pytest.mark.slow

THUMBNAIL = (21, 36)
SHAPES = {"svg", "defs", "g", "use", "path", "circle", "ellipse", "rect"}
PAINTS = {"linearGradient", "radialGradient", "stop", "pattern", "clipPath", "mask"}


@pytest.fixture(scope="module")
def index():
    return json.loads(deck.INDEX.read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def svgs():
    return {file.stem: file.read_text() for file in deck.PICTURES.glob("*.svg")}


@pytest.fixture(scope="module")
def thumbnails(svgs):
    def shrink(slug):
        with Image.open(deck.PICTURES / f"{slug}.png") as picture:
            return picture.convert("RGB").resize(THUMBNAIL, Image.Resampling.BOX)

    return {slug: shrink(slug) for slug in svgs}


def distance(first, second):
    """Mean difference of a colour channel, from 0 to 255."""
    return sum(ImageStat.Stat(ImageChops.difference(first, second)).mean) / 3


def test_the_index_lists_the_84_cards_and_the_folder_holds_nothing_else(index):
    cards = deck.all_cards()
    assert len(cards) == 84
    assert index == [{"file": f"{c.slug}.svg", "description": c.description} for c in cards]
    expected = {f"{card.slug}.{kind}" for card in cards for kind in ("svg", "png")}
    assert {file.name for file in deck.PICTURES.iterdir()} == expected


def test_shipped_pictures_are_what_the_code_draws(svgs):
    stale = [card.slug for card in deck.all_cards() if card.svg() != svgs[card.slug]]
    assert not stale, "run `python -m art build`"


def test_pictures_are_small_and_tarot_shaped(svgs):
    for slug, svg in svgs.items():
        assert len(svg.encode()) < 40_000, slug
        _, _, width, height = map(int, ElementTree.fromstring(svg).get("viewBox").split())
        assert width * 12 == height * 7, slug


def test_pictures_hold_only_shapes_and_refer_only_to_themselves(svgs):
    for slug, svg in svgs.items():
        elements = list(ElementTree.fromstring(svg).iter())
        assert {e.tag.rpartition("}")[2] for e in elements} <= SHAPES | PAINTS, slug
        assert not any(e.text or e.tail for e in elements), slug
        assert not [name for e in elements for name in e.attrib if name.startswith("on")], slug
        targets = set(re.findall(r'(?:href="|url\()([^")]*)', svg))
        assert targets == {f"#{e.get('id')}" for e in elements if e.get("id")}, slug


def test_every_paint_is_a_colour_or_a_definition(svgs):
    # Renderers disagree about what a malformed colour means.
    for slug, svg in svgs.items():
        for paint in set(re.findall(r' (?:fill|stroke|stop-color)="([^"]*)"', svg)):
            assert re.fullmatch(r"none|#([0-9a-f]{3}){1,2}|url\(#\w+\)", paint), slug


def test_descriptions_are_full_and_unlike_each_other(index):
    words = {}
    for entry in index:
        assert 150 <= len(entry["description"]) <= 380, entry["file"]
        words[entry["file"]] = set(re.findall(r"[a-z]{4,}", entry["description"].lower()))
    for (first, these), (second, those) in combinations(words.items(), 2):
        assert len(these & those) / len(these | those) < 0.3, (first, second)


def test_each_png_is_a_small_copy_of_its_svg(svgs, thumbnails):
    for slug, svg in svgs.items():
        file = deck.PICTURES / f"{slug}.png"
        assert raster.is_copy_of(svg, file), f"{slug}: run `python -m art png`"
        assert file.stat().st_size < 70_000, slug
        with Image.open(file) as picture:
            assert picture.size == (420, 720), slug
        # Compared coarsely, because stripes shift when resvg draws a pattern this small.
        drawn = raster.render(svg, THUMBNAIL[0] * 2).reduce(6)
        assert distance(drawn, thumbnails[slug].reduce(3)) < 10, slug


def test_no_two_pictures_look_alike_as_thumbnails(thumbnails):
    for (first, this), (second, that) in combinations(thumbnails.items(), 2):
        assert distance(this, that) > 20, (first, second)


def test_a_new_png_is_small_and_true_to_its_svg(svgs):
    svg = svgs["red-thread-maze"]  # Its fine lines make it hard to compress.
    content = raster.png(svg)
    assert len(content) < 70_000
    assert distance(Image.open(io.BytesIO(content)).convert("RGB"), raster.render(svg)) < 3
