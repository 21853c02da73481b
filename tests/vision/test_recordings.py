import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw

from tests.vision.pictures import CAST, HUNT, phone, saved
from workbench import InputError, read_board, wordhunt
from workbench.vision import StartScreenError, load_picture
from workbench.vision.appearances import TUTORIAL_ROWS
from workbench.vision.recording import merge_frames

pytestmark = pytest.mark.slow


def small(board=HUNT):
    return phone(board).resize((296, 640))


def round_played():
    """The start screen for most of the time, then a board on which some tile is always hidden."""
    frames, lattice = [small(wordhunt.Board(TUTORIAL_ROWS))] * 5, read_board(small()).lattice
    for cell in ((0, 0), (1, 2), (3, 3)):
        frames.append(small())
        ImageDraw.Draw(frames[-1]).circle(lattice.centre(cell), 19, (70, 70, 75))
    return frames


def video(path, frames):
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"mp4v"), 10, frames[0].size)
    for frame in frames:
        writer.write(np.asarray(frame)[:, :, ::-1].copy())
    writer.release()
    return path


def without_duration(matroska):
    """As a browser records a WebM, which is this container: the duration gives way to padding."""
    start = matroska.index(b"\x44\x89\x88")
    return matroska[:start] + b"\xec\x89" + bytes(9) + matroska[start + 11 :]


@pytest.mark.parametrize("form", ["mp4", "mov bytes", "gif", "no duration"])
def test_a_recording_gives_each_tile_from_a_frame_that_shows_it(form, tmp_path):
    first, *rest = frames = round_played()
    recording = {
        "mp4": lambda: video(tmp_path / "a.mp4", frames).rename(tmp_path / "écran 100%.png"),
        "mov bytes": lambda: video(tmp_path / "a.mov", frames).read_bytes(),
        "gif": lambda: saved(first, "GIF", save_all=True, append_images=rest),
        "no duration": lambda: without_duration(video(tmp_path / "a.mkv", frames).read_bytes()),
    }[form]()
    reading = read_board(recording)
    assert (reading.board, reading.unsure, reading.others) == (HUNT, (), ())
    assert load_picture(recording).shape == (640, 296, 3)


@pytest.mark.parametrize("rows", ["QUIZ JACK VEXY BFHL", "STARE LINEO PUDCM HOGYB WAKIT"])
def test_a_recording_of_two_rounds_offers_both_boards(rows, tmp_path):
    first = wordhunt.Board.parse(rows)
    reading = read_board(video(tmp_path / "a.mp4", [small(first)] * 2 + [small()] * 6))
    assert [each.board for each in (reading, *reading.others)] == [HUNT, first]
    assert "2 boards" in reading.notes[0]


def test_a_second_round_is_offered_though_its_window_has_moved(tmp_path):
    def desk(board, left):
        (screen := Image.new("RGB", (720, 640), "white")).paste(small(board), (left, 0))
        return screen

    first = wordhunt.Board.parse("QUIZ JACK VEXY BFHL")
    reading = read_board(video(tmp_path / "a.mp4", [desk(first, 20)] * 10 + [desk(HUNT, 400)] * 10))
    assert {each.board for each in (reading, *reading.others)} == {HUNT, first}


def test_a_clear_board_comes_before_one_that_took_more_frames():
    doubtful = small(wordhunt.Board.parse("QUIZ JACK VEXY BFHL"))
    ImageDraw.Draw(doubtful).circle(read_board(doubtful).lattice.centre((1, 2)), 19, (70, 70, 75))
    reading = merge_frames(map(np.asarray, [small()] * 2 + [doubtful] * 7), read_board)
    assert (reading.board, len(reading.others)) == (HUNT, 1)


def test_a_board_that_is_clear_once_merged_comes_before_a_glimpse_of_another():
    frames = [small(wordhunt.Board.parse("QUIZ JACK VEXY BFHL")), *round_played()[-3:] * 2]
    assert merge_frames(map(np.asarray, frames), read_board).board == HUNT


def test_more_frames_of_a_settled_board_are_not_read():
    frames, read = [small()] * 3 + [round_played()[-1]], []
    merge_frames(map(np.asarray, frames), lambda frame: read.append(frame) or read_board(frame))
    assert len(read) == 2


def test_an_animation_that_would_take_long_to_play_is_refused():
    dots = [Image.new("L", (1, 1), 255 * (index % 2)) for index in range(600)]
    gif = saved(dots[0], "GIF", save_all=True, append_images=dots[1:])
    with pytest.raises(InputError, match=r"too large.* 600 frames.* limit is 500"):
        read_board(gif[:6] + (2000).to_bytes(2, "little") * 2 + gif[10:])


def test_a_mark_on_which_the_frames_disagree_is_flagged():
    reading = read_board(
        saved(phone(CAST.with_marks(dl=())), "PNG", save_all=True, append_images=[phone(CAST)])
    )
    assert (reading.unsure, reading.alternatives) == ((CAST.cell("D2"),), {})


def test_a_recording_of_the_start_screen_alone_says_so(tmp_path):
    with pytest.raises(StartScreenError):
        read_board(video(tmp_path / "a.mp4", round_played()[:2]))


def test_a_recording_that_is_cut_short_is_named_in_silence(tmp_path, capfd):
    path = video(tmp_path / "a.mp4", [small()] * 3)
    path.write_bytes(path.read_bytes()[:2000])
    with pytest.raises(InputError, match=r"a\.mp4 is a recording that can't be played"):
        read_board(path)
    assert capfd.readouterr().err == ""


def test_a_recording_in_a_codec_that_cannot_be_played_names_it(tmp_path):
    av1 = video(tmp_path / "a.mp4", [small()] * 3).read_bytes().replace(b"mp4v", b"av01")
    with pytest.raises(InputError, match=r"its codec is AV1.*H\.264"):
        read_board(av1.replace(b"esds", b"free"))  # or that box would give the true codec


def test_a_recording_that_comes_as_bytes_is_not_written_to_disk(tmp_path, monkeypatch):
    content = video(tmp_path / "round.mp4", [small()] * 3).read_bytes()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    assert read_board(content).board == HUNT
