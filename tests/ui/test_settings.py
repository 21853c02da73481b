import pytest

from workbench import InputError
from workbench.ui.settings import Setting, values_of

SWAPS = Setting("swaps", "Swaps", 0, 0, 3, choices={0: "none", 1: "one"}, buttons=True)
SECONDS = Setting("seconds", "Seconds", 80.0, 1, 600)
OTHERS = Setting("common", "Hide obscure", False), Setting("folder", "Folder", "~")


def test_a_setting_has_its_chosen_value_or_its_default():
    chosen = {"seconds": 2.5, "common": 1, "swaps": None, "unknown": 7}
    values = {"swaps": 0, "seconds": 2.5, "common": True, "folder": "~"}
    assert values_of([SWAPS, SECONDS, *OTHERS], chosen) == values


@pytest.mark.parametrize(
    ("setting", "value"),
    [(SWAPS, 4), (SWAPS, 1.5), (SECONDS, 0.5), (SECONDS, 601), (SECONDS, "9"), (SECONDS, float("nan"))],
)
def test_a_number_out_of_bounds_is_refused(setting, value):
    with pytest.raises(InputError, match=f"{setting.name} must be a .*number from"):
        setting.check(value)


def test_the_control_suits_the_setting():
    kinds = [setting.control(setting.default)["kind"] for setting in (SWAPS, SECONDS, *OTHERS)]
    assert kinds == ["buttons", "number", "checkbox", "text"]


def test_a_value_that_is_not_on_offer_joins_the_choices():
    choices = SWAPS.control(3, disabled=[1])["choices"]
    assert [tuple(each.values()) for each in choices] == [
        (0, "none", False),
        (1, "one", True),
        (3, "3", False),
    ]
