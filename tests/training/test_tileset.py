import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.training.sets import contents, inkwell_reading, noise, waiting_spellcast
from workbench import Board, InputError, wordhunt
from workbench.grid.marks import BONUSES, MARKS
from workbench.training import TileSet, tileset
from workbench.training.labels import label_text, parse_marks


def foreign(folder, *names):
    for seed, name in enumerate(names):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        noise(seed).save(folder / name)
    return TileSet(folder)


def test_a_correction_is_kept_as_a_colour_crop_with_its_board_and_game(home):
    reading, _ = inkwell_reading()
    letter = "Q" if reading.board["B1"] != "Q" else "X"
    TileSet().add_reading(reading, reading.board.with_letter("B1", letter), ["B1", "C2"])

    kept = {tile.cell.name: tile for tile in TileSet()}
    assert {name: tile.source for name, tile in kept.items()} == {"B1": "typed", "C2": "accepted"}
    assert kept["B1"].path.parent == home / "tiles" / letter
    assert np.array_equal(kept["B1"].pixels, reading.tiles[0, 1])
    assert (kept["B1"].game, kept["B1"].marks, kept["B1"].board) == ("wordhunt", None, kept["C2"].board)


def test_a_later_correction_replaces_the_earlier_and_a_hole_is_no_label():
    reading, board = inkwell_reading()
    TileSet().add_reading(reading, board.with_letter("A1", "X"), ["A1"])
    TileSet().add_reading(reading, board.with_letter("A1", "Y").with_letter("B1", "."), ["A1", "B1"])
    assert [(tile.letter, tile.game) for tile in TileSet()] == [("Y", "wordhunt")]
    with pytest.raises(InputError, match="another size"):
        TileSet().add_reading(reading, wordhunt.Board.parse("ab cd"))


def test_a_misread_bonus_is_a_label_too():
    tiles, reading = waiting_spellcast()
    corrected = reading.board.with_marks_at("A1", ["tl", "x2", "gem"])
    tiles.add_reading(reading, corrected, ["A1"])
    assert [(tile.marks, tile.game, tile.source) for tile in TileSet()] == [
        ({"tl", "x2", "gem"}, "spellcast", "typed")
    ]
    assert tiles.to_pandas().marks.tolist() == ["TL 2X gem"]


def test_a_label_is_any_tile_with_any_bonus_and_stays_with_its_game(tmp_path):
    tiles, (reading, board) = TileSet(tmp_path), inkwell_reading()
    labels = ["Ñ", "QU", "U/M", "RE-", "CON"]
    tiles.add_reading(reading, game="Ink Well")
    board = Board([labels, *board.tiles[1:]]).with_marks(dw="A1")
    tiles.add_reading(reading, board, [(0, column) for column in range(5)])

    assert sorted(tile.path.parent.name for tile in tiles) == ["(CON)", "(QU)", "(RE-)", "(U_M)", "Ñ"]
    assert {tile.letter: tile.marks for tile in tiles} == dict.fromkeys(labels, frozenset()) | {"Ñ": {"dw"}}
    assert {tile.profile.title for tile in tiles} == {"Ink Well"} and "U/M" in tiles._repr_svg_()


def test_a_repeated_tile_is_skipped_even_once_labelled_or_discarded():
    tiles, (reading, _) = TileSet(), inkwell_reading()
    first, second, *_ = tiles.add_reading(reading)
    tiles.label(first, "a")
    tiles.discard(second)
    assert tiles.add_reading(reading) == []
    assert (len(tiles), len(tiles.unlabelled), len(tiles.discarded)) == (1, 18, 1)


def test_a_grey_set_with_no_manifest_opens_unchanged_and_strays_get_a_note(tmp_path):
    tiles = foreign(tmp_path, "A/1.png", "b/1.png", "C/photo.jpg", "misc/1.png")
    (tmp_path / "A" / "notes.txt").write_text("hello")
    (tmp_path / "A" / "cut.png").write_bytes((tmp_path / "A" / "1.png").read_bytes()[:200])
    (tmp_path / "A" / ".DS_Store").write_bytes(b"\0")
    noise(9, 600).save(tmp_path / "C" / "screenshot.png")
    before = contents(tmp_path)

    assert [(tile.letter, tile.pixels.shape) for tile in tiles] == [(letter, (48, 48, 3)) for letter in "ACB"]
    assert tiles.strays == ["misc", "A/cut.png", "A/notes.txt", "C/screenshot.png"]
    assert "misc, A/cut.png, A/notes.txt and 1 more" in tiles._repr_svg_()
    assert contents(tmp_path) == before


def test_relabelling_never_overwrites_a_file_of_the_same_name(tmp_path):
    tiles = foreign(tmp_path, "A/1.png", "B/1.png")
    tiles.label(tiles.labelled[0], "B")
    assert sorted(tile.name for tile in tiles) == ["B/1-2.png", "B/1.png"]


def test_a_file_moved_by_hand_keeps_its_board_and_an_old_tile_object_finds_it(tmp_path):
    tiles = TileSet(tmp_path)
    tile = tiles.add_reading(inkwell_reading()[0], game="Ink Well!")[0]
    (tmp_path / "K").mkdir()
    shutil.move(tile.path, tmp_path / "K" / "renamed.png")
    assert [(t.letter, t.board, t.game) for t in tiles] == [("K", tile.board, "inkwell")]
    tiles.label(tile, "M")
    assert [t.letter for t in tiles] == ["M"]
    tiles.labelled[0].path.unlink()
    with pytest.raises(InputError, match="any more"):
        tiles.label(tile, "M")


def test_labels_from_several_writers_are_all_recorded():
    waiting = TileSet().add_reading(inkwell_reading()[0])
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda tile: TileSet().label(tile, "E"), waiting))
    assert [tile.source for tile in TileSet()] == ["typed"] * 20


@pytest.mark.parametrize("damage", ["{", '{"version": 1, "boards": {}, "tiles": {"a": {"marks": "gold"}}}'])
def test_a_damaged_manifest_is_set_aside_and_no_letter_is_lost(tmp_path, damage, caplog):
    tiles = foreign(tmp_path, "A/1.png")
    (tmp_path / "tile-manifest.json").write_text(damage)
    assert ([tile.letter for tile in tiles], tiles.strays) == (["A"], [])
    assert (tmp_path / "tile-manifest.json.damaged-1").read_text() == damage
    assert "is damaged" in caplog.text


def test_the_manifest_is_plain_json_with_a_version():
    tiles, _ = waiting_spellcast()
    tile = tiles.label(tiles.unlabelled[0], "E", "2X gem", source="accepted")
    manifest = json.loads((tiles.folder / "tile-manifest.json").read_text())
    entry = {"board": tile.board, "cell": tile.cell.name, "marks": "gem x2", "source": "accepted"}
    assert (manifest["version"], manifest["tiles"][tile.digest]) == (1, entry)
    assert manifest["boards"][tile.board]["name"] == "spellcast"


@pytest.mark.parametrize(
    ("label", "cause"), [(["A1"], "not a label"), (["."], "not a label"), (["A", "dl tl"], "both DL and TL")]
)
def test_a_bad_label_is_refused(tmp_path, label, cause):
    tiles = foreign(tmp_path, "A/1.png")
    with pytest.raises(InputError, match=cause):
        tiles.label(tiles.labelled[0], *label)


@given(st.frozensets(st.sampled_from(list(MARKS))).filter(lambda marks: len(marks & BONUSES.keys()) < 2))
def test_marks_are_read_back_as_they_are_shown(marks):
    assert parse_marks(label_text("", marks)) == marks


_JSON = st.recursive(
    st.none() | st.integers() | st.floats() | st.sampled_from(["", "A1", "dl", "typed", "b", "##"]),
    lambda inner: st.lists(inner, max_size=4),
    max_leaves=8,
)


@given(st.sampled_from(["board", "cell", "marks", "source", "name", "shape", "corners", "size"]), _JSON)
def test_any_value_in_a_manifest_leaves_the_letters_readable(tmp_path_factory, field, value):
    tiles = foreign(tmp_path_factory.mktemp("set"), "A/1.png")
    board = {"name": "g", "shape": ["##", "##"], "corners": [[0, 0]] * 4, "size": [9, 9], field: value}
    entries = {tiles.labelled[0].digest: {"board": "b", field: value}}
    manifest = {"version": 1, "boards": {"b": board}, "tiles": entries}
    (tiles.folder / "tile-manifest.json").write_text(json.dumps(manifest))
    assert tiles.to_pandas().letter.tolist() == ["A"]


def test_too_large_a_set_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(tileset, "MAX_TILES", 2)
    with pytest.raises(InputError, match="large"):
        len(foreign(tmp_path, "A/1.png", "A/2.png", "A/3.png"))


def test_all_but_training_works_without_importing_torch_or_onnx():
    code = (
        "from workbench.training import *; import workbench as wb, sys; "
        "wb.ReaderTrainer(); wb.TileGallery(); first_filters()"
    )
    subprocess.run(
        [sys.executable, "-c", f"{code}; assert not sys.modules.keys() & {{'torch', 'onnx'}}"], check=True
    )
