import pytest

from tests.page import has_axes
from workbench import InputError, spellcast
from workbench.spellcast import Game, gem_values


@pytest.fixture(scope="module")
def results():
    return spellcast.tournament(games=12, progress=False)


@pytest.mark.slow
def test_the_adviser_beats_both_baselines_and_scores_as_it_expects_to(results):
    assert list(results) == ["adviser", "all swaps", "no swaps"]
    lead, mean = results.lead("adviser", "all swaps"), results.mean("adviser")
    assert lead.mean > lead.margin
    assert mean.mean == pytest.approx(gem_values().to_come(1, 3), abs=2 * mean.margin)


@pytest.mark.slow
def test_a_tournament_converts_and_shows(results):
    turns = results.to_pandas()
    assert len(turns) == 3 * 12 * 5
    assert turns.groupby("strategy").swaps.sum()["no swaps"] == 0
    first_game = results["adviser"][0].to_pandas().drop(columns="player")
    assert turns[:5].drop(columns=["strategy", "seed", "final_score"]).equals(first_game)
    assert str(results.mean("adviser")) in results._repr_html_()
    assert str(results.lead("adviser", "no swaps")) in results.to_text()
    plot = results.plot()
    assert has_axes(plot._repr_png_())
    assert list(plot.axes[1].lines[0].get_ydata()) == list(turns[:60].groupby("round").score.mean())


def test_a_strategy_of_ones_own_plays_the_same_seeds():
    def idle(game):
        return game.skip()

    told = []
    played = spellcast.tournament([idle, idle], games=3, seed=7, progress=lambda *done: told.append(done))
    assert (list(played), told[-1]) == (["idle", "idle 2"], (6, 6))
    assert played["idle"][2].turns[0].choice.board == Game.new(seed=9).board
    assert played.mean("idle") == (3, 0)
    assert list(spellcast.tournament({"a": idle, "b": "no swaps"}, games=2)) == ["b", "a"]


@pytest.mark.parametrize(("strategies", "cause"), [("best", "not a strategy"), ([], "or more")])
def test_what_is_no_strategy_is_refused(strategies, cause):
    with pytest.raises(InputError, match=cause):
        spellcast.tournament(strategies, games=2)


@pytest.mark.slow
def test_faulty_strategies_lose_their_games_and_the_rest_get_their_standings(tmp_path):
    entries = {
        "sound": "return game.skip()",
        "unlucky": "return game.skip() if game.seed != 1 or game.round < 3 else game.turns[9]",
        "still": "return game",
        "word": "return '<b>'",
        "endless": "while game.seed == 1: pass\n    return game.skip()",
        "unreadable": "return (",
    }
    for name, body in entries.items():
        (tmp_path / f"{name}.py").write_text(f"def strategy(game):\n    {body}\n")
    played = spellcast.tournament(tmp_path, ["at"], games=3, seconds=1)
    assert [(name, list(played.scores(name))) for name in played][:3] == [
        ("sound", [3, 3, 3]),
        ("unlucky", [3, 0, 3]),
        ("endless", [3, 0, 0]),
    ]
    fault = played.faults["unlucky"]
    assert (fault.position.seed, fault.position.round, fault.games) == (1, 3, 1)
    assert "line 2" in fault.error
    assert "IndexError" in fault.error
    causes = {
        "still": ("never ends", 3),
        "word": ("returned '<b>'", 3),
        "endless": ("did not return", 2),
        "unreadable": ("Syntax", 3),
    }
    for name, (cause, games) in causes.items():
        assert (cause in played.faults[name].error, played.faults[name].games) == (True, games)
    assert "unlucky lost 1 game by a fault. In round 3 of seed 1" in repr(played)
    assert "lost 1 game by a fault. In round 3 of seed 1" in played._repr_html_()
    assert "<b>" not in played._repr_html_()
    assert len(played.plot().axes[1].lines) == len(entries)
