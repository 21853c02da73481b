import pytest
from playwright.sync_api import expect

import workbench as wb
from tests.training.sets import inkwell_set, waiting_spellcast
from workbench.training import TileSet

SET = "tiles = wb.training.demo_tiles(labelled=0, unlabelled=2)"


def test_it_takes_up_tiles_that_were_collected_after_it_opened():
    labeller = wb.TileLabeller()
    assert labeller._view["tile"] is None and "image/png" in labeller._repr_mimebundle_()[0]
    tiles, _ = waiting_spellcast()
    labeller._act("refresh")
    assert labeller._view["left"] == len(tiles.unlabelled)
    assert labeller._view["tile"]["marks"] and "image/png" in labeller._repr_mimebundle_()[0]


@pytest.mark.parametrize("game", ["wordhunt", "spellcast"])
def test_its_picture_of_a_board_is_not_taken_for_the_game(game):
    wb.training.collect(wb.sample_picture(game))
    with pytest.raises(wb.NoBoardError):
        wb.read_board(wb.TileLabeller()._still().to_png())


def test_the_gallery_opens_on_mislabels_and_relabels_discards_and_undoes():
    tiles = inkwell_set(labelled=12)
    tiles.label(next(tile for tile in tiles if tile.letter == "A"), "K")
    gallery = wb.TileGallery(tiles)
    assert (gallery._view["shelf"], gallery._view["tiles"][0]["note"]) == ("mislabels", "looks like A")
    doubted, count = gallery._view["mislabels"], dict(gallery._view["letters"])["A"]
    gallery._act("label", letter="A")
    gallery._act("discard")
    gallery._wait()
    assert (gallery._view["mislabels"], len(tiles.discarded)) == (doubted - 1, 1)
    gallery._act("undo")
    assert sum(tile.letter == "A" for tile in tiles) == dict(gallery._view["letters"])["A"] == count + 1
    gallery._act("label", letter="W")
    gallery._wait()
    assert (gallery._view["mislabels"], gallery._view["tiles"][0]["note"]) == (doubted, "looks like A")
    assert "image/png" in gallery._repr_mimebundle_()[0]


def test_labels_given_by_keyboard_are_all_there_for_the_next_labeller(lab):
    labeller = lab.run(SET, "labeller = wb.TileLabeller(tiles); labeller")
    order = lab.evaluate(
        "[(t.digest, s.letter) for t, s in zip(labeller._labelling.tiles, labeller._labelling.suggestions)]"
    )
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

    labeller.focus()
    lab.page.keyboard.press("Control+Enter")
    lab.page.keyboard.press("Control+Enter")
    expect(labeller.locator(".wb-empty")).to_contain_text("Every tile has a label")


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
    for key in ["ArrowRight", "p", "ArrowLeft", "Delete"]:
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
