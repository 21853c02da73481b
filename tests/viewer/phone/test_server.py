"""The phone's server, on the loopback address alone."""

import http.client
import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace
from urllib.parse import quote, urlsplit

import psutil
import pytest

import workbench as wb
from tests.page import act, request, state
from tests.viewer.pictures import reading_of
from workbench.core.errors import SetupError
from workbench.viewer.phone import address, server
from workbench.viewer.phone.address import local_addresses
from workbench.viewer.phone.server import PhoneServer

LOOPBACK = "127.0.0.1"
SAMPLE = "WORA GDEN AMTS PILE"


def send(url, method="POST", body=b"x", path=None, **headers):
    parts = urlsplit(url)
    with closing(http.client.HTTPConnection(LOOPBACK, parts.port, timeout=60)) as connection:
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path or f"{parts.path}?{parts.query}", body, headers)
        reply = connection.getresponse()
        return reply.status, reply.read().decode()


def sure(rules):
    return {"unsure": [], "language": "en", "rules_are_guessed": False, "likely_rules": [rules]}


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    monkeypatch.setattr(server, "USUAL_PORT", 0)
    monkeypatch.setattr(server, "warm_up", lambda: None)
    monkeypatch.setattr(address, "local_addresses", lambda: [LOOPBACK])


@pytest.fixture
def echo():
    """A server that answers with the size of what it was sent."""

    def solve(picture, asked):
        received.append(picture)
        return SimpleNamespace(as_json=dict, as_text=lambda: str(len(picture)))

    received = []
    with closing(PhoneServer(solve)) as listening:
        yield SimpleNamespace(url=listening.url, received=received, port=listening.port)


@pytest.fixture
def viewer():
    with closing(wb.BoardViewer("to ol")) as viewer:
        act(viewer, "phone")
        yield viewer


def test_it_serves_its_page_at_the_secret_address_and_nothing_else(echo):
    secret = urlsplit(echo.url).path
    status, page = send(echo.url, "GET", None)
    assert status == 200 and "viewport" in page and len(secret) > 30
    for path in ["/", secret[:-1], secret + "x", f"{secret}/../phone.json", "/%C3%A9", "/api/kernels"]:
        assert [send(echo.url, method, path=path)[0] for method in ("GET", "POST")] == [404, 404]
    assert send(echo.url, "PUT")[0] == 405
    assert send(echo.url, Content_Type="multipart/form-data; boundary=x")[0] == 415
    assert not echo.received
    assert send(echo.url, body=b"x" * 200_000) == (200, "200000")


def test_size_and_rate_are_refused_by_the_headers_alone(echo):
    status, reason = send(echo.url, Content_Length=str(server.MAX_BYTES + 1))
    assert status == 413 and "large" in reason
    statuses = [send(echo.url)[0] for _ in range(server.MAX_A_MINUTE + 1)]
    assert statuses == [200] * server.MAX_A_MINUTE + [429]
    assert send(echo.url, "GET", None)[0] == 200


@pytest.mark.parametrize("stalls", [False, True])
def test_uploads_that_break_off_or_stall_do_not_use_up_the_places(echo, monkeypatch, stalls):
    monkeypatch.setattr(server, "STALL_SECONDS", 999)
    head = [
        f"POST {urlsplit(echo.url).path} HTTP/1.1",
        "Host: x",
        "Content-Length: 9",
        "Expect: 100-continue",
    ]
    stalled = [socket.create_connection((LOOPBACK, echo.port)) for _ in range(server.MAX_AT_ONCE)]
    for connection in stalled:
        connection.sendall("\r\n".join([*head, "", ""]).encode())
        assert b"100" in connection.recv(99)
    assert send(echo.url)[0] == 429
    if stalls:
        monkeypatch.setattr(server, "STALL_SECONDS", 0)
        assert send(echo.url)[0] == 200 and stalled[0].recv(99) == b""
        stalled.pop(0).close()
    for connection in stalled:
        connection.shutdown(socket.SHUT_WR)
        connection.recv(99)
        connection.close()
    assert send(echo.url)[0] == 200


def test_the_secret_is_kept_until_it_is_renewed(echo):
    with closing(PhoneServer(bytes)) as second:
        assert urlsplit(second.url).path == urlsplit(echo.url).path
        address.renew_secret()
        assert (send(echo.url)[0], send(second.url, "GET", None)[0]) == (404, 200)


def test_the_secret_that_the_release_stored_still_opens_the_page(home):
    (home / "phone.json").write_text(json.dumps({"version": 1, "secret": "a-b_" * 8}))
    with closing(PhoneServer(bytes)) as listening:
        assert send(listening.url, "GET", None, path="/" + "a-b_" * 8)[0] == 200


def test_a_port_in_use_is_refused_if_it_was_asked_for_and_else_passed_over(echo, monkeypatch):
    with pytest.raises(SetupError, match="in use"):
        PhoneServer(bytes, LOOPBACK, echo.port)
    monkeypatch.setattr(server, "USUAL_PORT", echo.port)
    with closing(PhoneServer(bytes)) as moved:
        assert moved.port != echo.port and "Shortcut" in moved.notice


def test_the_likeliest_private_address_comes_first(monkeypatch):
    cards = {"lo": LOOPBACK, "docker0": "172.17.0.1", "en0": "10.0.0.7", "en1": "192.168.1.5"}
    cards |= {"off": "192.168.9.9", "public": "11.0.0.1", "unplugged": "169.254.3.3"}
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=at)] for name, at in cards.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "off") for n in cards})
    assert local_addresses() == ["192.168.1.5", "10.0.0.7", "172.17.0.1"]
    entries.clear()
    with pytest.raises(SetupError, match="no local network"):
        local_addresses()


@pytest.mark.slow
def test_a_picture_is_answered_and_shown_in_the_viewer_and_none_is_kept(viewer, home):
    url = state(viewer, "_phone")["url"]
    status, reply = send(url, body=b"no picture", Accept="application/json")
    assert status == 400 and "not a picture" in json.loads(reply)["error"] and str(viewer.board) == "TO OL"
    answer = json.loads(send(url, body=wb.sample_picture().read_bytes(), Accept="application/json")[1])
    plays = wb.wordhunt.solve(SAMPLE)
    assert (answer["rules"], answer["total"]) == ("wordhunt", plays.total)
    assert answer["tiles"] == [list(row) for row in SAMPLE.split()]
    assert [play["word"] for play in answer["plays"]] == list(plays.words) == list(viewer.plays.words)
    text = send(url, body=wb.sample_picture("spellcast").read_bytes())[1]
    assert text.startswith(f"SpellCast: 50 best words in English\n{viewer.plays[0].word} ")
    assert [path.name for path in home.rglob("[!.]*")] == ["phone.json"]


def test_spellcasts_json_is_the_commands(viewer, cli):
    picture, url = wb.sample_picture("spellcast"), state(viewer, "_phone")["url"]
    answer = json.loads(send(url, body=picture.read_bytes(), Accept="application/json")[1])
    assert answer == cli("spellcast", "solve", picture, "--limit", 50, "--json").json | sure("spellcast")


@pytest.fixture
def reader(monkeypatch):
    """Set its `finds` to the reading that every picture is to give."""
    reader = SimpleNamespace()
    monkeypatch.setattr("workbench.viewer.viewer.read_board", lambda _: reader.finds)
    return reader


def ask(viewer, query="", accept="application/json"):
    status, reply = send(f"{state(viewer, '_phone')['url']}?{query}", Accept=accept)
    return json.loads(reply) if "json" in accept else (status, reply)


def test_a_guess_names_the_other_games_and_a_choice_holds_for_one_picture(reader, viewer):
    act(viewer, "language", name="de")
    reader.finds = reading_of("SEQU ECNE PIQU TOOL", ("boggle", "wordament"))
    first = ask(viewer)
    assert (first["rules_are_guessed"], first["likely_rules"]) == (True, ["boggle", "wordament"])
    assert (first["language"], first["total"]) == ("en", wb.solve(reader.finds).total)
    assert "For Wordament, add ?rules=wordament." in ask(viewer, accept="*/*")[1]
    chosen = ask(viewer, "rules=wordament&language=fr")
    plays = wb.solve(reader.finds, rules="wordament", language="fr")
    assert (chosen["total"], chosen["rules_are_guessed"], viewer.plays) == (plays.total, False, plays)
    assert (first["tiles"][0][2], ask(viewer, "rules=boggle")["tiles"][0][2]) == ("Q", "QU")
    assert ask(viewer, "rules=spellcast&language=fr")["language"] == "en"
    assert ask(viewer) == first


def test_in_colab_a_picture_waits_until_the_page_asks_for_changes(reader, monkeypatch):
    monkeypatch.setitem(sys.modules, "google.colab", pytest)
    reader.finds, page = reading_of(SAMPLE), {}
    with closing(wb.BoardViewer()) as viewer:
        act(viewer, "phone")
        monkeypatch.setattr(viewer.comm, "send", lambda data, buffers: page.update(data["state"]))
        ask(viewer)
        assert "_board" not in page
        request(viewer, "changes")
        assert page["_board"]["hasLetters"]


def test_a_language_chosen_on_the_phone_does_not_reach_the_viewer_s_next_board(reader, viewer):
    reader.finds = reading_of(SAMPLE)
    assert ask(viewer, "language=de")["language"] == "de"
    act(viewer, "type", text="to ol")
    assert viewer.plays.rules.language.code == "en"


def test_the_text_for_squaredle_has_hints_unless_the_words_are_asked_for(reader, viewer):
    reader.finds = reading_of("SEQU ECNE PIQU TOOL", ("squaredle",))
    text = ask(viewer, "found=tool", "*/*")[1]
    assert "1 found" in text and not set(text.split()) & set(wb.solve(reader.finds).words)
    assert "SEQUENCE" in ask(viewer, "hints=off", "*/*")[1]


def test_the_text_marks_risky_words(reader, viewer):
    reader.finds = reading_of("CATX ZZZZ ZZZZ SEYZ", ("wordhunt",))
    marked = [line.split()[0] for line in ask(viewer, accept="*/*")[1].splitlines() if "(risky)" in line]
    assert marked == [play.word for play in wb.solve(reader.finds) if play.risky] != []


@pytest.mark.parametrize(
    "bad", ['[["Z9","tile","A"]]', '[["A1","mark","x"]]', '[["A1","value","x"]]', '[["A1","tile",null]]', "{"]
)
def test_a_correction_reaches_the_viewer_and_a_bad_one_is_refused(reader, viewer, bad):
    reader.finds = reading_of(SAMPLE, ("ruzzle",))
    good = quote('[["A1","tile","qu"],["A1","mark","dw"],["B1","value",9]]')
    assert ask(viewer, f"corrections={good}")["total"] == viewer.plays.total
    assert (viewer.board["A1"], viewer.board.bonus("A1"), viewer.board.values[0, 1]) == ("QU", "dw", 9)
    assert ask(viewer, f"corrections={quote(bad)}", "*/*")[0] == 400


def test_the_phone_s_choices_leave_the_viewer_its_undo_and_its_swaps(viewer):
    def choose(query):
        send(f"{state(viewer, '_phone')['url']}?{query}", body=wb.sample_picture("spellcast").read_bytes())

    choose("")
    act(viewer, "correct", cell=[0, 0], what="tile", to="z")
    for letter in "BCD":
        choose("swaps=1&corrections=" + quote(f'[["B1","tile","{letter}"]]'))
    assert not viewer.plays[0].swaps
    for _ in "BCD":
        act(viewer, "undo")
    assert viewer.board["A1"] == "Z"


def test_the_phone_can_name_no_file(reader, viewer, tmp_path):
    reader.finds = reading_of(SAMPLE)
    (rules := tmp_path / "mine.toml").write_text("points = { 3 = 7 }")
    (language := tmp_path / "own.toml").write_text('alphabet = "ABC"')
    for query in (f"rules={rules}", f"language={language}"):
        status, reason = ask(viewer, query, "*/*")
        assert status == 400 and "not on offer" in reason and str(viewer.board) == "TO OL"


@pytest.mark.parametrize(("language", "way_out"), [(None, "German (de)"), ("fi", "--language fi")])
def test_a_board_that_its_language_can_t_solve_still_gets_the_menus(reader, viewer, language, way_out):
    reader.finds = reading_of("BÄRT IENS ALTE RUND", language=language)
    assert way_out in ask(viewer)["error"]
    shown = ask(viewer, accept=server.PAGE_MEDIA_TYPE)
    assert way_out in shown["trouble"] and shown["menus"][1]["value"] == (language or "en")
    assert "BÄR" in [play["word"] for play in ask(viewer, "language=de")["plays"]]


def test_the_viewer_that_asked_last_has_the_server_until_it_is_closed(viewer):
    other = wb.BoardViewer()
    act(other, "phone")
    url = state(other, "_phone")["url"]
    assert not state(viewer, "_phone") and send(url, "GET", None)[0] == 200
    other.close()
    with pytest.raises(ConnectionRefusedError):
        send(url, "GET", None)


@pytest.mark.slow
def test_the_command_reads_its_word_list_in_the_language_of_its_rules(cli, capsys, monkeypatch, tmp_path):
    def use_it_and_press_ctrl_c(_):
        url = json.loads(capsys.readouterr().out)["url"]
        replies.append(send(url, body=wb.sample_picture().read_bytes())[1])
        raise KeyboardInterrupt

    replies, rules, words = [], tmp_path / "mine.toml", tmp_path / "words.txt"
    rules.write_text('language = "es"\npoints = { 3 = 7 }')
    words.write_text("réd\n", "utf-8")
    monkeypatch.setattr("workbench.cli.phone.time", SimpleNamespace(sleep=use_it_and_press_ctrl_c))
    cli("phone", "--host", LOOPBACK, "--rules", rules, "--words", words, "--json")
    assert "RED 7" in replies[0]


@pytest.mark.slow
def test_the_command_prints_its_address_and_solves_by_the_given_rules(cli, capsys, monkeypatch):
    def use_it_and_press_ctrl_c(_):
        printed = capsys.readouterr()
        assert "plain HTTP" in printed.err
        urls.append(json.loads(printed.out)["url"])
        replies.append(send(urls[0], body=wb.sample_picture().read_bytes(), Accept="application/json")[1])
        raise KeyboardInterrupt

    urls, replies = [], []
    monkeypatch.setattr("workbench.cli.phone.time", SimpleNamespace(sleep=use_it_and_press_ctrl_c))
    assert cli("phone", "--host", LOOPBACK, "--rules", "boggle", "--json").code == 130
    solved = cli("solve", wb.sample_picture(), "--rules", "boggle", "--json").json
    assert json.loads(replies[0]) == solved | sure("boggle")
    with pytest.raises(ConnectionRefusedError):
        send(urls[0])


ENDLESS_READ = """
import sys, threading
from workbench import cli, vision
from workbench.viewer.phone import server
server.warm_up = lambda: None
vision.read_board = lambda picture: (print("reading", flush=True), threading.Event().wait())
sys.exit(cli.main(["phone", "--host", "127.0.0.1", "--port", "0", "--json"]))
"""


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows can't send one process Ctrl-C")
def test_ctrl_c_stops_the_command_in_the_middle_of_a_read():
    with subprocess.Popen([sys.executable, "-c", ENDLESS_READ], stdout=subprocess.PIPE) as process:
        try:
            url = urlsplit(json.loads(process.stdout.readline())["url"])
            with closing(http.client.HTTPConnection(LOOPBACK, url.port)) as connection:
                connection.request("POST", url.path, b"x")
                assert process.stdout.readline() == b"reading\n"
                process.send_signal(signal.SIGINT)
                assert process.wait(60) == -signal.SIGINT
        finally:
            process.kill()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
def test_mending_the_file_of_the_secret_leaves_both_copies_private(home):
    (home / "phone.json").write_text('{"version": 1, "secret": "short"}')
    assert len(address.secret()) > 20
    assert [path.stat().st_mode & 0o777 for path in home.glob("phone.json*")] == [0o600] * 2
