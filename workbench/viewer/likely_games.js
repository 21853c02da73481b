// The likeliest games as buttons, where the rules were a guess.

import { button, fill, h } from "../ui/widget.js";

/** `show` takes a `LikelyGames` of page.py, and `onChoose` is given a name. */
export function likelyGames(onChoose) {
  const element = h("div.wb-row.wb-likely", { role: "group", "aria-label": "Likeliest games", hidden: true });

  function show({ offered, chosen, isGuess }) {
    const choice = ([name, title]) => button(title, () => onChoose(name), { "aria-pressed": String(name === chosen) });
    fill(element, h("span", isGuess ? "The rules are a guess:" : "Likeliest games:"), offered.map(choice));
    element.hidden = !offered.length;
  }
  return { element, show };
}
