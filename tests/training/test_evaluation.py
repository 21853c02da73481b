from collections import Counter
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest
from IPython.core.formatters import DisplayFormatter

from tests.training.sets import grey_set, inkwell_set, waiting_spellcast
from workbench import InputError
from workbench.training import TileSet, compare, evaluate, likely_mislabels, split
from workbench.training.mislabels import renamed_letters
from workbench.vision import Reader

COLUMNS = ["file", "letter", "read", "right", "chance", "runner_up", "board", "cell"]


@pytest.fixture(scope="module")
def grey(tmp_path_factory):
    return grey_set(tmp_path_factory.mktemp("grey"))


def test_a_wrong_label_shows_in_every_diagnostic(tmp_path):
    tiles = grey_set(tmp_path, 200)
    before = evaluate(tiles)
    surest = max((v for v in before.verdicts if v.tile.letter == "O"), key=lambda v: v.chance)
    wrong = tiles.label(surest.tile, "U")
    evaluation = evaluate(tiles)

    assert (evaluation.total, evaluation.correct) == (200, before.correct - 1)
    assert evaluation.confusion[20, 14] == before.confusion[20, 14] + 1
    assert evaluation.per_letter["U"] == (before.per_letter["U"].correct, before.per_letter["U"].total + 1)
    assert evaluation.worst(1)[0].tile.digest == wrong.digest
    likeliest = likely_mislabels(tiles)[0]
    assert (likeliest.tile.digest, likeliest.looks_like) == (wrong.digest, "O")
    errors = evaluation.to_pandas()
    assert (errors.runner_up != errors.read).all() and list(errors) == COLUMNS
    assert errors.right.sum() == evaluation.correct
    assert evaluation.to_text().splitlines()[1].split()[:2] == [wrong.name, "O"]


def test_a_notebook_shows_the_picture_and_not_the_table(tmp_path):
    tiles = grey_set(tmp_path, 12)
    for result in tiles, evaluate(tiles), compare(tiles, Reader.shipped()):
        assert DisplayFormatter().format(result)[0].keys() == {"text/plain", "image/svg+xml"}


def test_markup_in_a_file_name_stays_text(tmp_path):
    tile = grey_set(tmp_path, 1).labelled[0]
    tile.path.rename(tile.path.with_name("&lt;b&.png"))
    assert "&lt;b&.png" in "".join(ElementTree.fromstring(evaluate(tmp_path)._repr_svg_()).itertext())


def test_the_shipped_reader_fails_on_the_demo_yet_only_a_true_mislabel_is_listed():
    tiles = inkwell_set(labelled=12)
    assert evaluate(tiles, Reader.shipped()).accuracy < 0.6
    assert evaluate(tiles).accuracy < 0.95 and evaluate(tiles).boards.correct < 6
    wrong = tiles.label(next(tile for tile in tiles if tile.letter == "A"), "K")
    assert [(found.tile.digest, found.looks_like) for found in likely_mislabels(tiles)] == [
        (wrong.digest, "A")
    ]


def test_tiles_that_version_1_kept_with_no_reading_are_read_as_a_board():
    tiles = [replace(tile, read=None) for tile in inkwell_set(labelled=1)]
    assert evaluate(tiles).accuracy > evaluate(tiles, Reader.shipped()).accuracy + 0.2
    assert evaluate(tiles).marks.total == 0


def test_marks_are_scored_where_they_are_labelled():
    tiles, reading = waiting_spellcast()
    tiles.add_reading(reading, reading.board)
    tile = tiles.labelled[0]
    tiles.label(tile, tile.letter, tile.marks ^ {"gem"})
    assert evaluate(tiles).marks == (len(tiles) - 1, len(tiles))


def test_a_reader_beside_itself_changes_nothing(grey):
    comparison = compare(grey, Reader.shipped())
    table = comparison.to_pandas()
    assert (comparison.mended, comparison.broken) == ([], [])
    assert table.tiles.sum() == 400 and table.new.equals(table.current)


def test_an_empty_or_absent_set_and_a_broken_model_are_named(tmp_path, grey):
    (tmp_path / "broken.onnx").write_bytes(Reader.shipped().path.read_bytes()[:5000])
    with pytest.raises(InputError, match=r"broken\.onnx is damaged"):
        evaluate(grey, tmp_path / "broken.onnx")
    with pytest.raises(InputError, match=r"no folder .*absent"):
        evaluate(tmp_path / "absent")
    with pytest.raises(InputError, match="no labelled tiles"):
        evaluate()
    with pytest.raises(InputError, match="unpack"):
        TileSet(tmp_path / "broken.onnx")


def test_the_split_is_seeded_and_a_fifth_of_each_letter(grey):
    training, validation = split(grey, seed=3)
    totals, held = Counter(tile.letter for tile in grey), Counter(tile.letter for tile in validation)
    assert (len(training), len(validation)) == (320, 80)
    assert all(abs(held[letter] - total / 5) <= 1 for letter, total in totals.items())
    names = [[tile.name for tile in split(grey, seed)[1]] for seed in (3, 3, 4)]
    assert names[0] == names[1] != names[2]


@pytest.mark.parametrize(("boards", "held"), [(1, 0), (2, 1), (12, 2)])
def test_a_board_stays_on_one_side(boards, held):
    training, validation = ({tile.board for tile in side} for side in split(inkwell_set(labelled=boards)))
    assert (len(training), len(validation), training & validation) == (boards - held, held, set())


def test_letters_are_renamed_only_where_the_user_has_another_look_for_them(grey):
    def relabelled(**names):
        return [replace(tile, path=Path(names.get(tile.letter, tile.letter), "1.png")) for tile in grey]

    assert renamed_letters(grey.labelled) == {}
    assert renamed_letters(relabelled(E="T", T="E")) == {"E": "T", "T": "E"}
    assert renamed_letters(inkwell_set(labelled=6).labelled) == {}
    # Corrections alone: every tile that was read as O is labelled Q, and there is no O to learn from.
    assert renamed_letters(relabelled(O="Q")) == {}


def test_in_a_new_look_a_slip_to_a_letter_that_no_other_tile_has_is_listed():
    tiles = inkwell_set(labelled=6)
    for tile in [tile for tile in tiles if tile.letter == "X"] + [t for t in tiles if t.letter == "Q"][1:]:
        tiles.discard(tile)
    assert likely_mislabels(tiles) == []
    wrong = tiles.label(next(tile for tile in tiles if tile.letter == "E"), "X")
    assert [(found.tile.digest, found.looks_like) for found in likely_mislabels(tiles)] == [
        (wrong.digest, "E")
    ]
