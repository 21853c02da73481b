"""A game that the user taught. Its reader here is the shipped one, copied; training has its own tests."""

import dataclasses
import json
import shutil

import pytest

from tests.vision.grids import Look, grid
from tests.vision.pictures import phone, screen
from workbench import Board, InputError, NoBoardError, read_board, wordhunt
from workbench.grid import Cell
from workbench.vision import Profile, Reader, read_again
from workbench.vision.naming import NamedTile
from workbench.vision.profiles import game_title, saved_profiles, set_rules
from workbench.vision.taught import as_taught

pytestmark = pytest.mark.slow

LOOK = Look((90, 20, 110), (235, 235, 250), font="DejaVuSans-Bold.ttf", text=0.58)
FIRST, SECOND = Board.parse("GRAW EYNK BDOF HMUS"), Board.parse("TECK LAMP ZORB UNDS")


@pytest.fixture
def profile():
    profile = Profile.of(read_board(grid(FIRST.tiles, LOOK)), "Mots  Mêlés!")
    profile.save()
    profile.model.parent.mkdir(parents=True)
    shutil.copy(Reader.shipped().path, profile.model)
    return profile


def test_it_is_known_anywhere_in_a_picture_by_its_typed_name_with_its_rules(profile):
    set_rules("mots mêlés", "boggle")
    Profile.of(read_board(grid(FIRST.tiles, LOOK)), profile.name).save()
    picture = screen((900, 800), (grid(SECOND.tiles, LOOK), (400, 90)))
    found = read_board(picture)
    corners = found.lattice.corner_tiles
    for reading in (
        found,
        read_board(picture, "Mots mêlés"),
        read_board(picture, corners=corners),
        read_board(picture, profile=profile.name, corners=corners),
        read_again(found, found.picture, corners),
    ):
        assert (reading.board, reading.title, reading.reader.path) == (SECOND, "Mots Mêlés!", profile.model)
        assert (reading.game, reading.rules, reading.rules_are_guessed) == ("grid", "boggle", False)
    assert game_title(profile.name) == "Mots Mêlés!"


def test_its_board_is_word_hunts_while_its_rules_are(profile, caplog):
    picture = grid(SECOND.tiles, LOOK)
    set_rules(profile.name, "wordhunt")
    board = read_board(picture, profile=profile.name).board
    assert board.game == "wordhunt"
    assert (wordhunt.solve(board, ["lamp"]).total, caplog.text) == (400, "")
    set_rules(profile.name, "boggle")
    assert read_board(picture, profile=profile.name).board.game == "grid"


def test_it_is_known_though_it_was_taught_from_corners_that_were_marked_a_little_off(profile):
    corners = [(86, 194), (326, 434)]
    Profile.of(
        read_board(grid(FIRST.tiles, LOOK), "grid", corners=corners, shape=(4, 4)), profile.name
    ).save()
    assert read_board(grid(SECOND.tiles, LOOK)).title == profile.title


def test_a_second_look_does_not_end_the_doubt_about_a_tile_that_its_reader_overruled(profile):
    reading = read_board(grid(SECOND.tiles, LOOK), model=Reader.shipped())
    misread = dataclasses.replace(reading, _named=reading._named | {Cell(0, 0): NamedTile("F", 1)})
    mended = as_taught(misread, profile)
    assert (mended.board, mended.unsure) == (SECOND, ((0, 0),))
    assert mended.reread().unsure == mended.unsure


def test_other_games_are_not_taken_for_it(profile):
    other_look = dataclasses.replace(LOOK, ground=(250, 250, 250), face=(250, 190, 60))
    assert [read_board(picture).profile for picture in (grid(SECOND.tiles, other_look), phone())] == [
        None,
        None,
    ]


def test_one_that_was_saved_with_no_look_is_known_by_its_place(profile):
    dataclasses.replace(profile, examples=()).save()
    assert read_board(grid(SECOND.tiles, LOOK)).profile == saved_profiles()[profile.name]
    assert read_board(phone()).profile is None


def test_a_board_that_no_other_reader_finds_is_found_by_its_look(profile):
    picture = grid(["WOR", "DA."], LOOK)
    with pytest.raises(NoBoardError):
        read_board(picture)
    marked = read_board(picture, "grid", corners=[(80, 200), (240, 280)], shape=["###", "##."])
    Profile.of(marked, profile.name).save()
    assert read_board(grid(["BEN", "HK."], LOOK)).board.rows == ("BEN", "HK.")


@pytest.mark.parametrize(("stored", "stays"), [("wordhunt", False), ("boggle", True)])
def test_version_1_s_default_rules_give_way_to_bonuses_and_chosen_ones_stay(profile, home, stored, stays):
    fields = {name: getattr(profile, name) for name in ("name", "shape", "corners", "size", "title")}
    fields |= {"rules": stored, "look": profile.examples[0].look}
    (home / "profiles.json").write_text(json.dumps({"version": 1, "profiles": [fields]}))
    Profile.of(read_board(phone()), "Another").save()
    readings = [read_board(grid(SECOND.tiles, LOOK, badges)) for badges in (None, {(0, 0): ("tw", "TW")})]
    assert [each.title for each in readings] == [profile.title] * 2
    assert [each.rules == stored for each in readings] == [True, stays]


def test_a_shipped_games_name_is_refused(profile):
    with pytest.raises(InputError, match="needs no profile"):
        dataclasses.replace(profile, name="wordhunt").save()
