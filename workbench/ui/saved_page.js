// A run that was saved as a page, which steps with no kernel.

import { framePlayer } from "./stepper.js";
import { belongsToControl, find } from "./widget.js";

const frames = JSON.parse(find(document, "#frames").textContent);
const onKeys = (handle) => addEventListener("keydown", (e) => !belongsToControl(e) && handle(e) && e.preventDefault());
const goTo = (step) => player.draw({ ...frames[step], step, count: frames.length });
const player = framePlayer({ goTo, onKeys });
find(document, ".wb").append(player.element);
goTo(0);
