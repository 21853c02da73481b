import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from workbench import InputError, SetupError
from workbench.core.document import Document, take_damage_reports

NUMBERS = Document("numbers.json", list, lambda fields: list(fields["numbers"]), lambda n: {"numbers": n})

SAVER = """
import os, sys
from workbench.core.document import Document
if sys.argv[1] == "halfway":
    os.fsync = lambda _: os._exit(1)
dump = lambda numbers: {"numbers": numbers, "bulk": "x" * 10**6}
numbers = Document("numbers.json", list, lambda fields: fields["numbers"], dump)
while True:
    print(len(numbers.update(lambda saved: [*saved, len(saved)])), flush=True)
"""


def append(number):
    return NUMBERS.update(lambda numbers: [*numbers, number])


def test_reading_makes_no_file(home):
    assert NUMBERS.read() == [] and not list(home.iterdir())


def test_no_change_is_lost_between_threads():
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(append, range(20)))
    assert sorted(NUMBERS.read()) == list(range(20))


@pytest.mark.parametrize("delay", [0, 0.003, 0.011])
def test_a_process_killed_while_saving_loses_nothing_saved_before(home, delay):
    with subprocess.Popen([sys.executable, "-c", SAVER, "on and on"], stdout=subprocess.PIPE) as saver:
        saved = [int(saver.stdout.readline()) for _ in range(3)][-1]
        time.sleep(delay)
        saver.kill()
    assert append(-1)[:saved] == list(range(saved))
    assert not list(home.glob("*.damaged-*"))


def test_a_process_that_dies_between_writing_and_renaming_leaves_the_old_file():
    append(7)
    assert subprocess.run([sys.executable, "-c", SAVER, "halfway"]).returncode == 1
    assert append(8) == [7, 8]


@pytest.mark.parametrize(
    "content",
    [b"", b'{"version": 1, "numbers": [1,', b"[]", b'{"version": 1}', b'{"version": "1"}', b"\0\xff\0\0\1"],
)
def test_a_damaged_file_is_reported_and_set_aside_and_never_overwritten(home, caplog, content):
    for times in (1, 2):
        NUMBERS.path.write_bytes(content)
        assert append(times) == [times]
        assert f"numbers.json.damaged-{times}" in caplog.text
    assert [path.read_bytes() for path in home.glob("*.damaged-*")] == [content] * 2


def test_one_bad_entry_costs_no_other_and_is_reported_once(home):
    def parse(fields):
        return [int(n) for n in fields["all"]], {name: int(n) for name, n in fields["named"].items()}

    document = Document("two.json", tuple, parse, lambda both: {"all": both[0], "named": both[1]})
    document.path.write_text(content := '{"version": 1, "all": [1, "x", 3], "named": {"a": null, "b": 2}}')
    take_damage_reports()
    assert document.read() == document.read() == ([1, 3], {"b": 2})
    (report,) = take_damage_reports()
    assert "all but 2 bad entries" in report and (home / "two.json.damaged-1").read_text() == content


@pytest.mark.parametrize(("slip", "told"), [(b",", "line 2"), (b" // two", "line 2"), (b', "\xf1"', "UTF-8")])
def test_a_slip_of_hand_editing_is_refused_and_the_file_opens_once_it_is_mended(home, slip, told):
    NUMBERS.path.write_bytes(content := b'{"version": 1,\n"numbers": [1, 2%s]}' % slip)
    for use in (NUMBERS.read, lambda: append(3)):
        with pytest.raises(SetupError, match=rf"numbers\.json.*{told}"):
            use()
    assert NUMBERS.path.read_bytes() == content and not list(home.glob("*.damaged-*"))
    NUMBERS.path.write_bytes(content.replace(slip + b"]", b"]"))
    assert NUMBERS.read() == [1, 2]


def test_a_file_that_can_t_be_read_is_not_taken_for_damaged(home):
    NUMBERS.path.mkdir()
    with pytest.raises(InputError, match="Can't read"):
        append(1)
    assert not list(home.glob("*.damaged-*"))


def test_a_file_from_a_newer_version_is_left_alone():
    NUMBERS.path.write_text('{"version": 2, "rings": []}')
    with pytest.raises(SetupError, match="newer"):
        append(1)
    assert "rings" in NUMBERS.path.read_text()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_notepad_saved_is_read(encoding):
    NUMBERS.path.write_text('{"version": 1,\r\n"numbers": ["ñ"]}', encoding)
    assert NUMBERS.read() == ["ñ"]


def test_a_folder_that_can_t_be_made_gets_a_way_out(home, monkeypatch):
    (home / "file").write_text("")
    monkeypatch.setenv("WORKBENCH_HOME", str(home / "file" / "folder"))
    with pytest.raises(SetupError, match="WORKBENCH_HOME"):
        append(1)
