// What a practice game shows before its round: the rules in a sentence, the menus, and Start.

import { button, fill, h, menu } from "../../ui/widget.js";

const LABELS = { rules: "Rules", language: "Language", shape: "Board", richness: "Richness" };

/** @param {import("../../ui/widget.js").Page} page */
export function startCard({ model, act, watch }, onStart) {
  const [title, rules, targets, menus] = [h("div.wb-figure"), h("p"), h("div.wb-stack"), h("div.wb-practice-menus")];
  const start = button("Start", onStart, { class: "wb-button wb-primary wb-practice-start" });

  function field({ name, chosen, choices }) {
    const made = menu(LABELS[name], choices, (key) => act("choose", { name, key }));
    Object.assign(made.input, { name, value: chosen });
    return made;
  }

  watch("_round", () => {
    const round = model.get("_round");
    title.textContent = round.title;
    rules.textContent =
      `Drag across touching tiles, or type, to make words of ${round.minLength} letters or more. ` +
      `You have ${round.seconds} seconds.`;
    const label = (word) => (round.obscureTargets.includes(word) ? `${word} (obscure)` : word);
    const chips = round.targets.map((word) => h("b.wb-chip", { "data-define": word, tabindex: 0 }, label(word)));
    fill(targets, "Remember these, and find them:", h("div.wb-chips", chips));
    targets.hidden = !chips.length;

    const focused = menus.querySelector("select:focus")?.getAttribute("name");
    const fields = round.menus.map(field);
    fill(menus, fields);
    fields.find(({ input }) => input.name === focused)?.input.focus({ preventScroll: true });
  });
  return { element: h("div.wb-practice-card", title, rules, targets, menus, start), start };
}
