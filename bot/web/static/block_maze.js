// A maze of blocks, as maze.js describes one. It comes as a digit a square, and the rest is sums.

import { BlockScenery } from "./block_scenery.js";

const PORTS = [
  { move: 1, point: 0, down: 0, across: 1 },
  { move: 2, point: 2, down: 1, across: 0 },
  { move: 3, point: 4, down: 0, across: -1 },
  { move: 4, point: 6, down: -1, across: 0 },
];

export class BlockMaze {
  ruled = true;
  hasSlants = false;
  pitch = 2;
  lineWidth = 0.42;
  wallWidth = 0;

  constructor(described) {
    Object.assign(this, described, { size: [described.cols, described.rows] });
  }

  ways(square) {
    return PORTS.map((port) => ({
      move: port.move,
      point: port.point,
      to: this.#through(square, port),
    })).filter(({ to }) => to !== null);
  }

  centre(square) {
    const [row, column] = this.position(square);
    return [column + 0.5, row + 0.5];
  }

  label(square) {
    return this.position(square).map((number) => number + 1);
  }

  /** What lies in a straight line from the square, and the walls beside that. */
  *inSight(from) {
    for (const port of PORTS) {
      for (let square = from; square !== null; square = this.#through(square, port)) {
        const [row, column] = this.position(square);
        for (const r of [row - 1, row, row + 1]) {
          for (const c of [column - 1, column, column + 1]) {
            const seen = r === row || c === column ? this.#inside(r, c) : this.isWall(r, c);
            if (seen) yield r * this.cols + c;
          }
        }
      }
    }
  }

  room() {
    return 0.5;
  }

  lay(pen, squares) {
    for (const square of squares) pen.lineTo(...this.centre(square));
  }

  scenery(colourOf) {
    return new BlockScenery(this, colourOf);
  }

  position(square) {
    return [Math.floor(square / this.cols), square % this.cols];
  }

  isWall(row, column) {
    return this.#inside(row, column) && this.walls[row * this.cols + column] === "1";
  }

  #inside(row, column) {
    return row >= 0 && row < this.rows && column >= 0 && column < this.cols;
  }

  #through(square, { down, across }) {
    const [row, column] = this.position(square);
    const [r, c] = [row + down, column + across];
    return this.#inside(r, c) && !this.isWall(r, c) ? r * this.cols + c : null;
  }
}
