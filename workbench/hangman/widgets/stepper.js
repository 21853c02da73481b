// The stepper's two modes: a typed word, and a word in the user's head.

import { stepperView } from "../../ui/stepper.js";
import { button, fill, h, keyHints, menu, widget } from "../../ui/widget.js";
import { numberField, wordField } from "./fields.js";

function setupRow({ act, model, watch }) {
  let inHead = false;
  const start = () =>
    act("start", {
      word: inHead ? null : word.input.value,
      length: +length.input.value,
      strategy: strategy.input.value,
      lives: +lives.input.value,
    });
  const word = wordField("Word", start);
  const [length, lives] = [numberField("Letters", 64, start), numberField("Lives", 26, start)];
  const strategy = menu(
    "Strategy",
    model.get("_setup").strategies.map((name) => [name, name]),
    start,
  );
  const modes = [button("Type a word", () => choose(false)), button("Keep it in my head", () => choose(true))];
  function drawMode() {
    modes.forEach((mode, index) => (mode.ariaPressed = index === +inHead));
    [word.hidden, length.hidden] = [inHead, !inHead];
  }
  function choose(head) {
    inHead = head;
    drawMode();
    if (head || word.input.value) start();
    if (!head) word.input.focus();
  }
  watch("_setup", () => {
    const setup = model.get("_setup");
    inHead = setup.inHead;
    word.input.value = setup.word || word.input.value;
    [length.input.value, lives.input.value, strategy.input.value] = [setup.length, setup.lives, setup.strategy];
    drawMode();
  });
  return h(
    "div.wb-stack",
    h("div.wb-row", modes),
    h("div.wb-row", word, length, strategy, lives, button("Start", start)),
  );
}

function answerPanel({ act, model, root, watch, onKeys }) {
  const question = () => model.get("_question");
  const asking = () => model.get("_setup").inHead && question().letter;
  const chosen = new Set();
  const send = (places) => act("answer", { number: question().number, places });
  const [prompt, slots] = [h("div.wb-title", { "aria-live": "polite" }), h("div.wb-hang-places")];
  const confirm = button("", () => send([...chosen]), { class: "wb-button wb-primary" });
  const undo = button("Undo", () => act("undo"));
  const word = wordField("My word is", () => act("check", { word: word.input.value }));
  const check = h(
    "div.wb-row",
    word,
    button("Check my answers", () => act("check", { word: word.input.value })),
  );
  const keys = keyHints(["1–9 0", "mark a place"], ["Enter", "answer"], ["Backspace", "undo"]);
  const element = h("div.wb-panel.wb-stack", prompt, slots, h("div.wb-row", confirm, undo), check, keys);

  // A click gives the focus to the widget, so that Enter then answers and does not press the slot again.
  function onmousedown(event) {
    event.preventDefault();
    root.focus({ preventScroll: true });
  }
  const slot = (_, place) => button("", () => toggle(place), { "aria-label": `Place ${place + 1}`, onmousedown });

  function toggle(place) {
    if (place < question().pattern.length && !chosen.delete(place)) chosen.add(place);
    drawChoice();
  }
  function drawChoice() {
    const { letter, pattern } = question();
    [...slots.children].forEach((slot, place) => {
      const shown = chosen.has(place) ? letter : pattern[place];
      Object.assign(slot, { ariaPressed: chosen.has(place), disabled: !letter });
      fill(slot, shown, h("small", `${place + 1}`));
    });
    confirm.textContent = chosen.size ? `That is every ${letter}` : `There is no ${letter}`;
  }
  watch(["_question", "_setup"], () => {
    const { letter, pattern, number, won, doubtful } = question();
    const hadFocus = element.contains(document.activeElement);
    element.hidden = !model.get("_setup").inHead;
    const ending = won ? `Your word is ${pattern}.` : "No life is left. You win!";
    prompt.textContent = letter ? `Click each place that holds ${letter}.` : ending;
    chosen.clear();
    fill(slots, [...pattern].map(slot));
    [confirm.hidden, undo.disabled, check.hidden] = [!letter, !number, won || !doubtful];
    drawChoice();
    if (hadFocus) root.focus({ preventScroll: true });
  });
  onKeys(({ key }) => {
    if (key === "Backspace" && !element.hidden) act("undo");
    else if (!asking()) return false;
    else if (/^\d$/.test(key)) toggle((+key + 9) % 10);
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
