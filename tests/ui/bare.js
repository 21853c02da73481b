// The page of test_widget.py's widget: a word to define, and two buttons.

import { button, h, widget } from "../../workbench/ui/widget.js";

export default widget(({ root, act }) =>
  root.append(
    h("p", { "data-define": "MICE" }, "MICE"),
    button("New", () => act("new")),
    button("Shrink", ({ target }) => target.remove(), { style: "margin-top: 100px" }),
  ),
);
