// The top bar, and the ways that a board comes in: pasted, dropped, uploaded or typed.

import { button, h } from "../ui/widget.js";

export const PIECE_BYTES = 4 * 2 ** 20;
export const MODIFIER = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl";

/** `onArrival` is called whenever the user brings a new board. */
export function intake({ model, root, act, watch, signal }, onArrival) {
  const { games, shapes, maxBytes } = model.get("_facts");
  let [sending, submitted] = [null, false];

  async function send(file) {
    sending = file;
    onArrival();
    let offset = 0;
    do {
      const piece = await file
        .slice(offset, offset + PIECE_BYTES)
        .arrayBuffer()
        .catch(() => null);
      if (sending !== file) return;
      if (!piece) return act("trouble", { text: "That can't be opened. Choose one picture, not a folder." });
      act("upload", { offset, size: file.size }, [piece]);
      offset += PIECE_BYTES;
    } while (offset < file.size && file.size <= maxBytes);
  }

  function type(text) {
    if (!text.trim()) return;
    onArrival();
    act("type", { text });
  }

  async function pasteByButton() {
    try {
      const [item] = await navigator.clipboard.read();
      const image = item.types.find((kind) => kind.startsWith("image/"));
      if (image) send(await item.getType(image));
      else type(await (await item.getType("text/plain")).text());
    } catch {
      act("trouble", { text: `Nothing could be pasted. Copy a picture, then press ${MODIFIER} V.` });
    }
  }

  /** The viewer with the focus; or, if a picture would go nowhere else, the one pointed at or in sight. */
  function pasteIsMine(isPicture) {
    const active = document.activeElement;
    if (root.contains(active)) return true;
    if (!isPicture || active.closest(".wb-viewer, .jp-MarkdownCell .cm-editor, .jp-RawCell .cm-editor")) return false;
    const inSight = (viewer) => {
      const { top, bottom, height } = viewer.getBoundingClientRect();
      // A notebook in a background tab keeps its size and its place.
      return viewer.checkVisibility?.() !== false && height > 0 && bottom > 80 && top < innerHeight;
    };
    return (
      root ===
      (document.querySelector(".wb-viewer:hover") ?? [...document.querySelectorAll(".wb-viewer")].find(inSight))
    );
  }

  function onPaste(event) {
    const [file] = event.clipboardData.files;
    const text = event.clipboardData.getData("text/plain");
    // Spreadsheets copy their cells both as text and as a picture.
    const isPicture = file && !text.includes("\t");
    const isForField = event.target.matches?.("input") && !(event.target === letters && /\n/.test(text));
    if (!pasteIsMine(isPicture) || (!isPicture && isForField)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (isPicture) send(file);
    else type(text);
  }
  document.addEventListener("paste", onPaste, { capture: true, signal });

  for (const name of ["dragenter", "dragover", "dragleave", "drop"]) {
    root.addEventListener(name, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      root.classList.toggle("wb-viewer-dropping", name === "dragenter" || name === "dragover");
      if (name === "drop" && event.dataTransfer.files.length) send(event.dataTransfer.files[0]);
    });
  }

  const chooser = h("input", {
    type: "file",
    accept: "image/*,.heic,.heif",
    hidden: true,
    onchange: () => {
      if (chooser.files.length) send(chooser.files[0]);
      chooser.value = "";
    },
  });
  const letters = h("input.wb-input.wb-viewer-letters", {
    "aria-label": "Letters",
    placeholder: "Type letters, then Enter",
    spellcheck: "false",
    onkeydown: (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      // The focus stays here until Python has taken the letters, so that a slip can be mended.
      submitted = true;
      act("type", { text: letters.value });
    },
    oninput: () => (submitted = false),
    onfocus: () => letters.select(),
  });
  const gameButtons = games.map(([game, name]) => button(name, () => act("game", { game }), { "data-game": game }));
  const [undo, redo] = [button("Undo", () => act("undo")), button("Redo", () => act("redo"))];
  const bar = h(
    "div.wb-row.wb-viewer-bar",
    h("div.wb-segments", { role: "group", "aria-label": "Game" }, gameButtons),
    letters,
    h(
      "div.wb-row",
      button("Paste", pasteByButton),
      button("Upload", () => chooser.click()),
      chooser,
    ),
    h(
      "div.wb-row",
      h("div.wb-segments", undo, redo),
      button("Clear", () => act("clear"), { "data-blanks": true }),
    ),
  );

  const trySample = (game) => {
    onArrival();
    act("sample", { game });
  };
  const invitation = h(
    "div.wb-viewer-invitation",
    h("div.wb-figure", "Paste a screenshot"),
    h("div", "Press ", h("kbd", `${MODIFIER} V`), ", or drop a picture here."),
    button("Choose a picture", () => chooser.click(), { class: "wb-button wb-primary" }),
    h("div.wb-faint", "Or click a tile and type. Blank boards:"),
    h(
      "div.wb-row",
      Object.keys(shapes).map((shape) =>
        button(shapeName(shape), () => act("shape", { shape }), { "data-blanks": true }),
      ),
    ),
    h("div.wb-faint", "Nothing at hand? Try a sample:"),
    h(
      "div.wb-row",
      games.map(([game, name]) => button(`${name} sample`, () => trySample(game))),
    ),
  );

  watch("_board", () => {
    const { game, canUndo, canRedo, hasLetters } = model.get("_board");
    for (const choice of gameButtons) choice.setAttribute("aria-pressed", choice.dataset.game === game);
    [undo.disabled, redo.disabled, invitation.hidden] = [!canUndo, !canRedo, hasLetters];
    if (submitted && document.activeElement === letters) onArrival();
    submitted = false;
  });
  return { bar, invitation };
}

export const shapeName = (shape) => shape.replace(/(?<=\d)x/, "×");
