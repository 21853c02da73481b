// Labelled fields that hangman's widgets share.

import { h } from "../../ui/widget.js";

function field(label, selector, attributes) {
  const input = h(selector, attributes);
  return Object.assign(h("label.wb-field", label, input), { input });
}

const PLAIN_TEXT = { placeholder: "then Enter", autocomplete: "off", spellcheck: "false" };

export const wordField = (label, onkeydown) =>
  field(label, "input.wb-input.wb-hang-typed", { ...PLAIN_TEXT, onkeydown });

export const numberField = (label, max, onchange, onkeydown = (_event) => {}) =>
  field(label, "input.wb-input.wb-hang-number", { type: "number", min: 1, max, onchange, onkeydown });
