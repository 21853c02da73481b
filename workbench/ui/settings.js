// Draws settings as controls. Each is a `Control`, made by `Setting.control` in settings.py.

import { button, checkbox, h } from "./elements.js";
import { hasFocus } from "./focus.js";

/** Each kind of control gives its element, and a function that shows a value on it. */
const CONTROLS = {
  checkbox({ label }, set) {
    const element = checkbox(label, set);
    return [element, (checked) => Object.assign(element.input, { checked })];
  },
  menu({ label, choices }, set) {
    const input = h(
      "select.wb-input",
      { onchange: () => set(choices[input.selectedIndex].value) },
      choices.map(({ value, text, disabled }) => h("option", { value: String(value ?? ""), disabled }, text)),
    );
    return [h("label.wb-field", label, input), (value) => Object.assign(input, { value: value ?? "" })];
  },
  buttons({ label, choices }, set) {
    const buttons = choices.map(({ value, text, disabled }) =>
      button(text, () => set(value), { "aria-label": `${label}: ${text}`, disabled }),
    );
    const show = (value) => {
      for (const [n, each] of buttons.entries()) each.setAttribute("aria-pressed", choices[n].value === value);
    };
    return [h("div.wb-field", label, h("div.wb-segments", buttons)), show];
  },
  number({ label, least, most, whole }, set) {
    const attributes = { type: "number", required: true, min: least, max: most, step: whole ? 1 : "any" };
    return typedControl(label, attributes, (text) => set(Number(text)));
  },
  text: ({ label }, set) => typedControl(label, { spellcheck: "false" }, set),
};

/** What the field can't hold is explained by the browser, and the last good value comes back. */
function typedControl(label, attributes, set) {
  const input = h("input.wb-input", {
    ...attributes,
    onchange: () => input.reportValidity() && set(input.value),
    onblur: () => input.checkValidity() || Object.assign(input, { value: input.defaultValue }),
  });
  const isBeingTyped = (value) => hasFocus(input) && String(value) === input.defaultValue;
  const show = (value) => isBeingTyped(value) || Object.assign(input, { value, defaultValue: value });
  return [h("label.wb-field", label, input), show];
}

/**
 * A row of controls, which is hidden while it has none. Set `element.disabled` to lock them all.
 * @param {(name: string, value: any) => void} onChange called when the user changes a setting
 */
export function settingsRow(onChange) {
  const element = h("fieldset.wb-row.wb-settings");
  const made = new Map();
  /** @type {any} */
  let keyed;

  /** Controls are made once and left in place, so that the one in use keeps the focus. */
  function show(controls) {
    const wanted = controls.map(({ value, ...control }) => {
      const id = JSON.stringify(control);
      const set = (chosen) => onChange(control.name, chosen);
      if (!made.has(id)) made.set(id, CONTROLS[control.kind](control, set));
      const [field, showValue] = made.get(id);
      showValue(value);
      return field;
    });
    for (const old of [...element.children]) if (!wanted.includes(old)) old.remove();
    for (const [n, field] of wanted.entries()) {
      if (element.children[n] !== field) element.insertBefore(field, element.children[n] ?? null);
    }
    element.hidden = !controls.length;
    keyed = controls.find(({ takesDigits }) => takesDigits);
  }

  /** A digit chooses that number, in the setting that takes digits. Gives whether it did. */
  function onKey({ key }) {
    const choice = keyed?.choices.find(({ value, disabled }) => String(value) === key && !disabled);
    if (choice) onChange(keyed.name, choice.value);
    return Boolean(choice);
  }

  const keyHints = () => (keyed ? [[keyed.choices.map(({ text }) => text).join(" "), keyed.label.toLowerCase()]] : []);
  return { element, show, onKey, keyHints };
}
