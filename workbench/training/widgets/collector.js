import { refreshOnReturn } from "../../ui/focus.js";
import { fileChooser, onDrop, sendFile } from "../../ui/upload.js";
import { button, fill, h, hasFocus, widget } from "../../ui/widget.js";
import { corners } from "../../vision/corners.js";
import { crop } from "./parts.js";

export default widget((view) => {
  const { model, root, act, watch, onKeys } = view;
  const games = h("datalist", { id: `wb-games-${Math.random().toString(36).slice(2)}` });
  const game = h("input.wb-input", {
    list: games.id,
    placeholder: "Any known game",
    value: model.get("game"),
    oninput: () => {
      model.set("game", game.value);
      model.save_changes();
    },
  });

  async function send(files) {
    for (const file of files) {
      if (await sendFile(act, file)) continue;
      return act("trouble", { text: `${file.name} can't be opened. For a folder, type its path.` });
    }
    act("uploaded");
  }
  const chooser = fileChooser(send, { multiple: true });
  const onPaste = (event) => {
    const files = [...(event.clipboardData?.files ?? [])];
    if (!hasFocus(root) || "asking" in root.dataset || !files.length) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    send(files);
  };
  document.addEventListener("paste", onPaste, { capture: true, signal: view.signal });
  onDrop(root, (files) => {
    root.focus({ preventScroll: true });
    send(files);
  });

  const addFolder = () => act("folder", { path: folder.value });
  const folder = h("input.wb-input.wb-grow", {
    "aria-label": "Folder",
    placeholder: "A folder of screenshots",
    spellcheck: "false",
    onkeydown: (event) => event.key === "Enter" && addFolder(),
  });
  const sources = h(
    "div.wb-stack",
    h(
      "div.wb-drop",
      h("div", "Drop screenshots here, or click here and paste one."),
      button("Choose pictures", () => chooser.click(), { class: "wb-button wb-primary" }),
      chooser,
    ),
    h("div.wb-row", folder, button("Add the folder", addFolder)),
    h(
      "div.wb-row",
      button("Watch the screen", () => act("watch")),
      h("span.wb-faint", "Keeps each new board while you play."),
    ),
  );
  const marker = corners(view);
  const [tally, latest] = [h("span.wb-faint.wb-tally"), h("div.wb-row.wb-latest")];
  const again = button("Badly cut? Undo, and mark the corners", () => act("mark_again"));

  root.classList.add("wb-collector");
  root.append(
    h("div.wb-row", h("span.wb-title.wb-first", "Collect tiles"), tally),
    h("div.wb-row", h("label.wb-field", "Game", game, games), h("span.wb-faint", "For a new game, type a name.")),
    sources,
    marker.element,
    latest,
  );
  onKeys((event) => !marker.element.hidden && marker.onKey(event));

  watch("_marking", () => {
    const [marking, focused] = [Boolean(model.get("_marking").picture), hasFocus(root)];
    [sources.hidden, marker.element.hidden] = [marking, !marking];
    if (focused) root.focus({ preventScroll: true });
    if (!marking) return focused && root.scrollIntoView({ block: "nearest" });
    if (focused) marker.element.scrollIntoView({ block: "nearest" });
  });
  watch("message", () => {
    const isUnseen = !marker.element.hidden && model.get("message").kind === "error";
    if (isUnseen) requestAnimationFrame(() => root.scrollIntoView({ block: "end" }));
  });
  watch("game", () => {
    if (!hasFocus(game)) game.value = model.get("game");
  });
  watch("_work", () => (again.disabled = Boolean(model.get("_work").label)));
  refreshOnReturn(root, act);
  watch("_tally", () => (tally.textContent = model.get("_tally")));
  watch("_view", () => {
    const shown = model.get("_view");
    fill(
      games,
      shown.games.map((value) => h("option", { value })),
    );
    fill(
      latest,
      shown.latest.map((picture) => crop(picture, "A new tile")),
      shown.canMarkAgain && again,
    );
    latest.hidden = !latest.children.length;
  });
});
