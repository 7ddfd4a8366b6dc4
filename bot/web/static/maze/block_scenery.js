// This module draws a maze of blocks: its floor, tints, walls and fog.

import { required } from "../page.js";
import { Walls } from "./block_walls.js";

/** @import { BlockMaze } from "./block_maze.js" */
/** @import { Camera } from "./camera.js" */
/** @import { ColourOf, Pen, Scenery } from "./maze.js" */

const HIGHEST_COST = 9;
/** A square must be this many pixels wide to get grid lines, and to show its cost. */
const [SMALLEST_RULED, SMALLEST_NUMBERED] = [6, 13];
/** A cost is written at least this many pixels high. */
const SMALLEST_DIGIT = 9;
/** This share of a square shows its ground on each side of a tint. */
const RIM = 0.2;

/** @implements {Scenery} */
export class BlockScenery {
  /**
   * @param {BlockMaze} maze
   * @param {ColourOf} colourOf
   */
  constructor(maze, colourOf) {
    this.maze = maze;
    this.colourOf = colourOf;
    this.walls = new Walls(maze, colourOf("wall"));
    this.floor = new Floor(maze, colourOf);
    this.tints = new Layer(maze, colourOf);
    this.fog = new Layer(maze, colourOf);
  }

  /** @param {boolean} foggy */
  clear(foggy) {
    this.tints = new Layer(this.maze, this.colourOf);
    this.fog = new Layer(this.maze, this.colourOf);
    if (!foggy) return;
    for (let square = 0; square < this.maze.walls.length; square++)
      this.fog.set(square, "fog", false);
  }

  /**
   * @param {number} square
   * @param {string} [name]
   */
  tint(square, name) {
    this.tints.set(square, name);
  }

  /** @param {number} square */
  reveal(square) {
    this.fog.set(square, undefined, false);
  }

  mazeChanged() {
    this.walls = new Walls(this.maze, this.colourOf("wall"));
    this.floor = new Floor(this.maze, this.colourOf);
  }

  restyle() {
    this.mazeChanged();
    this.tints.repaint();
    this.fog.repaint();
  }

  /**
   * @param {Pen} pen
   * @param {Camera} camera
   */
  draw(pen, camera) {
    this.floor.draw(pen, camera, this.tints);
    Object.assign(pen, { strokeStyle: this.colourOf("control"), lineWidth: 1 / camera.scale });
    pen.strokeRect(0, 0, ...this.maze.size); // This frames a maze that has no outer wall.
    this.walls.draw(pen, camera.scale * devicePixelRatio, camera.visible);
    this.fog.draw(pen);
  }
}

/** The floor looks as it does in the bot's pictures, with shaded ground, grid lines and costs. */
class Floor {
  /**
   * @param {BlockMaze} maze
   * @param {ColourOf} colourOf
   */
  constructor(maze, colourOf) {
    this.maze = maze;
    this.colourOf = colourOf;
    this.isRuled = Boolean(maze.ground) || hasOpenSpace(maze);
    this.ground = maze.ground && shadedGround(maze, maze.ground, colourOf);
  }

  /**
   * The ground shows round each tint, so the two never mix. The walls are drawn later, and cover the grid lines.
   * @param {Pen} pen
   * @param {Camera} camera
   * @param {Layer} tints
   */
  draw(pen, camera, tints) {
    this.ground?.draw(pen);
    tints.draw(pen);
    if (this.ground && camera.scale >= SMALLEST_RULED) this.#drawRims(pen, this.ground);
    pen.fillStyle = pen.strokeStyle = this.colourOf("text");
    pen.globalAlpha = 0.16;
    if (this.isRuled && camera.scale >= SMALLEST_RULED) this.#drawGrid(pen, camera);
    pen.globalAlpha = 0.8;
    if (this.ground && camera.scale >= SMALLEST_NUMBERED) this.#drawCosts(pen, camera);
    pen.globalAlpha = 1;
  }

  /**
   * @param {Pen} pen
   * @param {Layer} ground
   */
  #drawRims(pen, ground) {
    const { rows, cols } = this.maze;
    pen.save();
    pen.beginPath();
    for (let row = 0; row <= rows; row++) pen.rect(0, row - RIM, cols, 2 * RIM);
    for (let column = 0; column <= cols; column++) pen.rect(column - RIM, 0, 2 * RIM, rows);
    pen.clip();
    ground.draw(pen);
    pen.restore();
  }

  /**
   * @param {Pen} pen
   * @param {Camera} camera
   */
  #drawGrid(pen, camera) {
    const { rows, cols } = this.maze;
    const width = 1 / (camera.scale * devicePixelRatio);
    for (let row = 1; row < rows; row++) pen.fillRect(0, row - width / 2, cols, width);
    for (let column = 1; column < cols; column++) pen.fillRect(column - width / 2, 0, width, rows);
  }

  /**
   * @param {Pen} pen
   * @param {Camera} camera
   */
  #drawCosts(pen, { scale, visible: [left, top, right, bottom] }) {
    const { maze } = this;
    pen.save();
    pen.scale(1 / scale, 1 / scale); // Browsers will not draw a font that is under a pixel high.
    const font = `${Math.max(scale * 0.34, SMALLEST_DIGIT)}px system-ui, sans-serif`;
    Object.assign(pen, { font, textAlign: "left", textBaseline: "top" });
    for (let row = Math.floor(top); row < bottom; row++) {
      for (let column = Math.floor(left); column < right; column++) {
        if (!maze.isOpen(row, column)) continue;
        const cost = required(maze.ground)[row * maze.cols + column];
        pen.fillText(String(cost), (column + 0.07) * scale, (row + 0.04) * scale);
      }
    }
    pen.restore();
  }
}

/**
 * Returns a layer in which each open square is shaded by its cost.
 * @param {BlockMaze} maze
 * @param {number[]} costs
 * @param {ColourOf} colourOf
 */
function shadedGround(maze, costs, colourOf) {
  const layer = new Layer(maze, (cost) =>
    mix(colourOf("cheap"), colourOf("dear"), (Number(cost) - 1) / (HIGHEST_COST - 1)),
  );
  costs.forEach((cost, square) => {
    if (maze.isOpen(...maze.position(square))) layer.set(square, String(cost));
  });
  return layer;
}

/**
 * Says whether the maze has an open area of two by two squares, or more than two gaps in its outer
 * wall. Squares are then hard to count without grid lines.
 * @param {BlockMaze} maze
 */
function hasOpenSpace(maze) {
  let gaps = 0;
  for (let row = 0; row < maze.rows; row++) {
    for (let column = 0; column < maze.cols; column++) {
      if (!maze.isOpen(row, column)) continue;
      if (row === 0 || row === maze.rows - 1 || column === 0 || column === maze.cols - 1) gaps++;
      const isWide = [0, 1].every((r) => [0, 1].every((c) => maze.isOpen(row + r, column + c)));
      if (isWide || gaps > 2) return true;
    }
  }
  return false;
}

/**
 * Returns the colour that lies a given share of the way between two colours such as "#a0b1c2".
 * @param {string} one
 * @param {string} other
 * @param {number} share
 */
function mix(one, other, share) {
  const [from, to] = [one, other].map((colour) =>
    required(colour.match(/\w\w/g)).map((hex) => Number.parseInt(hex, 16)),
  );
  return `rgb(${from.map((part, index) => Math.round(part + (to[index] - part) * share))})`;
}

/** A layer keeps a colour for each square in a tiny picture, which is stretched over the maze. */
class Layer {
  /** @type {Map<number, [name: string, spill: boolean]>} */
  #names = new Map();

  /**
   * @param {BlockMaze} maze
   * @param {ColourOf} colourOf
   */
  constructor(maze, colourOf) {
    const size = { width: 2 * maze.cols, height: maze.rows };
    this.maze = maze;
    this.colourOf = colourOf;
    this.canvas = Object.assign(document.createElement("canvas"), size);
    this.pen = required(this.canvas.getContext("2d"));
  }

  /**
   * Colours a square, or clears it. With `spill`, the colour also reaches under the rounded corners
   * of the walls on either side.
   * @param {number} square
   * @param {string | undefined} name
   * @param {boolean} [spill]
   */
  set(square, name, spill = true) {
    if (name === this.#names.get(square)?.[0]) return;
    name ? this.#names.set(square, [name, spill]) : this.#names.delete(square);
    this.#paint(square, name, spill);
  }

  repaint() {
    for (const [square, [name, spill]] of this.#names) this.#paint(square, name, spill);
  }

  /**
   * @param {number} square
   * @param {string | undefined} name
   * @param {boolean} spill
   */
  #paint(square, name, spill) {
    const [row, column] = this.maze.position(square);
    const [left, right] = [-1, 1].map((side) =>
      Number(spill && this.maze.isWall(row, column + side)),
    );
    /** @type {[x: number, y: number, width: number, height: number]} */
    const box = [2 * column - left, row, 2 + left + right, 1];
    if (!name) return this.pen.clearRect(...box);
    this.pen.fillStyle = this.colourOf(name);
    this.pen.fillRect(...box);
  }

  /** @param {Pen} pen */
  draw(pen) {
    pen.imageSmoothingEnabled = false;
    pen.drawImage(this.canvas, 0, 0, this.maze.cols, this.maze.rows);
  }
}
