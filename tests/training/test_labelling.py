import pytest

from tests.training.sets import inkwell_set, waiting_spellcast
from workbench import InputError
from workbench.training import TileSet
from workbench.training.labelling import Labelling


@pytest.fixture
def labelling():
    return Labelling(inkwell_set(labelled=0, unlabelled=2))


def on_disk(labelling):
    return {tile.digest: (tile.letter, tile.source) for tile in TileSet(labelling.tile_set.folder)}


def test_the_least_certain_come_first_and_each_label_records_how_it_was_given(labelling):
    chances = [suggestion.confidence for suggestion in labelling.suggestions]
    assert chances == sorted(chances) and chances[0] < chances[-1]
    first, second, *_ = labelling.tiles
    labelling.accept()
    labelling.label("q")
    assert on_disk(labelling) == {
        first.digest: (labelling.suggestions[0].letter, "accepted"),
        second.digest: ("Q", "typed"),
    }
    assert (labelling.place, labelling.left, labelling.counts.total()) == (2, 38, 2)


def test_back_relabels_and_undo_takes_back_one_step_at_a_time(labelling):
    first = labelling.tiles[0].digest
    labelling.label("A")
    labelling.back()
    labelling.label("B")
    labelling.discard()
    assert (on_disk(labelling), len(labelling.tile_set.discarded)) == ({first: ("B", "typed")}, 1)
    labelling.undo()
    labelling.undo()
    assert (on_disk(labelling), labelling.tile_set.discarded) == ({first: ("A", "typed")}, [])
    labelling.undo()
    assert (labelling.place, len(labelling.tile_set.unlabelled), labelling.counts.total()) == (0, 40, 0)
    with pytest.raises(InputError, match="nothing to undo"):
        labelling.undo()


def test_a_whole_board_is_accepted_around_its_corrections_and_undone_at_once(labelling):
    board = labelling.tiles[0].board
    labelling.label("Z")
    labelling.back()
    labelling.accept_board()
    assert {tile.board for tile in labelling.tile_set} == {board}
    assert sorted(source for _, source in on_disk(labelling).values()) == ["accepted"] * 19 + ["typed"]
    assert labelling.tiles[labelling.place].board != board
    labelling.undo()
    assert list(on_disk(labelling).values()) == [("Z", "typed")]


def test_a_skipped_tile_comes_round_again_and_the_end_is_told(labelling):
    labelling.skip()
    for _ in range(39):
        labelling.accept()
    assert labelling.place == 0
    labelling.accept()
    with pytest.raises(InputError, match="No tile is waiting"):
        labelling.accept()
    labelling.back()
    assert labelling.place == 0


def test_marks_are_suggested_and_a_changed_one_counts_as_typed():
    tiles, reading = waiting_spellcast()
    labelling = Labelling(tiles)
    bonus = min(reading.board.dl)
    labelling.go_to([tile.cell for tile in labelling.tiles].index(bonus))
    assert "dl" in labelling.shown(labelling.place)[1]
    labelling.toggle("tl")
    labelling.accept()
    [tile] = tiles
    assert (tile.marks & {"dl", "tl"}, tile.source) == ({"tl"}, "typed")


def test_it_notices_changes_from_elsewhere_and_not_its_own(labelling):
    labelling.accept()
    labelling.undo()
    labelling.label("A")
    assert not labelling.is_stale()
    labelling.tile_set.label(labelling.tiles[5], "B")
    assert labelling.is_stale()


def test_collecting_more_tiles_keeps_the_undo_and_the_tile_in_hand(labelling):
    labelling.accept_board()
    labelling.discard()
    in_hand = labelling.tiles[labelling.place].digest
    waiting_spellcast(labelling.tile_set.folder)
    labelling.reload()
    assert (labelling.tiles[labelling.place].digest, labelling.left) == (in_hand, 19 + 25)
    labelling.undo()
    labelling.undo()
    assert len(labelling.tile_set.unlabelled) == labelling.left == 40 + 25
