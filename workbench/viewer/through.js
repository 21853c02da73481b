// The control that holds the list to words through tiles that the user picks on the board.

import { button, h } from "../ui/widget.js";

/**
 * `onPicking` is called when picking starts or ends.
 * @param {import("../ui/widget.js").Page} page
 */
export function throughTiles({ model, act, watch }, onPicking) {
  const pick = button("", () => setPicking(!isPicking()), { title: "Only words that use the tiles that you pick" });
  const clear = button("✕", () => act("pick"), { "aria-label": "Clear the picked tiles" });
  const element = h("div.wb-segments.wb-viewer-through", pick, clear);
  const isPicking = () => pick.getAttribute("aria-pressed") === "true";

  function setPicking(picking) {
    if (picking === isPicking()) return;
    pick.setAttribute("aria-pressed", picking);
    onPicking();
  }

  pick.setAttribute("aria-pressed", "false");
  watch("_board", () => {
    const { through, hasLetters } = model.get("_board");
    pick.textContent = `Through ${through.join(" ") || "tiles…"}`;
    clear.hidden = !through.length;
    if (!hasLetters) setPicking(false);
  });
  return { element, isPicking, stop: () => setPicking(false) };
}
