// Marking a board's corners and size on a picture. A point is [x, y], as shares of the picture's sides.

import { ARROW_KEYS } from "../grid/widgets/board_view.js";
import { button, fill, h, menu } from "../ui/widget.js";
import { BLANK, HOLE } from "./editor.js";
import { shapeName } from "./intake.js";

const CORNER_PROMPTS = [
  "Click the middle of the top left tile.",
  "Now the bottom right tile; or, in a tilted photo, the top right one.",
  "Check the size and press Read. In a tilted photo, go on to the bottom right tile.",
  "And the bottom left tile.",
  "Check the size and press Read.",
];

export function corners({ model, act, watch }) {
  const { shapes, games } = model.get("_facts");
  const titles = Object.fromEntries(games);
  let [points, aim] = [[], [0.5, 0.5]];

  const sizes = [
    ...Object.keys(shapes).map((shape) => [`wordhunt ${shape}`, `${titles.wordhunt} ${shapeName(shape)}`]),
    ["spellcast 5x5", titles.spellcast],
    ["wordhunt other", "Another size"],
  ];
  const size = menu("Board", sizes, draw);
  const sides = ["Rows", "Columns"].map((name) =>
    menu(
      name,
      range(2, 8).map((n) => [n, n]),
      draw,
    ),
  );
  for (const side of sides) side.input.value = 6;

  function outline() {
    const [rows, columns] = sides.map(({ input }) => +input.value);
    return shapes[size.input.value.split(" ")[1]] ?? Array(rows).fill(BLANK.repeat(columns));
  }

  function read() {
    const pixels = points.map((point) => point.map((share, axis) => share * model.get("_marking").size[axis]));
    act("corners", { corners: pixels, shape: outline(), game: size.input.value.split(" ")[0] });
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
      return [...row].flatMap((tile, n) => (tile === HOLE ? [] : [between(left, right, n / (row.length - 1))]));
    });
  }

  function draw() {
    const spot = (kind, [x, y], label) =>
      h(`span.wb-viewer-spot.${kind}`, { style: `left:${100 * x}%;top:${100 * y}%` }, label);
    const complete = points.length === 2 || points.length === 4;
    fill(
      spots,
      complete && middles().map((point) => spot("wb-middle", point)),
      points.map((point, n) => spot("wb-corner", point, n + 1)),
      spot("wb-aim", aim),
    );
    prompt.textContent = CORNER_PROMPTS[points.length];
    [readButton.disabled, back.disabled] = [!complete, !points.length];
    for (const side of sides) side.hidden = !size.input.value.endsWith("other");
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

  const [reason, prompt, picture, spots] = [
    h("div.wb-title"),
    h("div.wb-viewer-prompt", { "aria-live": "polite" }),
    h("div"),
    h("div"),
  ];
  const onclick = ({ clientX, clientY }) => {
    const { left, top, width, height } = surface.getBoundingClientRect();
    mark([(clientX - left) / width, (clientY - top) / height]);
  };
  const surface = h(
    "div.wb-viewer-marks",
    { tabindex: 0, role: "application", "aria-label": "Your picture", onclick },
    picture,
    spots,
  );
  const readButton = button("Read", read, { class: "wb-button wb-primary" });
  const back = button("Take back a mark", unmark);
  const element = h(
    "div.wb-stack.wb-viewer-corners",
    reason,
    h(
      "div.wb-row",
      size,
      sides,
      readButton,
      back,
      button("Cancel", () => act("stop_marking")),
    ),
    prompt,
    surface,
  );

  watch("_marking", () => {
    const { picture: drawn = "", size: [width, height] = [1, 1], reason: why } = model.get("_marking");
    reason.textContent = why ? `${why} Mark its corners, or type its letters above.` : "Mark the board's corners.";
    picture.innerHTML = drawn;
    surface.style.setProperty("--wb-aspect", width / height);
    size.input.value = model.get("_board").game === "spellcast" ? "spellcast 5x5" : sizes[0][0];
    [points, aim] = [[], [0.5, 0.5]];
    draw();
  });
  return { element, onKey };
}

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);
