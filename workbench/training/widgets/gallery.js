import { refreshOnReturn } from "../../ui/focus.js";
import { button, fill, formatNumber, h, hasFocus, keyHints, widget } from "../../ui/widget.js";
import { crop, letterCounts, tileEditor } from "./parts.js";

export default widget(({ model, root, act, watch, onKeys }) => {
  const perRow = () => getComputedStyle(shelf).gridTemplateColumns.split(" ").length;
  const edit = (name, args) => () => act(name, args);
  const editor = tileEditor(root, "Relabel", act);
  onKeys((event) => {
    const { key } = event;
    const moves = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -perRow(), ArrowDown: perRow() };
    if (key in moves) act("move", { step: moves[key] });
    else if (key === "PageUp" || key === "PageDown") act("turn_page", { step: key === "PageUp" ? -1 : 1 });
    else if (["Delete", "Backspace", "-"].includes(key)) act("discard");
    else return editor.onKey(event);
    return true;
  });

  const tab = (name) => button(name, edit("show", { shelf: name }));
  const counts = letterCounts(tab);
  const [doubtful, discarded] = [tab("mislabels"), tab("discarded")];
  const shelf = h("div.wb-shelf.wb-scroll", {
    role: "listbox",
    tabindex: 0,
    "aria-label": "Tiles",
    onclick: editor.onPlaceClick,
  });
  const [about, empty, range] = [
    h("span.wb-chosen-tile", { "aria-live": "polite" }),
    h("div.wb-panel.wb-empty"),
    h("span.wb-faint"),
  ];
  const undo = button("Undo", edit("undo"));
  const pages = h(
    "div.wb-row",
    button("Previous", edit("turn_page", { step: -1 })),
    range,
    button("Next", edit("turn_page", { step: 1 })),
  );
  const tools = h("div.wb-row.wb-panel", about, editor.marks, editor.field, button("Discard", edit("discard")));

  root.append(
    h("div.wb-row", h("span.wb-title.wb-first", "Gallery"), doubtful, discarded, undo),
    counts.element,
    shelf,
    empty,
    pages,
    tools,
    keyHints(
      ["← ↑ ↓ →", "choose"],
      ["A–Z", "relabel"],
      ["/", "other tile"],
      ["Delete", "discard"],
      ["Ctrl Z", "undo"],
      ["Page Up, Down", "more"],
    ),
  );
  refreshOnReturn(root, act);

  function drawChoice() {
    const { place, text = "", marks = [] } = model.get("_choice");
    for (const option of shelf.children) {
      const selected = option.getAttribute("data-place") === String(place);
      option.setAttribute("aria-selected", String(selected));
      if (selected && hasFocus(root)) option.scrollIntoView({ block: "nearest" });
    }
    about.textContent = text;
    editor.showMarks(marks);
  }

  watch("_view", () => {
    const view = model.get("_view");
    const { tiles, total } = view;
    counts.show(view.letters, view.shelf);
    doubtful.textContent = `Likely mislabels (${view.isChecked ? formatNumber(view.mislabels) : "…"})`;
    discarded.textContent = `Discarded (${formatNumber(view.discarded)})`;
    doubtful.setAttribute("aria-pressed", String(view.shelf === "mislabels"));
    discarded.setAttribute("aria-pressed", String(view.shelf === "discarded"));
    const option = ({ place, picture, title, note }) =>
      h("div", { role: "option", "data-place": place }, crop(picture), h("b", title), h("span.wb-faint", note));
    fill(shelf, tiles.map(option));
    [shelf.hidden, tools.hidden, empty.hidden, pages.hidden] = [!total, !total, total > 0, total === tiles.length];
    undo.disabled = !view.canUndo;
    const verdict = view.isChecked ? "✓ No label looks wrong." : "Checking the labels…";
    empty.textContent = view.shelf === "mislabels" ? verdict : "There are no tiles here.";
    if (total) range.textContent = `${tiles[0].place + 1} to ${tiles.at(-1).place + 1} of ${formatNumber(total)}`;
    drawChoice();
  });
  watch("_choice", drawChoice);
});
