// Getting pictures from the user to Python, where upload.py puts them together.

import { h } from "./widget.js";

const PIECE_BYTES = 4 * 2 ** 20;
const MAX_UPLOAD_BYTES = 256 * 2 ** 20;

/** Send a file to `_on_upload(name, offset, size, files)`, while `isWanted()`. False if it can't be opened. */
export async function sendFile(act, file, isWanted = () => true) {
  let offset = 0;
  do {
    const piece = await file
      .slice(offset, offset + PIECE_BYTES)
      .arrayBuffer()
      .catch(() => null);
    if (!isWanted()) break;
    if (!piece) return false;
    act("upload", { name: file.name ?? "", offset, size: file.size }, [piece]);
    offset += PIECE_BYTES;
  } while (offset < file.size && file.size <= MAX_UPLOAD_BYTES);
  return true;
}

/** A hidden input, whose `click()` opens the browser's dialog. `onFiles` is given an array. */
export function fileChooser(onFiles, attributes = {}) {
  const input = /** @type {HTMLInputElement} */ (
    h("input", {
      type: "file",
      accept: "image/*,.heic,.heif,video/*",
      hidden: true,
      onchange: async () => {
        if (input.files?.length) await onFiles([...input.files]);
        input.value = ""; // or the same file could not be chosen twice
      },
      ...attributes,
    })
  );
  return input;
}

/** Take the files that are dropped on `root`, which has the class wb-dropping while they are over it. */
export function onDrop(root, onFiles) {
  for (const name of ["dragenter", "dragover", "dragleave", "drop"]) {
    root.addEventListener(name, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      root.classList.toggle("wb-dropping", name === "dragenter" || name === "dragover");
      if (name === "drop" && event.dataTransfer.files.length) onFiles([...event.dataTransfer.files]);
    });
  }
}
