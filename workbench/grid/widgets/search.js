// The search stepper: the shared player, a switch for pruning, and the report on a student's search.

import { stepperView } from "../../ui/stepper.js";
import { checkbox, h, leaveOnEnter, widget } from "../../ui/widget.js";

export default widget((page) => {
  const { root, act, model, watch } = page;
  const player = stepperView(page);
  const wanted = h("input.wb-input.wb-grow", {
    "aria-label": "Go to a word",
    placeholder: "Go to a word",
    autocomplete: "off",
    spellcheck: "false",
    maxlength: 128,
    onkeydown: leaveOnEnter(() => wanted.value.trim() && act("find", { word: wanted.value })),
  });
  const prune = checkbox("Prune", (prune) => act("prune", { prune }));
  const note = h("div.wb-search-note");
  const plot = h("img.wb-plot.wb-search-plot", { alt: "The paths tried of each length, with and without pruning" });
  const report = h("div.wb-panel.wb-search-report", {
    onclick: ({ target }) => target.dataset.step && act("go", { step: +target.dataset.step }),
  });
  player.extras.append(wanted, prune);
  root.append(h("div.wb-stack.wb-search", player.element, note, plot, report));

  watch("_panel", () => {
    const panel = model.get("_panel");
    [prune.hidden, plot.hidden, report.hidden] = [!!panel.report, !panel.plot, !panel.report];
    Object.assign(note, { textContent: panel.note ?? "", hidden: !panel.note });
    report.innerHTML = panel.report ?? "";
    if (panel.plot) plot.src = `data:image/png;base64,${panel.plot}`;
  });
  watch(["_panel", "_work"], () => {
    if (!model.get("_work").label) prune.input.checked = model.get("_panel").prune;
  });
});
