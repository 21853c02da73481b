// Starting to type a board while the focus is on the words, where X and S are also commands.

import { isLetter } from "./editor.js";

const NEXT_LETTER_MS = 2000;

export const mayBeginBoard = (key) => isLetter(key) || key === "." || key === "(";

/**
 * A letter that is a command is obeyed at once. If another letter soon follows, it was the start of a
 * board after all, and the command is taken back. `startTyping` is given all the letters so far.
 * @param {import("../ui/widget.js").Page} page
 */
export function firstLetters({ root }, startTyping) {
  const commands = [];
  const forget = () => commands.splice(0);

  root.addEventListener("pointerdown", forget, true);
  root.addEventListener(
    "keydown",
    ({ key, timeStamp }) => {
      const isLate = timeStamp - commands.at(-1)?.timeStamp > NEXT_LETTER_MS;
      if (isLate || !(mayBeginBoard(key) || key === "Shift")) forget();
    },
    true,
  );

  return {
    obeyed({ key, timeStamp }, takeBack) {
      if (isLetter(key)) commands.push({ key, timeStamp, takeBack });
    },
    beginBoard({ key }) {
      for (const { takeBack } of commands.toReversed()) takeBack();
      startTyping([...commands.map((command) => command.key), key].join(""));
      forget();
    },
  };
}
