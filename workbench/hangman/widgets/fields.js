// Labelled fields that hangman's widgets share.

import { h } from "../../ui/widget.js";

function field(label, selector, attributes, onEnter) {
  const input = h(selector, { ...attributes, onkeydown: ({ key }) => key === "Enter" && onEnter() });
  return Object.assign(h("label.wb-field", label, input), { input });
}

const PLAIN_TEXT = { placeholder: "then Enter", autocomplete: "off", spellcheck: "false" };

export const wordField = (label, onEnter) => field(label, "input.wb-input.wb-hang-typed", PLAIN_TEXT, onEnter);

export const numberField = (label, max, onEnter) =>
  field(label, "input.wb-input.wb-hang-number", { type: "number", min: 1, max }, onEnter);
