import { refreshOnReturn } from "../../ui/focus.js";
import { button, fill, formatNumber, h, keyHints, widget } from "../../ui/widget.js";
import { crop, isPlain, letterCounts, tileEditor } from "./parts.js";

export default widget(({ model, root, act, watch, onKeys }) => {
  const send = (name, args = {}) => act("step", { name, ...args });
  const step = (name) => () => send(name);
  const editor = tileEditor(root, "Other tile", send);
  const KEYS = {
    Enter: "accept",
    " ": "skip",
    ArrowRight: "skip",
    ArrowLeft: "back",
    Backspace: "back",
    Delete: "discard",
    "-": "discard",
  };
  onKeys((event) => {
    const { key, ctrlKey, metaKey, repeat } = event;
    if (key === "Enter" && (ctrlKey || metaKey)) repeat || send("accept_board");
    else if (key === "ArrowDown" || key === "ArrowUp") send("along_board", { step: key === "ArrowUp" ? -1 : 1 });
    else if (key in KEYS && isPlain(event)) send(KEYS[key]);
    else return editor.onKey(event);
    return true;
  });

  const [tally, bar] = [h("span.wb-tally"), h("progress", { "aria-label": "Progress" })];
  const [picture, answer, remark] = [h("div"), h("div.wb-answer"), h("div.wb-faint")];
  const counts = letterCounts();
  const faces = h("div.wb-faces", { onclick: editor.onPlaceClick });
  const acceptBoard = button("Accept the whole board", step("accept_board"));
  const [back, undo] = [button("Back", step("back")), button("Undo", step("undo"))];
  const work = h(
    "div.wb-columns",
    h(
      "div.wb-stack",
      h("div.wb-in-hand", picture, h("div", { "aria-live": "polite" }, answer, remark)),
      editor.marks,
      editor.field,
      h(
        "div.wb-row",
        button("Accept", step("accept"), { class: "wb-button wb-primary" }),
        button("Skip", step("skip")),
        button("Discard", step("discard")),
        acceptBoard,
      ),
    ),
    faces,
  );
  const empty = h("div.wb-panel.wb-empty");

  root.classList.add("wb-labeller");
  root.append(
    h("div.wb-row", h("span.wb-title", "Label tiles"), bar, tally, back, undo),
    work,
    empty,
    counts.element,
    keyHints(
      ["Enter", "accept"],
      ["A–Z", "correct"],
      ["/", "other tile"],
      ["→", "skip"],
      ["←", "back"],
      ["↑ ↓", "along the board"],
      ["Ctrl Enter", "accept the board"],
      ["Delete", "discard"],
      ["Ctrl Z", "undo"],
    ),
  );
  refreshOnReturn(root, act);

  watch("_view", () => {
    const { tile, left, labelled, letters, canUndo, canGoBack } = model.get("_view");
    tally.textContent = `${formatNumber(labelled)} labelled, ${formatNumber(left)} to go`;
    Object.assign(bar, { max: labelled + left || 1, value: labelled });
    [undo.disabled, back.disabled, work.hidden, empty.hidden] = [!canUndo, !canGoBack, !tile, Boolean(tile)];
    counts.show(letters);
    empty.textContent = labelled
      ? "✓ Every tile has a label. Collect more and click here, or go on to training."
      : "No tile is waiting. Collect some, then click here.";
    if (!tile) return;
    fill(picture, crop(tile.picture, "The tile to label"));
    [answer.textContent, remark.textContent, acceptBoard.hidden] = [tile.letter, tile.remark, !tile.board];
    editor.showMarks(tile.marks);
    faces.innerHTML = tile.board;
    faces.hidden = !tile.board;
  });
});
