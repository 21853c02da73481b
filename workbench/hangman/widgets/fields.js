// Labelled fields that hangman's widgets share.

import { h } from "../../ui/widget.js";

export function wordField(label, onEnter) {
  const input = h("input.wb-input.wb-hang-typed", {
    placeholder: "then Enter",
    autocomplete: "off",
    spellcheck: "false",
    onkeydown: ({ key }) => key === "Enter" && onEnter(),
  });
  return Object.assign(h("label.wb-field", label, input), { input });
}

export function numberField(label, max, onEnter) {
  const input = h("input.wb-input.wb-hang-number", {
    type: "number",
    min: 1,
    max,
    onkeydown: ({ key }) => key === "Enter" && onEnter(),
  });
  return Object.assign(h("label.wb-field", label, input), { input });
}
