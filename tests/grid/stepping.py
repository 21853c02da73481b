"""What a stepper shows."""

from tests.page import state


def shown_at(stepper, step):
    stepper.step = step
    return state(stepper, "_shown")


def captions_of(stepper):
    return [shown_at(stepper, step)["caption"] for step in range(len(stepper.steps))]
