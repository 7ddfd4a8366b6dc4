// A maze with thin walls can have any tiling, because the server describes each cell's shape and
// doors. maze.js explains the members that every maze has.

import { required } from "../page.js";
import { CellScenery } from "./cell_scenery.js";
import { BaseMaze } from "./maze.js";

/** @import { Batch, CellBatch, CellsAnswer, MazeAnswer, ShapeAnswer } from "../answers.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Box, ColourOf, Door, Pen, Point, Scenery } from "./maze.js" */

/**
 * @typedef {object} Cell
 * @property {number} id
 * @property {ReturnType<typeof shapeOf>} shape
 * @property {number} x
 * @property {number} y
 * @property {number} cos The shape is rotated by the angle that has this cosine and sine.
 * @property {number} sin
 * @property {number[]} label
 * @property {number[]} sight
 * @property {Door[]} doors
 */

/** The server sends lengths and angles in thousandths. */
const UNIT = 1000;
/** Two pieces of a line are joined if their ends are at most this far apart. */
const GAP = 0.05;
/** When a corridor is fewer pixels wide than this, a curve is drawn as straight pieces. */
const SMALLEST_CURVED = 8;
/** This canvas is never shown. It only tests whether a point lies inside a cell's outline. */
const PROBE = required(document.createElement("canvas").getContext("2d"));
PROBE.scale(UNIT, UNIT);

export class CellMaze extends BaseMaze {
  pitch = 1;
  markWidth = 0.8;
  ground = null;
  hasDiagonals = false;
  /** @type {false} */
  isWeighted = false;
  /** @type {Map<number, Cell>} */
  cells = new Map();

  /** @param {MazeAnswer & CellsAnswer} answer */
  constructor(answer) {
    super(answer);
    this.size = answer.size;
    this.ruled = answer.ruled;
    this.wallWidth = answer.wallWidth;
    this.lineWidth = answer.lineWidth;
    this.isFilled = answer.isFilled;
    this.hasDrawing = answer.drawing.length > 0;
    this.drawing = new Path2D(answer.drawing.map((ring) => `M${ring.join("L")}Z`).join(""));
    this.ends = answer.ends ?? {};
    if (answer.cells) this.learn(answer.cells);
  }

  /** @param {number} id */
  cell(id) {
    return required(this.cells.get(id));
  }

  /** @param {Batch} batch */
  learn(batch) {
    const sent = /** @type {CellBatch} */ (batch);
    const shapes = sent.shapes.map(shapeOf);
    const ids = runningTotals(sent.id);
    const [rows, columns] = [sent.row, sent.column].map(runningTotals);
    const [xs, ys, turns] = [sent.x, sent.y, sent.turn].map(runningTotals);
    ids.forEach((id, index) => {
      const shape = shapes[sent.shape[index]];
      this.cells.set(id, {
        id,
        shape,
        x: xs[index] / UNIT,
        y: ys[index] / UNIT,
        cos: Math.cos(turns[index] / UNIT),
        sin: Math.sin(turns[index] / UNIT),
        label: [rows[index], columns[index]],
        sight: sent.sight?.[index] ?? [],
        doors: shape.moves.map((direction, door) => ({
          direction,
          to: id + sent.to[index][door],
          compassPoint: sent.points[index][door],
        })),
      });
    });
    return ids;
  }

  /** @param {number} id */
  knows(id) {
    return this.cell(id).doors.every(({ to }) => this.cells.has(to));
  }

  get hasSlants() {
    return [...this.cells.values()].some(({ doors }) =>
      doors.some(({ compassPoint }) => compassPoint % 2),
    );
  }

  /** @param {number} id */
  doors(id) {
    return this.cell(id).doors.filter(({ to }) => this.cells.has(to));
  }

  /**
   * @param {number} id
   * @returns {Point}
   */
  centre(id) {
    const { x, y } = this.cells.get(id) ?? this.ends[id];
    return [x, y];
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  cellAt(x, y) {
    /** @param {Cell} cell */
    const holds = (cell) => {
      const [across, down] = [x - cell.x, y - cell.y];
      const [along, aside] = [
        across * cell.cos + down * cell.sin,
        down * cell.cos - across * cell.sin,
      ];
      return PROBE.isPointInPath(cell.shape.outline, along * UNIT, aside * UNIT);
    };
    return this.cellsIn([x, y, x, y]).find(holds)?.id ?? null;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  cellOrWallAt(x, y) {
    return this.cellAt(x, y);
  }

  /** @param {number} id */
  label(id) {
    return this.cell(id).label;
  }

  /** @param {number} id */
  inSight(id) {
    const { doors, sight } = this.cell(id);
    return [id, ...doors.map(({ to }) => to), ...sight.map((offset) => id + offset)];
  }

  /** @param {number} id */
  radius(id) {
    return (this.cells.get(id)?.shape ?? this.ends[id]).room;
  }

  /**
   * The line has a break wherever two pieces do not meet, which is where it goes under a bridge.
   * @param {Pen} pen
   * @param {number[]} ids
   * @param {Camera} camera
   */
  addToPath(pen, ids, camera) {
    const isInView = within(camera.visible);
    let [lastX, lastY] = [Infinity, Infinity];
    ids.forEach((id, index) => {
      const cell = this.cell(id);
      if (!isInView(cell)) return;
      const { x, y, cos, sin } = cell;
      const points = crossing(cell, ids[index - 1], ids[index + 1]);
      const step = camera.scale < SMALLEST_CURVED && points.length > 2 ? points.length >> 1 : 1;
      for (let at = 0; at < points.length; at += step) {
        const [along, aside] = points[at];
        const [nextX, nextY] = [x + along * cos - aside * sin, y + along * sin + aside * cos];
        if (at > 0) pen.lineTo(nextX, nextY);
        else if (Math.hypot(nextX - lastX, nextY - lastY) > GAP) pen.moveTo(nextX, nextY);
        [lastX, lastY] = [nextX, nextY];
      }
    });
  }

  /**
   * Returns the cells that may overlap a box.
   * @param {Box} box
   */
  cellsIn(box) {
    return [...this.cells.values()].filter(within(box));
  }

  /**
   * @param {ColourOf} colourOf
   * @param {() => void} redraw
   * @returns {Scenery}
   */
  scenery(colourOf, redraw) {
    return new CellScenery(this, colourOf, redraw);
  }
}

/**
 * @param {Box} box
 * @returns {(cell: Cell) => boolean}
 */
function within([left, top, right, bottom]) {
  const reach = 1.5; // No cell reaches this far from its centre.
  return ({ x, y }) =>
    x > left - reach && x < right + reach && y > top - reach && y < bottom + reach;
}

/**
 * Returns the points of the line that crosses a cell from one neighbour to another. If one
 * neighbour is missing, the line ends at the centre.
 * @param {Cell} cell
 * @param {number | undefined} before
 * @param {number | undefined} after
 */
function crossing({ doors, shape }, before, after) {
  const from = doors.findIndex(({ to }) => to === before);
  const onto = doors.findIndex(({ to }) => to === after);
  if (from < 0 && onto < 0) return [];
  if (from > onto) return shape.lines[from][onto < 0 ? from : onto];
  return [...shape.lines[onto][from < 0 ? onto : from]].reverse();
}

/** @param {ShapeAnswer} shape */
function shapeOf({ moves, room, outline, floors, walls, lines }) {
  return {
    moves,
    room: room / UNIT,
    outline: pathOf([outline], true),
    floor: pathOf(floors, true),
    walls: pathOf(walls, false),
    lines: lines.map((row) => row.map(pointsOf)),
  };
}

/**
 * @param {number[]} numbers
 * @returns {Point[]}
 */
function pointsOf(numbers) {
  return Array.from({ length: numbers.length / 2 }, (_, index) => [
    numbers[2 * index] / UNIT,
    numbers[2 * index + 1] / UNIT,
  ]);
}

/**
 * @param {number[][]} lines
 * @param {boolean} closed
 */
function pathOf(lines, closed) {
  const path = new Path2D();
  for (const [first, ...rest] of lines.map(pointsOf)) {
    path.moveTo(...first);
    for (const point of rest) path.lineTo(...point);
    if (closed) path.closePath();
  }
  return path;
}

/** @param {number[]} differences */
function runningTotals(differences) {
  const totals = [...differences];
  for (let index = 1; index < totals.length; index++) totals[index] += totals[index - 1];
  return totals;
}
