"""A game on each page, on a phone's screen, with no other host to reach."""

import gzip
import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

import workbench as wb
from tests.site.hosting import started


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def shared_link(page):
    page.evaluate("navigator.share = (shared) => { window.shared = shared }; 0")
    tap(page, "Share")
    return page.evaluate("shared.url")


def fits_a_phone(page):
    return page.evaluate("document.documentElement.scrollWidth") <= 390


def test_hangman_loads_little_shows_progress_and_then_plays_offline(player):
    page = player.context.new_page()
    page.goto(player.host.address + "hangman/")
    expect(page.get_by_role("progressbar")).to_be_visible()
    started(page)
    fetched = [file for file in player.host.served if file.is_file()]
    assert 5e6 < sum(len(gzip.compress(file.read_bytes(), 6)) for file in fetched) < 13.5e6

    player.host.is_down = True
    page.reload()
    started(page).get_by_label("Debug").check()
    secret = re.search(r"secret (\w+)", page.get_by_text("guessed nothing").inner_text())[1]
    tap(page, "Hint")
    expect(page.get_by_text(re.compile(r"Try [A-Z]\."))).to_be_visible()
    for letter in dict.fromkeys(secret):
        tap(page, letter)
    expect(page.locator("main")).to_contain_text("1 of 1")
    assert fits_a_phone(page)

    solver = player.open("solve/#board=ca+ts")  # one visit serves for every page
    expect(solver.get_by_text("10 words")).to_be_visible()
    solver.get_by_label("Language").select_option("es")
    expect(solver.get_by_text("can't be fetched. Go online")).to_be_visible()
    assert not player.elsewhere


def test_antonemo_opens_a_code_is_kept_beside_another_tab_and_shares_its_result(player):
    puzzle = wb.antonemo.daily("2027-03-14")
    page, other = player.open(f"antonemo/#code={puzzle.code}"), player.open("antonemo/")
    assert not urlsplit(other.url).fragment, "a bookmark of it must bring each day's puzzle"

    def play(page, word):
        for letter in word:
            page.locator(".wb-nemo-keys button").get_by_text(letter, exact=True).tap()
        page.locator(".wb-nemo-entry + button").tap()
        expect(page.get_by_label("Your word")).to_have_text("")

    first, *rest = (step.word for step in puzzle.solution)
    play(page, first)
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()
    play(other, wb.antonemo.daily(other.evaluate("new Date().toLocaleDateString('sv')")).solution[0].word)
    expect(other.get_by_role("button", name="Undo")).to_be_enabled()

    other.get_by_label("List").select_option("small")
    other.wait_for_url("**/#antonyms=small")

    page.reload()
    expect(started(page).get_by_role("button", name="Undo")).to_be_enabled()
    for word in [*rest, puzzle.target]:
        play(page, word)
    expect(page.get_by_label("To share")).to_have_value(re.compile("won"))
    (code,) = parse_qs(urlsplit(shared_link(page)).fragment)["code"]
    assert (wb.antonemo.decode(code).won, wb.antonemo.decode(code).steps) == (True, puzzle.par)
    assert fits_a_phone(page)
    assert not player.elsewhere


def test_practice_is_played_by_finger_by_the_teacher_s_rules_and_its_board_can_be_sent(player):
    page = player.open("practice/#board=ca+ts&rules=ours.toml&words=week+3.txt")
    tap(page, "Start")
    expect(page.get_by_role("button", name="Finish")).to_be_visible()
    assert fits_a_phone(page)
    assert not page.locator("input:focus").count(), "a phone's keyboard would cover the board"
    touch = page.context.new_cdp_session(page)
    for kind, cell in [("touchStart", "A1"), ("touchMove", "B1"), ("touchMove", "A2")]:
        box = page.locator(f"[data-cell={cell}] > rect").first.bounding_box()
        middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [middle]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator(".wb-practice-bubble")).to_have_text("✓ CAT +7")
    tap(page, "Finish")
    expect(page.get_by_role("listbox").get_by_role("option")).to_have_count(2)
    assert fits_a_phone(page)
    assert shared_link(page).endswith("#words=week+3.txt&rules=ours.toml&board=CA+TS&language=en")
    assert page.url == shared_link(page)
    assert not player.elsewhere


def test_the_solver_takes_letters_when_a_picture_can_t_be_read_and_its_link_holds_the_board(player):
    page = player.open("solve/")
    page.locator("input[type=file]").first.set_input_files(wb.sample_picture())
    expect(page.get_by_text("can't be fetched from here")).to_be_visible()
    page.get_by_label("Letters").fill("dtio fors npat lfin")
    page.keyboard.press("Enter")
    expect(page.get_by_text(f"{wb.solve('dtio fors npat lfin').total:,} points")).to_be_visible()
    assert fits_a_phone(page)
    page.locator("[data-cell=B2]").first.tap(force=True)
    page.get_by_role("button", name="Next word").tap()  # which moves up as the tile's tools go
    expect(page.locator(".wb-viewer-card")).to_be_visible()
    assert page.url.endswith("#board=DTIO+FORS+NPAT+LFIN&rules=wordhunt&language=en")

    board = wb.Board.parse("(qu)ite (r/s)an.", dw="A1").with_values("B1=9")
    link = "solve/#language=en&rules=ruzzle&board=%28QU%29ITE+%28R%2FS%29AN.&dw=A1&values=B1%3D9"
    page.goto(player.host.address + link)
    expect(page.get_by_text(f"{wb.solve(board, rules='ruzzle').total:,} points")).to_be_visible(
        timeout=120_000
    )
    assert shared_link(page).endswith(link)


def test_the_front_page_leads_to_the_teacher_s_secrets_and_a_bad_link_still_gives_a_game(player):
    page = player.context.new_page()
    page.goto(player.host.address)
    assert fits_a_phone(page)
    page.get_by_role("link", name="Hangman: food").tap()
    expect(started(page).get_by_text("It <b>melts</b>")).to_be_visible()

    page = player.open("hangman/#secrets=<i>gone.csv")
    expect(page.get_by_text("This link can't be opened. Can't read <i>gone.csv")).to_be_visible()
    expect(page.get_by_text("8 of 8 lives")).to_be_visible()


def test_a_page_whose_python_can_t_be_fetched_says_so(player):
    player.context.add_init_script("delete Navigator.prototype.serviceWorker")  # as on plain http
    player.context.route("**/numpy-*", lambda route: route.abort())
    page = player.context.new_page()
    page.goto(player.host.address + "hangman/")
    expect(page.get_by_role("alert")).to_have_text("The game could not be run.", timeout=120_000)
    player.context.unroute("**/numpy-*")
    tap(page, "Try again")
    page.wait_for_load_state()
    expect(page.get_by_text("8 of 8 lives")).to_be_visible(timeout=120_000)


def test_a_move_counts_that_is_made_before_the_browser_has_stored_the_new_game(player):
    slow_storage = """
        const request = navigator.locks.request.bind(navigator.locks);
        navigator.locks.request = (...asked) =>
          request(...asked).then((result) => new Promise((resolve) => setTimeout(resolve, 3000, result)));
    """
    script = slow_storage + (player.host.folder / "worker.js").read_text()
    player.context.add_init_script("delete Navigator.prototype.serviceWorker")  # which a route can't see
    player.context.route(
        "**/worker.js", lambda route: route.fulfill(body=script, content_type="text/javascript")
    )
    page = player.open("hangman/")
    tap(page, "Hint")
    expect(page.get_by_text(re.compile(r"Try [A-Z]\."))).to_be_visible()
