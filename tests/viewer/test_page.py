"""The viewer in real JupyterLab."""

import base64
import re

import nbformat
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

import workbench as wb
from tests.vision.grids import Look, grid, tray_with_n_or_z
from workbench import wordhunt
from workbench.cli.notebooks import START
from workbench.core.storage import bundled
from workbench.lexicon import define
from workbench.viewer import page

SAMPLE = "WORA GDEN AMTS PILE"
AS_BLOB = "const blob = await (await fetch(`data:image/png;base64,${png}`)).blob();"


def encoded(path):
    return base64.b64encode(path.read_bytes()).decode()


def copy(lab, path):
    lab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    write = "await navigator.clipboard.write([new ClipboardItem({ 'image/png': blob })])"
    lab.page.evaluate(f"async (png) => {{ {AS_BLOB} {write} }}", encoded(path))


def press(lab, keys):
    for key in keys.split():
        lab.page.keyboard.press(key)


def tile(viewer, name):
    return viewer.locator(f'.wb-board [data-cell="{name}"]')


def words(viewer):
    return viewer.locator(".wb-viewer-list tbody b")


def expect_board(viewer, letters):
    expect(viewer.locator(".wb-board > svg")).to_have_attribute("aria-label", re.compile(f"{letters}$"))


def test_a_pasted_screenshot_comes_out_solved_in_the_viewer_that_has_the_focus(lab):
    lab.run("wb.BoardViewer('to ol')", "wb.BoardViewer()")
    other, viewer = lab.widgets.nth(0), lab.widgets.nth(1)
    copy(lab, wb.sample_picture())
    viewer.get_by_text("Paste a screenshot").click()
    press(lab, "Control+v")
    expect_board(viewer, SAMPLE)
    expect(words(viewer).first).to_have_text(wordhunt.solve(SAMPLE)[0].word)
    expect(viewer.get_by_role("img", name="The picture, with the grid")).to_be_visible()
    expect_board(other, "TO OL")
    with pytest.raises(wb.NoBoardError, match="own drawing"):
        wb.read_board(viewer.screenshot())


def test_pictures_can_be_dropped_or_uploaded_even_over_ten_megabytes(lab, tmp_path):
    viewer = lab.run("wb.BoardViewer()")
    drop = """const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([blob], "<b>shot.png"));
        root.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));"""
    viewer.evaluate(f"async (root, png) => {{ {AS_BLOB} {drop} }}", encoded(wb.sample_picture("spellcast")))
    expect_board(viewer, "MOVET ARICH LYGUA PZESD ONTIW")

    large = tmp_path / "large.bmp"
    Image.fromarray(np.pad(np.asarray(Image.open(wb.sample_picture())), [(0, 0), (0, 700), (0, 0)])).save(
        large
    )
    assert large.stat().st_size > 12 * 2**20
    viewer.locator("input[type=file]").set_input_files(large)
    expect_board(viewer, SAMPLE)


def test_tiles_are_corrected_by_click_and_key(lab):
    viewer = lab.run("wb.BoardViewer('to ol')")
    tile(viewer, "A1").click()
    press(lab, "c a x Backspace t ArrowUp ArrowDown s")
    expect_board(viewer, "CA TS")
    press(lab, "Control+z")
    expect_board(viewer, "CA TL")
    press(lab, "Control+Shift+z")
    words(viewer).get_by_text("CATS", exact=True).hover()
    expect(viewer.locator(".wb-viewer-bubble")).to_contain_text("CATS")
    expect_board(viewer, "CA TS")
    expect(words(viewer).get_by_text("TOOL")).to_have_count(0)
    viewer.get_by_role("button", name="Clear").click()
    expect_board(viewer, "__ __")
    press(lab, "d o Space g")
    expect_board(viewer, "DO G_")
    letters = viewer.get_by_label("Letters")
    letters.fill("<b> ol")
    letters.press("Enter")
    expect(viewer.get_by_role("status")).to_contain_text("can't hold '<'")
    expect(letters).to_be_focused()
    assert lab.page.locator(".jp-Notebook .jp-Cell").count() == 2  # no key reached JupyterLab


def test_spellcast_is_edited_by_mouse_and_by_key(lab):
    viewer = lab.run("wb.BoardViewer('NNLRO ATFOO UIDSJ ARRAW TEONY', ['onwards'], game='spellcast')")
    points = viewer.locator(".wb-viewer-list tbody td:nth-child(4)")
    tile(viewer, "E4").click()
    viewer.get_by_role("button", name="DL", exact=True).click()
    press(lab, "ArrowUp ArrowLeft 3 ArrowLeft 2")
    expect(points).to_have_text("38")
    press(lab, "4 1")
    expect(points).to_have_text("66")
    expect(viewer.get_by_role("button", name="Gem", exact=True)).to_have_attribute("aria-pressed", "true")
    viewer.get_by_role("combobox", name="Letter").select_option("Z")
    expect(points).to_have_count(0)
    viewer.get_by_label("Swaps: 1").click()
    expect(viewer.locator(".wb-viewer-detail")).to_contain_text("C3 to D")
    viewer.get_by_label("Advice for").select_option("5")
    expect(viewer.locator(".wb-viewer-advice")).to_contain_text("ONWARDS")


def test_the_list_sorts_filters_and_loses_a_refused_word(lab):
    viewer = lab.run("wb.BoardViewer('pers latg sine ters')")
    plays = wordhunt.solve("pers latg sine ters")
    bubble = viewer.locator(".wb-viewer-bubble b")
    viewer.locator(".wb-viewer-tally").click()
    press(lab, "ArrowDown ArrowDown")
    expect(bubble).to_have_text(plays[2].word)
    press(lab, "End")
    expect(bubble).to_have_text(plays[-1].word)
    press(lab, "/ p l a s t e")
    viewer.get_by_role("button", name="Word", exact=True).click()
    matching = sorted(word for word in plays.words if "PLASTE" in word)
    expect(words(viewer)).to_have_text(matching)
    viewer.get_by_label("Remove PLASTER", exact=True).click()
    expect(words(viewer)).to_have_text([word for word in matching if word != "PLASTER"])
    viewer.get_by_label("Put back PLASTER").click()
    expect(words(viewer)).to_have_text(matching)


def test_one_key_goes_through_the_words_by_family_and_a_refusal_keeps_the_place(lab):
    viewer = lab.run(f"wb.BoardViewer({SAMPLE!r})")
    first, second, *_ = wordhunt.solve(SAMPLE).families()
    word = viewer.locator(".wb-viewer-word")
    expect(words(viewer).first).to_be_visible()
    viewer.locator(".wb-viewer-tally").click()
    press(lab, "Space")
    expect(viewer.locator(".wb-viewer-family > span")).to_have_text(list(first.words))
    press(lab, "Space")
    expect(word).to_have_text(first[1].word)
    press(lab, "Delete")
    expect(word).to_have_text(first[2].word)
    press(lab, "ArrowDown")
    expect(word).to_have_text(second[0].word)
    press(lab, "Escape")
    expect(word).to_be_hidden()


def test_corners_are_marked_on_a_picture_in_a_narrow_window(lab):
    lab.page.set_viewport_size({"width": 480, "height": 1400})
    viewer = lab.run(
        "from workbench.grid.draw.board import draw_board",
        f"wb.BoardViewer(draw_board(wb.wordhunt.Board.parse({SAMPLE!r})).to_png(2))",
    )
    picture = viewer.locator(".wb-corners-picture")
    expect(picture).to_be_visible()
    side = picture.bounding_box()["width"]
    for share in (0.7 / 4.4, 3.7 / 4.4):
        picture.click(position={"x": share * side, "y": share * side})
    press(lab, "Enter")
    expect_board(viewer, SAMPLE)
    expect(words(viewer).first).to_be_visible()
    assert viewer.evaluate("(root) => root.scrollWidth <= root.clientWidth")


def test_a_paste_passes_over_a_background_tab_and_brings_the_whole_board_into_sight(lab):
    lab.page.set_viewport_size({"width": 1366, "height": 768})
    lab.run("wb.BoardViewer('to ol')", "print('\\n' * 12)", "wb.BoardViewer('ca ts')")
    behind, viewer = lab.widgets.nth(0), lab.widgets.nth(1)
    expect_board(viewer, "CA TS")
    # The first viewer is hidden as JupyterLab hides a tab, and only the top of the second shows.
    behind.evaluate(
        "(root) => (root.parentElement.style.cssText = 'position: fixed; top: 99px; width: 900px;"
        " content-visibility: hidden')"
    )
    viewer.locator(".wb-viewer-bar").evaluate("(bar) => bar.scrollIntoView({ block: 'end' })")
    expect(tile(viewer, "B2")).not_to_be_in_viewport()
    lab.page.mouse.move(0, 0)
    lab.page.evaluate("document.activeElement.blur()")
    copy(lab, wb.sample_picture())
    press(lab, "Control+v")
    expect_board(viewer, SAMPLE)
    expect(tile(viewer, "D4")).to_be_in_viewport(ratio=0.99)


def test_the_board_shows_the_advised_play_and_it_can_be_refused_though_the_list_lacks_it(lab):
    viewer = lab.run("wb.BoardViewer('NNLRO ATFOO UIDSJ ARRAW TEONY', round=5, gems=9)")
    bubble, advised = viewer.locator(".wb-viewer-bubble b"), viewer.locator(".wb-viewer-advice tbody b").first
    word = advised.inner_text()
    expect(words(viewer).get_by_text(word, exact=True)).to_have_count(0)
    expect(bubble).to_have_text(word)
    viewer.locator(".wb-viewer-tally").click()
    press(lab, "Delete")
    expect(viewer.get_by_label(f"Put back {word}")).to_be_visible()
    expect(advised).not_to_have_text(word)
    press(lab, "Home")
    expect(bubble).to_have_text(words(viewer).first.inner_text())


def test_an_error_is_in_sight_when_the_viewer_is_taller_than_the_window(lab):
    lab.page.set_viewport_size({"width": 1000, "height": 600})
    viewer = lab.run("wb.BoardViewer(wb.sample_picture())")
    expect_board(viewer, SAMPLE)
    viewer.evaluate("(root) => root.scrollIntoView({ block: 'start' })")
    viewer.get_by_label("Letters").fill("<b>")
    press(lab, "Enter")
    expect(viewer.get_by_role("status")).to_be_in_viewport(ratio=0.99)
    expect(viewer.locator(".wb-keys")).not_to_be_in_viewport()


def test_keys_remove_only_the_word_on_the_board_and_a_removal_can_be_undone(lab):
    viewer = lab.run("wb.BoardViewer()")
    bubble, removed = viewer.locator(".wb-viewer-bubble b"), viewer.locator(".wb-viewer-removed button")
    viewer.get_by_label("Letters").click()
    lab.page.keyboard.type("to ol\nxe st\n")
    expect_board(viewer, "XE ST")
    lab.page.keyboard.type(f"{SAMPLE}\n")
    expect_board(viewer, SAMPLE)
    best, second, third = wordhunt.solve(SAMPLE).words[:3]
    press(lab, "ArrowDown")
    expect(bubble).to_have_text(second)
    words(viewer).get_by_text(third, exact=True).hover()
    expect(bubble).to_have_text(third)
    press(lab, "Delete")
    expect(removed).to_have_text([f"{third} ↩"])
    press(lab, "Control+z")
    expect(words(viewer).nth(2)).to_have_text(third)
    viewer.get_by_label(f"Remove {best}", exact=True).dblclick(delay=80)
    expect(removed).to_have_text([f"{best} ↩"])

    lab.execute(f"wb.lexicon.edits.remove({second!r})")
    expect(words(viewer).first).to_have_text(third)
    viewer.locator(".wb-viewer-tally").click()
    for board in (".x xa", "xo en", "ox en"):
        lab.page.keyboard.type(f"{board}\n")
        expect_board(viewer, board.upper())
        expect(removed).to_have_count(2)
        press(lab, "Escape")
    words(viewer).get_by_text("OXEN", exact=True).hover()
    expect(viewer.locator(".wb-viewer-detail")).to_contain_text("4 letters = 400")
    expect(viewer.locator(".wb-viewer-detail")).to_contain_text(define("oxen"))


def test_every_kind_of_tile_and_bonus_is_edited_by_key_and_by_mouse(lab):
    viewer = lab.run("wb.BoardViewer('abc def', ['quit', 'chit', 'remaking'])")
    viewer.get_by_label("Rules").select_option("ruzzle")
    expect(viewer.get_by_role("combobox", name="Letter")).to_be_hidden()
    tile(viewer, "A1").click()
    expect(viewer.get_by_role("button", name="TW", exact=True)).to_be_visible()
    lab.page.keyboard.type("4(re-)(u/m)a.(-ing)k")
    expect_board(viewer, re.escape("(RE-)(U/M)A .(-ING)K"))
    viewer.get_by_role("button", name="TL", exact=True).click()
    expect(viewer.locator(".wb-viewer-detail")).to_contain_text("(2 + 3 + 1 + 5×3 + 5) × 2 + 20 = 72")

    tile(viewer, "A1").click()
    viewer.get_by_role("combobox", name="Letter").select_option("C")
    expect_board(viewer, re.escape("C(U/M)A .(-ING)K"))
    for control, choice, text in [
        ("then", "H", "CH"),
        ("First only", None, "CH-"),
        ("Last only", None, "-CH"),
        ("or", "S", "CH/S"),
    ]:
        if choice:
            viewer.get_by_role("combobox", name=control, exact=True).select_option(choice)
        else:
            viewer.get_by_role("button", name=control).click()
        expect(viewer.get_by_label("Whole tile")).to_have_value(text)

    for _ in range(2):  # the menu goes back after each refusal
        viewer.get_by_label("Rules").select_option("spellcast")
        expect(viewer.get_by_label("Rules")).to_have_value("ruzzle")
        expect(viewer.get_by_role("status")).to_contain_text("one letter")


def test_values_are_edited_by_key_and_by_mouse_under_rules_that_have_them(lab):
    viewer = lab.run("wb.BoardViewer('ca ts', ['cats'], rules='ruzzle')")
    values, field = viewer.locator(".wb-value"), viewer.get_by_label("Value")
    tile(viewer, "A1").click()
    lab.page.keyboard.type("=12\n=3\n=7")
    press(lab, "Escape 2")
    expect(viewer.locator(".wb-viewer-detail")).to_contain_text("12 + 3 + 1×2 + 1")
    field.fill("5")
    tile(viewer, "A1").click()
    expect(values).to_have_text(["12", "3", "5", "1"])
    field.fill("")
    press(lab, "Enter")
    expect(values).to_have_text(["4", "3", "5", "1"])
    press(lab, "Control+z")
    expect(values).to_have_text(["12", "3", "5", "1"])
    viewer.get_by_label("Rules").select_option("boggle")
    expect(field).to_be_hidden()


def test_tiles_are_picked_by_click_or_key_and_cleared(lab):
    viewer = lab.run("wb.BoardViewer('catsx', ['cat', 'cats', 'tax', 'sax'], rules='anagrams')")
    viewer.get_by_role("button", name="Through tiles").click()
    tile(viewer, "E1").dblclick()
    expect(words(viewer)).to_have_text(["TAX", "SAX"])
    press(lab, "Escape")
    tile(viewer, "D1").click()
    press(lab, "*")
    expect(viewer.get_by_role("button", name="Through D1 E1")).to_be_visible()
    expect(words(viewer)).to_have_text(["SAX"])
    viewer.get_by_label("Clear the picked tiles").click()
    expect(words(viewer)).to_have_count(4)
    expect(viewer.locator(".wb-picked")).to_have_count(0)


def test_the_filter_reaches_words_that_are_too_many_to_list(lab):
    board = "pers latg sine ters"
    viewer = lab.run("from workbench.viewer import page; page.MOST_LISTED = 50", f"wb.BoardViewer({board!r})")
    plays, tally = wb.solve(board), viewer.locator(".wb-viewer-tally")
    try:
        expect(tally).to_have_text(f"{len(plays):,} words {plays.total:,} points")
        expect(viewer.get_by_text("Sorting and Next word cover only the best 50.")).to_be_visible()
        viewer.get_by_label("Filter").fill("pal")
        expect(words(viewer)).to_have_text([word for word in plays.words if "PAL" in word][:50])
        viewer.get_by_label("Filter").fill("")
        expect(words(viewer)).to_have_text(list(plays.words[:50]))
        tally.click()
        press(lab, "Space" + " ArrowDown" * 50)
        expect(viewer.locator(".wb-viewer-card")).to_contain_text("More words are not listed.")
    finally:
        lab.execute(f"page.MOST_LISTED = {page.MOST_LISTED}")


def test_squaredle_opens_in_hints_with_its_words_one_click_away(lab):
    viewer = lab.run("wb.BoardViewer('ca ts', ['cast', 'acts', 'cats'], rules='squaredle')")
    expect(viewer.get_by_role("group", name="By first letter")).to_contain_text("A1C2")
    viewer.locator(".wb-viewer-tally").click()
    press(lab, "Space ArrowDown")
    viewer.get_by_label("Words found").click()
    lab.page.keyboard.type("cats\nca")
    expect(viewer.get_by_role("group", name="By first letter")).to_contain_text("A1C1")
    expect(viewer.get_by_label("Words found")).to_have_value("cats\nca")
    expect(viewer.locator(".wb-path > *")).to_have_count(0)
    expect(viewer).not_to_contain_text("ACTS")
    viewer.get_by_role("button", name="Show the words").dblclick()
    expect(words(viewer)).to_have_count(3)


def test_risky_words_are_marked_and_come_last(lab):
    viewer = lab.run(f"wb.BoardViewer({SAMPLE!r})")
    plays = wb.solve(SAMPLE)
    expect(words(viewer).first).to_have_text(plays[0].word)
    viewer.locator(".wb-viewer-tally").click()
    press(lab, "End")
    expect(words(viewer)).to_have_text(list(plays.words))
    marked = viewer.locator(".wb-viewer-list tr", has_text="risky").locator("b")
    expect(marked).to_have_text([play.word for play in plays if play.risky])
    press(lab, "Space" + " ArrowDown" * (len(plays.families()) - 1))
    expect(viewer.locator(".wb-viewer-card")).to_contain_text("risky")


def test_after_swaps_change_the_board_shows_the_best_play_and_advice_marks_obscure_words(lab):
    board = "NNLRO ATFOO UIDSJ ARRAW TEONY"
    viewer = lab.run(f"wb.BoardViewer({board!r}, ['onwards', 'zzyzx', 'quartz'], game='spellcast')")
    bubble = viewer.locator(".wb-viewer-bubble b")
    expect(bubble).to_have_text("ONWARDS")
    viewer.get_by_label("Swaps: 1").click()
    press(lab, "2")
    expect(words(viewer)).to_have_text(["QUARTZ", "ONWARDS"])
    expect(bubble).to_have_text("QUARTZ")
    lab.page.keyboard.type("sa nd\n")
    expect_board(viewer, "SA ND")
    expect(viewer.get_by_label("Swaps: 2")).to_have_attribute("aria-pressed", "true")
    viewer = lab.run(f"wb.BoardViewer({board!r}, ['zebra', 'quiz', 'narra'], round=5, gems=0)")
    expect(viewer.locator(".wb-viewer-advice tbody tr").first).to_contain_text("obscure")


def test_another_likely_game_is_one_click_away_and_can_be_undone(lab):
    viewer = lab.run("wb.BoardViewer(wb.Board.parse('to ol', dw='A1'))")
    games = viewer.get_by_role("group", name="Likeliest games")
    expect(games).to_contain_text("The rules are a guess:Ruzzle")
    games.get_by_role("button", name="Word Blitz").dblclick()
    expect(games.get_by_role("button", pressed=True)).to_have_text("Word Blitz")
    expect(viewer.get_by_label("Rules")).to_have_value("wordblitz")
    press(lab, "Control+z")
    expect(games).to_contain_text("The rules are a guess")


def test_one_key_gives_a_doubtful_die_its_other_letter(lab):
    tray_with_n_or_z().save(lab.folder / "dice.png")
    viewer = lab.run("one = wb.BoardViewer('dice.png'); one")
    viewer.get_by_role("button", name="Check A1").click()
    other = {"N": "Z", "Z": "N"}[lab.evaluate("one.board['A1']")]
    expect(viewer.get_by_role("button", name=f"It is {other}")).to_be_visible()
    press(lab, "/")
    expect_board(viewer, f"{other}AGE BKLF THYP DESU")
    expect(viewer.locator(".wb-doubt")).to_have_count(0)


def test_one_key_makes_a_hole_of_a_button(lab):
    grid(["↑...", "GRAW", "EYNK", "BDOF"], Look(face=(225, 205, 205), font="DejaVuSans-Bold.ttf")).save(
        lab.folder / "button.png"
    )
    viewer = lab.run("wb.BoardViewer('button.png')")
    viewer.get_by_role("button", name="Check A1").click()
    expect(viewer.get_by_role("button", name="It is a hole")).to_be_visible()
    expect(viewer.locator(".wb-keys")).to_contain_text("it is a hole")
    press(lab, "/")
    expect_board(viewer, ".... GRAW EYNK BDOF")
    expect(viewer.locator(".wb-doubt")).to_have_count(0)


def test_the_start_page_keeps_a_typed_board_through_a_save_and_a_reload(lab):
    start = nbformat.read(bundled("notebooks", START), as_version=4)
    nbformat.write(
        nbformat.v4.new_notebook(cells=start.cells[:3], metadata=start.metadata), lab.folder / START
    )
    viewer = lab.open(START)
    viewer.get_by_label("Letters").fill("to ol")
    press(lab, "Enter")
    expect_board(viewer, "TO OL")
    viewer = lab.reload()
    expect_board(viewer, "TO OL")
    tile(viewer, "A1").click()
    press(lab, "c")
    expect(words(viewer).get_by_text("COOL", exact=True)).to_be_visible()


def test_no_letter_changes_the_dictionary_and_a_tile_is_corrected_in_the_next_word_view(lab):
    viewer = lab.run("wb.BoardViewer('to ol', rules='wordhunt')")
    word = viewer.locator(".wb-viewer-word")
    viewer.get_by_role("button", name="Next word").click()
    press(lab, "x Shift+X")
    tile(viewer, "A1").click()
    expect(viewer.get_by_role("combobox", name="Letter")).to_be_visible()
    press(lab, "c")
    expect(viewer.locator(".wb-viewer-family")).not_to_contain_text("T")
    first = word.inner_text()
    press(lab, "Space")
    expect(word).not_to_have_text(first)
    expect_board(viewer, "CO OL")
    viewer.get_by_label("Rules").click()
    press(lab, "Escape")
    for _ in range(3):
        lab.page.keyboard.down("Delete")  # held, with the focus on a menu
    lab.page.keyboard.up("Delete")
    expect(viewer.get_by_role("status")).to_contain_text("removed")
    press(lab, "Escape x")
    expect(viewer.get_by_label("Letters")).to_have_value("x")
    assert lab.evaluate("len(wb.lexicon.edits.in_force())") == 1


def test_with_a_round_no_play_is_shown_that_the_gems_can_t_pay_for(lab):
    board, listed = "NNLRO ATFOO UIDSJ ARRAW TEONY", ["onwards", "quartz"]
    viewer = lab.run(f"wb.BoardViewer({board!r}, {listed}, swaps=3, round=5, gems=3)")
    expect(words(viewer)).to_have_text(["ONWARDS"])
    expect(viewer.get_by_label("Swaps: 2")).to_have_count(0)
    viewer.get_by_label("Gems held").select_option("6")
    expect(words(viewer)).to_have_text(["QUARTZ", "ONWARDS"])
    viewer.get_by_label("Swaps: 0").click()
    expect(words(viewer)).to_have_text(["ONWARDS"])
    press(lab, "Space")
    expect(viewer.locator(".wb-viewer-word")).to_have_text("QUARTZ")  # as advised


def test_undo_takes_a_choice_back_for_the_next_viewer_too(lab):
    viewer = lab.run("wb.BoardViewer('año nos')")
    viewer.get_by_label("Rules").select_option("boggle")
    viewer.get_by_label("Language").select_option("es")
    viewer.get_by_label("Filter").fill("ñ")
    expect(words(viewer).get_by_text("AÑO", exact=True)).to_be_visible()
    assert all("Ñ" in word for word in words(viewer).all_inner_texts())
    viewer.get_by_role("button", name="Undo").dblclick()
    expect(viewer.get_by_label("Rules")).to_have_value("wordhunt")
    next_viewer = "(lambda rules: [rules.name, rules.language.code])(wb.BoardViewer('to ol').plays.rules)"
    assert lab.evaluate(next_viewer) == ["wordhunt", "en"]
    viewer.get_by_role("button", name="Redo").click()
    expect(viewer.get_by_label("Rules")).to_have_value("boggle")
    assert lab.evaluate(next_viewer) == ["boggle", "en"]


def test_a_rules_file_beside_the_notebook_joins_the_menu(lab):
    viewer = lab.run("wb.BoardViewer('to ol')")
    expect(words(viewer).first).to_be_visible()
    files = {"long.toml": 'title = "Long words"\npoints = { 4 = 7 }\nshortest = 4', "other.toml": "x = 1"}
    try:
        for name, text in files.items():
            (lab.folder / name).write_text(text)
        viewer.get_by_label("Rules").select_option(label="Long words")
        expect(viewer.locator(".wb-viewer-bubble")).to_contain_text("+7")
        expect(viewer.get_by_label("Rules")).not_to_contain_text("other")
    finally:
        for name in files:
            (lab.folder / name).unlink()


def test_a_refusal_keeps_the_place_beside_advice_and_space_goes_on_after_tab(lab):
    viewer = lab.run("wb.BoardViewer('NNLRO ATFOO UIDSJ ARRAW TEONY', round=5, gems=9)")
    count, advised = viewer.locator(".wb-viewer-count"), viewer.locator(".wb-viewer-advice tbody b").first
    word = advised.inner_text()
    viewer.locator(".wb-viewer-tally").click()
    press(lab, "Tab")
    viewer.focus()
    press(lab, "Space Space Space Delete")
    expect(viewer.locator(".wb-viewer-removed button")).to_have_count(1)
    expect(advised).to_have_text(word)
    press(lab, "Space")
    expect(count).to_have_text("4 of 51")
    assert lab.evaluate("len(wb.lexicon.edits.in_force())") == 1
