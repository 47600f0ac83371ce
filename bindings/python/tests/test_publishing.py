"""Editing packs, series, books and pictures."""

from datetime import date
from pathlib import Path

import pytest
from support import OTHER, PROJECT, PUZZLE, STARTER, TEA, command, fails, grids, typed

from parlour import packs, results


def test_a_pack_is_fixed_and_another_file_is_left_alone():
    whole = packs.convert([PUZZLE, OTHER])["bytes"]
    broken = whole.replace(PUZZLE.encode(), PUZZLE.replace(".", "0").encode())
    assert packs.validate(broken)[0]["fix"]["safety"] == "safe"
    fixed = typed(results.Fixed, packs.fix(broken))
    assert (fixed["fixed"], fixed["bytes"]) == (1, whole)
    assert packs.fix(TEA)["bytes"] == TEA.read_bytes()


@pytest.mark.parametrize("numbers", [1, "1", [1], range(1, 2)])
def test_puzzles_are_removed_by_their_numbers(numbers):
    assert grids(typed(results.Removal, packs.remove(STARTER, numbers))["bytes"]) == grids(STARTER)[1:]
    with fails("no-such-puzzle"):
        packs.remove(STARTER, 99)


def test_a_replacement_shows_in_the_difference():
    old = packs.convert(PUZZLE)["bytes"]
    Path("old.spp").write_bytes(old)
    Path("new.spp").write_bytes(typed(results.Replaced, packs.replace(old, 1, OTHER))["bytes"])
    assert grids("new.spp") == [OTHER]
    differences = typed(results.Comparison, packs.diff("old.spp", "new.spp"))["differences"]
    assert differences == command("spp", "diff", "old.spp", "new.spp")["differences"] != []


def test_a_column_is_selected_from_and_split_into_files():
    selected = typed(results.Selected, packs.select([PUZZLE, OTHER], {"puzzles": "2-"}, to="lines"))
    assert selected["bytes"].split() == [OTHER.encode()]
    files = typed(results.Conversions, packs.convert_each([PUZZLE, OTHER], to="ipuz"))["output"]
    assert [grids(file) for file in files] == [[PUZZLE], [OTHER]]


def test_no_puzzle_is_lost_or_shipped_twice_by_editions():
    options = {"publisher": "Acme", "per_level": 1, "levels": '[[level]]\nname = "Any"\nrating = 5\n'}
    built = typed(results.Built, packs.build([PUZZLE, OTHER], **options))
    assert sorted(grid for file in built["output"][:-1] for grid in grids(file)) == sorted([PUZZLE, OTHER])

    months = [packs.build([PUZZLE, OTHER], folder="out", edition=month, **options) for month in ["May", "June"]]
    assert sorted(grid for built in months for grid in grids(built["packs"][0])) == sorted([PUZZLE, OTHER])
    with fails("file-exists"):
        packs.build([PUZZLE, OTHER], folder="out", edition="May", **options)


def test_a_book_has_an_inside_and_a_cover():
    options = {"layout": {"paper": "6x9"}, "title": "Tea", "fonts": PROJECT / "assets/fonts/text.ttf"}
    book = typed(
        results.Book, packs.print_book(STARTER, {"service": "other", "spine": "0.5mm"}, with_cover=True, **options)
    )
    assert book["bytes"][:5] == book["cover"][:5] == b"%PDF-"
    assert book["bytes"] != book["cover"]
    with fails("page-count") as caught:
        packs.print_book(STARTER)
    assert "KDP" in caught.value.message
    with fails("bad-font"):
        packs.print(STARTER, fonts=[STARTER])


def test_a_puzzle_is_drawn_and_a_feed_goes_on_where_it_ended():
    [picture] = typed(results.Drawing, packs.draw(PUZZLE, picture={"format": "png", "size": "200px"}))["output"]
    assert (Path(picture["name"]).suffix, picture["bytes"][:4]) == (".png", b"\x89PNG")

    first = typed(results.Feed, packs.feed([PUZZLE, OTHER], date(2031, 3, 3), days=1))
    second = packs.feed([PUZZLE, OTHER], first["next"], earlier=first["ledger"], days=1)
    assert (first["next"], len(second["used_before"])) == ("2031-03-04", 1)
    assert any("2031-03-04" in file["name"] for file in second["output"])


@pytest.mark.parametrize(("picture", "width"), [({}, 200), ({"dpi": 150}, 200), ({"size": "300px"}, 300)])
def test_a_feed_keeps_its_kind_of_picture(picture, width):
    first = packs.feed([PUZZLE, OTHER], "2031-03-03", days=1, picture={"format": "png", "size": "200px"})
    second = packs.feed([PUZZLE, OTHER], first["next"], earlier=first["ledger"], picture=picture)
    pictures = [file["bytes"] for file in second["output"] if file["name"].endswith(".png")]
    assert {int.from_bytes(png[16:20]) for png in pictures} == {width}
