import numpy as np
from PIL import Image, ImageSequence

import workbench as wb


def test_the_stages_end_in_the_reading_and_are_saved_for_a_class(tmp_path):
    stepper = wb.ReadingStepper()
    assert stepper.steps[-1].reading.board == wb.read_board(wb.sample_picture()).board
    assert [len(stage.outlines) >= 16 for stage in stepper.steps].count(True) == 3
    assert "How the reader finds" in stepper.save_html(tmp_path / "stages.html").read_text("utf-8")
    with Image.open(stepper.save_gif(tmp_path / "stages.gif", stop=2)) as gif:
        assert len({frame.convert("L").tobytes() for frame in ImageSequence.Iterator(gif)}) == 2


def test_with_no_board_the_stages_say_where_they_stopped():
    last = wb.ReadingStepper(np.zeros((200, 200, 3), np.uint8)).steps[-1]
    assert last.reading is None and "It ends here" in last.caption
