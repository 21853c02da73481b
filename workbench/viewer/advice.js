// The game's advice, where there is more to choose than a word.

import { fill, h } from "../ui/widget.js";
import { rarityChip, refusalCross, spelling } from "./play.js";

/**
 * `onPoint` is given the advised play that is pointed at, or null. `onPick` is called when one is chosen.
 * @param {import("../ui/widget.js").Page} page
 */
export function advicePanel({ model, act, watch }, { onPoint, onPick }) {
  const { canRemove } = model.get("_game");
  const advice = h("div.wb-panel.wb-viewer-advice", { "aria-live": "polite" });
  let picked = 0; // the advice that the board shows, or -1 once a word of the list is chosen
  let question = "";
  const pickedPlay = () => model.get("_shown_advice").options?.[picked]?.play;

  function pick(place) {
    picked = place;
    for (const [n, line] of [...advice.querySelectorAll("tbody tr")].entries()) {
      line.setAttribute("aria-selected", String(n === picked && Boolean(pickedPlay())));
    }
  }

  function adviceRow({ name, cells, play }, place) {
    const onfocus = () => {
      pick(place);
      onPick();
    };
    return h(
      "tr",
      { tabindex: 0, onpointermove: () => onPoint(play), onpointerleave: () => onPoint(null), onfocus },
      h("td", { title: name }, play ? [spelling(play), rarityChip(play)] : name),
      cells.map((value) => h("td.wb-number", value)),
      h("td.wb-number", play && canRemove && refusalCross(play, () => act("remove", { word: play.word }))),
    );
  }

  function drawAdvice() {
    const { reason, headings = [], options = [] } = model.get("_shown_advice");
    const titles = headings.map((title) => h("th.wb-number", title));
    const head = h("thead", h("tr", h("th", "Option"), titles, h("th", { "aria-label": "Remove" })));
    // The panel keeps its height while it waits, so that the list below stays under the pointer.
    advice.style.minHeight = reason ? "" : `${advice.offsetHeight}px`;
    if (reason) fill(advice, h("div", reason), h("table.wb-table", head, h("tbody", options.map(adviceRow))));
    else fill(advice, h("span.wb-faint", "No advice yet."));
    pick(picked);
  }

  watch(["_game", "_board"], () => {
    const asked = JSON.stringify([model.get("_game").settings, model.get("_board").picture]);
    advice.hidden = !model.get("_game").advises;
    if (asked !== question) pick(0);
    question = asked;
  });
  watch("_shown_advice", drawAdvice);

  return {
    element: advice,
    unpick: () => pick(-1),
    get play() {
      return pickedPlay();
    },
  };
}
