// The puzzle graph as a saved page, which pans and zooms with no kernel.

import { onKeys, playSavedRun } from "../../ui/saved_run.js";
import { h } from "../../ui/widget.js";
import { graphCamera } from "./camera.js";

const camera = graphCamera({ onKeys });
const player = await playSavedRun(camera.look);
player.element.before(h("div.wb-row", camera.buttons), camera.element);
player.element.after(camera.hints());
