// A Strands answer that spoils nothing until it is asked to: each word is given away in three steps.

import { settingsRow } from "../ui/settings.js";
import { button, fill, h } from "../ui/widget.js";

const WHOLE = 3;

/**
 * `show` takes the puzzle's controls, a `ShownCover` of page.py if there is one, and whether to give all away.
 * @param {(name: string, value: any) => void} onSet
 * @param {(markup: string) => void} onMarks is given what to draw on the board
 */
export function coverPanel(onSet, onMarks) {
  const steps = new Map(); // by word, so that a word keeps its step when the rest is solved again
  let [board, told, showsAll, shown] = ["", {}, false, ""];
  let words = [];
  const stepOf = ({ word, isFound }) => (isFound || showsAll ? WHOLE : (steps.get(word) ?? 0));
  const drawMarks = () => onMarks(words.map((each) => each.marks[stepOf(each) - 1] ?? "").join(""));

  function row(each) {
    const { word, title, colour, hints, isFound } = each;
    const said = h("span.wb-cover-said", { "aria-live": "polite" });
    const hint = button("Hint", onHint, { "aria-label": `Hint for ${title}` });
    const verdicts = [
      button("✓", () => tell("found"), { "aria-label": `${word} is right`, title: "The game took it" }),
      button("✕", () => tell("wrong"), { "aria-label": `${word} is wrong`, title: "It is not in the answer" }),
    ];

    function tell(name) {
      // It is kept here too, as a second word may be told before the first is answered.
      told[name] = [told[name], word].filter(Boolean).join(", ");
      onSet(name, told[name]);
    }

    function onHint({ detail }) {
      if (detail > 1) return; // a double tap would give away more than was asked for
      steps.set(word, stepOf(each) + 1);
      draw();
      drawMarks();
    }

    // Hint keeps its place, so that one press too many lands on nothing else.
    function draw() {
      const step = stepOf(each);
      hint.disabled = step === WHOLE;
      if (step === WHOLE) fill(said, h("b", word), isFound ? h("span.wb-faint", "found") : verdicts);
      else fill(said, title, h("span.wb-faint", hints[step - 1]));
    }

    draw();
    return h("div.wb-cover-word", h("span.wb-cover-colour", { style: `background:${colour}` }), said, hint);
  }

  function show(controls, cover, all) {
    element.hidden = !controls.length;
    settings.show(controls);
    told = Object.fromEntries(controls.map(({ name, value }) => [name, value]));
    if (shown === JSON.stringify([cover, all])) return;
    if (cover && cover.board !== board) steps.clear();
    [shown, board, words, showsAll] = [JSON.stringify([cover, all]), cover?.board ?? board, cover?.words ?? [], all];
    Object.assign(note, { textContent: cover?.note ?? "", hidden: !cover?.note });
    rows.style.minHeight = cover ? "" : `${rows.offsetHeight}px`; // the fields stay put while it is solved again
    fill(rows, words.map(row));
    drawMarks();
  }

  const [settings, note, rows] = [settingsRow(onSet), h("div.wb-message"), h("div")];
  const element = h("div.wb-stack.wb-cover", { hidden: true }, rows, note, settings.element);
  return { element, show };
}
