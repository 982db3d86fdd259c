"""The parts of the drawing kit whose faults a contact sheet would not show."""

import pytest

from art import deck, raster
from art.kit import Card, at, circle, dots, linear, scatter, solid
from art.kit.bounds import bounds
from art.kit.svg import document, num


@pytest.mark.parametrize(
    ("value", "text"), [(100, "100"), (0.5, ".5"), (-0.5, "-.5"), (-0.01, "0"), (2.349, "2.3")]
)
def test_numbers_are_spelt_short(value, text):
    assert num(value) == text


@pytest.mark.parametrize(
    ("outline", "box"),
    [
        ("M10 20h30v-5l-50.5.5Z", (-10.5, 15, 40, 20)),
        ("M0 0Q10-20 20 0T40 0", (0, -20, 40, 20)),
        ("M5 5h10Zm1 1 2 30", (5, 5, 15, 36)),
        ("M0 0a10 10 0 1 0 20 0", (-20, -20, 20, 20)),
    ],
)
def test_bounds_hold_the_outline(outline, box):
    assert bounds(outline) == box


def test_a_solid_is_shaded_only_on_the_side_away_from_the_light():
    def shades(shade):
        square = solid("M100 100h200v200h-200Z", "#808080", light=(-20, 0), shade=shade)
        picture = raster.render(document(square), 42)
        return [picture.getpixel((x, 20))[1] for x in (15, 29, 31)]

    plain, shaded = shades(0), shades(0.5)
    assert (shaded[0], shaded[2]) == (plain[0], plain[2])
    assert shaded[1] < plain[1] - 20


def test_a_picture_does_not_depend_on_what_was_drawn_before_it():
    before = document(circle(1, 1, 1, linear("#000000", "#ffffff")))
    document(circle(1, 1, 1, linear("#123456", "#654321")))
    assert document(circle(1, 1, 1, linear("#000000", "#ffffff"))) == before
    assert before.count("<linearGradient") == 1


def test_an_oversized_card_is_refused_by_name(tmp_path, monkeypatch):
    monkeypatch.setattr(deck, "PICTURES", tmp_path)
    heavy = Card("heavy", "Dots.", lambda: iter([dots(scatter(1, 50), "#000000")] * 100))
    with pytest.raises(ValueError, match=r"heavy is \d+ bytes"):
        deck.write_picture(heavy)
    assert not list(tmp_path.iterdir())


def test_float_noise_does_not_change_the_markup():
    dot = circle(1, 1, 1, "#000000")
    assert at(1e-13, -1e-13, dot, turn=1e-13) == at(0, 0, dot)
