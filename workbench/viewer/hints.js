// How many words are left, by length and by first letter. It is given no word, so it can spoil none.

import { fill, formatNumber, h, hasFocus } from "../ui/widget.js";

/** `show` takes a `ShownHints` of page.py. `onFound` is given the whole text of the words that were found. */
export function hintsPanel(onFound) {
  let sent = [""];

  function send() {
    if (field.value === sent.at(-1)) return;
    sent.push(field.value);
    onFound(field.value);
  }

  const count = ([label, [common, obscure]]) =>
    h(
      "span",
      { "data-done": !common },
      h("span.wb-faint", label),
      h("b", formatNumber(common)),
      h("small.wb-faint", { title: "obscure" }, obscure ? `+${formatNumber(obscure)}` : ""),
    );
  const group = (title, counts) =>
    h(
      "div",
      { role: "group", "aria-label": title },
      h("div.wb-faint", title),
      h("div.wb-hints-counts", counts.map(count)),
    );

  function show({ caption, found, byLength, byLetter }) {
    const lengths = byLength.map(([length, left]) => [`${length} letters`, left]);
    fill(counts, h("b", caption), group("By length", lengths), group("By first letter", byLetter));
    // The user may have typed on since this text was sent.
    const isEcho = hasFocus(field) && sent.indexOf(found, found ? 0 : sent.length - 1) >= 0;
    if (!isEcho) [field.value, sent] = [found, [found]];
  }

  const counts = h("div.wb-stack");
  const field = h("textarea.wb-input", {
    "aria-label": "Words found",
    placeholder: "Type or paste the words that you have found, then Enter",
    rows: 3,
    spellcheck: "false",
    autocapitalize: "off",
    onchange: send,
    oninput: ({ inputType }) => ["insertLineBreak", "insertFromPaste"].includes(inputType) && send(),
  });
  return { element: h("div.wb-stack.wb-hints", counts, field), show };
}
