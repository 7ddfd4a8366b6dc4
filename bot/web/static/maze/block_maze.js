// A maze of blocks arrives as one digit for each square, and the page works out its doors. maze.js
// explains the members that every maze has.

import { BlockScenery } from "./block_scenery.js";
import { BaseMaze } from "./maze.js";

/** @import { Batch, BlockBatch, MazeAnswer } from "../answers.js" */
/** @import { ColourOf, Door, Pen, Point, Scenery } from "./maze.js" */

/** Each compass point is a step down and a step across. */
const POINTS = [
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
  [-1, 0],
  [-1, 1],
];
const [OPEN, WALL, UNKNOWN] = "01?";

export class BlockMaze extends BaseMaze {
  ruled = true;
  pitch = 2;
  markWidth = 1;
  wallWidth = 0;
  hasDrawing = false;
  #ports;
  /**
   * In a hidden maze, the server has sent everything that can be seen from these squares.
   * @type {Set<number>}
   */
  #stoodOn = new Set();

  /** @param {MazeAnswer} answer */
  constructor(answer) {
    super(answer);
    const { rows, cols, rules, walls, ground } = answer;
    const hasDiagonals = rules.moves === 8;
    /** @type {Point} */
    this.size = [cols, rows];
    this.walls = [...(walls ?? UNKNOWN.repeat(rows * cols))];
    this.ground = rules.costs ? Array.from(ground ?? "", Number) : null;
    this.hasDiagonals = hasDiagonals;
    this.hasSlants = hasDiagonals;
    this.cutsCorners = hasDiagonals && rules.corners;
    this.isWeighted = rules.costs || (hasDiagonals && rules.diagonal === "sqrt2");
    this.lineWidth = hasDiagonals ? 0.32 : 0.42;
    this.#ports = POINTS.map(([down, across], compassPoint) => ({ compassPoint, down, across }))
      .filter(({ compassPoint }) => hasDiagonals || compassPoint % 2 === 0)
      .map((port, index) => ({ ...port, direction: index + 1 }));
  }

  /** @param {Batch} batch */
  learn(batch) {
    const { squares, walls, ground, stoodOn } = /** @type {BlockBatch} */ (batch);
    squares.forEach((square, index) => {
      this.walls[square] = walls[index];
      if (ground && this.ground) this.ground[square] = Number(ground[index]);
    });
    for (const square of stoodOn) this.#stoodOn.add(square);
    return squares;
  }

  /** @param {number} square */
  knows(square) {
    if (!this.hidden || this.#stoodOn.has(square)) return true;
    const [row, column] = this.position(square);
    return this.#ports.every(
      ({ down, across }) => this.#at(row + down, column + across) !== UNKNOWN,
    );
  }

  /**
   * @param {number} square
   * @returns {Door[]}
   */
  doors(square) {
    return this.#ports.flatMap((port) => {
      const to = this.#through(square, port);
      return to === null ? [] : { direction: port.direction, compassPoint: port.compassPoint, to };
    });
  }

  /**
   * Returns the cost of a route. The start costs nothing, because the route does not enter it.
   * @param {number[]} route
   */
  costOf(route) {
    return route.slice(1).reduce((cost, square, index) => {
      const [from, to] = [route[index], square].map((each) => this.position(each));
      const isLong = this.rules.diagonal === "sqrt2" && from[0] !== to[0] && from[1] !== to[1];
      return cost + (this.ground?.[square] ?? 1) * (isLong ? Math.SQRT2 : 1);
    }, 0);
  }

  /**
   * @param {number} square
   * @returns {Point}
   */
  centre(square) {
    const [row, column] = this.position(square);
    return [column + 0.5, row + 0.5];
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  cellOrWallAt(x, y) {
    const [row, column] = [y, x].map(Math.floor);
    return this.#at(row, column) ? row * this.cols + column : null;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  cellAt(x, y) {
    const square = this.cellOrWallAt(x, y);
    return square !== null && this.walls[square] === OPEN ? square : null;
  }

  /** @param {number} square */
  label(square) {
    return this.position(square).map((number) => number + this.rules.base);
  }

  /**
   * Yields the squares that lie in a straight line from a square, and the walls beside them.
   * @param {number} from
   */
  *inSight(from) {
    for (const port of this.#ports) {
      /** @type {number | null} */
      let square = from;
      while (square !== null) {
        const [row, column] = this.position(square);
        for (const r of [row - 1, row, row + 1]) {
          for (const c of [column - 1, column, column + 1]) {
            const seen = r === row || c === column ? this.#at(r, c) : this.isWall(r, c);
            if (seen) yield r * this.cols + c;
          }
        }
        square = this.#through(square, port);
      }
    }
  }

  radius() {
    return 0.5;
  }

  /**
   * The line has a break wherever it jumps, as it does through a portal.
   * @param {Pen} pen
   * @param {number[]} squares
   */
  addToPath(pen, squares) {
    let [lastX, lastY] = [Infinity, Infinity];
    for (const square of squares) {
      const [x, y] = this.centre(square);
      const isSlide = this.rules.slide && (x === lastX || y === lastY);
      if (isSlide || Math.hypot(x - lastX, y - lastY) < 2) pen.lineTo(x, y);
      else pen.moveTo(x, y);
      [lastX, lastY] = [x, y];
    }
  }

  /**
   * @param {ColourOf} colourOf
   * @returns {Scenery}
   */
  scenery(colourOf) {
    return new BlockScenery(this, colourOf);
  }

  /**
   * @param {number} square
   * @returns {[row: number, column: number]}
   */
  position(square) {
    return [Math.floor(square / this.cols), square % this.cols];
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  isWall(row, column) {
    return this.#at(row, column) === WALL;
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  isOpen(row, column) {
    return this.#at(row, column) === OPEN;
  }

  /**
   * Returns OPEN, WALL or UNKNOWN, or null if the position is outside the maze.
   * @param {number} row
   * @param {number} column
   */
  #at(row, column) {
    const isInside = row >= 0 && row < this.rows && column >= 0 && column < this.cols;
    return isInside ? this.walls[row * this.cols + column] : null;
  }

  /**
   * Returns the square on the other side of a port, or null if the port is closed.
   * @param {number} square
   * @param {{down: number, across: number}} port
   */
  #through(square, { down, across }) {
    const [row, column] = this.position(square);
    const [r, c] = [row + down, column + across];
    const isClear = this.cutsCorners || (this.isOpen(row, c) && this.isOpen(r, column));
    return isClear && this.isOpen(r, c) ? r * this.cols + c : null;
  }
}
