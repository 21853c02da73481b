import re
import threading

from playwright.sync_api import expect

import workbench as wb
from tests import needs
from tests.training.sets import blind_reader, inkwell_set
from workbench.training import extra
from workbench.training.trainer import trained_folder
from workbench.training.widgets import trainer as trainer_module


def test_without_torch_the_widget_gives_the_command(monkeypatch):
    monkeypatch.setattr(extra, "find_spec", lambda name: None)
    trainer = wb.ReaderTrainer()
    trainer._act("train", start="shipped", epochs=1, seed=0)
    trainer._wait()
    assert "uv sync --extra train" in trainer.message["text"]
    assert (trainer._figures, trainer._state["canUse"]) == ([], False)


def test_stop_is_answered_at_once_while_the_reader_is_saved(monkeypatch):
    saved = threading.Event()
    monkeypatch.setattr(trainer_module, "train", lambda *_, **__: saved.wait(60) and 1 / 0)
    trainer = wb.ReaderTrainer()
    trainer._act("train", start="shipped", epochs=1, seed=0)
    trainer._act("stop")
    assert "saving the best epoch" in trainer.message["text"]
    saved.set()
    trainer._wait()
    assert "saving" not in trainer.message["text"] and trainer._state["canUse"] is False


def test_a_reader_from_before_a_restart_is_judged_for_the_chosen_game_and_a_far_worse_one_is_queried(home):
    (saved := trained_folder() / "earlier.onnx").parent.mkdir(parents=True)
    saved.write_bytes(blind_reader())
    trainer = wb.ReaderTrainer(inkwell_set(labelled=2))
    assert trainer._state["model"] == str(saved) and trainer._trial.comparison.current.accuracy < 0.6
    trainer._act("game", game="wordhunt")
    assert trainer._trial.comparison.current.accuracy > 0.9 and "rendered Word Hunt" in trainer._figures[0][0]
    trainer._act("use")
    assert "far worse" in trainer._asking["text"] and not (home / "readers" / "wordhunt.onnx").exists()
    trainer._act("go_ahead")
    assert (home / "readers" / "wordhunt.onnx").read_bytes() == saved.read_bytes()


def test_curves_are_live_stop_keeps_the_best_and_one_click_uses_it_and_one_goes_back(lab):
    needs.torch()
    trainer = lab.run("wb.ReaderTrainer(wb.training.demo_tiles(labelled=3), epochs=200)")
    trainer.get_by_role("button", name="Train").click()
    curve = trainer.locator("polyline").first
    expect(curve).to_have_attribute("points", re.compile(" "), timeout=120_000)
    trainer.get_by_role("button", name="Stop").click()
    expect(trainer).to_contain_text(re.compile(r"Stopped after epoch \d+ of 200"), timeout=120_000)
    expect(trainer).to_contain_text("Confusion matrix")

    trainer = lab.run_all()  # a new trainer, as after a restart
    own = lab.home / "readers" / "inkwell.onnx"
    trainer.get_by_role("button", name="Use the new reader").click()
    expect(trainer.locator(".wb-in-use")).to_have_text("In use: the new reader")
    assert own.exists() and "inkwell" in (lab.home / "profiles.json").read_text()
    trainer.get_by_role("button", name="Go back").click()
    expect(trainer.locator(".wb-in-use")).to_have_text("In use: the shipped reader")
    assert not own.exists()


def test_the_stages_of_reading_are_saved_for_a_class(tmp_path):
    stepper = wb.ReadingStepper()
    assert "How the reader finds" in stepper.save_html(tmp_path / "stages.html").read_text("utf-8")
    assert stepper.save_gif(tmp_path / "stages.gif", stop=2).read_bytes().startswith(b"GIF")
