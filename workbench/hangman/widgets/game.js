// The game: gallows, pattern and keyboard.

import { button, checkbox, fill, h, isLetter, keyHints, widget } from "../../ui/widget.js";

const RUSH_PAUSE_MS = 1800;
const LONGEST_LINE = 16;

/** @param {string[]} rows */
function letterKeyboard(rows, onLetter) {
  // The real keyboard types these, so they need not be more stops for Tab.
  const keys = new Map(
    [...rows.join("")].map((letter) => [letter, button(letter, () => onLetter(letter), { tabindex: -1 })]),
  );
  const row = (letters) =>
    h(
      "div",
      [...letters].map((letter) => keys.get(letter)),
    );
  const element = h("div.wb-hang-keyboard", rows.map(row));
  element.style.setProperty("--wb-keys", String(Math.max(...rows.map(({ length }) => length))));
  function draw({ pattern, wrong, outcome }) {
    for (const [letter, key] of keys) {
      const verdict = pattern.includes(letter) ? "hit" : wrong.includes(letter) ? "miss" : "";
      Object.assign(key, { disabled: !!outcome, ariaLabel: `${letter} ${verdict}`.trim() }).dataset.verdict = verdict;
    }
  }
  return { element, draw };
}

/** An element for each word, so that a phrase breaks only at its spaces. */
function patternSlots({ pattern, secret, lastGuess }) {
  function slot(shown, hidden) {
    if (shown === "_") return h("span.wb-hang-slot", { "data-kind": hidden ? "missed" : "blank" }, hidden);
    return h(
      "span.wb-hang-slot",
      { "data-kind": !isLetter(shown) ? "given" : shown === lastGuess ? "new" : "shown" },
      shown,
    );
  }
  const hidden = secret.split(" ").map((word) => [...word]);
  return pattern.split(" ").map((word, number) =>
    h(
      "span",
      [...word].map((shown, place) => slot(shown, hidden[number]?.[place])),
    ),
  );
}

function hearts({ lives, livesLeft }) {
  return h("span", { "aria-hidden": "true" }, "♥".repeat(livesLeft), h("span.wb-faint", "♡".repeat(lives - livesLeft)));
}

export default widget(({ model, root, act, watch, onKeys, signal }) => {
  const state = () => model.get("_state");
  const [gallows, lives] = [h("div.wb-hang-gallows"), h("div.wb-hang-lives")];
  const [round, tally] = [h("span.wb-chip"), h("b.wb-hang-tally")];
  const word = h("div.wb-hang-word", { role: "img" });
  const clue = h("div.wb-hang-clue");
  const remark = h("div.wb-hang-remark", { "aria-live": "polite" });
  const debug = h("div.wb-panel.wb-hang-debug");
  const keyboard = letterKeyboard(state().keyboard, (letter) => act("play", { letter }));
  const next = button("", () => act("next"), { class: "wb-button wb-primary" });
  const [hint, giveUp] = [button("Hint", () => act("hint")), button("Give up", () => act("give_up"))];
  const labels = { hard: "Hard", evil: "Evil host", rush: "Rush", debug: "Debug" };
  const options = Object.entries(labels).map(([name, label]) => ({
    name,
    box: checkbox(label, (on) => act("options", { ...state().options, [name]: on })),
  }));
  root.append(
    h("div.wb-row", h("span.wb-title", "Hangman"), round, h("span.wb-grow"), tally),
    h(
      "div.wb-hang-table",
      h("div.wb-panel", gallows, lives),
      h("div.wb-hang-play", clue, word, remark, keyboard.element),
    ),
    debug,
    h(
      "div.wb-row",
      next,
      hint,
      giveUp,
      h("span.wb-grow"),
      h(
        "div.wb-row",
        options.map(({ box }) => box),
      ),
    ),
    keyHints(["Letters", "guess"], ["?", "hint"], ["Enter", "next word"]),
  );

  let timer = 0;
  watch("_state", () => {
    const now = state();
    gallows.innerHTML = now.picture;
    fill(lives, hearts(now), h("div.wb-faint", `${now.livesLeft} of ${now.lives} lives`));
    fill(word, patternSlots(now));
    word.ariaLabel = [...now.pattern].map((letter) => ({ _: "blank", " ": "space" })[letter] ?? letter).join(" ");
    word.style.setProperty(
      "--wb-letters",
      String(now.pattern.includes(" ") ? Math.min(LONGEST_LINE, now.pattern.length) : now.pattern.length),
    );
    Object.assign(remark, { textContent: now.remark }).dataset.outcome = now.outcome;
    Object.assign(clue, { textContent: `Clue: ${now.clue}`, hidden: !now.clue });
    Object.assign(round, { textContent: now.round, hidden: !now.round });
    Object.assign(debug, { textContent: now.debugText, hidden: !now.debugText });
    tally.textContent = now.tally;
    keyboard.draw(now);
    [next.hidden, hint.hidden, giveUp.hidden] = [!now.outcome, !!now.outcome, !!now.outcome];
    next.textContent = now.nextLabel;
    clearTimeout(timer);
    if (now.autoAdvance) timer = setTimeout(() => act("next"), RUSH_PAUSE_MS);
  });
  watch(["_state", "_asking"], () => {
    for (const { name, box } of options) box.input.checked = state().options[name];
  });
  signal.addEventListener("abort", () => clearTimeout(timer));

  onKeys(({ key, ctrlKey, metaKey, altKey }) => {
    // Many keyboards type their accented letters with Alt or AltGr, which Windows reports as Ctrl and Alt.
    const accented = altKey && isLetter(key) && !/[a-z]/i.test(key);
    if ((ctrlKey || metaKey || altKey) && !accented) return false;
    if (isLetter(key)) act("play", { letter: key });
    else if (key === "?") act("hint");
    else if (key === "Enter") act("next");
    else return false;
    return true;
  });
});
