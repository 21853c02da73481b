// The search stepper: the shared player, with jumps from word to word and over a branch.

import { stepperView } from "../../ui/stepper.js";
import { button, h, widget } from "../../ui/widget.js";

export default widget((view) => {
  const { root, act, onKeys } = view;
  const player = stepperView(view);
  const jumps = {
    p: ["Previous word", "previous_word"],
    n: ["Next word", "next_word"],
    s: ["Skip this branch", "skip"],
  };
  const wanted = h("input.wb-input.wb-grow", {
    "aria-label": "Go to a word",
    placeholder: "Go to a word",
    autocomplete: "off",
    spellcheck: "false",
    maxlength: 128,
    onkeydown: ({ key }) => key === "Enter" && wanted.value.trim() && act("find", { word: wanted.value }),
  });
  const buttons = Object.entries(jumps).map(([key, [label, action]]) =>
    button([`${label} `, h("kbd", { "aria-hidden": "true" }, key.toUpperCase())], () => act(action), {
      "aria-keyshortcuts": key,
    }),
  );
  root.append(h("div.wb-stack.wb-search", player.element, h("div.wb-row", buttons, wanted)));

  onKeys(({ key, ctrlKey, metaKey, altKey }) => {
    const jump = !(ctrlKey || metaKey || altKey) && jumps[key.toLowerCase()];
    if (jump) act(jump[1]);
    return Boolean(jump);
  });
});
