import { fill, formatNumber, h, keyHints, menu, widget } from "../../ui/widget.js";
import { command, crop, isUndo, letterCounts, letterOf, markButtons, markOf, refreshOnReturn } from "./parts.js";

export default widget(({ model, root, act, watch, onKeys }) => {
  const perRow = () => getComputedStyle(shelf).gridTemplateColumns.split(" ").length;
  const edit = (name, args) => () => act(name, args);
  onKeys((event) => {
    const { key } = event;
    const moves = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -perRow(), ArrowDown: perRow() };
    if (isUndo(event)) act("undo");
    else if (letterOf(event)) act("label", { letter: letterOf(event) });
    else if (markOf(event)) act("toggle", { mark: markOf(event) });
    else if (key in moves) act("move", { step: moves[key] });
    else if (key === "PageUp" || key === "PageDown") act("turn", { step: key === "PageUp" ? -1 : 1 });
    else if (["Delete", "Backspace", "-"].includes(key)) act("discard");
    else return false;
    return true;
  });

  const tab = (name) => Object.assign(command(root, name, edit("show", { shelf: name })), { letter: name });
  const counts = letterCounts(tab);
  const [doubtful, discarded] = [tab("mislabels"), tab("discarded")];
  const shelf = h("div.wb-shelf.wb-scroll", {
    role: "listbox",
    tabindex: 0,
    "aria-label": "Tiles",
    onclick: ({ target }) => {
      const place = target.closest("[data-place]")?.dataset.place;
      if (place) act("go", { place: +place });
    },
  });
  const [about, empty, range] = [
    h("span.wb-chosen-tile", { "aria-live": "polite" }),
    h("div.wb-panel.wb-empty"),
    h("span.wb-faint"),
  ];
  const marks = markButtons(root, (mark) => act("toggle", { mark }));
  const letters = counts.cells.map(({ letter }) => [letter, letter]);
  const relabel = menu("Relabel", [["", "as…"], ...letters], (letter) => {
    relabel.input.value = "";
    root.focus({ preventScroll: true });
    if (letter) act("label", { letter });
  });
  const undo = command(root, "Undo", edit("undo"));
  const pages = h(
    "div.wb-row",
    command(root, "Previous", edit("turn", { step: -1 })),
    range,
    command(root, "Next", edit("turn", { step: 1 })),
  );
  const tools = h("div.wb-row.wb-panel", about, marks.element, relabel, command(root, "Discard", edit("discard")));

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
      ["Delete", "discard"],
      ["Ctrl Z", "undo"],
      ["Page Up, Down", "more"],
    ),
  );
  refreshOnReturn(root, act);

  function drawChoice() {
    const { place, text = "", marks: chosen = null } = model.get("_choice");
    for (const option of shelf.children) {
      const selected = +option.dataset.place === place;
      option.setAttribute("aria-selected", selected);
      if (selected && root.contains(document.activeElement)) option.scrollIntoView({ block: "nearest" });
    }
    about.textContent = text;
    marks.show(chosen);
  }

  watch("_view", () => {
    const view = model.get("_view");
    const { tiles, total } = view;
    counts.show(view.letters);
    doubtful.textContent = `Likely mislabels (${formatNumber(view.mislabels)})`;
    discarded.textContent = `Discarded (${formatNumber(view.discarded)})`;
    for (const each of [...counts.cells, doubtful, discarded])
      each.setAttribute("aria-pressed", each.letter === view.shelf);
    const option = ({ place, picture, title, note }) =>
      h("div", { role: "option", "data-place": place }, crop(picture), h("b", title), h("span.wb-faint", note));
    fill(shelf, tiles.map(option));
    if (!view.canUndo && undo === document.activeElement) root.focus({ preventScroll: true });
    [shelf.hidden, tools.hidden, empty.hidden, pages.hidden] = [!total, !total, total > 0, total === tiles.length];
    undo.disabled = !view.canUndo;
    empty.textContent = view.shelf === "mislabels" ? "✓ No label looks wrong." : "There are no tiles here.";
    if (total) range.textContent = `${tiles[0].place + 1} to ${tiles.at(-1).place + 1} of ${formatNumber(total)}`;
    drawChoice();
  });
  watch("_choice", drawChoice);
});
