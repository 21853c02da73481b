from playwright.sync_api import expect

import workbench as wb
from tests.page import act, wait
from tests.vision.grids import results_screen
from workbench.practice.database import keep
from workbench.ui.upload import MAX_UPLOAD_BYTES

KEEP_A_REAL_ROUND = """
from dataclasses import replace
from workbench.practice import Round
from workbench.practice.database import keep
real = replace(Round.of(wb.practice.Game.new("ra te").play("rate")), kind="real", solution=None, count=20)
keep([replace(real, board=None, available=None, rival_words=("TEAR", "TRAE", "ART"), rival_score=800)])
"""


def test_uploaded_screens_are_read_together(screens):
    view = wb.ProgressView()
    for name in ("a.png", "b.png"):
        content = screens(name, name[0].upper() * 3).read_bytes()
        act(view, "upload", name=name, taken=1e12, offset=0, size=len(content), files=[content])
    act(view, "upload", name="c.png", taken=1e12, offset=0, size=MAX_UPLOAD_BYTES + 1, files=[b"x"])
    act(view, "read", unopened=["d"])
    wait(view)
    assert [each.when.year for each in view.history] == [2001, 2001]
    assert "Added 2 rounds. c.png: This file is too large" in view.message["text"]
    assert "d can't be opened" in view.message["text"]


def test_it_opens_on_the_latest_game_that_fits_its_arguments():
    games = [("boggle", "es"), ("wordhunt", "en")]
    keep(
        wb.practice.Round.of(wb.practice.Game.new("so la", ["sol"], rules=name, language=code))
        for name, code in games
    )
    for arguments in [{"rules": "boggle"}, {"language": "es"}]:
        assert wb.ProgressView(**arguments).history == wb.practice.history(**arguments) != ()


def test_a_real_round_gets_its_board_its_review_and_its_new_word_and_is_forgotten(lab):
    view = lab.run("wb.ProgressView()")
    expect(view).to_contain_text("0 rounds")
    lab.execute(KEEP_A_REAL_ROUND)
    view.locator("[data-round]").click()
    view.get_by_label("The round's board").fill("ab cd")
    view.get_by_label("The round's board").press("Enter")
    expect(view).to_contain_text("RATE isn't on it")
    view.get_by_label("The round's board").fill("ra te")
    view.get_by_label("The round's board").press("Enter")
    view.get_by_role("button", name="Add TRAE").dblclick()
    view.get_by_role("button", name="Your rival's").click()
    expect(view.get_by_role("listbox").get_by_role("option")).to_contain_text(["TEAR", "TRAE", "ART"])
    view.get_by_label("The round's board").fill("rax tex")
    view.get_by_role("button", name="Use this board").click()
    expect(view.get_by_label("The round's board")).to_have_value("RAX TEX")
    expect(view.get_by_role("img", name="over time")).to_have_count(3)
    view.get_by_role("button", name="Forget this round").click()
    view.get_by_role("alertdialog").get_by_role("button", name="Forget it").click()
    expect(view).to_contain_text("0 rounds")
    expect(view.locator(".wb-progress-round")).to_be_hidden()
    view.locator("input[type=file]").set_input_files(
        {"name": "notes.png", "mimeType": "image/png", "buffer": b"just text"}
    )
    expect(view).to_contain_text("not a picture")


def test_its_messages_say_what_became_of_each_picture_and_it_can_be_read_at_700_pixels(lab):
    def add(picture):
        view.locator("input[type=file]").set_input_files(picture)

    lab.page.set_viewport_size({"width": 700, "height": 1400})
    results_screen(["PLATES", "STRAIN", "LATE"], ["SEA"]).save(lab.folder / "results.png")
    play = "keep(wb.practice.Round.of(wb.practice.Game.new(seed=n)) for n in range(9))"
    view = lab.run(f"from workbench.practice.database import keep; {play}", "wb.ProgressView('boggle')")
    expect(view).to_contain_text("No round of this game, but 9 of others")
    add(wb.sample_picture())
    expect(view.get_by_role("status")).to_contain_text("The board WORA GDEN AMTS PILE fits no round")
    add(lab.folder / "results.png")
    expect(view.get_by_role("status")).to_have_text("Added 1 round.")
    add(lab.folder / "results.png")
    expect(view.get_by_role("status")).to_have_text("Your history had 1 round already.")

    expect(view.get_by_label("Game").locator(":checked")).to_have_text("Word Hunt, English (10)")
    assert view.get_by_label("Game").bounding_box()["width"] > 170
    plots = view.get_by_role("img", name="over time").all()
    assert [plot.bounding_box()["width"] >= 260 for plot in plots] == [True] * 3
    assert view.evaluate("(root) => root.scrollWidth <= root.clientWidth")
