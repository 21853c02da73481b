// The controls under the board that change the tile at the cursor.

import { button, fill, h, hasFocus, menu } from "../ui/widget.js";

export const [BLANK, HOLE] = ["#", "."];
const MAX_VALUE = 999;

/**
 * `current()` gives the tile at the cursor, and `onTile(action, args)` acts on it. `onTyped` is called when
 * the user leaves a field by key, with the text of a whole tile if there is one; `onValued` in its place
 * when they have entered a value.
 * @param {import("../ui/widget.js").Page} page
 */
export function tileTools({ model, watch }, { current, onTile, onTyped, onValued }) {
  const setTile = (text) => onTile("tile", { text });
  const letters = () => current().text.replace("-", "");
  const firstChoice = () => letters().split("/")[0];

  const letter = menu("Letter", [], setTile);
  const longer = menu("then", [], (more) => setTile(current().text.replace(/-?$/, `${more}$&`)));
  const either = menu("or", [], (other) => setTile(`${firstChoice()}/${other}`));
  const [first, last] = [
    button("First only", () => setTile(current().text.endsWith("-") ? letters() : `${firstChoice()}-`)),
    button("Last only", () => setTile(current().text.startsWith("-") ? letters() : `-${firstChoice()}`)),
  ];
  const field = h("input.wb-input.wb-viewer-whole", {
    "aria-label": "Whole tile",
    title: "Such as QU, U/M, RE- or -ING, then Enter",
    placeholder: "(QU)",
    spellcheck: "false",
    onkeydown: (event) => {
      if (!["Enter", ")", "Escape"].includes(event.key)) return;
      event.preventDefault();
      onTyped(event.key === "Escape" ? "" : field.value.trim());
    },
  });
  const value = h("input.wb-input.wb-viewer-value", {
    type: "number",
    min: 0,
    max: MAX_VALUE,
    title: "The number on the tile, before any bonus. Leave it empty for the rules' own. Key =",
    onchange: sendValue,
    onkeydown: (event) => {
      if (event.key === "Escape") value.value = value.defaultValue;
      else if (event.key !== "Enter" || !sendValue()) return;
      event.preventDefault();
      event.key === "Enter" ? onValued() : onTyped("");
    },
  });
  const valueField = h("label.wb-field", "Value", value);

  /** Gives whether the field holds a value, or is empty. Enter and the change that follows it send only one. */
  function sendValue() {
    if (!value.reportValidity()) return false;
    if (value.value !== value.defaultValue) onTile("value", { value: value.value ? value.valueAsNumber : null });
    value.defaultValue = value.value;
    return true;
  }

  const forLongTiles = [longer, either, field, h("div.wb-segments", first, last)];
  const markRow = h("div.wb-segments", { role: "group", "aria-label": "Marks" });
  const rereads = ["tile", "row", "column"].map((part) =>
    button(part, () => onTile("reread", { part }), { "aria-label": `Read the ${part} again` }),
  );
  const rereadRow = h("div.wb-row", "Read again", h("div.wb-segments", rereads));
  let markButtons = new Map();

  function draw() {
    const tile = current();
    const hasLetters = tile && ![BLANK, HOLE].includes(tile.text);
    const alphabet = [...model.get("_game").alphabet];
    const texts = new Map([
      [BLANK, "–"],
      ...alphabet.map((each) => /** @type {const} */ ([each, each])),
      [HOLE, "hole"],
    ]);
    if (tile && !texts.has(tile.text)) texts.set(tile.text, tile.text);
    fill(
      letter.input,
      [...texts].map(([value, text]) => h("option", { value }, text)),
    );
    letter.input.value = tile?.text ?? BLANK;
    for (const { input } of [longer, either]) {
      fill(
        input,
        h("option", { hidden: true }, "…"),
        alphabet.map((each) => h("option", each)),
      );
    }
    first.setAttribute("aria-pressed", tile?.text.endsWith("-") ?? false);
    last.setAttribute("aria-pressed", tile?.text.startsWith("-") ?? false);
    if (!hasFocus(field)) field.value = hasLetters ? tile.text : "";
    if (!hasFocus(value)) value.value = value.defaultValue = tile?.value ?? "";
    for (const [name, mark] of markButtons) mark.setAttribute("aria-pressed", tile?.marks.includes(name) ?? false);
    for (const control of [letter.input, field, ...markButtons.values(), ...rereads]) control.disabled = !tile;
    for (const control of [longer.input, either.input, first, last, value]) control.disabled = !hasLetters;
    for (const part of forLongTiles) part.hidden = !model.get("_game").takesLongTiles;
    valueField.hidden = !model.get("_board").hasValues;
    rereadRow.hidden = !model.get("_reading").canReread;
  }

  watch("_game", () => {
    const markButton = ({ name, label, key }) =>
      button(label, () => onTile("mark", { mark: name }), { title: `Key ${key}` });
    markButtons = new Map(model.get("_game").marks.map((mark) => [mark.name, markButton(mark)]));
    fill(markRow, [...markButtons.values()]);
    markRow.hidden = !markButtons.size;
  });

  function typeWhole() {
    field.focus({ preventScroll: true });
    field.value = "";
  }

  function typeValue() {
    value.focus({ preventScroll: true });
    value.select();
  }
  return { element: h("div.wb-row", letter, valueField, markRow, forLongTiles, rereadRow), draw, typeWhole, typeValue };
}
