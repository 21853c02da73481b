// A run that was saved as a page, which steps with no kernel. Its data is written by saved_page.py.

import { framePlayer } from "./stepper.js";
import { belongsToControl, find } from "./widget.js";

export function onKeys(handle) {
  addEventListener("keydown", (event) => !belongsToControl(event) && handle(event) && event.preventDefault());
}

/** Put the player on the page, and give it. `afterDraw(stage)` is called on each new picture. */
export async function playSavedRun(afterDraw = (_stage) => {}) {
  const packed = Uint8Array.from(atob(find(document, "#run").textContent), (byte) => byte.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const { pieces, steps, stopName, first } = await new Response(unpacked).json();

  function goTo(step) {
    const [numbers, caption, seconds, jumps] = steps[step];
    const picture = numbers.map((number) => pieces[number]).join("");
    player.draw({ picture, caption, seconds, jumps, stopName, step, count: steps.length });
    afterDraw(player.stage);
  }

  const player = framePlayer({ goTo, onKeys });
  find(document, "#without-scripts").replaceWith(player.element);
  goTo(first);
  return player;
}
