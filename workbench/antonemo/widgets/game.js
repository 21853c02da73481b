// The game. Python judges every word; the page only shows what is typed, and whether Python has listed it.

import { button, fill, formatNumber, h, keyHints, widget } from "../../ui/widget.js";
import { puzzleChooser, shareRow } from "./chooser.js";

const MOST_HINTS_SHOWN = 150;
const MOST_LETTERS = 64;

function stepRow({ word, antonym, gained }, number) {
  const letters = [...(antonym ?? "")].map((letter) => (gained.includes(letter) ? h("mark", letter) : letter));
  return h(
    "li",
    h("span.wb-faint", number + 1),
    h("span.wb-nemo-pair", word, antonym && [h("span.wb-faint", " → "), letters]),
    h("span.wb-faint", gained ? `+ ${[...gained].join(" ")}` : "nothing new"),
  );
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

/** Undo, the hints and the solution. The solution loses the game, so it asks twice. */
function helpPanel({ model, act, onPick }) {
  const { costs } = model.get("_state");
  const undo = button("Undo", () => act("undo"));
  const hints = Object.keys(costs).map((kind) =>
    Object.assign(
      button("", () => act("hint", { kind })),
      { kind },
    ),
  );
  let sure = false;
  const ask = (again) => ([sure, solution.textContent] = [again, again ? "Lose, and see it?" : "Solution"]);
  const solution = button("", () => (sure ? act("give_up") : ask(true)), { onblur: () => ask(false) });
  const words = h("div.wb-nemo-hints", { tabindex: 0, "aria-label": "Hints" });

  function draw(state, typed) {
    undo.disabled = !state.steps.length;
    for (const hint of hints) {
      const paid = costs[hint.kind] <= (costs[state.hinted] ?? 0);
      hint.textContent = `${paid ? "✓" : "Hint:"} ${hint.kind === "words" ? "words" : `${state.relation}s`} ×${costs[hint.kind]}`;
      hint.disabled = paid;
    }
    ask(false);
    const fitting = state.hints.filter(([word]) => word.startsWith(typed));
    const chip = ([word, other]) =>
      h("span.wb-chip", { onclick: () => onPick(word) }, word, other && h("span.wb-faint", ` → ${other}`));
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
  let [state, playable, typed] = [model.get("_state"), new Set(), ""];

  const [title, remark] = [h("div.wb-title.wb-nemo-title"), h("div.wb-faint")];
  const target = h("div.wb-nemo-target", { role: "img" });
  const board = h("ol.wb-nemo-board", { "aria-live": "polite", "aria-label": "Steps so far" });
  const entry = h("div.wb-nemo-entry.wb-grow", { role: "textbox", "aria-label": "Your word" });
  const play = button("", submit, { class: "wb-button wb-nemo-play", tabindex: -1 });
  const key = (label, press) => h("button.wb-nemo-key", { type: "button", tabindex: -1, onclick: press }, label);
  const keys = new Map([...state.keyRows.join("")].map((letter) => [letter, key(letter, () => type(typed + letter))]));
  const erase = Object.assign(
    key("⌫", () => type(typed.slice(0, -1))),
    { ariaLabel: "Erase" },
  );
  const rows = state.keyRows.map((row) =>
    h(
      "div.wb-nemo-keys",
      [...row].map((letter) => keys.get(letter)),
    ),
  );
  rows.at(-1).append(erase);
  const legend = h(
    "div.wb-keys",
    [
      ["active", "active"],
      ["needed", "the target needs it"],
      ["inactive", "inactive"],
    ].map(([kind, meaning]) => h("span", h("span.wb-nemo-key.wb-nemo-sample", { "data-kind": kind }), ` ${meaning}`)),
  );
  const controls = h("div.wb-stack", h("div.wb-row", entry, play), h("div.wb-nemo-keyboard", rows), legend);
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
    keyHints(["A–Z", "type"], ["Enter", "play"], ["Esc", "clear"], ["Ctrl+Z", "undo"]),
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
    const hadFocus = root.contains(document.activeElement);
    const isNewPuzzle = ["start", "target", "list", "hard"].some(
      (field) => state[field] !== model.get("_state")[field],
    );
    state = model.get("_state");
    playable = new Set(state.playable);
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
    for (const [letter, element] of keys)
      Object.assign(element, { disabled: kindOf(letter) !== "active" }).dataset.kind = kindOf(letter);
    controls.hidden = help.element.hidden = rules.hidden = state.over;
    score.draw(state);
    drawEnding();
    drawTyped();
    const focus = document.activeElement;
    const focusIsLost = !root.contains(focus) || focus.disabled || !focus.offsetParent;
    if (hadFocus && (focusIsLost || (isNewPuzzle && chooser.others.contains(focus))))
      root.focus({ preventScroll: true });
  });

  onKeys(({ key, ctrlKey, metaKey, altKey }) => {
    if (state.over || altKey) return false;
    if (ctrlKey || metaKey) return key.toLowerCase() === "z" && (act("undo"), true);
    if (/^[a-z]$/i.test(key)) type(typed + key.toUpperCase());
    else if (key === "Backspace") type(typed.slice(0, -1));
    else if (key === "Escape") type("");
    else if (key === "Enter") submit();
    else return false;
    return true;
  });
});
