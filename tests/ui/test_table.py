import math

import numpy as np

from workbench.ui.table import Table, Tabular


class Scores(Tabular):
    def _table(self):
        rows = [("<b>CAT", 1200, 0.5, True), ("かな\x1b", np.int64(7), None, False), ("DOG", 3, 2.0, False)]
        return Table(["word", "score", "mean_share", "obscure"], iter(rows), "Three words", most_shown=2)


def test_pandas_gets_every_row_as_it_is():
    frame = Scores().to_pandas()
    assert list(frame.columns) == ["word", "score", "mean_share", "obscure"]
    assert frame.score.tolist() == [1200, 7, 3] and math.isnan(frame.mean_share[1])


def test_a_terminal_gets_aligned_columns_and_no_control_character():
    assert Scores().to_text().splitlines() == [
        "word      score  mean share  obscure",
        "<b>CAT    1,200        0.50  yes",
        "かな\\x1b      7",
        "DOG           3        2.00",
    ]


def test_a_notebook_gets_the_first_rows_as_text_and_is_told_that_there_are_more():
    html = Scores()._repr_html_()
    assert "&lt;b&gt;CAT" in html and "<b>" not in html and "DOG" not in html
    assert "Three words; the first 2 are shown" in html


def test_a_table_with_no_rows_keeps_its_headings():
    empty = Table(["word", "score"], [])
    assert (empty.to_text(), list(empty.to_pandas().columns)) == ("word  score", ["word", "score"])
