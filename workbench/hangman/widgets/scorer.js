// The badness scorer: one word, the worst words, and the test of the measure.

import { button, checkbox, fill, formatNumber, h, menu, widget } from "../../ui/widget.js";
import { numberField, wordField } from "./fields.js";

/** `columns` names the cells of each row. A click on a word scores it. */
function wordTable(columns, rows, onWord) {
  const cell = (value, column) => {
    if (columns[column] === "word")
      return h(
        "td",
        button(value, () => onWord(value), { class: "wb-hang-link", "data-define": value }),
      );
    return h("td.wb-number", columns[column] === "badness" ? value.toFixed(2) : formatNumber(value));
  };
  const heading = (name) => h(name === "word" ? "th" : "th.wb-number", name);
  if (!rows.length) return h("div.wb-faint", "No word fits.");
  return h(
    "table.wb-table",
    h("thead", h("tr", columns.map(heading))),
    h(
      "tbody",
      rows.map((row) => h("tr", row.map(cell))),
    ),
  );
}

export default widget(({ model, root, act, watch }) => {
  const score = (word) => act("score", { word });
  const list = () =>
    act("list", { length: +length.input.value, limit: +limit.input.value, follow: follow.input.checked });
  const word = wordField("Word", ({ key }) => key === "Enter" && score(word.input.value));
  const submit = button("Score", () => score(word.input.value));
  const [length, limit] = [numberField("Letters", 64, list), numberField("Show", 500, list)];
  const follow = checkbox("The stepper's candidates", list);
  const strategy = menu(
    "Strategy",
    model.get("_worst").strategies.map((name) => [name, name]),
    () => {},
  );
  strategy.input.value = model.get("_worst").defaultStrategy;
  const plot = button("Plot against real misses", () => act("plot", { name: strategy.input.value }));
  const [summary, letters, position] = [
    h("div.wb-hang-summary", { "aria-live": "polite" }),
    h("div"),
    h("code.wb-faint"),
  ];
  const [worst, hardest] = [h("div.wb-scroll.wb-hang-worst"), h("div.wb-columns.wb-hang-hardest")];
  root.append(
    h(
      "div.wb-columns",
      h("div.wb-stack", h("div.wb-title", "How bad is a word?"), h("div.wb-row", word, submit), summary, letters),
      h("div.wb-stack", h("div.wb-title", "The worst words"), h("div.wb-row", length, limit, follow), position, worst),
    ),
    h("div.wb-row", h("span.wb-title", "Are they the hardest?"), strategy, plot),
    hardest,
  );

  watch("_score", () => {
    const scored = model.get("_score");
    word.input.value = scored.word ?? "";
    summary.textContent = scored.summary ?? "";
    letters.innerHTML = scored.picture ?? "";
  });
  watch("_worst", () => {
    const listed = model.get("_worst");
    [length.input.value, limit.input.value, follow.input.checked] = [listed.length, listed.limit, !!listed.follow];
    [length.input.disabled, follow.hidden] = [!!listed.follow, listed.follow == null];
    Object.assign(position, { textContent: listed.position, hidden: !listed.position });
    fill(worst, wordTable(["rank", "word", "badness"], listed.rows, score));
  });
  watch("_hardest", () => {
    const { title, plot, rows } = model.get("_hardest");
    hardest.hidden = !plot;
    if (!plot) return;
    const picture = h("img.wb-plot.wb-hang-plot", {
      src: `data:image/png;base64,${plot}`,
      alt: "Each word's badness against its misses",
    });
    fill(hardest, picture, h("div.wb-stack", h("b", title), wordTable(["word", "misses", "badness"], rows, score)));
  });
});
