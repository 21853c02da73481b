// How the picture was read: its stages, and the choice between two boards.

import { button, fill, h, hasFocus } from "../ui/widget.js";

/** @param {import("../ui/widget.js").Page} page */
export function stages({ model, act, watch }) {
  const [tabs, figures] = [
    h("div.wb-segments.wb-viewer-tabs", { role: "group", "aria-label": "Stage" }),
    h("div.wb-viewer-figures"),
  ];
  const keep = button("", () => act("keep_labels"), { title: "Labelled tiles train your own reader" });
  const tools = h(
    "div.wb-row",
    button("Mark the corners", () => act("start_marking")),
    keep,
  );
  const element = h("div.wb-stack.wb-viewer-stages", tabs, figures, tools);
  const chooser = h("div.wb-row.wb-panel.wb-viewer-chooser");
  let chosen = 0;

  function choose(number) {
    chosen = number;
    for (const [n, tab] of [...tabs.children].entries()) tab.setAttribute("aria-pressed", String(n === chosen));
    for (const [n, figure] of [...figures.children].entries()) figure.toggleAttribute("data-chosen", n === chosen);
  }

  function candidate({ picture, letters, chosen }, number) {
    return button(drawing(picture), () => act("candidate", { number }), {
      "aria-pressed": String(chosen),
      "aria-label": `Board ${letters}`,
    });
  }

  watch("_reading", () => {
    const { stages = [], candidates = [] } = model.get("_reading");
    const hadFocus = hasFocus(chooser);
    [element.hidden, chooser.hidden] = [!stages.length, !candidates.length];
    fill(
      tabs,
      stages.map(([name], number) => button(name, () => choose(number))),
    );
    fill(
      figures,
      stages.map(([name, picture]) => h("figure", h("figcaption.wb-faint", name), drawing(picture))),
    );
    fill(
      chooser,
      h("b", `The picture has ${candidates.length} boards. Which is your game?`),
      candidates.map(candidate),
    );
    choose(chosen);
    if (hadFocus) chooser.querySelectorAll("button")[candidates.findIndex((each) => each.chosen)]?.focus();
  });
  watch("_board", () => {
    const { corrections } = model.get("_board");
    keep.hidden = !corrections;
    keep.textContent = corrections > 1 ? `Keep ${corrections} tiles as labels` : "Keep 1 tile as a label";
  });
  return { element, chooser };
}

/** A picture that Python drew. */
const drawing = (svg) => Object.assign(h("div.wb-viewer-drawing"), { innerHTML: svg });
