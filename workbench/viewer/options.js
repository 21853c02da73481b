// The game's options, and its advice where it has any. Python describes both.

import { button, checkbox, fill, h, menu } from "../ui/widget.js";
import { obscureChip, refusalCross, spelling } from "./play.js";

/** Each kind of control gives its element, and a function that shows a value on it. */
const CONTROLS = {
  checkbox({ label }, set) {
    const element = checkbox(label, set);
    return [element, (checked) => Object.assign(element.input, { checked })];
  },
  menu({ label, choices }, set) {
    const texts = choices.map(([value, text]) => [value ?? "", text]);
    const element = menu(label, texts, (text) => set(text ? +text : null));
    return [element, (value) => Object.assign(element.input, { value: value ?? "" })];
  },
  buttons({ label, choices }, set) {
    const buttons = choices.map(([value, text]) =>
      button(text, () => set(value), { "aria-label": `${label}: ${text}` }),
    );
    const show = (value) => {
      for (const [n, each] of buttons.entries()) each.setAttribute("aria-pressed", choices[n][0] === value);
    };
    return [h("div.wb-field", label, h("div.wb-segments", buttons)), show];
  },
};

/**
 * `onPoint` is given the advised play that is pointed at, or null. `onPick` is called when one is chosen.
 * @param {import("../ui/widget.js").Page} page
 */
export function options({ model, act, watch }, { onPoint, onPick }) {
  const { canRemove } = model.get("_facts");
  const [row, advice] = [h("div.wb-row"), h("div.wb-panel.wb-viewer-advice", { "aria-live": "polite" })];
  const controls = new Map();
  let picked = 0; // the advice that the board shows, or -1 once a word of the list is chosen
  let question = "";
  const pickedPlay = () => model.get("_shown_advice").options?.[picked]?.play;
  const keyed = () => model.get("_game").options.filter(({ key }) => key);

  /** Controls are made once and left in place, so that the one in use keeps the focus. */
  function drawControls() {
    const wanted = model.get("_game").options.map(({ value, ...option }) => {
      const kind = JSON.stringify(option);
      const set = (chosen) => act("option", { [option.name]: chosen });
      if (!controls.has(kind)) controls.set(kind, CONTROLS[option.control](option, set));
      const [element, show] = controls.get(kind);
      show(value);
      return element;
    });
    for (const old of [...row.children]) if (!wanted.includes(old)) old.remove();
    for (const [n, element] of wanted.entries()) {
      if (row.children[n] !== element) row.insertBefore(element, row.children[n] ?? null);
    }
  }

  function pick(place) {
    picked = place;
    for (const [n, line] of [...advice.querySelectorAll("tbody tr")].entries()) {
      line.setAttribute("aria-selected", String(n === picked && Boolean(pickedPlay())));
    }
  }

  function adviceRow({ name, cells, play }, place) {
    const onfocus = () => {
      pick(place);
      onPick();
    };
    return h(
      "tr",
      { tabindex: 0, onpointermove: () => onPoint(play), onpointerleave: () => onPoint(null), onfocus },
      h("td", { title: name }, play ? [spelling(play), obscureChip(play)] : name),
      cells.map((value) => h("td.wb-number", value)),
      h("td.wb-number", play && canRemove && refusalCross(play, () => act("remove", { word: play.word }))),
    );
  }

  function drawAdvice() {
    const { reason, headings = [], options = [] } = model.get("_shown_advice");
    const titles = headings.map((title) => h("th.wb-number", title));
    const head = h("thead", h("tr", h("th", "Option"), titles, h("th", { "aria-label": "Remove" })));
    // The panel keeps its height while it waits, so that the list below stays under the pointer.
    advice.style.minHeight = reason ? "" : `${advice.offsetHeight}px`;
    if (reason) fill(advice, h("div", reason), h("table.wb-table", head, h("tbody", options.map(adviceRow))));
    else fill(advice, h("span.wb-faint", "No advice yet."));
    pick(picked);
  }

  /** Gives a function that takes the change back, or null if the key is no option's. */
  function onKey(event) {
    const option = keyed().find(({ key }) => key === event.key.toUpperCase());
    if (!option) return null;
    const values = option.choices.map(([value]) => value);
    act("option", { [option.name]: values[(values.indexOf(option.value) + 1) % values.length] });
    return () => act("option", { [option.name]: option.value });
  }

  watch(["_game", "_board"], () => {
    const asked = JSON.stringify([model.get("_game").options, model.get("_board").picture]);
    drawControls();
    advice.hidden = !model.get("_game").advises;
    if (asked !== question) pick(0);
    question = asked;
  });
  watch("_shown_advice", drawAdvice);

  return {
    element: h("div.wb-stack", row, advice),
    onKey,
    keys: () => keyed().map(({ key, label }) => [key, label.toLowerCase()]),
    unpick: () => pick(-1),
    get play() {
      return pickedPlay();
    },
  };
}
