import pytest
from PIL import Image, ImageSequence
from playwright.sync_api import expect

from tests.page import still
from workbench import InputError

COUNTER = """
from workbench.ui.frames import Frame
from workbench.ui.svg import picture, text
from workbench.ui.stepper import Stepper

def counter(steps=5, **landmarks):
    stepper = Stepper()
    draw = lambda n: Frame(picture(400, 60, "a number", text(n, 200, 30, 30)), f"</script><b>step {n}", 0.05)
    stepper._play(range(steps), draw, **landmarks)
    return stepper
"""


@pytest.fixture
def counter():
    names = {}
    exec(COUNTER, names)
    return names["counter"]


def test_a_gif_has_a_frame_for_each_step(counter, tmp_path):
    with Image.open(counter().save_gif(tmp_path / "run.gif", start=1)) as gif:
        numbers = [
            frame.convert("L").crop((0, 0, 400, 60)).tobytes() for frame in ImageSequence.Iterator(gif)
        ]
    assert len(numbers) == len(set(numbers)) == 4


def test_a_run_too_long_to_save_is_refused(counter, tmp_path):
    with pytest.raises(InputError, match="large"):
        counter(50_001).save_html(tmp_path / "run.html")
    with pytest.raises(InputError, match="large"):
        counter(1_001).save_gif(tmp_path / "run.gif")


def test_a_still_picture_stands_in_where_widgets_do_not_run(counter):
    dark = still(counter()) < 128
    assert dark[:60].any(), "the number"
    assert dark[60:].any(), "the caption"


def test_the_saved_page_steps_by_itself_and_keeps_markup_as_text(counter, browser, tmp_path):
    with browser.new_page() as page:
        page.goto(counter().save_html(tmp_path / "run.html").as_uri())
        expect(page.locator(".wb-position")).to_have_text("1 / 5")
        page.keyboard.press("ArrowRight")
        expect(page.locator(".wb-caption")).to_have_text("</script><b>step 1")
        page.get_by_label("Play").click()
        expect(page.locator(".wb-position")).to_have_text("5 / 5")


LANDMARKS = {"stops": [0, 3, 5, 8], "depths": [1, 2, 3, 3, 2, 3, 1, 2, 3]}


def test_a_saved_part_jumps_between_its_own_stops_and_over_branches(counter, browser, tmp_path):
    address = counter(9, **LANDMARKS).save_html(tmp_path / "run.html", start=1, stop=8).as_uri()
    with browser.new_page() as page:
        page.goto(address)
        expect(page.get_by_role("button", name="Previous word")).to_be_disabled()
        for key, step in zip("snpnns", (4, 5, 3, 5, 5, 6), strict=True):
            page.keyboard.press(key)
            expect(page.locator(".wb-caption")).to_contain_text(f"step {step}")
        expect(page.get_by_text("Trust HTML")).to_have_count(0)


def test_quick_jumps_all_count_and_an_untrusted_page_says_what_to_do(lab):
    widget = lab.run(COUNTER, f"one = counter(9, **{LANDMARKS}); one.save_html('run.html'); one")
    widget.focus()
    lab.page.keyboard.type("nnnp")
    widget.get_by_label("Next", exact=True).dblclick()
    expect(widget.locator(".wb-caption")).to_contain_text("step 7")

    lab.command("docmanager:open", path="run.html")
    saved = lab.page.frame_locator(".jp-HTMLViewer iframe")
    expect(saved.get_by_text("press Trust HTML")).to_be_visible()
    expect(saved.get_by_role("img", name="a number")).to_be_visible()
    lab.page.get_by_text("Trust HTML", exact=True).click()
    expect(saved.locator(".wb-position")).to_have_text("1 / 9")
    lab.command("application:close")


def test_two_steppers_follow_their_own_keys_and_buttons(lab):
    first = lab.run(COUNTER, "one = counter(); one", "counter()")
    second = lab.widgets.nth(1)
    first.locator(".wb-stage").click()
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        lab.page.keyboard.press(key)
    expect(first.locator(".wb-position")).to_have_text("3 / 5")
    expect(second.locator(".wb-position")).to_have_text("1 / 5")
    second.get_by_label("Play").click()
    expect(second.locator(".wb-position")).to_have_text("5 / 5")
    assert lab.evaluate("one.step") == 2


def test_long_work_shows_progress_and_stops(lab):
    work = "def work(progress):\n    while True: progress(1, 2); __import__('time').sleep(0.05)"
    widget = lab.run(COUNTER, work, "one = counter(); one._in_background('Counting', work); one")
    expect(widget.locator("progress")).to_have_attribute("value", "0.5")
    widget.get_by_role("button", name="Stop").click()
    expect(widget.get_by_role("status")).to_have_text("Stopped.")
