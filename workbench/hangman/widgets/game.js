// The game: gallows, pattern and keyboard.

import { button, checkbox, fill, h, keyHints, widget } from "../../ui/widget.js";

const KEY_ROWS = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];
const RUSH_PAUSE_MS = 1800;

function letterKeyboard(onLetter) {
  const keys = {};
  // The real keyboard types these, so they need not be 26 more stops for Tab.
  const unfocused = { tabindex: -1, onmousedown: (event) => event.preventDefault() };
  const key = (letter) => (keys[letter] = button(letter, () => onLetter(letter), unfocused));
  const element = h(
    "div.wb-hang-keyboard",
    KEY_ROWS.map((row) => h("div", [...row].map(key))),
  );
  function draw({ pattern, wrong, outcome }) {
    for (const [letter, key] of Object.entries(keys)) {
      const verdict = pattern.includes(letter) ? "hit" : wrong.includes(letter) ? "miss" : "";
      Object.assign(key, { disabled: !!outcome, ariaLabel: `${letter} ${verdict}`.trim() }).dataset.verdict = verdict;
    }
  }
  return { element, draw };
}

function patternSlots({ pattern, secret, last }) {
  return [...pattern].map((letter, place) => {
    const kind = letter !== "_" ? (letter === last ? "new" : "shown") : secret ? "missed" : "blank";
    return h("span.wb-hang-slot", { "data-kind": kind }, letter !== "_" ? letter : secret[place]);
  });
}

function hearts({ lives, livesLeft }) {
  return h("span", { "aria-hidden": "true" }, "♥".repeat(livesLeft), h("span.wb-faint", "♡".repeat(lives - livesLeft)));
}

export default widget(({ model, root, act, watch, onKeys, signal }) => {
  const state = () => model.get("_state");
  const [gallows, lives] = [h("div.wb-hang-gallows"), h("div.wb-hang-lives")];
  const [round, tally] = [h("span.wb-chip"), h("b.wb-hang-tally")];
  const word = h("div.wb-hang-word", { role: "img" });
  const remark = h("div.wb-hang-remark", { "aria-live": "polite" });
  const behind = h("div.wb-panel.wb-hang-behind");
  const keyboard = letterKeyboard((letter) => act("play", { letter }));
  const next = button("Next word", () => act("next"), { class: "wb-button wb-primary" });
  const [hint, giveUp] = [button("Hint", () => act("hint")), button("Give up", () => act("give_up"))];
  const labels = { hard: "Hard", evil: "Evil host", rush: "Rush", debug: "Debug" };
  const options = Object.entries(labels).map(([name, label]) => [
    name,
    checkbox(label, (on) => act("options", { ...state().options, [name]: on })),
  ]);
  root.append(
    h("div.wb-row", h("span.wb-title", "Hangman"), round, h("span.wb-grow"), tally),
    h("div.wb-hang-table", h("div.wb-panel", gallows, lives), h("div.wb-hang-play", word, remark, keyboard.element)),
    behind,
    h(
      "div.wb-row",
      next,
      hint,
      giveUp,
      h("span.wb-grow"),
      h(
        "div.wb-row",
        options.map(([, box]) => box),
      ),
    ),
    keyHints(["A–Z", "guess"], ["?", "hint"], ["Enter", "next word"]),
  );

  let timer;
  watch("_state", () => {
    const now = state();
    const hadFocus = [next, hint, giveUp].includes(document.activeElement);
    gallows.innerHTML = now.picture;
    fill(lives, hearts(now), h("div.wb-faint", `${now.livesLeft} of ${now.lives} lives`));
    fill(word, patternSlots(now));
    word.ariaLabel = [...now.pattern].map((letter) => (letter === "_" ? "blank" : letter)).join(" ");
    word.style.setProperty("--wb-letters", now.pattern.length);
    Object.assign(remark, { textContent: now.remark }).dataset.outcome = now.outcome;
    Object.assign(round, { textContent: now.round, hidden: !now.round });
    Object.assign(behind, { textContent: now.behind, hidden: !now.behind });
    tally.textContent = now.tally;
    keyboard.draw(now);
    [next.hidden, hint.hidden, giveUp.hidden] = [!now.outcome, !!now.outcome, !!now.outcome];
    for (const [name, box] of options) box.input.checked = now.options[name];
    if (hadFocus) root.focus({ preventScroll: true });
    clearTimeout(timer);
    if (now.movesOn) timer = setTimeout(() => act("next"), RUSH_PAUSE_MS);
  });
  signal.addEventListener("abort", () => clearTimeout(timer));

  onKeys(({ key, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey) return false;
    if (/^[a-z]$/i.test(key)) act("play", { letter: key });
    else if (key === "?") act("hint");
    else if (key === "Enter") act("next");
    else return false;
    return true;
  });
});
