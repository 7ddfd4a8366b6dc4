// Which part of the maze is on screen: `cell` pixels a square, with its corner at (x, y).

export const RULER = 20;
const EDGE = 8;
const LARGEST_CELL = 64;
const SMALLEST_FOR_A_FINGER = 11;
const CLOSE_UP = 24;

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Camera {
  x = 0;
  y = 0;
  cell = 0;
  fitted = 0;

  constructor(maze) {
    this.maze = maze;
  }

  get zoomed() {
    return this.cell > this.fitted;
  }

  get isLarge() {
    return this.fitted < SMALLEST_FOR_A_FINGER;
  }

  resize(width, height) {
    const cell = this.zoomed ? this.cell : 0;
    const { rows, cols } = this.maze;
    const fitted = Math.min(
      (width - RULER - EDGE) / cols,
      (height - RULER - EDGE) / rows,
      LARGEST_CELL,
    );
    Object.assign(this, { width, height, fitted, cell: Math.max(cell, fitted) });
    this.pan(0, 0);
  }

  /** The row and column under a point, with fractions. */
  at(x, y) {
    return [(y - this.y) / this.cell, (x - this.x) / this.cell];
  }

  centreOf(square) {
    const [row, column] = this.maze.position(square);
    return [this.x + (column + 0.5) * this.cell, this.y + (row + 0.5) * this.cell];
  }

  pan(across, down) {
    const kept = (corner, room, length) =>
      length <= room - RULER - EDGE
        ? (room + RULER - EDGE - length) / 2
        : clamp(corner, room - length - EDGE, RULER);
    this.x = kept(this.x + across, this.width, this.maze.cols * this.cell);
    this.y = kept(this.y + down, this.height, this.maze.rows * this.cell);
  }

  zoom(factor, x, y) {
    const [row, column] = this.at(x, y);
    this.cell = clamp(this.cell * factor, this.fitted, LARGEST_CELL);
    Object.assign(this, { x: x - column * this.cell, y: y - row * this.cell });
    this.pan(0, 0);
  }

  /** Between the whole maze and a close look at one square. */
  toggle(square) {
    this.zoom(this.zoomed ? 0 : CLOSE_UP / this.cell, ...this.centreOf(square));
    this.pan(...this.offsetTo(square));
  }

  /** The pan that would bring a square well inside the screen. */
  offsetTo(square) {
    const [x, y] = this.centreOf(square);
    const needed = (at, room) => clamp(at, room * 0.3, room * 0.7) - at;
    return [needed(x, this.width), needed(y, this.height)];
  }
}
