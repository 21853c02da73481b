import shutil

import numpy as np
import pytest
from PIL import Image

from workbench import InputError, sample_picture
from workbench.training import TileSet, collect, demo_board, demo_tiles
from workbench.training.collecting import collect_live
from workbench.vision import load_picture
from workbench.vision.naming import SURE

BLANK = np.full((300, 400, 3), 200, np.uint8)


def test_a_folder_gives_its_boards_and_a_note_on_all_else(tmp_path):
    (tmp_path / "more").mkdir()
    shutil.copy(sample_picture("wordhunt"), tmp_path / "a.png")
    shutil.copy(sample_picture("wordhunt"), tmp_path / "more" / "again.png")
    shutil.copy(sample_picture("spellcast"), tmp_path / "b.png")
    Image.fromarray(BLANK).save(tmp_path / "blank.png")
    (tmp_path / "notes.txt").write_text("hello")
    (tmp_path / ".hidden").write_text("hello")

    collected = collect(tmp_path)
    assert (collected.boards, len(collected.tiles) + collected.repeats) == (3, 16 + 16 + 25)
    assert collected.repeats >= 16
    assert collected.no_board == [tmp_path / "blank.png"]
    assert len(collected.skipped) == 1 and "notes.txt is not a picture" in str(collected)
    assert {tile.game for tile in TileSet().unlabelled} == {"wordhunt", "spellcast"}


@pytest.mark.parametrize("game", ["Inkwell", "wordhunt"])
def test_corners_are_marked_once_and_later_boards_are_found_wherever_they_lie(game):
    first, later = demo_board(1), np.pad(demo_board(2).picture, ((150, 0), (30, 300), (0, 0)))
    assert len(collect(first.picture if game == "wordhunt" else BLANK, game=game).no_board) == 1
    assert collect(first.picture, game=game, corners=first.corners, shape=first.shape).boards == 1

    collected = collect([later, BLANK], game=game)
    assert (len(collected.tiles), len(collected.no_board)) == (20, 1)
    corner = np.add(demo_board(2).corners[0], (30, 150))
    assert collected.tiles[0].profile.corners[0] == pytest.approx(corner, abs=2)


def test_a_new_game_s_grid_is_found_with_no_corners_and_keeps_the_name_as_typed():
    [tile, *others] = collect(demo_board(1).picture, game=" Ink WELL ").tiles
    assert (len(others), tile.game, tile.profile.title) == (19, "inkwell", "Ink WELL")


def test_a_picture_that_was_cut_at_its_corners_is_a_repeat_when_it_comes_again():
    demo = demo_board(1)
    collect(demo.picture, game="Inkwell", corners=demo.corners, shape=demo.shape)
    again = collect(demo.picture, game="Inkwell")
    assert (again.boards, again.tiles, again.repeats) == (1, [], 20)


@pytest.mark.parametrize("remedy", ["discard", "delete", "shape"])
def test_a_picture_that_was_cut_wrongly_is_cut_again(remedy):
    picture = sample_picture("wordhunt")
    bad = collect(picture, game="Mine", corners=[(100, 100), (400, 400)], shape=(3, 3)).tiles
    for tile in bad if remedy == "discard" else []:
        TileSet().discard(tile)
    for tile in bad[1:] if remedy == "delete" else []:
        tile.path.unlink()
    again = collect(picture, game="Mine", shape=(4, 4) if remedy == "shape" else None)
    assert len(again.tiles) + again.repeats == 16


def test_a_deleted_tile_does_not_bring_near_copies_of_its_whole_board():
    demo = demo_board(1)
    collect(demo.picture, game="Inkwell", corners=demo.corners, shape=demo.shape).tiles[0].path.unlink()
    assert collect(demo.picture, game="Inkwell").tiles == []


def test_a_live_board_is_kept_once_and_only_when_it_is_at_rest():
    wordhunt, spellcast = (load_picture(sample_picture(game)) for game in ("wordhunt", "spellcast"))
    frames = [BLANK, spellcast, wordhunt, wordhunt, wordhunt, BLANK, wordhunt, wordhunt]
    assert [collected.boards for collected in collect_live(frames)] == [0, 0, 0, 1, 1, 1, 1, 1]
    assert {tile.game for tile in TileSet().unlabelled} == {"wordhunt"}


def test_bad_input_names_its_cause(tmp_path):
    with pytest.raises(InputError, match="no picture or folder"):
        collect(tmp_path / "absent")
    with pytest.raises(InputError, match="shape"):
        collect(BLANK, game="new", corners=[(10, 10), (200, 200)])
    with pytest.raises(InputError, match="can't name a game"):
        collect(BLANK, game="../")


def test_asking_for_the_demo_again_keeps_the_labels_that_were_changed():
    tiles = demo_tiles(labelled=2, unlabelled=1)
    changed = tiles.discard(tiles.labelled[0])
    again = demo_tiles(labelled=3, unlabelled=1)
    assert (len(again), len(again.unlabelled)) == (59, 20)
    assert [tile.digest for tile in again.discarded] == [changed.digest]
    assert len(TileSet()) == 0


def test_in_a_font_that_is_often_misread_no_wrong_label_is_accepted_and_no_flag_is_not_enough():
    misread, accepted, unflagged_but_waiting = 0, [], 0
    for demo in map(demo_board, range(125, 137)):
        marked = {"corners": demo.corners, "shape": demo.shape}
        for tile in collect([demo.picture], None, "Ink", **marked, accept_sure=True, progress=False).tiles:
            misread += tile.read.text != demo.board[tile.cell]
            accepted += [tile.letter == demo.board[tile.cell]] * bool(tile.letter)
            unflagged_but_waiting += tile.read.confidence >= SURE and not tile.letter
    assert misread > 20 and unflagged_but_waiting > 0
    assert all(accepted) and len(accepted) > 20
