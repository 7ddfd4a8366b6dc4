// The Draw pane lets the user draw a maze of blocks by finger.

import { element, on, required, showNote, tabStore, words } from "../page.js";
import { brushOptions, drawnMark, WALL } from "./brushes.js";
import { passOriginalOn } from "./pictures.js";
import { callInTurn } from "./turns.js";

/** @import { Content, Pane } from "./workshop.js" */

/**
 * @typedef {object} Sketch
 * @property {number} rows
 * @property {number} cols
 * @property {string} walls It has one digit for each square, and 1 is a wall.
 * @property {number} start
 * @property {number} exit
 * @property {Record<number, string>} marks This names the mark on each square that has one.
 * @property {string} redrawn The sketch keeps the rules of the maze with this code, if any.
 */
/** @typedef {{x: number, y: number}} Place It is measured in squares from the top left corner. */
/** @typedef {"start" | "exit"} End */

/** With more rows or columns than this, a square is too small to hit on a phone. */
export const MOST_SIDE = 31;
const USUAL_SIDE = 11;
/** @type {End[]} */
const ENDS = ["start", "exit"];

/**
 * Each change makes a new sketch, so that Undo can bring back the old one.
 * @type {Sketch}
 */
let sketch = JSON.parse(tabStore.get("sketch") ?? "null") ?? blank(USUAL_SIDE, USUAL_SIDE);
/** @type {Sketch[]} */
const earlier = [];

/**
 * Opens the pane. A sketch in `content` replaces the present drawing.
 * @param {Pane} pane
 * @param {Content} content
 */
export function draw(pane, content) {
  const { signal } = pane;
  const paper = element("sketch");
  const brush = element("brush");
  /**
   * A stroke either drags an end or paints squares with one digit.
   * @type {{end?: End, last: Place, digit: string, before: Sketch} | null}
   */
  let stroke = null;

  /** @param {PointerEvent} event */
  const placeOf = ({ clientX, clientY }) =>
    new DOMPoint(clientX, clientY).matrixTransform(required(paper.getScreenCTM()).inverse());

  on(paper, "pointerdown", signal, (event) => {
    const last = placeOf(event);
    const square = squareAt(last);
    if (!event.isPrimary || event.button || square === null || element("tools").disabled) return;
    const end = ENDS.find((name) => sketch[name] === square);
    if (!end && brush.value !== WALL) {
      change(withMark(sketch, square, brush.value));
      return;
    }
    paper.setPointerCapture(event.pointerId);
    stroke = { end, last, digit: sketch.walls[square] === "1" ? "0" : "1", before: sketch };
    earlier.push(sketch);
    show(end ? sketch : painted(sketch, [square], stroke.digit));
  });
  on(paper, "pointermove", signal, (event) => {
    if (!stroke || !event.isPrimary) return;
    const [from, to] = [stroke.last, placeOf(event)];
    stroke.last = to;
    if (!stroke.end) show(painted(sketch, squaresAlong(from, to), stroke.digit));
    else show(withEnd(stroke.before, stroke.end, squareAt(to)) ?? sketch);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    on(paper, type, signal, ({ isPrimary }) => {
      if (isPrimary) stroke = null;
    });
  }
  // Otherwise the browser treats a quick stroke as a fling, and uses the next tap to stop it.
  on(paper, "touchstart", signal, (event) => event.preventDefault());

  for (const side of /** @type {const} */ (["rows", "cols"])) {
    const sizes = Array.from(
      { length: MOST_SIDE - 1 },
      (_, index) => new Option(String(index + 2)),
    );
    element(`sketch-${side}`).replaceChildren(...sizes);
    on(`sketch-${side}`, "change", signal, () =>
      change(resized(sketch, { ...sketch, [side]: Number(element(`sketch-${side}`).value) })),
    );
  }
  on("sketch-undo", "click", signal, () => show(required(earlier.pop())));
  on("sketch-clear", "click", signal, () => change(blank(sketch.rows, sketch.cols)));
  on("sketch-done", "click", signal, () =>
    pane.send(callInTurn("draw", sketch), (current, answer) => {
      passOriginalOn(sketch.redrawn, answer.code);
      return current.open(answer);
    }),
  );
  brush.replaceChildren(...brushOptions());
  on(brush, "change", signal, explain);
  on("sketch-clear", "click", signal, explain);

  function explain() {
    const how = words[brush.value === WALL ? "draw-how" : "mark-how"];
    showNote(sketch.redrawn ? `${how}\n${words["rules-kept"]}` : how);
  }

  if (content.sketch) change(content.sketch);
  else show(sketch);
  explain();
}

/** @param {Sketch} changed */
function change(changed) {
  earlier.push(sketch);
  show(changed);
}

/** @param {Sketch} shown */
function show(shown) {
  sketch = shown;
  tabStore.set("sketch", JSON.stringify(sketch));
  const { rows, cols, walls } = sketch;
  /** @param {number} square */
  const corner = (square) => `${square % cols} ${Math.floor(square / cols)}`;
  /** @type {(count: number, path: (index: number) => string) => string} */
  const each = (count, path) => Array.from({ length: count }, (_, index) => path(index)).join("");
  const lines = each(rows + 1, (y) => `M0 ${y}H${cols}`) + each(cols + 1, (x) => `M${x} 0V${rows}`);
  const blocks = each(walls.length, (at) => (walls[at] === "1" ? `M${corner(at)}h1v1h-1z` : ""));
  element("sketch").setAttribute("viewBox", `-0.1 -0.1 ${cols + 0.2} ${rows + 0.2}`);
  element("sketch-lines").setAttribute("d", lines);
  element("sketch-walls").setAttribute("d", blocks);
  element("sketch-marks").replaceChildren(
    ...marksOf(sketch).map(([at, name]) => drawnMark(name, Math.floor(at / cols), at % cols)),
  );
  for (const end of ENDS) {
    const place = `translate(${corner(sketch[end])}) translate(0.5 0.5)`;
    element(`sketch-${end}`).setAttribute("transform", place);
  }
  element("sketch-rows").value = String(rows);
  element("sketch-cols").value = String(cols);
  element("sketch-undo").disabled = !earlier.length;
}

/** @param {Place} place */
function squareAt({ x, y }) {
  const isInside = x >= 0 && x < sketch.cols && y >= 0 && y < sketch.rows;
  return isInside ? Math.floor(y) * sketch.cols + Math.floor(x) : null;
}

/**
 * Returns the squares between two places, so that a quick stroke leaves no holes in its wall.
 * @param {Place} from
 * @param {Place} to
 */
function squaresAlong(from, to) {
  const count = Math.ceil(4 * Math.hypot(to.x - from.x, to.y - from.y));
  const shares = Array.from({ length: count }, (_, index) => (index + 1) / count);
  return shares
    .map((share) => ({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }))
    .map(squareAt)
    .filter((square) => square !== null);
}

/**
 * @param {number} rows
 * @param {number} cols
 * @returns {Sketch}
 */
function blank(rows, cols) {
  const count = rows * cols;
  return {
    rows,
    cols,
    walls: "0".repeat(count),
    start: 0,
    exit: count - 1,
    marks: {},
    redrawn: "",
  };
}

/**
 * @param {Sketch} sketch
 * @returns {[square: number, name: string][]}
 */
function marksOf({ marks }) {
  return Object.entries(marks).map(([square, name]) => [Number(square), name]);
}

/**
 * Returns a copy of the sketch with a mark on a square, or without it if it was there.
 * @param {Sketch} sketch
 * @param {number} square
 * @param {string} name
 */
function withMark(sketch, square, name) {
  const { [square]: before, ...others } = sketch.marks;
  const marks = before === name ? others : { ...others, [square]: name };
  return { ...painted(sketch, [square], "0"), marks };
}

/**
 * Returns a copy of the sketch with some squares painted. The ends always stay open, and a wall
 * replaces a mark.
 * @param {Sketch} sketch
 * @param {number[]} squares
 * @param {string} digit
 */
function painted(sketch, squares, digit) {
  const walls = [...sketch.walls];
  for (const square of squares) walls[square] = digit;
  for (const end of ENDS) walls[sketch[end]] = "0";
  const marks = Object.fromEntries(marksOf(sketch).filter(([square]) => walls[square] === "0"));
  return { ...sketch, walls: walls.join(""), marks };
}

/**
 * Returns a copy of the sketch with one end moved, or null if the end cannot go there.
 * @param {Sketch} sketch
 * @param {End} end
 * @param {number | null} square
 */
function withEnd(sketch, end, square) {
  if (square === null) return null;
  const moved = { ...sketch, [end]: square };
  return moved.start === moved.exit ? null : painted(moved, [], "0");
}

/**
 * Returns a copy of another size, with whatever fits. An end in the last row or column stays in it.
 * @param {Sketch} old
 * @param {{rows: number, cols: number}} size
 */
function resized(old, { rows, cols }) {
  const walls = Array.from({ length: rows }, (_, row) =>
    old.walls
      .slice(row * old.cols, (row + 1) * old.cols)
      .slice(0, cols)
      .padEnd(cols, "0"),
  ).join("");
  /** @type {(index: number, oldCount: number, newCount: number) => number} */
  const kept = (index, oldCount, newCount) =>
    index === oldCount - 1 ? newCount - 1 : Math.min(index, newCount - 1);
  const [start, exit] = ENDS.map(
    (end) =>
      kept(Math.floor(old[end] / old.cols), old.rows, rows) * cols +
      kept(old[end] % old.cols, old.cols, cols),
  );
  const ends = start === exit ? {} : { start, exit };
  /** @type {Sketch["marks"]} */
  const marks = {};
  for (const [square, name] of marksOf(old)) {
    const [row, column] = [Math.floor(square / old.cols), square % old.cols];
    if (row < rows && column < cols) marks[row * cols + column] = name;
  }
  return painted({ ...blank(rows, cols), walls, ...ends, marks, redrawn: old.redrawn }, [], "0");
}
