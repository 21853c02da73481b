// The top bar, and the ways that a board comes in: pasted, dropped, uploaded or typed.

import { settingsRow } from "../ui/settings.js";
import { fileChooser, onDrop, sendFile } from "../ui/upload.js";
import { button, fill, focused, h, hasFocus } from "../ui/widget.js";

export const MODIFIER = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl";
const KEYS_FOR_THE_WORDS = [" ", "ArrowUp", "ArrowDown", "PageUp", "PageDown", "Escape"];

/**
 * `onArrival` is called when the user brings a new board, and `onTyped` in its place if they typed it in the
 * field. `onKey` is given the keys that are pressed in the field, but meant for the rest of the viewer.
 * @param {import("../ui/widget.js").Page} page
 */
export function intake({ model, root, act, watch, signal }, { onArrival, onTyped, onKey }) {
  let sending = null;

  async function send(file) {
    sending = file;
    onArrival();
    const isSent = await sendFile(act, file, () => sending === file);
    if (!isSent) act("trouble", { text: "That can't be opened. Choose one picture, not a folder." });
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
    if (root.hasAttribute("data-asking")) return false;
    if (hasFocus(root)) return true;
    if (!isPicture || focused()?.closest(".wb-viewer, .jp-MarkdownCell .cm-editor, .jp-RawCell .cm-editor"))
      return false;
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
    const [target] = event.composedPath();
    const isForField = target.matches?.("input, textarea") && !(target === letters && /\n/.test(text));
    if (!pasteIsMine(isPicture) || (!isPicture && isForField)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (isPicture) send(file);
    else type(text);
  }
  document.addEventListener("paste", onPaste, { capture: true, signal });
  onDrop(root, ([file]) => send(file));
  const chooser = fileChooser(([file]) => send(file));

  /** The focus stays in the field after Enter, with its text selected, so that the next board replaces it. */
  function onFieldKey(event) {
    const isIdle = letters.selectionStart === 0 && letters.selectionEnd === letters.value.length;
    const isUndo = (event.ctrlKey || event.metaKey) && /^[yz]$/i.test(event.key);
    if (event.key === "Enter" && letters.value.trim()) {
      act("type", { text: letters.value });
      letters.select();
      onTyped();
    } else if (isIdle && isUndo) onKey(event);
    else if (isIdle && (event.key === "Enter" || KEYS_FOR_THE_WORDS.includes(event.key))) {
      root.focus({ preventScroll: true });
      onKey(event);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const letters = h("input.wb-input.wb-viewer-letters", {
    "aria-label": "Letters",
    placeholder: "Type letters, then Enter",
    spellcheck: "false",
    "data-autofocus": true,
    onkeydown: onFieldKey,
    onfocus: () => letters.select(),
  });
  const menus = settingsRow((action, name) => {
    model.set("message", {}); // or the same refusal twice would be no change, and would go unheard
    act(action, { name });
  });
  const [undo, redo] = [
    button("Undo", () => act("undo"), { "data-repeats": true }),
    button("Redo", () => act("redo"), { "data-repeats": true }),
  ];
  const bar = h(
    "div.wb-row.wb-viewer-bar",
    menus.element,
    letters,
    h(
      "div.wb-row",
      button("Paste", pasteByButton),
      button("Upload", () => chooser.click()),
      button("From my phone", () => act("phone"), { "data-needs-server": true }),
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
  const shapes = h("div.wb-row");
  const invitation = h(
    "div.wb-viewer-invitation",
    h("div.wb-figure", "Paste a screenshot"),
    h(
      "div",
      { "data-needs-keys": true },
      "Press ",
      h("kbd", `${MODIFIER} V`),
      ", or drop a picture or a recording here.",
    ),
    button("Choose a picture", () => chooser.click(), { class: "wb-button wb-primary" }),
    h("div.wb-faint", "Or type the letters, above or on the tiles. Blank boards:"),
    shapes,
    h("div.wb-faint", "Nothing at hand? Try a sample:"),
    h(
      "div.wb-row",
      model.get("_samples").map(([game, name]) => button(`${name} sample`, () => trySample(game))),
    ),
  );

  watch("_board", () => {
    const { canUndo, canRedo, hasLetters } = model.get("_board");
    [undo.disabled, redo.disabled, invitation.hidden] = [!canUndo, !canRedo, hasLetters];
  });
  watch("_game", () => {
    const shapeButton = (shape) =>
      button(shape.replace(/(\d)x/, "$1×"), () => act("shape", { shape }), { "data-blanks": true });
    fill(shapes, model.get("_game").shapes.map(shapeButton));
  });
  watch("_menus", () => menus.show(model.get("_menus")));
  watch("message", () => {
    if (model.get("message").kind !== "error") return;
    menus.show(model.get("_menus")); // a choice that was refused goes back
    if (hasFocus(letters)) letters.selectionStart = letters.selectionEnd;
  });

  function startTyping(text) {
    letters.focus();
    letters.value = text;
  }
  return { bar, invitation, startTyping };
}
