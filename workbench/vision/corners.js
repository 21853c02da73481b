// Marking a board's corners and size on a picture. A point is [x, y], as shares of the picture's sides.

import { ARROW_KEYS } from "../grid/widgets/board_view.js";
import { button, fill, h, menu } from "../ui/widget.js";

const SIDES = Array.from({ length: 15 }, (_, n) => [n + 2, n + 2]);
const CORNER_PROMPTS = [
  "Click the middle of the top left tile.",
  "Now the bottom right tile; or, in a tilted photo, the top right one.",
  "Check the size and press Read. In a tilted photo, go on to the bottom right tile.",
  "And the bottom left tile.",
  "Check the size and press Read.",
];

/** It shows the trait `_marking`, which corners.py makes. Hand it the keys while there is a picture. */
export function corners({ model, act, watch }) {
  let points = [];
  let aim = [0.5, 0.5];

  const boardMenu = menu("Board", [], draw);
  const sides = ["Rows", "Columns"].map((name) => menu(name, SIDES, draw));
  for (const side of sides) side.input.value = "4";
  const board = () => model.get("_marking").boards?.[boardMenu.input.value];

  function outline() {
    const [rows, columns] = sides.map(({ input }) => +input.value);
    return board()?.shape ?? Array(rows).fill("#".repeat(columns));
  }

  function read() {
    const pixels = points.map((point) => point.map((share, axis) => share * model.get("_marking").size[axis]));
    act("corners", { corners: pixels, shape: outline(), game: board().game });
  }

  function mark(point) {
    points = points.length < 4 ? [...points, point] : [point];
    aim = point;
    draw();
  }

  function unmark() {
    points.pop();
    draw();
  }

  /** Roughly where each tile's middle falls, for the user to judge the marks by. */
  function middles() {
    const [a, b, c, d] =
      points.length === 2 ? [points[0], [points[1][0], points[0][1]], points[1], [points[0][0], points[1][1]]] : points;
    const between = (from, to, share) => from.map((value, axis) => value + (to[axis] - value) * share);
    return outline().flatMap((row, r, rows) => {
      const [left, right] = [between(a, d, r / (rows.length - 1)), between(b, c, r / (rows.length - 1))];
      return [...row].flatMap((tile, n) => (tile === "." ? [] : [between(left, right, n / (row.length - 1))]));
    });
  }

  function draw() {
    const spot = (kind, point, label = "") =>
      h(`span.wb-spot.${kind}`, { style: `left:${100 * point[0]}%;top:${100 * point[1]}%` }, label);
    const complete = points.length === 2 || points.length === 4;
    fill(
      spots,
      complete && middles().map((point) => spot("wb-middle", point)),
      points.map((point, n) => spot("wb-corner", point, String(n + 1))),
      spot("wb-aim", aim),
    );
    prompt.textContent = CORNER_PROMPTS[points.length];
    [readButton.disabled, back.disabled] = [!complete, !points.length];
    for (const side of sides) side.hidden = Boolean(board()?.shape);
  }

  function onKey({ key, shiftKey }) {
    if (key in ARROW_KEYS) {
      aim = aim.map((share, axis) =>
        Math.min(1, Math.max(0, share + ARROW_KEYS[key][1 - axis] * (shiftKey ? 0.04 : 0.005))),
      );
      surface.focus({ preventScroll: true });
      draw();
    } else if (key === " ") mark(aim);
    else if (key === "Enter") readButton.click();
    else if (key === "Backspace") unmark();
    else if (key === "Escape") act("stop_marking");
    else return false;
    return true;
  }

  const [title, prompt, picture, spots] = [
    h("div.wb-title"),
    h("div.wb-corners-prompt", { "aria-live": "polite" }),
    h("div"),
    h("div"),
  ];
  const onclick = ({ clientX, clientY }) => {
    const { left, top, width, height } = surface.getBoundingClientRect();
    mark([(clientX - left) / width, (clientY - top) / height]);
  };
  const surface = h(
    "div.wb-corners-picture",
    { tabindex: 0, role: "application", "aria-label": "Your picture", onclick },
    picture,
    spots,
  );
  const readButton = button("Read", read, { class: "wb-button wb-primary" });
  const back = button("Take back a mark", unmark);
  const element = h(
    "div.wb-stack.wb-corners",
    title,
    h(
      "div.wb-row",
      boardMenu,
      sides,
      readButton,
      back,
      button("Cancel", () => act("stop_marking")),
    ),
    prompt,
    surface,
  );

  watch("_marking", () => {
    const {
      picture: drawn = "",
      size: [width, height] = [1, 1],
      prompt: asked,
      boards = [],
      chosen,
    } = model.get("_marking");
    title.textContent = asked;
    picture.innerHTML = drawn;
    surface.style.setProperty("--wb-aspect", String(width / height));
    fill(
      boardMenu.input,
      boards.map(({ title }, value) => h("option", { value }, title)),
    );
    boardMenu.input.value = chosen;
    [points, aim] = [[], [0.5, 0.5]];
    draw();
  });
  return { element, onKey };
}
