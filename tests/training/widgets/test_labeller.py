import numpy as np
import pytest
from playwright.sync_api import expect

import workbench as wb
from tests.page import act, is_blank, state, still, wait
from tests.training.sets import inkwell_set, waiting_spellcast
from workbench.training import TileSet
from workbench.training.labelling import Labelling

SET = "tiles = wb.training.demo_tiles(labelled=0, unlabelled=2)"


def shows(widget, tile):
    """Whether a widget's still has a patch of the colour of this tile's face."""
    picture, face = still(widget), np.median(tile.pixels, axis=(0, 1))
    return not is_blank(picture) and (abs(picture - face).max(axis=2) < 20).sum() > 500


def test_it_takes_up_tiles_that_were_collected_after_it_opened():
    labeller = wb.TileLabeller()
    assert state(labeller, "_view")["tile"] is None
    tiles, _ = waiting_spellcast()
    act(labeller, "refresh")
    assert state(labeller, "_view")["left"] == len(tiles.unlabelled)
    buttons = state(labeller, "_view")["tile"]["marks"]
    assert [button["title"] for button in buttons] == ["DL", "TL", "2X", "Gem", "Frozen"]


def test_its_still_shows_a_tile_only_when_there_is_one():
    tiles = inkwell_set(unlabelled=2)
    assert shows(wb.TileLabeller(tiles), tiles.unlabelled[0])
    assert not shows(wb.TileLabeller(), tiles.unlabelled[0])


@pytest.mark.parametrize("game", ["wordhunt", "spellcast"])
def test_its_picture_of_a_board_is_not_taken_for_the_game(game):
    wb.training.collect(wb.sample_picture(game))
    labeller = wb.TileLabeller()
    assert shows(labeller, labeller.tiles.unlabelled[0])
    with pytest.raises(wb.NoBoardError):
        wb.read_board(still(labeller))


def test_the_gallery_opens_on_mislabels_and_relabels_discards_and_undoes():
    tiles = inkwell_set(labelled=12)
    tiles.label(next(tile for tile in tiles if tile.letter == "A"), "K")
    gallery = wb.TileGallery(tiles)
    assert (state(gallery, "_view")["shelf"], state(gallery, "_view")["tiles"][0]["note"]) == (
        "mislabels",
        "looks like A",
    )
    doubted, count = state(gallery, "_view")["mislabels"], dict(state(gallery, "_view")["letters"])["A"]
    act(gallery, "label", letter="A")
    act(gallery, "discard")
    wait(gallery)
    assert (state(gallery, "_view")["mislabels"], len(tiles.discarded)) == (doubted - 1, 1)
    act(gallery, "undo")
    assert (
        sum(tile.letter == "A" for tile in tiles)
        == dict(state(gallery, "_view")["letters"])["A"]
        == count + 1
    )
    act(gallery, "label", letter="W")
    wait(gallery)
    assert (state(gallery, "_view")["mislabels"], state(gallery, "_view")["tiles"][0]["note"]) == (
        doubted,
        "looks like A",
    )
    assert shows(gallery, tiles.labelled[0])


def test_labels_given_by_keyboard_are_all_there_for_the_next_labeller(lab):
    labeller = lab.run(SET, "wb.TileLabeller(tiles)")
    waiting = Labelling(TileSet(lab.home / "demo-tiles"))
    order = [(tile.digest, waiting.shown(place)[0]) for place, tile in enumerate(waiting.tiles)]
    labeller.focus()
    for key in ["Enter", "q", "ArrowRight", "x", "Control+z", "d", "d", "ArrowLeft", "Shift+M", "Delete"]:
        lab.page.keyboard.press(key)
    expect(labeller.locator(".wb-tally")).to_have_text("4 labelled, 35 to go")

    labeller = lab.run_all()
    expect(labeller.locator(".wb-tally")).to_have_text("4 labelled, 35 to go")
    tiles = TileSet(lab.home / "demo-tiles")
    assert {tile.digest: (tile.letter, tile.source) for tile in tiles} == {
        order[0][0]: (order[0][1], "accepted"),
        order[1][0]: ("Q", "typed"),
        order[3][0]: ("D", "typed"),
        order[4][0]: ("M", "typed"),
    }
    assert [tile.digest for tile in tiles.discarded] == [order[5][0]]

    labeller.get_by_role("button", name="Discard").dblclick()
    lab.page.keyboard.press("Enter")  # it accepts the next tile, and doesn't press the button again
    lab.page.keyboard.press("Control+Enter")
    lab.page.keyboard.press("Control+Enter")
    expect(labeller.locator(".wb-empty")).to_contain_text("Every tile has a label")
    assert len(tiles.discarded) == 2


def test_the_gallery_relabels_by_keyboard_and_sees_the_labeller_s_work(lab):
    labeller = lab.run(SET, "wb.TileLabeller(tiles)", "wb.TileGallery(tiles)")
    gallery = lab.widgets.nth(1)
    labeller.focus()
    lab.page.keyboard.type("kk")
    expect(labeller.locator(".wb-tally")).to_contain_text("2 labelled")
    gallery.get_by_role("button", name="K", exact=False).filter(
        has=lab.page.locator("b:text-is('K')")
    ).click()
    expect(gallery.locator("[role=option] b")).to_have_text(["K", "K"])
    gallery.get_by_role("option").last.click()
    for key in ["p", "ArrowLeft", "Delete"]:
        lab.page.keyboard.press(key)
    expect(gallery.locator("[role=option] b")).to_have_text(["✕", "P"])
    assert [tile.letter for tile in TileSet(lab.home / "demo-tiles")] == ["P"]

    # The labeller takes up the gallery's changes, and can still undo its own.
    labeller.focus()
    lab.page.keyboard.type("4/u/m\n")
    expect(labeller.locator(".wb-counts b").last).to_have_text("U/M")
    assert [tile.marks for tile in TileSet(lab.home / "demo-tiles") if tile.letter == "U/M"] == [{"tw"}]
    for _ in range(3):
        labeller.get_by_role("button", name="Undo").click()
    expect(labeller.locator(".wb-tally")).to_have_text("0 labelled, 40 to go")
