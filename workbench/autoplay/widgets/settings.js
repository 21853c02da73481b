// The dashboard's fields. Each game's own come from its `live` part in Python.

import { checkbox, h, menu } from "../../ui/widget.js";

const MODES = [
  ["play", "Play it for me"],
  ["choose", "Play what I choose"],
  ["watch", "Watch the screen"],
  ["folder", "Watch a folder"],
];
const PLAYING = ["play", "choose"];

/** @param {import("../../ui/widget.js").Page} page */
export function settingFields({ model, act, watch }) {
  const { games } = model.get("_facts");
  const set = (name) => (value) => act("set", { name, value });
  const fields = [];

  /** Keep a field true to its setting, and hide it outside these modes and this game. */
  function kept(name, field, modes, game) {
    fields.push({ name, field, modes, game });
    return field;
  }

  function typed(name, label, attributes, parse) {
    const input = h("input.wb-input", { ...attributes, onchange: () => set(name)(parse(input.value)) });
    return Object.assign(h("label.wb-field", label, input), { input });
  }

  function gameField({ name, label, usual, least, most, choices }) {
    if (choices) {
      const given = model.get("_settings")[name];
      const own = choices.some(([key]) => key === given) ? [] : [[given, "your own"]];
      return menu(label, [...choices, ...own], set(name));
    }
    if (typeof usual === "boolean") return checkbox(label, set(name));
    return typed(name, label, { type: "number", min: least, max: most }, Number);
  }

  const titles = Object.entries(games).map(([name, { title }]) => [name, title]);
  const mode = menu("Mode", MODES, set("mode"));
  const main = h(
    "fieldset.wb-row",
    kept("game", menu("Game", titles, set("game"))),
    kept("mode", mode),
    kept("dry_run", checkbox("Dry run", set("dry_run")), PLAYING),
    kept("folder", typed("folder", "Folder", { spellcheck: "false" }, String), ["folder"]),
  );
  const [more, listing] = [h("fieldset.wb-row"), h("fieldset.wb-row.wb-live-listing")];
  for (const [game, offered] of Object.entries(games)) {
    for (const field of offered.fields) {
      const playing = field.modes.filter((each) => PLAYING.includes(each));
      const watching = field.modes.filter((each) => !PLAYING.includes(each));
      if (playing.length) more.append(kept(field.name, gameField(field), playing, game));
      if (watching.length) listing.append(kept(field.name, gameField(field), watching, game));
    }
  }
  const options = h("details", h("summary", "Options"), more);

  watch("_settings", () => {
    const settings = model.get("_settings");
    for (const { name, field, modes = [settings.mode], game = settings.game } of fields) {
      field.hidden = game !== settings.game || !modes.includes(settings.mode);
      field.input[field.input.type === "checkbox" ? "checked" : "value"] = settings[name];
    }
    for (const option of mode.input.options) option.disabled = !games[settings.game].modes.includes(option.value);
    options.hidden = !PLAYING.includes(settings.mode);
  });
  watch(["_work", "_settings"], () => {
    main.disabled = more.disabled = Boolean(model.get("_work").label);
    listing.hidden = !listing.querySelector(":scope > :not([hidden])");
  });
  return { main, listing, options };
}
