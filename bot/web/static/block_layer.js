// A colour for each square, kept in a tiny picture that is stretched over the maze.

export class Layer {
  #names = new Map();

  /** `colourOf` turns a name from the style sheet into a colour. */
  constructor(maze, colourOf) {
    const size = { width: 2 * maze.cols, height: maze.rows };
    Object.assign(this, {
      maze,
      colourOf,
      canvas: Object.assign(document.createElement("canvas"), size),
    });
    this.pen = this.canvas.getContext("2d");
  }

  /** With `spill`, it also shows through the rounded corners of the walls to either side. */
  set(square, name, spill = true) {
    if (name === this.#names.get(square)?.[0]) return;
    name ? this.#names.set(square, [name, spill]) : this.#names.delete(square);
    this.#paint(square, name, spill);
  }

  repaint() {
    for (const [square, [name, spill]] of this.#names) this.#paint(square, name, spill);
  }

  #paint(square, name, spill) {
    const [row, column] = this.maze.position(square);
    const [left, right] = [-1, 1].map((side) =>
      Number(spill && this.maze.isWall(row, column + side)),
    );
    const box = [2 * column - left, row, 2 + left + right, 1];
    if (!name) return this.pen.clearRect(...box);
    this.pen.fillStyle = this.colourOf(name);
    this.pen.fillRect(...box);
  }

  draw(pen) {
    pen.imageSmoothingEnabled = false;
    pen.drawImage(this.canvas, 0, 0, this.maze.cols, this.maze.rows);
  }
}
