"""The lessons in JupyterLite, with no other host to reach."""

import hashlib
import io
import json
import re
import shutil
from contextlib import closing
from zipfile import ZipFile

import nbformat
import pytest
from playwright.sync_api import expect

import workbench as wb
from tests.site.hosting import Host, visitor
from workbench.site.lab import LESSONS

OWN = "mine & yours.ipynb"
SOLVE_THE_EXERCISES = r"""
const cells = panel.model.sharedModel.cells;
for (const [n, cell] of cells.entries()) {
    const solution = cell.getSource().match(/<summary>Solution[^]*?```python\n([^]*?)```/)?.[1];
    if (solution) cells[n - 2].setSource(`${cells[n - 2].getSource()}\n${solution}`);
}"""


def texts(lab):
    """What each code cell has shown."""
    cells = lab.on_notebook("return panel.model.toJSON().cells")
    return [
        "".join(
            "".join(each.get("text") or each.get("data", {}).get("text/plain") or each["evalue"])
            for each in outputs
        )
        for outputs in (cell["outputs"] for cell in cells if cell["cell_type"] == "code")
    ]


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_and_its_exercises_run_to_the_end(student, lesson):
    lab = student.lab(lesson)
    lab.on_notebook(SOLVE_THE_EXERCISES)
    lab.run_all()
    source = (student.host.folder / "files" / lesson).read_text()
    assert sum("✓ Right" in text for text in texts(lab)) == source.count("<summary>Solution") > 0
    expect(lab.widgets).to_have_count(sum("run this cell in JupyterLab" in text for text in texts(lab)))

    stepper = lab.widgets.filter(has=lab.page.locator(".wb-stepper")).first
    caption = stepper.locator(".wb-caption").inner_text()
    stepper.press("End")
    expect(stepper.locator(".wb-caption")).not_to_have_text(caption)

    plots = sum(text.startswith("A plot needs matplotlib") for text in texts(lab))
    assert plots == source.count(".plot()")
    # The first of the packages that matplotlib needs.
    assert {url.rpartition("/")[2].partition("-")[0] for url in student.elsewhere} == set(
        ["contourpy"][:plots]
    )


def test_endless_loops_are_stopped_and_work_survives_a_reload_and_can_be_handed_in(student, tmp_path):
    lab = student.lab(OWN)
    lab.set_cells(
        "import workbench as wb\n"
        "def strategy(pattern, wrong):\n"
        "    while True:\n"
        "        try:\n"
        "            while True: pass\n"
        "        except: pass",
        "str(wb.hangman.tournament([strategy], ['cat'], seconds=0.5).faults['strategy'])",
        "game = wb.PracticeGame('ca ts'); game.start(); game._act('play', move='cat'); game._act('finish')",
        "game",
        "CELL_SECONDS = 1",
        "wb.check(strategy, lambda strategy: [print(n) for n in range(10**9)])",
    )
    with pytest.raises(AssertionError, match="This cell was stopped after 1 s"):
        lab.run_all()
    assert "did not return within 0.5 s" in texts(lab)[1]
    assert "1000\n" in texts(lab)[-1] and "output is too long" in texts(lab)[-1]

    lab.page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")  # nobody pressed Save
    lab.page.reload()
    lab = student.lab_on(lab.page, OWN)
    assert "did not return within 0.5 s" in texts(lab)[1]
    place = lab.page.locator(".jp-OutputArea-output.lm-Panel")
    assert "Run All" in place.evaluate("(place) => getComputedStyle(place, '::after').content")

    older, lab = lab.page, student.lab(OWN)
    expect(older.get_by_text("now open in a newer tab")).to_be_visible()
    with lab.page.expect_download() as download:
        lab.page.get_by_role("button", name="Download").click()
    download.value.save_as(tmp_path / "ada.ipynb")
    assert "def strategy" in nbformat.read(tmp_path / "ada.ipynb", as_version=4).cells[0].source

    lab.set_cells("import workbench as wb; [each.words for each in wb.practice.history()]")
    lab.run_all()
    assert texts(lab) == ["[('CAT',)]"]


# In a browser, numpy's integers have 32 bits, and no search is compiled.
SAME_EVERYWHERE = [
    "wb.total_scores(['dtio fors npat lfin', 'ca ts', 'dtio fors npat lfin']).tolist()",
    "wb.total_scores(['tnesil', 'aeerst'], rules='anagrams').tolist()",
    "[play.route for play in wb.solve('tneesl', rules='anagrams', limit=20)]",
    "wb.solve(wb.Board.parse('sera tinl', tw='A1 B1 C1 D1 A2 B2 C2 D2').with_values([[999] * 4] * 2)).total",
    "wb.solve('casa niño', language='es').words[:5]",
    "wb.solve('ca ts', 'week 3.txt', rules='ours.toml').total",
    "wb.antonemo.daily('2027-03-14').code, wb.antonemo.daily('2027-05-01', 'large', hard=True).code",
    "str(wb.spellcast.solve(wb.Board.parse('sera tinl edqo', tl='D2', x2='B3', gems='A2'), swaps=2)[:])",
    "wb.spellcast.advise(wb.spellcast.Game.new(seed=1).board, round=2, gems=3).reason",
    "wb.hangman.strategy('model', wb.Lexicon.default().common(10)).explain('_A__E', 'ST').reason",
    "wb.hangman.strategy('optimal', wb.Lexicon.default().common(10), lives=3).explain('_A__', 'ET').merits",
    "wb.practice.what_to_learn(boards=200, seed=1).words[:5]",
    "wb.hangman.strategy('likely').explain('_____').reason",
]


def test_answers_are_those_of_a_computer(student, site, monkeypatch):
    monkeypatch.chdir(site / "files")
    lab = student.lab(OWN)
    lab.set_cells("import workbench as wb", *(f"print(({each}))" for each in SAME_EVERYWHERE))
    lab.run_all()
    assert [text.strip() for text in texts(lab)[1:]] == [
        str(eval(each, {"wb": wb})) for each in SAME_EVERYWHERE
    ]

    lab.set_cells("import workbench as wb; viewer = wb.BoardViewer('sera tinl', round=2); viewer")
    viewer = lab.run_all()
    expect(viewer.get_by_label("Gems held")).to_be_visible()
    viewer.get_by_label("Advice for").select_option(label="no round")  # which is None in Python
    expect(viewer.get_by_label("Gems held")).to_be_hidden()
    assert not student.elsewhere


def test_a_large_package_is_fetched_when_first_needed_with_those_that_it_needs(
    _closed_browser, site, tmp_path
):
    """Small wheels on the test's own host stand for Pyodide's distribution. One has compiled code."""
    folder = shutil.copytree(site, tmp_path / "class")
    lock = json.loads((folder / "python" / "pyodide-lock.json").read_text())
    with ZipFile(next((folder / "python").glob("msgspec-*"))) as wheel:
        compiled = {f"pandas/{name}": wheel.read(name) for name in wheel.namelist() if name.endswith(".so")}
    frame = (
        "import pytz; from .msgspec._core import json_encode as j; DataFrame = lambda rows, columns: j(rows)"
    )
    wheels = {
        "pandas": {"pandas/__init__.py": frame, **compiled},
        "pytz": {"pytz.py": ""},
        "python-dateutil": {},
    }

    with closing(Host(folder)) as host, visitor(_closed_browser, host) as student:
        for name, files in wheels.items():
            with ZipFile(content := io.BytesIO(), "w") as wheel:
                for each in files.items():
                    wheel.writestr(*each)
            (folder / f"{name}.whl").write_bytes(content.getvalue())
            entry = {
                "file_name": f"{host.address}{name}.whl",
                "sha256": hashlib.sha256(content.getvalue()).hexdigest(),
            }
            lock["packages"][name] |= entry | ({} if name == "pandas" else {"depends": []})
        (folder / "python" / "pyodide-lock.json").write_text(json.dumps(lock))

        lab = student.lab(OWN)
        assert folder / "pandas.whl" not in host.served
        lab.set_cells(
            "import workbench as wb; wb.read_board(wb.sample_picture())", "wb.Lexicon(['cat']).to_pandas()"
        )
        lab.run_all()
        assert re.fullmatch(r"[^\n]* needs \S+, which can't be fetched from here.\n", texts(lab)[0])
        assert texts(lab)[1].startswith("""b'[["CAT",3,""")
