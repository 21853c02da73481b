// The controls under the board that change the tile at the cursor. They show only while there is one.

import { button, fill, h, hasFocus, menu } from "../ui/widget.js";

export const [BLANK, HOLE] = ["#", "."];
const MAX_VALUE = 999;

/**
 * `current()` gives the tile at the cursor, and `correct(what, to)` changes it as `Draft.corrected` does. `onTyped` is
 * called when the user leaves a field by key, with the text of a whole tile if there is one; `onValued` in its place
 * when they have entered a value.
 */
export function tileTools({ current, correct, onTyped, onValued, onReread = (_part) => {} }) {
  const setTile = (text) => correct("tile", text);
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
    if (value.value !== value.defaultValue) correct("value", value.value ? value.valueAsNumber : null);
    value.defaultValue = value.value;
    return true;
  }

  const forLongTiles = [longer, either, h("label.wb-field", "or type", field), h("div.wb-segments", first, last)];
  const markRow = h("div.wb-segments", { role: "group", "aria-label": "Marks" });
  const rereads = ["tile", "row", "column"].map((part) =>
    button(part, () => onReread(part), { "aria-label": `Read the ${part} again` }),
  );
  const rereadRow = h("div.wb-row", "Read again", h("div.wb-segments", rereads));
  const element = h("div.wb-row", letter, valueField, markRow, forLongTiles, rereadRow);
  const markButtons = new Map(); // kept once made, so that the one in use keeps the focus

  function markButton({ name, label, key }) {
    if (!markButtons.has(name))
      markButtons.set(
        name,
        button(label, () => correct("mark", name)),
      );
    return Object.assign(markButtons.get(name), { title: `Key ${key}` });
  }

  /** It takes these fields of `ShownGame`, `ShownBoard` and `ShownReading` in page.py. */
  function draw({ alphabet: allLetters, marks, takesLongTiles, hasValues, canReread = false }) {
    const tile = current();
    element.hidden = !tile;
    if (!tile) return;
    const hasLetters = ![BLANK, HOLE].includes(tile.text);
    const alphabet = [...allLetters];
    const texts = new Map([
      [BLANK, "–"],
      ...alphabet.map((each) => /** @type {const} */ ([each, each])),
      [HOLE, "hole"],
    ]);
    if (!texts.has(tile.text)) texts.set(tile.text, tile.text);
    fill(
      letter.input,
      [...texts].map(([value, text]) => h("option", { value }, text)),
    );
    letter.input.value = tile.text;
    for (const { input } of [longer, either]) {
      fill(
        input,
        h("option", { hidden: true }, "…"),
        alphabet.map((each) => h("option", each)),
      );
    }
    first.setAttribute("aria-pressed", tile.text.endsWith("-"));
    last.setAttribute("aria-pressed", tile.text.startsWith("-"));
    if (!hasFocus(field)) field.value = hasLetters ? tile.text : "";
    if (!hasFocus(value)) value.value = value.defaultValue = tile.value ?? "";
    const wanted = marks.map(markButton);
    if (wanted.length !== markRow.children.length || wanted.some((each, n) => each !== markRow.children[n]))
      fill(markRow, wanted);
    for (const [name, mark] of markButtons) mark.setAttribute("aria-pressed", tile.marks.includes(name));
    for (const control of [longer.input, either.input, first, last, value]) control.disabled = !hasLetters;
    for (const part of forLongTiles) part.hidden = !takesLongTiles;
    [markRow.hidden, valueField.hidden, rereadRow.hidden] = [!marks.length, !hasValues, !canReread];
  }

  function typeWhole() {
    field.focus({ preventScroll: true });
    field.value = "";
  }

  function typeValue() {
    value.focus({ preventScroll: true });
    value.select();
  }
  return { element, field, draw, typeWhole, typeValue };
}
