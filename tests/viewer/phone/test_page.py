"""The phone's page in a browser of a phone's size, with the viewer as its second screen."""

from playwright.sync_api import expect

import workbench as wb

ON_LOOPBACK = """
from unittest.mock import patch
from workbench.viewer.phone import address, server
patch.object(address, "local_addresses", lambda: ["127.0.0.1"]).start()
patch.object(server, "USUAL_PORT", 0).start()
"""


def test_a_screenshot_from_the_phone_gives_words_on_both_screens(lab, browser):
    viewer = lab.run(ON_LOOPBACK, "wb.BoardViewer()")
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

        viewer.get_by_text("Listening for pictures").click()
        viewer.get_by_role("button", name="Stop listening").click()
        expect(viewer.get_by_text("Listening for pictures")).to_be_hidden()
        chooser.set_input_files(wb.sample_picture())
        expect(phone.get_by_role("status")).to_contain_text("doesn't answer")
    lab.execute("patch.stopall()")
