// One word at a time, large, for a live round. Words that share a path come together, after any that is advised.

import { button, fill, formatNumber, h } from "../ui/widget.js";
import { definition, rarityChip, spelling } from "./play.js";

/** @param {import("../ui/widget.js").Page} page */
export function nextWordView(page, { onChange, onClose }) {
  const { model, act } = page;
  let queue = [];
  let order = new Map(); // each word that has been listed for this question, with its family's number
  let advised; // it stays while the advice is weighed again
  let [place, question] = [0, ""];

  /** A word that is removed or put back in mid-round must not reorder those still to come. */
  function refresh() {
    const { plays = [], families = [], question: asked = "" } = model.get("_words");
    const { options } = model.get("_shown_advice");
    if (options || asked !== question || model.get("_removed").includes(advised?.word)) advised = options?.[0].play;
    const before = asked === question ? queue.map(({ play }) => play.word) : [];
    const [known, passed] = [new Set(asked === question ? order.keys() : []), new Set(before.slice(0, place))];
    if (asked !== question) order = new Map();
    for (const words of families) {
      const family = order.size;
      for (const word of words) if (!order.has(word)) order.set(word, family);
    }
    const byWord = new Map(plays.map((play) => [play.word, play]));
    queue = [...order].flatMap(([word, family]) => (byWord.has(word) ? [{ play: byWord.get(word), family }] : []));
    if (advised) queue = [{ play: advised, family: -1 }, ...queue.filter(({ play }) => play.word !== advised.word)];
    question = asked;
    const stillListed = new Set(before);
    const putBack = queue.findIndex(({ play }) => known.has(play.word) && !stillListed.has(play.word));
    const isBehind = ({ play }) => passed.has(play.word) || (passed.size > 0 && play === advised);
    go(putBack < 0 ? queue.filter(isBehind).length : putBack);
  }

  function go(to) {
    place = Math.max(0, Math.min(to, queue.length));
    const { play, family } = queue[place] ?? {};
    const chip = (entry, n) =>
      entry.family === family &&
      h("span", { "aria-current": n === place && "true", "data-done": n < place }, entry.play.word);
    const following = queue.find((entry) => entry.family > family);
    word.style.setProperty("--wb-letters", String(Math.max(6, play?.word.length ?? 0)));
    fill(word, play ? spelling(play) : "Done");
    const end = model.get("_words").count > queue.length ? "More words are not listed." : "That was the last word.";
    fill(about, play ? [`+${formatNumber(play.score)}`, rarityChip(play)] : end);
    fill(familyChips, queue.map(chip));
    fill(
      after,
      play?.changes && h("div", `Swap ${play.changes}`),
      play && definition(page, play),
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
    else if (key === "Delete") refused.hidden || refused.click();
    else if (key === "Escape") onClose();
    else return false;
    return true;
  }

  const word = h("div.wb-viewer-word", { "aria-live": "assertive" });
  const [about, familyChips, after, count] = [
    h("div.wb-figure"),
    h("div.wb-viewer-family"),
    h("div.wb-viewer-after"),
    h("span.wb-faint.wb-viewer-count"),
  ];
  const refused = button("Refused", () => act("remove", { word: queue[place].play.word }), {
    hidden: !model.get("_game").canRemove,
  });
  const buttons = h(
    "div.wb-row",
    count,
    button("Back", () => go(place - 1), { "data-repeats": true }),
    button("Next", () => go(place + 1), { class: "wb-button wb-primary", "data-repeats": true }),
    refused,
    button("Close", onClose),
  );

  return {
    element: h("div.wb-viewer-next", h("div.wb-viewer-card", word, about, familyChips, after), buttons),
    refresh,
    onKey,
    get play() {
      return queue[place]?.play;
    },
  };
}
