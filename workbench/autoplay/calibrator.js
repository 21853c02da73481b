// Calibrating: by clicks on a capture, or, with no click at all, by hovering under a countdown.

import { button, fill, find, h, menu } from "../ui/widget.js";

/** @param {import("../ui/widget.js").Page} page */
export function calibrator({ model, act, watch, signal }) {
  const [choice, prompt, pictures] = [h("span"), h("b.wb-grow", { role: "status" }), h("div.wb-live-captures")];
  let target = h("select");
  let clicks = [];
  const offers = h(
    "fieldset.wb-row",
    choice,
    button("Click on a capture", () => act("capture", { target: target.value })),
    button("Hover", () => act("hover", { target: target.value })),
    button("Forget", () => act("forget")),
  );
  const cancel = () => act("cancel");
  // The capture lies over the page. Within it, it would need a scroll, which moves a game on the same page.
  const dialog = h(
    "dialog.wb-live-calibrating",
    { oncancel: cancel },
    h("div.wb-row", prompt, button("Cancel", cancel)),
    pictures,
  );
  const help = h("div.wb-faint", "Needed only for what isn't found. Keep the game in sight while you mark it.");
  const element = h("details", h("summary", "Calibrate"), h("div.wb-stack", help, offers));

  function ask() {
    const { places } = model.get("_calibrating");
    if (clicks.length < places.length) {
      prompt.textContent = `${clicks.length + 1} of ${places.length}: click ${places[clicks.length]}.`;
      return;
    }
    // Python looks at the screen next, so the capture must first be painted away.
    dialog.close();
    requestAnimationFrame(() => requestAnimationFrame(() => act("calibrate", { clicks })));
  }

  function clickable(svg, monitor) {
    const frame = Object.assign(h("div.wb-live-capture"), { innerHTML: svg });
    frame.addEventListener("click", ({ clientX, clientY }) => {
      if (clicks.length === model.get("_calibrating").places.length) return;
      const { left, top, width, height } = find(frame, "svg").getBoundingClientRect();
      const [across, down] = [(clientX - left) / width, (clientY - top) / height];
      clicks.push([monitor, across, down]);
      frame.append(h("span", { style: `left:${100 * across}%;top:${100 * down}%` }, String(clicks.length)));
      ask();
    });
    return frame;
  }

  watch("_form", () => {
    const { targets } = model.get("_form");
    const field = menu("Mark", targets, () => {});
    target = field.input;
    fill(choice, field);
    element.hidden = !targets.length;
  });
  watch("_calibrating", () => {
    const shown = model.get("_calibrating").pictures;
    clicks = [];
    fill(pictures, shown.map(clickable));
    if (!shown.length) return dialog.close();
    if (dialog.isConnected) dialog.showModal();
    ask();
  });
  watch("_work", () => {
    offers.disabled = Boolean(model.get("_work").label || model.get("_no_screen"));
  });
  signal.addEventListener("abort", () => dialog.close());
  return [element, dialog];
}
