// Which part of the maze is on screen: `scale` pixels a corridor, with its corner at (x, y).

export const RULER = 20;
const EDGE = 8;
/** The rest are pixels a corridor. */
const LARGEST = 64;
const SMALLEST_FOR_A_FINGER = 11;
const CLOSE_UP = { blocks: 24, thin: 32 };

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Camera {
  x = 0;
  y = 0;
  scale = 0;
  fitted = 0;

  constructor(maze) {
    this.maze = maze;
    this.margin = maze.ruled ? RULER : EDGE;
  }

  get zoomed() {
    return this.scale > this.fitted;
  }

  /** Too large to be played as a whole. */
  get isLarge() {
    return this.fitted < SMALLEST_FOR_A_FINGER;
  }

  /** A close look would help. Thin walls bring corridors twice as near to each other. */
  get isFine() {
    return this.fitted * this.maze.pitch < 2 * SMALLEST_FOR_A_FINGER;
  }

  /** Left, top, right and bottom, in corridors. */
  get visible() {
    return [...this.at(0, 0), ...this.at(this.width, this.height)];
  }

  resize(width, height) {
    const scale = this.zoomed ? this.scale : 0;
    const [across, down] = this.maze.size;
    const spare = this.margin + EDGE;
    const fitted = Math.min((width - spare) / across, (height - spare) / down, LARGEST);
    Object.assign(this, { width, height, fitted, scale: Math.max(scale, fitted) });
    this.pan(0, 0);
  }

  /** The place in the maze that lies under a point of the screen. */
  at(x, y) {
    return [(x - this.x) / this.scale, (y - this.y) / this.scale];
  }

  centreOf(cell) {
    const [x, y] = this.maze.centre(cell);
    return [this.x + x * this.scale, this.y + y * this.scale];
  }

  pan(across, down) {
    const kept = (corner, room, length) =>
      length <= room - this.margin - EDGE
        ? (room + this.margin - EDGE - length) / 2
        : clamp(corner, room - length - EDGE, this.margin);
    this.x = kept(this.x + across, this.width, this.maze.size[0] * this.scale);
    this.y = kept(this.y + down, this.height, this.maze.size[1] * this.scale);
  }

  zoom(factor, x, y) {
    const [across, down] = this.at(x, y);
    this.scale = clamp(this.scale * factor, this.fitted, LARGEST);
    Object.assign(this, { x: x - across * this.scale, y: y - down * this.scale });
    this.pan(0, 0);
  }

  /** Between the whole maze and a close look at one cell. */
  toggle(cell) {
    const closeUp = this.maze.pitch > 1 ? CLOSE_UP.blocks : CLOSE_UP.thin;
    this.zoom(this.zoomed ? 0 : closeUp / this.scale, ...this.centreOf(cell));
    this.pan(...this.offsetTo(cell));
  }

  /** The pan that would bring a cell well inside the screen. */
  offsetTo(cell) {
    const [x, y] = this.centreOf(cell);
    const needed = (at, room) => clamp(at, room * 0.3, room * 0.7) - at;
    return [needed(x, this.width), needed(y, this.height)];
  }
}
