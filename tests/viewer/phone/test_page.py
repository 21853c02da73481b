"""The phone's page in a browser of a phone's size, with the viewer as its second screen."""

import re
from contextlib import closing

from playwright.sync_api import expect

import workbench as wb
from tests.viewer.pictures import reading_of
from workbench.viewer.choices import Choices
from workbench.viewer.phone import server
from workbench.viewer.phone.answer import Answer

ON_LOOPBACK = """
from unittest.mock import patch
from workbench.viewer.phone import address, server
patch.object(address, "local_addresses", lambda: ["127.0.0.1"]).start()
patch.object(server, "USUAL_PORT", 0).start()
"""
WIDER_THAN_THE_PAGE = """[...document.querySelectorAll("body *:not(svg *)")]
    .filter((part) => part.getBoundingClientRect().right > innerWidth).map((part) => part.className)"""


def test_a_screenshot_from_the_phone_gives_words_on_both_screens(lab, browser):
    viewer = lab.run(ON_LOOPBACK, "wb.BoardViewer()", "")
    viewer.get_by_role("button", name="From my phone").click()
    expect(viewer.get_by_role("img", name="QR code")).to_be_visible()
    expect(viewer).to_contain_text("plain HTTP")
    plays = wb.solve(wb.read_board(wb.sample_picture()))

    with browser.new_context(
        viewport={"width": 375, "height": 667}, is_mobile=True, has_touch=True
    ) as context:
        phone = context.new_page()
        phone.goto(viewer.locator("code").inner_text())
        chooser = phone.get_by_label("Screenshot")
        chooser.set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": b"text"})
        expect(phone.get_by_role("status")).to_contain_text("not a picture")
        chooser.set_input_files(wb.sample_picture())
        expect(phone.locator("[aria-current] b")).to_have_text(plays[0].word)
        expect(viewer.locator(".wb-viewer-word")).to_have_text(plays.families()[0][0].word)
        following = phone.get_by_role("button", name="Next word")
        following.tap()
        expect(phone.locator("[aria-current] b")).to_have_text(plays[1].word)
        expect(phone.locator(".wb-path > [data-part=step]")).to_have_count(len(plays[1].path) - 1)
        expect(following).to_be_in_viewport(ratio=1)
        assert following.bounding_box()["height"] >= 44
        assert phone.evaluate("document.documentElement.scrollWidth") == 375

        cell = lab.page.locator(".jp-Cell .cm-content").last
        cell.click()
        lab.page.keyboard.type("#ta")
        chooser.set_input_files(wb.sample_picture("spellcast"))
        expect(viewer.get_by_label("Rules")).to_have_value("spellcast")
        lab.page.keyboard.type("xx")
        expect(cell).to_have_text("#taxx")

        viewer.get_by_text("Listening for pictures").click()
        viewer.get_by_role("button", name="Stop listening").click()
        expect(viewer.get_by_text("Listening for pictures")).to_be_hidden()
        chooser.set_input_files(wb.sample_picture())
        expect(phone.get_by_role("status")).to_contain_text("doesn't answer")
    lab.execute("patch.stopall()")


def test_the_phone_chooses_a_game_and_a_language_for_one_picture(browser, monkeypatch):
    def solve(picture, asked):
        return Answer.of(Choices().draft_of_reading(readings[picture]), Choices(), asked)

    def send(name):
        phone.get_by_label("Screenshot").set_input_files(
            {"name": "a", "mimeType": "image/png", "buffer": name}
        )

    monkeypatch.setattr(server, "warm_up", lambda: None)
    readings = {
        b"guess": reading_of("SEQU ECNE PIQU TOOL"),
        b"german": reading_of("BÄRT IENS ALTE RUND", ("ruzzle",)),
        b"spell": wb.read_board(wb.sample_picture("spellcast")),
        b"hunt": reading_of("WORA GDEN AMTS PILE", ("wordhunt",)),
    }
    with (
        closing(server.PhoneServer(solve, "127.0.0.1", 0)) as listening,
        browser.new_context(
            viewport={"width": 320, "height": 600}, is_mobile=True, has_touch=True
        ) as context,
    ):
        phone = context.new_page()
        phone.goto(listening.url)
        words, language = phone.locator(".wb-phone-word b"), phone.get_by_label("Language")
        send(b"german")
        expect(phone.get_by_role("status")).to_contain_text("German")
        language.select_option("de")
        expect(words.first).to_have_text(wb.solve(readings[b"german"], language="de")[0].word)
        send(b"guess")
        expect(language).to_have_value("en")
        phone.get_by_role("button", name="Squaredle").tap()
        phone.get_by_label("Words found").fill("tool")
        phone.keyboard.press("Enter")
        expect(phone.get_by_text("1 found")).to_be_visible()
        expect(phone.get_by_label("Words found")).to_have_value("tool\n")
        expect(phone.locator(".wb-phone-word, .wb-path > *")).to_have_count(0)
        assert phone.evaluate("document.documentElement.scrollWidth") == 320
        phone.get_by_role("button", name="Show the words").tap()
        expect(words.first).to_have_text(wb.solve(readings[b"guess"], rules="squaredle")[0].word)
        send(b"hunt")
        expect(phone.locator(".wb-phone-word").last).to_contain_text("risky")
        assert phone.evaluate(WIDER_THAN_THE_PAGE) == []

        phone.locator("[data-cell=A1]").tap()
        phone.get_by_role("combobox", name="Letter").select_option("B")
        expect(phone.locator(".wb-board > svg")).to_have_attribute("aria-label", re.compile("BORA GDEN"))
        assert phone.evaluate(WIDER_THAN_THE_PAGE) == []
        phone.get_by_label("Whole tile").fill("th")
        phone.locator("[data-cell=B2]").tap()
        phone.get_by_label("Whole tile").fill("qu")
        phone.keyboard.press("Escape")
        phone.get_by_role("button", name="Done").tap()
        expect(phone.locator(".wb-board > svg")).to_have_attribute("aria-label", re.compile(r"\(TH\)ORA"))
        expect(words.first).to_have_text(wb.solve("(TH)ORA GDEN AMTS PILE")[0].word)

        send(b"spell")
        phone.get_by_label("Swaps: 2").tap()
        best = wb.spellcast.solve(readings[b"spell"], swaps=2)[0]
        expect(words.first).to_have_text(best.word)
        expect(phone.locator(".wb-phone-word").first).to_contain_text(f"{len(best.swaps)} swaps")
        assert phone.evaluate(WIDER_THAN_THE_PAGE) == []
