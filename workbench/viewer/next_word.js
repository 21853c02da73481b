// One word at a time, large, for a live round. Words that share a path come together.

import { button, fill, formatNumber, h } from "../ui/widget.js";
import { spelling } from "./editor.js";
import { REFUSED_KEYS } from "./words.js";

export function nextWordView({ model, act }, { onChange, onClose }) {
  let [queue, place, board] = [[], 0, null];

  /** A word removed in mid-round must not reorder those still to come. */
  function refresh() {
    const { plays = [], families = [], board: now } = model.get("_words");
    const byWord = new Map(plays.map((play) => [play.word, play]));
    const kept = queue.filter(({ play }) => byWord.get(play.word)?.score === play.score);
    if (now === board && kept.length === plays.length) {
      place = queue.slice(0, place).filter(({ play }) => byWord.has(play.word)).length;
      queue = kept.map(({ play, family }) => ({ play: byWord.get(play.word), family }));
    } else {
      queue = families.flatMap((words, family) => words.map((word) => ({ play: byWord.get(word), family })));
      place = 0;
    }
    board = now;
    go(place);
  }

  function go(to) {
    place = Math.max(0, Math.min(to, queue.length));
    const { play, family } = queue[place] ?? {};
    const chip = (entry, n) =>
      entry.family === family &&
      h("span", { "aria-current": n === place && "true", "data-done": n < place }, entry.play.word);
    const following = queue.find((entry) => entry.family > family);
    word.style.setProperty("--wb-letters", Math.max(6, play?.word.length ?? 0));
    fill(word, play ? spelling(play) : "Done");
    fill(
      about,
      play
        ? [`+${formatNumber(play.score)}`, play.obscure && h("span.wb-chip.wb-faint", "obscure")]
        : "That was the last word.",
    );
    fill(kin, queue.map(chip));
    fill(
      after,
      play?.changes && h("div", `Swap ${play.changes}`),
      following && h("div.wb-faint", `then ${following.play.word}`),
    );
    count.textContent = `${formatNumber(Math.min(place + 1, queue.length))} of ${formatNumber(queue.length)}`;
    refused.disabled = !play;
    onChange();
  }

  function skipFamily() {
    const next = queue.findIndex((entry) => entry.family > queue[place]?.family);
    go(next < 0 ? queue.length : next);
  }

  function onKey({ key }) {
    if ([" ", "Enter", "ArrowRight"].includes(key)) go(place + 1);
    else if (["ArrowLeft", "ArrowUp", "Backspace"].includes(key)) go(place - 1);
    else if (key === "ArrowDown") skipFamily();
    else if (REFUSED_KEYS.includes(key)) refused.hidden || refused.click();
    else if (key === "Escape") onClose();
    else return false;
    return true;
  }

  const word = h("div.wb-viewer-word", { "aria-live": "assertive" });
  const [about, kin, after, count] = [
    h("div.wb-figure"),
    h("div.wb-viewer-kin"),
    h("div"),
    h("span.wb-faint.wb-viewer-count"),
  ];
  const refused = button("Refused", () => act("remove", { word: queue[place].play.word }), {
    hidden: !model.get("_facts").canRemove,
  });
  const buttons = h(
    "div.wb-row",
    // The focus stays off these buttons, so that Space always means the next word.
    { onmousedown: (event) => event.preventDefault() },
    count,
    button("Back", () => go(place - 1)),
    button("Next", () => go(place + 1), { class: "wb-button wb-primary" }),
    refused,
    button("Close", onClose),
  );

  return {
    element: h("div.wb-viewer-next", h("div.wb-viewer-card", word, about, kin, after), buttons),
    refresh,
    onKey,
    get play() {
      return queue[place]?.play;
    },
  };
}
