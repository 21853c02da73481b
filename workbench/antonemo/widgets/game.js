// The game. Python judges every word; the page only shows what is typed, and whether Python has listed it.

import { asLetters, button, fill, formatNumber, h, hasFocus, isLetter, keyHints, widget } from "../../ui/widget.js";
import { puzzleChooser, shareRow } from "./chooser.js";

const MOST_HINTS_SHOWN = 150;
const MOST_LETTERS = 64;
const LEGEND = { active: "active", needed: "the target needs it", inactive: "inactive" };

const defined = (word, content) => h("span", { "data-define": word }, content);

function stepRow([word, antonym, gained], number) {
  const letters = [...(antonym ?? "")].map((letter) => (gained.includes(letter) ? h("mark", letter) : letter));
  return h(
    "li",
    h("span.wb-faint", number + 1),
    h("span.wb-nemo-pair", defined(word, word), antonym && [h("span.wb-faint", " → "), defined(antonym, letters)]),
    h("span.wb-faint", gained ? `+ ${[...gained].join(" ")}` : "nothing new"),
  );
}

/**
 * The keys on the screen, in the layout of the list's language.
 * @param {{ onLetter: (letter: string) => unknown, onErase: () => unknown }} callbacks
 */
function screenKeyboard({ onLetter, onErase }) {
  const rows = h("div.wb-nemo-keyboard", { "data-repeats": true });
  const key = (label, attributes) => h("button.wb-nemo-key", { type: "button", tabindex: -1, ...attributes }, label);
  const legend = Object.entries(LEGEND).map(([kind, meaning]) =>
    h("span", h("span.wb-nemo-key.wb-nemo-sample", { "data-kind": kind }), ` ${meaning}`),
  );
  let [layout, keys] = ["", new Map()];

  function lay(keyRows) {
    layout = String(keyRows);
    keys = new Map([...keyRows.join("")].map((letter) => [letter, key(letter, { onclick: () => onLetter(letter) })]));
    const lines = keyRows.map((row) => [...row].map((letter) => keys.get(letter)));
    rows.style.setProperty("--keys", String(Math.max(...lines.map((line) => line.length))));
    lines.at(-1).push(key("⌫", { onclick: onErase, "aria-label": "Erase" }));
    fill(
      rows,
      lines.map((line) => h("div.wb-nemo-keys", line)),
    );
  }

  function draw(keyRows, kindOf) {
    if (String(keyRows) !== layout) lay(keyRows);
    for (const [letter, element] of keys) {
      element.dataset.kind = kindOf(letter);
      element.disabled = kindOf(letter) !== "active";
    }
  }

  /** The letters that a pressed key stands for: É is E, unless the alphabet has É. None for other keys. */
  const lettersOf = (pressed) => (isLetter(pressed) ? asLetters(pressed, [...keys.keys()]) : "");

  return { element: h("div.wb-stack", rows, h("div.wb-keys", legend)), draw, lettersOf };
}

function scorePanel() {
  const figures = Object.fromEntries(
    ["Steps", "Par", "Score"].map((name) => [name, h(`div.wb-figure.wb-nemo-${name.toLowerCase()}`)]),
  );
  const columns = Object.entries(figures).map(([name, figure]) => h("div", h("div.wb-faint", name), figure));
  function draw({ steps, par, score }) {
    figures.Steps.textContent = steps.length;
    figures.Par.textContent = par;
    figures.Score.textContent = score ?? "–";
  }
  return { element: h("div.wb-panel.wb-nemo-figures", columns), draw };
}

/** Undo, the hints and the solution. */
function helpPanel({ model, act, onPick }) {
  const { costs } = model.get("_state");
  const undo = button("Undo", () => act("undo"));
  const hints = Object.keys(costs).map((kind) =>
    Object.assign(
      button("", () => act("hint", { kind })),
      { kind },
    ),
  );
  const solution = button("Solution", () => act("give_up"));
  const words = h("div.wb-nemo-hints", { tabindex: 0, "aria-label": "Hints" });

  function draw(state, typed) {
    undo.disabled = !state.steps.length;
    for (const hint of hints) {
      const paid = costs[hint.kind] <= (costs[state.hinted] ?? 0);
      hint.textContent = `${paid ? "✓" : "Hint:"} ${hint.kind === "words" ? "words" : `${state.relation}s`} ×${costs[hint.kind]}`;
      hint.disabled = paid;
    }
    const fitting = state.hints.filter(([word]) => word.startsWith(typed));
    const chip = ([word, other]) =>
      h(
        "span.wb-chip",
        { onclick: () => onPick(word), "data-define": word },
        word,
        other && h("span.wb-faint", ` → ${other}`),
      );
    const rest = fitting.length - MOST_HINTS_SHOWN;
    words.hidden = !state.hinted;
    fill(
      words,
      fitting.slice(0, MOST_HINTS_SHOWN).map(chip),
      rest > 0 && h("span.wb-faint", `and ${formatNumber(rest)} more: type to narrow them`),
      !fitting.length && h("span.wb-faint", typed ? "No useful word starts so." : "No word brings a new letter."),
    );
  }
  return { element: h("div.wb-stack", h("div.wb-row", undo, solution), h("div.wb-row", hints), words), draw };
}

export default widget((view) => {
  const { model, root, act, watch, onKeys } = view;
  let [state, playable, unpaired, typed] = [model.get("_state"), new Set(), new Set(), ""];

  const [title, remark] = [h("div.wb-title.wb-nemo-title"), h("div.wb-faint")];
  const target = h("div.wb-nemo-target", { role: "img" });
  const board = h("ol.wb-nemo-board", { "aria-live": "polite", "aria-label": "Steps so far" });
  const entry = h("div.wb-nemo-entry.wb-grow", { role: "textbox", "aria-label": "Your word" });
  const play = button("", submit, { class: "wb-button wb-nemo-play", tabindex: -1 });
  const keyboard = screenKeyboard({
    onLetter: (letter) => type(typed + letter),
    onErase: () => type(typed.slice(0, -1)),
  });
  const controls = h("div.wb-stack", h("div.wb-row", entry, play), keyboard.element);
  const ending = h("div.wb-stack.wb-nemo-ending");
  const rules = h("p.wb-faint");
  const [score, chooser] = [scorePanel(), puzzleChooser(view)];
  const help = helpPanel({ model, act, onPick: type });
  root.append(
    h("div.wb-row", title, h("div.wb-row", chooser.settings)),
    h(
      "div.wb-columns.wb-nemo",
      h("div.wb-stack.wb-nemo-main", target, board, controls, ending),
      h("div.wb-stack", score.element, remark, rules, help.element, shareRow(view), chooser.others),
    ),
    keyHints(["Letters", "type"], ["Enter", "play"], ["Esc", "clear"], ["Ctrl+Z", "undo"]),
  );

  const kindOf = (letter) =>
    state.active.includes(letter) ? "active" : state.target.includes(letter) ? "needed" : "inactive";

  /** Inactive letters can be typed too, so that none is lost while Python's answer to the last word is on its way. */
  function type(text) {
    typed = text.slice(0, MOST_LETTERS);
    root.focus({ preventScroll: true });
    drawTyped();
  }

  function submit() {
    if (typed) act("play", { word: typed });
    type("");
  }

  function drawTyped() {
    const wins = typed === state.target && [...typed].every((letter) => kindOf(letter) === "active");
    const valid = wins || playable.has(typed);
    fill(
      entry,
      [...typed].map((letter) => (kindOf(letter) === "active" ? letter : h("s", letter))),
    );
    entry.toggleAttribute("data-valid", valid);
    play.textContent = wins ? "★ Finish" : state.relation[0].toUpperCase() + state.relation.slice(1);
    if (!wins && unpaired.has(typed)) play.textContent = `No ${state.relation}`;
    play.disabled = !valid;
    play.classList.toggle("wb-primary", valid);
    help.draw(state, typed);
  }

  function drawEnding() {
    const steps = state.solution?.map(stepRow);
    const verdict = !state.won ? "Given up" : state.score === state.par ? "★ Solved on par" : "✓ Solved";
    fill(
      ending,
      state.over && [
        h("div.wb-figure", verdict),
        h("div", `You ${state.result}.`),
        steps.length > 0 && [h("div.wb-faint", "A shortest solution"), h("ol.wb-nemo-board", steps)],
        h(
          "div.wb-row",
          button("Random puzzle", () => act("random"), { class: "wb-button wb-primary" }),
          button("Practise this one", () => act("practise")),
        ),
      ],
    );
  }

  watch("_state", () => {
    const isNewPuzzle = ["start", "target", "list", "hard"].some(
      (field) => state[field] !== model.get("_state")[field],
    );
    state = model.get("_state");
    [playable, unpaired] = [new Set(state.playable), new Set(state.unpaired)];
    if (isNewPuzzle || state.over) typed = "";

    const ready = [...state.target].every((letter) => kindOf(letter) === "active");
    title.textContent = state.title;
    remark.textContent = state.practice
      ? "Practice: your first result stands."
      : state.sender
        ? `The sender ${state.sender}.`
        : "";
    remark.hidden = !remark.textContent;
    rules.textContent = `Play a word of active letters, and the letters of its ${state.relation} become active. Type the target in as few steps as you can.`;
    entry.dataset.prompt = ready ? `Now type ${state.target}` : "Type a word";
    target.ariaLabel = `Target ${state.target}. Active letters: ${[...state.active].join(" ")}`;
    fill(
      target,
      [...state.target].map((letter) => h("span.wb-nemo-key", { "data-kind": kindOf(letter) }, letter)),
    );
    fill(
      board,
      h("li", h("span"), h("span.wb-nemo-pair", [...state.start].join(" ")), h("span.wb-faint", "start")),
      state.steps.map(stepRow),
    );
    board.scrollTop = board.scrollHeight;
    keyboard.draw(state.keyRows, kindOf);
    controls.hidden = help.element.hidden = rules.hidden = state.over;
    score.draw(state);
    drawEnding();
    drawTyped();
    if (isNewPuzzle && hasFocus(chooser.others)) root.focus({ preventScroll: true });
  });

  function onKey({ key, ctrlKey, metaKey, altKey }) {
    if (state.over) return false;
    // Windows reports AltGr as Ctrl with Alt, and Polish letters are typed so.
    const letters = ctrlKey === altKey && !metaKey && keyboard.lettersOf(key);
    if (letters) type(typed + letters);
    else if ((ctrlKey || metaKey) && key.toLowerCase() === "z") act("undo");
    else if (ctrlKey || metaKey || altKey) return false;
    else if (key === "Backspace") type(typed.slice(0, -1));
    else if (key === "Escape") type("");
    else if (key === "Enter") submit();
    else return false;
    return true;
  }
  onKeys(onKey, { repeats: ["Backspace"] });
});
