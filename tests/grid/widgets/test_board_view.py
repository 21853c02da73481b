"""board_view.js alone in a page, under real mouse events."""

from dataclasses import replace
from xml.etree import ElementTree

import pytest

from workbench import Cell, grid
from workbench.grid.draw.board import draw_board, draw_swaps
from workbench.spellcast import Board as SpellCastBoard
from workbench.ui.scripts import script, stylesheet
from workbench.wordhunt import Board

BOARD = Board.parse("dtio fors npat lfiq", qu=True)
SETUP = """
window.told = [];
window.board = (await entry).boardView({
  onPath: (path, word) => told.push(word),
  onClick: (cell) => told.push(cell),
});
document.body.append(board.element);
"""


class View:
    def __init__(self, page):
        self.page = page

    def draw(self, board, **options):
        self.page.evaluate("(svg) => board.draw(svg)", draw_board(board, **options))

    def move(self, names):
        for name in names.split():
            box = self.page.locator(f"[data-cell={name}] > rect").first.bounding_box()
            self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def drag(self, names):
        self.move(names[:2])
        self.page.mouse.down()
        self.move(names[2:])
        self.page.mouse.up()
        return self.page.evaluate("told.splice(0)")


@pytest.fixture
def view(browser):
    with browser.new_page() as page:
        page.add_style_tag(content=stylesheet("grid/widgets/board_view.css"))
        page.add_script_tag(content=script("grid/widgets/board_view.js") + SETUP, type="module")
        page.wait_for_function("window.board")
        view = View(page)
        view.draw(BOARD)
        yield view


def test_a_diagonal_drag_catches_no_neighbour(view):
    assert view.drag("A1 B2 C3 D4") == ["DOAQU"]


def test_a_quick_drag_takes_the_tiles_that_it_jumps_over(view):
    assert view.drag("A2 D2") == ["FORS"]


def test_dragging_back_takes_tiles_off(view):
    assert view.drag("A2 B2 C2 D2 C2 D3") == ["FORT"]
    assert view.drag("A2 B2 A2") == []


def test_a_drag_and_a_typed_word_keep_to_the_rules_moves(view):
    view.draw(replace(grid.as_rules("wordhunt"), moves="sides").board(BOARD))
    assert view.drag("A1 B2") == [] and view.drag("A1 B1 B2") == ["DTO"]
    assert view.page.evaluate("board.find('do')") is None
    view.draw(grid.as_rules("letterpress").board(BOARD))
    assert view.page.evaluate("board.find('dl')") == [[0, 0], [3, 0]]


def test_a_press_on_one_tile_is_a_click(view):
    assert view.drag("B3") == [[2, 1]]


def test_a_drag_outlives_a_new_picture(view):
    view.move("A2")
    view.page.mouse.down()
    view.move("B2")
    view.draw(BOARD, doubts=[Cell(0, 0)])
    assert view.page.locator(".wb-path > [data-part=start]").count() == 1
    view.move("C2")
    view.page.mouse.up()
    assert view.page.evaluate("told") == ["FOR"]


def test_no_path_enters_a_hole_or_a_frozen_tile(view):
    view.draw(SpellCastBoard.parse("abc d.f ghi", frozen=["C1"]))
    assert view.drag("A1 B1 C1") == ["AB"]
    assert view.drag("A1 B2 C3") == []
    assert view.page.evaluate("[board.find('abf'), board.find('abc')]") == [[[0, 0], [0, 1], [1, 2]], None]


def test_words_are_found_across_every_kind_of_tile(view):
    view.draw(grid.Board.parse("(re-)(u/m)ñ (qu)a(-ing)"))
    words = ["remañ", "reu", "quaing", "añ", "are", "inga", "qa"]
    found = view.page.evaluate("(words) => words.map((word) => board.find(word)?.length)", words)
    assert found == [4, 2, 3, 2, None, None, None]
    assert view.drag("A1 B1 C2") == ["RE(U/M)ING"]


@pytest.mark.parametrize("rules", ["wordhunt", "letterpress"])
def test_the_page_draws_a_path_where_python_does(view, rules):
    board = grid.as_rules(rules).board(BOARD)
    path = [Cell.parse(name) for name in ("B2", "C3", "C2", "B1")]
    view.draw(board, path=path)
    by_python = view.page.locator(".wb-board").screenshot()
    view.draw(board)
    assert view.page.locator(".wb-board").screenshot() != by_python
    view.page.evaluate("(path) => board.showPath(path)", [list(cell) for cell in path])
    assert view.page.locator(".wb-board").screenshot() == by_python


def test_a_swapped_letter_covers_the_old_one_until_the_path_goes(view):
    swaps = draw_swaps(BOARD, {Cell(0, 0): "Z"})
    assert "D→Z" in "".join(ElementTree.fromstring(swaps).itertext())
    view.page.evaluate("(swaps) => board.showPath([[0, 0], [1, 1]], swaps)", swaps)
    assert view.page.locator("[data-of=A1]:visible").text_content().startswith("Z")
    view.page.evaluate("board.showPath(null)")
    assert view.page.locator("[data-of=A1]:visible").text_content() == "D"
