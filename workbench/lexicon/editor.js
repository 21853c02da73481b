import { button, fill, formatNumber, h, isLetter, keyHints, menu, widget } from "../ui/widget.js";

const EDITS_SHOWN = 200;

export default widget(({ model, root, act, watch, onKeys }) => {
  const edit = (added) => {
    act("edit", { typed: field.value, added, game: game.input.value });
    field.select();
  };
  function onEnter({ key, ctrlKey, metaKey }) {
    if (key === "Enter") edit(!(ctrlKey || metaKey));
    return key === "Enter";
  }
  const field = h("input.wb-input.wb-grow", {
    "aria-label": "Words",
    placeholder: "A word to look up, or several to add or remove",
    spellcheck: "false",
    oninput: () => {
      act("look_up", { typed: field.value });
      drawEdits();
    },
    onkeydown: onEnter,
    "data-autofocus": true,
  });
  const game = menu("for", model.get("_options").games, (game) => act("game", { game }));
  const language = menu("in", model.get("_options").languages, (code) => act("language", { code }));
  const meaning = h("div.wb-faint.wb-meaning");
  const [known, rows, note] = [h("div.wb-row.wb-known", { "aria-live": "polite" }), h("tbody"), h("div.wb-faint")];
  const table = h(
    "div.wb-scroll",
    h(
      "table.wb-table",
      h(
        "thead",
        h(
          "tr",
          ["Word", "Edit", "For", ""].map((name) => h("th", name)),
        ),
      ),
      rows,
    ),
  );

  function drawEdits() {
    const all = model.get("_edits");
    const typed = field.value.trim().toUpperCase();
    // A list too long to show whole is searched by what is typed.
    const matching = all.length > EDITS_SHOWN ? all.filter(({ word }) => word.includes(typed)) : all;
    const shown = matching.slice(0, EDITS_SHOWN);
    fill(rows, shown.map(editRow));
    table.hidden = !shown.length;
    note.hidden = all.length > 0 && shown.length === all.length;
    note.textContent = all.length
      ? `${shown.length} of ${formatNumber(all.length)} edits. Type to find another.`
      : "No edits yet: the games use the shipped list.";
  }

  function editRow({ scope, ...made }) {
    const undo = button("Undo", () => act("take_back", made), { "aria-label": `Undo ${made.word} for ${scope}` });
    return h(
      "tr",
      h("td", h("b", made.word)),
      h("td", made.added ? "+ added" : "− removed"),
      h("td", scope),
      h("td.wb-number", undo),
    );
  }

  root.classList.add("wb-dictionary");
  root.append(
    h("div.wb-title", "Your dictionary"),
    h(
      "div.wb-row",
      field,
      game,
      language,
      button("Add", () => edit(true), { class: "wb-button wb-primary" }),
      button("Remove", () => edit(false)),
    ),
    known,
    meaning,
    table,
    note,
    keyHints(["Enter", "add"], ["Ctrl Enter", "remove"]),
  );
  onKeys((event) => (isLetter(event.key) ? field.focus() : onEnter(event)));
  watch("_options", () => {
    const options = model.get("_options");
    [game.input.value, language.input.value] = [options.game, options.language];
  });
  watch("_edits", drawEdits);
  watch("_known", () => {
    const { word, games = [], meaning: text = "" } = model.get("_known");
    const chip = ([name, knows]) =>
      h("span.wb-chip", { "data-knows": String(knows) }, `${knows ? "✓ in" : "✕ not in"} ${name}`);
    meaning.textContent = text;
    fill(known, word && h("b", word), games.map(chip));
  });
});
