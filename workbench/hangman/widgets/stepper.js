// The stepper's two modes: a typed word, and a word in the user's head.

import { stepperView } from "../../ui/stepper.js";
import { button, fill, h, hasFocus, keyHints, leaveOnEnter, menu, widget } from "../../ui/widget.js";
import { numberField, wordField } from "./fields.js";

/** @param {import("../../ui/widget.js").Page} page */
function setupRow({ act, model, watch }) {
  let inHead = false;
  const rules = () => ({ strategy: strategy.input.value, lives: +lives.input.value });
  const start = () => act("start", { word: inHead ? null : word.input.value, length: length.input.value, ...rules() });
  const isSameSecret = () => inHead && model.get("_setup").inHead && length.input.value === model.get("_setup").length;
  const change = () => (isSameSecret() ? act("change", rules()) : start());
  const [word, length] = ["Word", "Length"].map((label) => wordField(label, leaveOnEnter(start)));
  Object.assign(length.input, { placeholder: "3 5", title: "For a phrase, each word's length: 3 5" });
  length.input.classList.replace("wb-hang-typed", "wb-hang-number");
  const lives = numberField("Lives", 32, change, leaveOnEnter());
  const strategy = menu(
    "Strategy",
    model.get("_setup").strategies.map((name) => [name, name]),
    change,
  );
  const modes = [button("Type a word", () => choose(false)), button("Keep it in my head", () => choose(true))];
  function drawMode() {
    for (const [index, mode] of modes.entries()) mode.ariaPressed = String(index === +inHead);
    [word.hidden, length.hidden] = [inHead, !inHead];
  }
  function choose(head) {
    inHead = head;
    drawMode();
    if (head !== model.get("_setup").inHead && (head || word.input.value)) start();
    if (!head) word.input.focus();
  }
  watch(["_setup", "_asking"], () => {
    const setup = model.get("_setup");
    inHead = setup.inHead;
    word.input.value = setup.word || word.input.value;
    length.input.value = setup.length;
    drawMode();
  });
  // These go back when a change is refused or stopped, or the user thinks better of it.
  watch(["_setup", "_asking", "_work", "message"], () => {
    const setup = model.get("_setup");
    if (model.get("_work").label) return;
    strategy.input.value = setup.strategy;
    if (!hasFocus(lives) || model.get("message").kind === "error") lives.input.value = setup.lives;
  });
  return h("div.wb-row", modes, word, length, strategy, lives, button("Start", start));
}

/** @param {import("../../ui/widget.js").Page} page */
function answerPanel({ act, model, watch, onKeys }) {
  const question = () => model.get("_question");
  const asking = () => model.get("_setup").inHead && question().letter;
  // People count only the letters, and Python counts the gaps between words too.
  const letterPlaces = () => [...question().pattern].flatMap((shown, place) => (shown === "/" ? [] : [place]));
  const chosen = new Set();
  const send = (places) => act("answer", { number: question().number, places });
  const [prompt, slots] = [h("div.wb-title", { "aria-live": "polite" }), h("div.wb-hang-places")];
  const confirm = button("", () => send([...chosen]), { class: "wb-button wb-primary" });
  const undo = button("Undo", () => act("undo"));
  const sendWord = () => act("check", { word: word.input.value });
  const word = wordField("My word is", leaveOnEnter(sendWord));
  const check = h("div.wb-row", word, button("Check my answers", sendWord));
  const keys = keyHints(["1–9 0", "mark a place"], ["Enter", "answer"], ["Backspace", "undo"]);
  const element = h("div.wb-panel.wb-stack", prompt, h("div.wb-row", slots, confirm, undo), check, keys);

  const slot = (shown, place) =>
    shown === "/"
      ? h("span.wb-hang-gap")
      : button("", () => toggle(place), { "aria-label": `Place ${letterPlaces().indexOf(place) + 1}` });

  function toggle(place) {
    if (place !== undefined && !chosen.delete(place)) chosen.add(place);
    drawChoice();
  }
  function drawChoice() {
    const { letter, pattern } = question();
    for (const [number, place] of letterPlaces().entries()) {
      const slot = Object.assign(slots.children[place], { ariaPressed: String(chosen.has(place)), disabled: !letter });
      fill(slot, chosen.has(place) ? letter : pattern[place], h("small", `${number + 1}`));
    }
    confirm.textContent = chosen.size ? `That is every ${letter}` : `There is no ${letter}`;
  }
  watch(["_question", "_setup"], () => {
    const { letter, pattern, number, won, offersCheck } = question();
    element.hidden = !model.get("_setup").inHead;
    const ending = won ? `It is ${pattern.replaceAll("/", " ")}.` : "It has lost. You win!";
    prompt.textContent = letter ? `Click each place that holds ${letter}.` : ending;
    chosen.clear();
    fill(slots, [...pattern].map(slot));
    [confirm.hidden, undo.disabled, check.hidden] = [!letter, !number, !offersCheck];
    drawChoice();
  });
  onKeys(({ key }) => {
    if (key === "Backspace" && !element.hidden) act("undo");
    else if (!asking()) return false;
    else if (/^\d$/.test(key)) toggle(letterPlaces()[(+key + 9) % 10]);
    else if (key === "Enter") send([...chosen]);
    else return false;
    return true;
  });
  return element;
}

export default widget((view) => {
  const player = stepperView(view);
  view.root.append(setupRow(view), answerPanel(view), player.element);
});
