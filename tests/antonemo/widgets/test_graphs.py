import pytest
from PIL import Image
from playwright.sync_api import expect

import workbench as wb
from tests.page import act, is_blank, pixels, state
from workbench.ui.svg import Svg


def test_a_games_graph_steps_along_all_three_paths_and_saves_its_run(tmp_path):
    game = wb.AntonemoGame(seed=1, antonyms="small")
    act(game, "play", word=next(iter(game.game.playable)))
    widget, puzzle = wb.AntonemoGraph(game), game.game.puzzle
    assert len(widget.steps) == 1 + puzzle.par + 1 + len(puzzle.walk)
    widget.step = puzzle.par + 1
    assert "Player’s path, step 1 of 1" in state(widget, "_shown")["caption"]
    with Image.open(widget.save_gif(tmp_path / "run.gif", stop=3)) as gif:
        assert gif.n_frames == 3


def test_only_a_puzzle_or_a_game_has_a_graph():
    with pytest.raises(wb.InputError, match="puzzle"):
        wb.AntonemoGraph("cold")


def test_the_explorer_stays_on_its_word_when_the_list_changes_and_goes_back():
    widget = wb.AntonymExplorer("hot", "small")
    act(widget, "list", name="large")
    assert (widget.around.word, widget.around.antonyms.name) == ("HOT", "large")
    act(widget, "choose", node="hot")
    act(widget, "choose", node="zzz")
    assert "not in the large list" in widget.message["text"]
    act(widget, "back")
    assert (widget.around.antonyms.name, state(widget, "_view")["visits"]) == ("small", 1)


def test_the_graph_is_hovered_expanded_moved_and_saved(lab):
    widget = lab.run("one = wb.AntonemoGraph(wb.antonemo.generate(2, 'large')); one")
    nodes, keyboard, mouse = widget.locator(".wb-node"), lab.page.keyboard, lab.page.mouse
    widget.locator(".wb-edge").first.hover()
    expect(widget.locator(".wb-camera-tip")).to_contain_text("IOU")

    widget.get_by_label("Zoom out").dblclick()
    count = nodes.count()
    nodes.nth(1).dblclick()
    expect(nodes).to_have_count(count + 3)
    for node in nodes.all():
        expect(node).to_be_in_viewport(ratio=0.99)

    widget.get_by_role("button", name="Fold").click()
    expect(nodes).to_have_count(count)
    before = nodes.first.bounding_box()
    nodes.nth(1).click()
    expect(nodes).to_have_count(count + 3)
    assert nodes.first.bounding_box() == pytest.approx(before, abs=1)

    mouse.down()
    mouse.move(before["x"] + 200, before["y"] + 100, steps=3)
    mouse.up()
    assert nodes.first.bounding_box()["x"] > before["x"] + 50
    keyboard.press("+")
    assert nodes.first.bounding_box()["width"] == pytest.approx(1.25 * before["width"], abs=1)
    assert lab.evaluate("len(one.graph.edges) - len(one.graph.folded().edges)") == 3

    keyboard.press("End")
    expect(widget.locator(".wb-caption")).to_contain_text("Generator’s walk")
    expect(widget.locator("[data-here]")).to_be_in_viewport(ratio=0.99)
    with lab.page.expect_download() as download:
        widget.get_by_role("button", name="Save SVG").click()
    saved = Svg(download.value.path().read_text(encoding="utf-8"))
    assert saved.count('class="wb-node') == nodes.count() and not is_blank(pixels(saved.to_png()))

    lab.page.set_viewport_size({"width": 1366, "height": 768})
    assert widget.bounding_box()["height"] < 660


def test_the_explorer_moves_by_keys_alone(lab):
    widget = lab.run(
        "wb.AntonymExplorer('hot', [('hot', 'cold'), ('cold', 'warm')])", "wb.AntonymExplorer('big', 'small')"
    )
    widget.focus()
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        lab.page.keyboard.press(key)
    expect(widget.locator("[data-here]")).to_have_text("COLD")
    widget.get_by_label("Word", exact=True).fill("warm")
    lab.page.keyboard.press("Enter")
    expect(widget.locator("[data-here]")).to_have_text("WARM")
    expect(lab.widgets.nth(1).locator("[data-here]")).to_have_text("BIG")


def test_expanding_keeps_the_step_and_the_saved_page_zooms(lab, browser):
    widget = lab.run("one = wb.AntonemoGraph(wb.antonemo.generate(2, 'large')); one.step = 2; one")
    nodes = widget.locator(".wb-node")
    expect(widget.locator(".wb-position")).to_contain_text("3 /")
    count = nodes.count()
    nodes.nth(1).click()
    expect(nodes).to_have_count(count + 3)
    expect(widget.locator(".wb-position")).to_contain_text("3 /")

    lab.execute("one.save_html('graph.html')")
    with browser.new_page() as page:
        page.goto((lab.folder / "graph.html").as_uri())
        first = page.locator(".wb-camera .wb-node").first
        width = first.bounding_box()["width"]
        page.get_by_label("Zoom in").click()
        page.keyboard.press("+")
        page.keyboard.press("ArrowRight")
        expect(page.locator(".wb-position")).to_contain_text("2 /")
        assert first.bounding_box()["width"] == pytest.approx(1.25**2 * width, rel=0.05)
