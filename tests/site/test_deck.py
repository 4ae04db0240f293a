import gzip
import re
import struct
from importlib.resources import files
from xml.etree import ElementTree

import pytest

from canfield.game import DECK
from canfield.site import deck_svg


@pytest.fixture(scope="module")
def sprite():
    return ElementTree.fromstring(deck_svg())


def symbol(sprite, name):
    return sprite.find(f"{{*}}symbol[@id='{name}']")


def links(element):
    return [use.get("href") for use in element.iterfind(".//{*}use")]


def test_every_card_and_the_back_have_a_symbol_of_one_size(sprite):
    for name in [*DECK, "back"]:
        assert symbol(sprite, f"card-{name}").get("viewBox") == "0 0 100 140"


def test_every_rank_has_a_symbol_of_its_own(sprite):
    for rank in "A23456789TJQK":
        assert links(symbol(sprite, f"rank-{rank}")) == [f"#glyph-{rank}"]


def test_a_card_shows_its_own_rank_and_suit_and_no_other(sprite):
    for rank, suit in map(str, DECK):
        shown = links(symbol(sprite, f"card-{rank}{suit}"))
        marks = {link for link in shown if link.startswith(("#glyph-", "#pip-"))}
        assert marks == {f"#glyph-{rank}", f"#pip-{suit}"}


def test_a_card_has_as_many_pips_as_its_rank_besides_the_index(sprite):
    for pips, rank in enumerate("A23456789T", 1):
        for suit in "CDHS":
            *usual, large_print = symbol(sprite, f"card-{rank}{suit}")
            assert sum(links(part).count(f"#pip-{suit}") for part in usual) == pips + 1
            assert links(large_print).count(f"#pip-{suit}") == 1 + 1


def test_every_reference_names_exactly_one_drawing(sprite):
    names = [f"#{element.get('id')}" for element in sprite.iterfind(".//*[@id]")]
    assert len(names) == len(set(names))
    assert set(links(sprite)) <= set(names)


def test_the_sprite_has_nothing_that_safari_or_a_strict_policy_would_drop(sprite):
    tags = {element.tag.split("}")[1] for element in sprite.iter()}
    assert tags <= {"svg", "defs", "symbol", "g", "use", "path", "rect", "circle"}
    assert not re.search(r"style=|url\(", deck_svg())


def test_the_colours_that_a_theme_may_set_are_listed_and_have_defaults():
    source = (files("canfield.site") / "templates/deck/deck.svg").read_text(encoding="utf-8")
    listed = set(re.findall(r"--[a-z-]+", source))
    assert set(re.findall(r"var\(([^,)]+)", deck_svg())) == listed
    assert not re.search(r"var\([^,)]+\)", deck_svg())


def test_the_deck_stays_within_its_share_of_the_first_visit():
    assert len(gzip.compress(deck_svg().encode())) < 22_000


@pytest.mark.parametrize("size", [180, 192, 512])
def test_a_home_screen_icon_is_the_size_that_its_name_says(size):
    png = (files("canfield") / f"client/icons/icon-{size}.png").read_bytes()
    assert struct.unpack(">II", png[16:24]) == (size, size)
