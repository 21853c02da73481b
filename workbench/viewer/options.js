// Each game's switches, and SpellCast's advice.

import { button, checkbox, fill, h, menu } from "../ui/widget.js";
import { range } from "./corners.js";
import { spelling } from "./editor.js";
import { refusalCross } from "./words.js";

/** `onPoint` is given the play of the option that is pointed at, or null. `onPick` is called when one is chosen. */
export function options({ model, root, act, watch }, { onPoint, onPick }) {
  const { maxSwaps, maxGems, rounds, shortestWord, canRemove } = model.get("_facts");
  let picked = 0; // the option that the board shows, or null once a word of the list is chosen
  let question = null;
  const pickedPlay = () => model.get("_counsel").options?.[picked]?.play;
  const set = (changes) => act("switch", changes);
  const numbers = (first, last) => range(first, last).map((n) => [n, n]);

  const given = model.get("_switches").min_length;
  const length = menu("Shortest", numbers(Math.min(shortestWord, given), Math.max(8, given)), (n) =>
    set({ min_length: +n }),
  );
  const qu = checkbox("QU tile", (qu) => set({ qu }));
  const swaps = range(0, maxSwaps).map((swaps) =>
    button(swaps, () => set({ swaps }), { "aria-label": `Swaps: ${swaps}` }),
  );
  const swapRow = h("div.wb-field", "Swaps", h("div.wb-segments", swaps));
  const common = checkbox("Hide obscure", (common) => set({ common }));
  const round = menu("Advice for", [["", "no round"], ...range(1, rounds).map((n) => [n, `round ${n}`])], (n) =>
    set({ round: +n || null }),
  );
  const gems = menu("Gems held", numbers(0, maxGems), (n) => set({ gems: +n }));
  const adviceRow = h("div.wb-row", round, gems);
  const advice = h("div.wb-panel.wb-viewer-advice", { "aria-live": "polite" });
  const element = h("div.wb-stack", h("div.wb-row", length, qu, swapRow, common), adviceRow, advice);

  function pick(place) {
    picked = place;
    advice
      .querySelectorAll("tbody tr")
      .forEach((row, n) => row.setAttribute("aria-selected", n === picked && Boolean(pickedPlay())));
  }

  function optionRow({ name, gems, expected, play }, place) {
    const choose = () => (pick(place), onPick());
    const cross = play && canRemove && refusalCross(play, () => act("remove", { word: play.word }));
    const [point, leave] = [() => onPoint(play), () => onPoint(null)];
    const cells = [play?.score ?? "–", gems, expected.toFixed(1)].map((value) => h("td.wb-number", value));
    const events = { onpointermove: point, onpointerleave: leave, onfocus: choose };
    return h(
      "tr",
      { tabindex: 0, ...events },
      h("td", { title: name }, play ? spelling(play) : name),
      cells,
      h("td.wb-number", cross),
    );
  }

  watch(["_switches", "_board"], () => {
    const [now, isSpellCast] = [model.get("_switches"), model.get("_board").game === "spellcast"];
    [length.input.value, round.input.value, gems.input.value] = [now.min_length, now.round ?? "", now.gems];
    [qu.input.checked, common.input.checked] = [now.qu, now.common];
    swaps.forEach((choice, n) => choice.setAttribute("aria-pressed", n === now.swaps));
    length.hidden = qu.hidden = isSpellCast;
    swapRow.hidden = adviceRow.hidden = !isSpellCast;
    gems.hidden = !now.round;
    advice.hidden = !isSpellCast || !now.round;
    if (question !== (question = `${now.round} ${now.gems} ${model.get("_board").picture}`)) pick(0);
  });
  watch("_counsel", () => {
    const { reason, options } = model.get("_counsel");
    const headings = h(
      "tr",
      h("th", "Option"),
      ["Now", "Gems left", "By the end"].map((name) => h("th.wb-number", name)),
      h("th", { "aria-label": "Remove" }),
    );
    if (advice.contains(document.activeElement)) root.focus({ preventScroll: true });
    // The panel keeps its height while it waits, so that the list below stays under the pointer.
    advice.style.minHeight = reason ? "" : `${advice.offsetHeight}px`;
    if (reason)
      fill(advice, h("div", reason), h("table.wb-table", h("thead", headings), h("tbody", options.map(optionRow))));
    else fill(advice, h("span.wb-faint", "No advice yet."));
    pick(picked);
  });

  return {
    element,
    nextSwaps: () => set({ swaps: (model.get("_switches").swaps + 1) % (maxSwaps + 1) }),
    unpick: () => pick(null),
    get play() {
      return pickedPlay();
    },
  };
}
