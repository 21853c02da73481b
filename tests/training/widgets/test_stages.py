import numpy as np

import workbench as wb
from workbench.training.widgets.stages import stages


def test_the_stages_end_in_the_reading_or_say_where_they_stopped():
    *_, last = found = list(stages(wb.sample_picture()))
    assert last.reading.board == wb.read_board(wb.sample_picture()).board
    assert [len(stage.outlines) >= 16 for stage in found].count(True) == 3
    *_, last = stages(np.zeros((200, 200, 3), np.uint8))
    assert last.reading is None and "It ends here" in last.caption


def test_the_stages_of_reading_are_saved_for_a_class(tmp_path):
    stepper = wb.ReadingStepper()
    page = stepper.save_html(tmp_path / "stages.html").read_text("utf-8")
    assert "How the reader finds" in page
    assert stepper.save_gif(tmp_path / "stages.gif", stop=2).read_bytes().startswith(b"GIF")
