import numpy as np
import pytest

from tests import needs
from tests.training.sets import blind_reader, reader_with
from workbench import InputError, NoBoardError, read_board
from workbench.training import TileSet, demo_board, demo_tiles, go_back, use_reader
from workbench.training.rendered.canvas import Canvas
from workbench.vision import Profile, Reader
from workbench.vision.profiles import game_name


@pytest.fixture
def models(tmp_path):
    """Two working readers whose files differ, by a `doc_string` field at the end."""
    for name in "ab":
        (tmp_path / name).write_bytes(Reader.shipped().path.read_bytes() + b"\x32\x01" + name.encode())
    return tmp_path / "a", tmp_path / "b"


def test_going_back_passes_through_each_earlier_reader_to_the_shipped_one(models):
    shipped = Reader.shipped().path.read_bytes()
    for model in (*models, models[1]):
        use_reader(model, "Word Hunt")
    assert Reader.for_game("wordhunt").path.read_bytes() == models[1].read_bytes()
    assert Reader.for_game("spellcast") is Reader.shipped()
    assert go_back("wordhunt").path.read_bytes() == models[0].read_bytes()
    assert go_back("wordhunt") is Reader.shipped()
    assert Reader.shipped().path.read_bytes() == shipped
    with pytest.raises(InputError, match="none to go back to"):
        go_back("wordhunt")


def test_a_reader_s_own_tiles_go_with_it_into_use_and_back(models, tmp_path, home):
    needs.torch()
    for model in (
        reader_with(tmp_path / "qu.onnx", "QU"),
        models[0],
        reader_with(tmp_path / "th.onnx", "TH"),
    ):
        use_reader(model, "wordhunt")
    assert Reader.for_game("wordhunt").questions["letter"][-1] == "TH"
    assert go_back("wordhunt").questions == Reader.shipped().questions
    assert go_back("wordhunt").questions["letter"][-1] == "QU"
    assert go_back("wordhunt") is Reader.shipped()
    assert Reader(home / "readers" / "earlier" / "wordhunt-undone.onnx").questions["letter"][-1] == "QU"
    assert {file.name.partition(".")[0] for file in home.rglob("*.onnx*")} == {"wordhunt-undone"}


def test_a_far_worse_reader_is_taken_only_by_force_and_all_can_be_undone_at_once(models):
    own = use_reader(models[0], "wordhunt")
    models[1].write_bytes(blind_reader())
    with pytest.raises(InputError, match=r"worse.*force=True"):
        use_reader(models[1], "wordhunt")
    assert own.read_bytes() == models[0].read_bytes()
    assert use_reader(models[1], "wordhunt", force=True).read_bytes() == blind_reader()
    assert go_back("wordhunt", to_shipped=True) is go_back("wordhunt", to_shipped=True) is Reader.shipped()


def test_tiles_kept_with_no_game_s_name_give_a_new_game_its_shape(models):
    demo = demo_board(1)
    TileSet().add_reading(
        read_board(demo.picture, "grid", corners=demo.corners, shape=demo.shape, model=models[0])
    )
    with pytest.raises(InputError, match="name of its own"):
        use_reader(models[0], "grid")
    use_reader(models[0], "Ink Well")
    assert (Profile.load("inkwell").title, Profile.load("inkwell").shape) == ("Ink Well", ("#####",) * 4)


def test_a_broken_model_is_refused_and_one_that_breaks_later_can_be_left(models):
    own = use_reader(models[0], "wordhunt")
    models[1].write_text("not a model")
    with pytest.raises(InputError, match="damaged"):
        use_reader(models[1], "wordhunt")
    assert own.read_bytes() == models[0].read_bytes()
    own.write_text("cut short")
    assert go_back("wordhunt") is Reader.shipped()


def test_a_new_game_is_saved_as_a_profile_that_reading_can_use(models):
    with pytest.raises(InputError, match="No board of Inkwell has been collected"):
        use_reader(models[0], "Inkwell")
    with pytest.raises(InputError, match="No profile is named"):
        read_board(demo_board().picture, profile="Inkwell")

    use_reader(models[0], "Inkwell", demo_tiles(labelled=1))
    profile = Profile.load("INKWELL")
    assert (profile.shape, profile.model.read_bytes()) == (("#####",) * 4, models[0].read_bytes())
    assert profile.corners[::2] == demo_board(1).corners

    reading = read_board(np.pad(demo_board(5).picture, ((0, 200), (90, 0), (0, 0))), profile="inkwell")
    assert reading.lattice.centre((3, 4)) == pytest.approx(np.add(demo_board(5).corners[1], (90, 0)), abs=2)
    with pytest.raises(NoBoardError, match="no Inkwell board"):
        read_board(np.full_like(demo_board(1).picture, 99), profile="inkwell")


@pytest.mark.parametrize("name", ["Mots Fléchés", "mots-fle\u0301che\u0301s", "../MOTS/FLÉCHÉS"])
def test_a_game_has_one_name_however_it_is_typed(name):
    assert game_name(name) == "motsfléchés"


def test_tiles_with_no_outline_are_read_at_the_saved_corners_at_any_scale():
    def page(pitch):
        canvas = Canvas((2, 3), 1, pitch, (250, 250, 250))
        for place, letter in enumerate("WORDA"):
            canvas.text(letter, (place % 3, place // 3), 0.45, 0, (0, 0, 0))
        return canvas.image

    profile = Profile("plain", ("###", "##."), ((50, 50), (150, 50), (150, 100), (50, 100)), page(50).size)
    assert read_board(page(100), profile=profile).board.rows == ("WOR", "DA.")
