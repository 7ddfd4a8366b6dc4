// A picture of the cells in view and round it. Painting thousands takes several frames, so it is
// kept, mended a cell at a time, and only stretched until a pinch comes to rest.

/** How far it reaches past each edge of the view, as a share of the view. */
const SPARE = 0.25;
const MOST_STRETCH = 2;
const REST = 120;

export class Sheet {
  #canvas = document.createElement("canvas");
  #pen = this.#canvas.getContext("2d");
  #changed = new Set();
  /** The [left, top, right, bottom] that it shows, or null if it has to be painted afresh. */
  #box = null;
  #resting;
  #lastScale;
  /** Pixels a corridor. */
  scale;

  /** `paint(sheet, cell, isChange)` paints one cell; a change lands on what was there before. */
  constructor(maze, paint, redraw) {
    Object.assign(this, { maze, paint, redraw });
  }

  spoil() {
    this.#box = null;
  }

  change(id) {
    this.#changed.add(id);
  }

  /** In the terms of the cell's shape. */
  penAt({ x, y, cos, sin }) {
    const { scale } = this;
    const [across, down] = [(x - this.#box[0]) * scale, (y - this.#box[1]) * scale];
    this.#pen.setTransform(cos * scale, sin * scale, -sin * scale, cos * scale, across, down);
    return this.#pen;
  }

  draw(pen, camera) {
    const scale = camera.scale * devicePixelRatio;
    if (!this.#serves(camera, scale)) this.#paintAfresh(camera, scale);
    for (const id of this.#changed) this.paint(this, this.maze.cells.get(id), true);
    this.#changed.clear();
    if (scale !== this.#lastScale) this.#sharpenAtRest(scale);
    const { width, height } = this.#canvas;
    pen.imageSmoothingEnabled = scale !== this.scale;
    pen.drawImage(
      this.#canvas,
      this.#box[0],
      this.#box[1],
      width / this.scale,
      height / this.scale,
    );
  }

  #serves(camera, scale) {
    if (!this.#box || scale > this.scale * MOST_STRETCH) return false;
    const [left, top, right, bottom] = this.#round(camera, 0);
    const box = this.#box;
    return box[0] <= left && box[1] <= top && box[2] >= right && box[3] >= bottom;
  }

  /** The view and so much more, but little that lies outside the maze. */
  #round(camera, spare) {
    const [left, top, right, bottom] = camera.visible;
    const [across, down] = [(right - left) * spare, (bottom - top) * spare];
    const [width, height] = this.maze.size;
    return [
      Math.max(left - across, -0.5),
      Math.max(top - down, -0.5),
      Math.min(right + across, width + 0.5),
      Math.min(bottom + down, height + 0.5),
    ];
  }

  #paintAfresh(camera, scale) {
    const box = this.#round(camera, SPARE);
    this.#box = box;
    this.scale = scale;
    this.#canvas.width = Math.ceil((box[2] - box[0]) * scale);
    this.#canvas.height = Math.ceil((box[3] - box[1]) * scale);
    Object.assign(this.#pen, { lineCap: "round", lineJoin: "round" });
    for (const cell of this.maze.cellsIn(box)) this.paint(this, cell, false);
    this.#changed.clear();
  }

  #sharpenAtRest(scale) {
    this.#lastScale = scale;
    clearTimeout(this.#resting);
    if (scale === this.scale) return;
    this.#resting = setTimeout(() => {
      this.spoil();
      this.redraw();
    }, REST);
  }
}
