import re
import threading
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

import workbench as wb
from tests import needs
from tests.page import act, state, wait
from tests.training.sets import blind_reader, inkwell_set
from workbench.training.trainer import trained_folder
from workbench.training.widgets import trainer as trainer_module


def current_accuracy(trainer):
    """The first percentage in the first chart, which is that of the reader in use."""
    words = " ".join(ElementTree.fromstring(state(trainer, "_figures")[0][0]).itertext())
    return float(re.search(r"Current.*?([\d.]+)%", words)[1])


def test_without_torch_the_widget_gives_the_command(monkeypatch):
    monkeypatch.setattr("workbench.training.trainer.find_spec", lambda name: None)
    trainer = wb.ReaderTrainer()
    act(trainer, "train", start="shipped", epochs=1, seed=0)
    wait(trainer)
    assert "uv sync --extra train" in trainer.message["text"]
    assert (state(trainer, "_figures"), state(trainer, "_state")["canUse"]) == ([], False)


def test_each_start_fills_in_the_defaults_of_train_and_an_unknown_one_is_refused():
    options = state(wb.ReaderTrainer(start="scratch"), "_options")
    assert (options["epochs"], options["rate"], options["usual"]["shipped"]) == (25, 0.003, (10, 0.001))
    with pytest.raises(wb.InputError, match="can't start from"):
        wb.ReaderTrainer(start="fresh", epochs=3)


def test_stop_is_answered_at_once_while_the_reader_is_saved(monkeypatch):
    saved = threading.Event()
    monkeypatch.setattr(trainer_module, "train", lambda *_, **__: saved.wait(60) and 1 / 0)
    trainer = wb.ReaderTrainer()
    act(trainer, "train", start="shipped", epochs=1, seed=0)
    act(trainer, "stop")
    assert "saving the best epoch" in trainer.message["text"]
    saved.set()
    wait(trainer)
    assert "saving" not in trainer.message["text"] and state(trainer, "_state")["canUse"] is False


def test_a_reader_from_before_a_restart_is_judged_for_the_chosen_game_and_a_far_worse_one_is_queried(home):
    (saved := trained_folder() / "earlier.onnx").parent.mkdir(parents=True)
    saved.write_bytes(blind_reader())
    trainer = wb.ReaderTrainer(inkwell_set(labelled=2))
    assert state(trainer, "_state")["model"] == str(saved)
    assert current_accuracy(trainer) == round(100 * wb.training.evaluate(trainer.tiles).accuracy, 1)
    assert "mends 0 and breaks 0" in state(trainer, "_figures")[1][0]
    act(trainer, "game", game="wordhunt")
    assert current_accuracy(trainer) > 90 and "rendered Word Hunt" in state(trainer, "_figures")[0][0]
    act(trainer, "use")
    assert (
        "is worse" in state(trainer, "_asking")["text"] and not (home / "readers" / "wordhunt.onnx").exists()
    )
    act(trainer, "go_ahead")
    assert (home / "readers" / "wordhunt.onnx").read_bytes() == saved.read_bytes()


def test_each_game_is_offered_its_own_runs_and_is_forgotten_only_when_the_user_agrees():
    trained_folder().mkdir(parents=True)
    for game in ("inkwell", "wordhunt"):
        (trained_folder() / f"{game}-2026-01-02-030405-000006.onnx").write_bytes(blind_reader())
    trainer = wb.ReaderTrainer(inkwell_set(labelled=2))
    assert [title.split(",")[0] for _, title in state(trainer, "_state")["models"]] == ["Inkwell"]
    act(trainer, "use")
    act(trainer, "forget")
    assert state(trainer, "_state")["canGoBack"]
    act(trainer, "go_ahead")
    assert not state(trainer, "_state")["canGoBack"] and len(trainer.tiles) == 40


def test_curves_are_live_stop_keeps_the_best_and_one_click_uses_it_and_one_goes_back(lab):
    needs.torch()
    short_epochs = "from workbench.training import loop; loop.MIN_STEPS = 10"
    trainer = lab.run(short_epochs, "wb.ReaderTrainer(wb.training.demo_tiles(labelled=3), epochs=200)")
    trainer.get_by_role("button", name="Train").click()
    curve = trainer.locator("polyline").first
    # In its first epochs the new reader is worse than the shipped one, so using it would take a second click.
    expect(curve).to_have_attribute("points", re.compile(r"( \S+){14}"), timeout=120_000)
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
    assert not own.exists() and "inkwell" not in (lab.home / "profiles.json").read_text()
