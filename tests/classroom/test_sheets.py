import re

import pytest

import workbench as wb
from workbench import InputError
from workbench.classroom import sheet
from workbench.grid.screening import offences

WEEK = "plastering straitens greasier partners pleasing zorp at quiz".upper().split()


@pytest.mark.parametrize("rules", ["wordhunt", "boggle"])
def test_every_word_is_on_a_clean_board_and_in_the_key_alone(rules, tmp_path):
    made = sheet(WEEK, rules=rules, per_board=5, seed=1)
    assert sorted(word for _, words in made.boards for word in words) == sorted(WEEK)
    assert len(made.boards) <= 3 and made == sheet(WEEK, rules=rules, per_board=5, seed=1)
    page, _, key = made.save(tmp_path / "week.html", "<b>Week 3").read_text("utf-8").partition('class="key"')
    assert "<b>Week" not in page and not any(word in page for word in WEEK if word != "AT")
    for board, words in made.boards:
        assert not offences(board, made.rules.language, words)
        assert all(play.word in key for play in wb.solve(board, made.lexicon))
    for word in WEEK:
        table = key.partition(f"<b>{word}</b>")[2].partition("</table>")[0]
        numbered = sorted((int(n), tile) for tile, n in re.findall(r"<td>(\w+)<sub>(\d+)", table))
        assert "".join(tile for _, tile in numbered).upper() == word


def test_the_command_takes_words_and_files_in_a_language(cli, tmp_path):
    (week := tmp_path / "week.csv").write_text("palabra,semana\naño,1\nniño,1\n", "utf-8")
    done = cli("sheet", week, "árbol,d'or", "--language", "es", "--out", tmp_path / "a.html")
    assert done.code == 0 and all(word in done.out for word in ("AÑO", "NIÑO", "ARBOL", "DOR"))
    assert all(word in (tmp_path / "a.html").read_text("utf-8") for word in ("<b>árbol", "d&#39; _ _"))
    assert ".html" in cli("sheet", "cat", "--out", tmp_path / "a.pdf").err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "no word to hide"),
        (["a" * 17], "no room"),
        (["b52"], "b52"),
        ("gone.txt", "Can't read gone"),
        (["año"], "--language"),
    ],
)
def test_bad_input_is_refused(words, cause):
    with pytest.raises(InputError, match=cause):
        sheet(words)


def test_a_spelling_list_keeps_its_look_alikes_and_loses_its_headings(tmp_path, caplog):
    (week := tmp_path / "my week.txt").write_text("Week 1\nwere\nwe're\nMr.\n")
    assert (
        sheet(str(week)).spellings == {"WERE": ["were", "we're"], "MR": ["Mr."]} and "Week 1" in caplog.text
    )
    assert len(sheet("because " * 50).boards) == 1
