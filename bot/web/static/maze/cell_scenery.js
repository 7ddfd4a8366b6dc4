// This module draws a maze with thin walls. Its floor, fog, tints and walls each have a sheet.

import { required } from "../page.js";

/** @import { Camera } from "./camera.js" */
/** @import { Cell, CellMaze } from "./cell_maze.js" */
/** @import { Box, ColourOf, Pen, Scenery } from "./maze.js" */

/** @typedef {(sheet: Sheet, cell: Cell, isChange: boolean) => void} Painter */

/** Each cell gets a border this many pixels wide, so that no seam shows between neighbours. */
const OVERLAP = 1.5;
/** A sheet reaches past each edge of the view by this share of the view. */
const SPARE = 0.25;
const MOST_STRETCH = 2;
/** A zoom is taken to have ended after this many milliseconds without a change. */
const REST = 120;

/** @implements {Scenery} */
export class CellScenery {
  /** @type {Map<number, string>} */
  #tints = new Map();
  /**
   * The fog has lifted from these cells. It is null if there is no fog.
   * @type {Set<number> | null}
   */
  #seen = null;

  /**
   * @param {CellMaze} maze
   * @param {ColourOf} colourOf
   * @param {() => void} redraw
   */
  constructor(maze, colourOf, redraw) {
    this.maze = maze;
    this.colourOf = colourOf;
    /** @param {Painter} paint */
    const sheet = (paint) => new Sheet(maze, paint, redraw);
    this.sheets = {
      floor: sheet(this.#paintFloor),
      fog: sheet(this.#paintFog),
      tints: sheet(this.#paintTint),
      walls: sheet(this.#paintWalls),
    };
  }

  /** @param {boolean} foggy */
  clear(foggy) {
    this.#tints.clear();
    this.sheets.tints.invalidate();
    if (!foggy && !this.#seen) return;
    this.#seen = foggy ? new Set() : null;
    this.restyle();
  }

  /**
   * @param {number} id
   * @param {string} [name]
   */
  tint(id, name) {
    if (name === this.#tints.get(id)) return;
    name ? this.#tints.set(id, name) : this.#tints.delete(id);
    this.sheets.tints.change(id);
  }

  /** @param {number} id */
  reveal(id) {
    if (!this.#seen || this.#seen.has(id)) return;
    this.#seen.add(id);
    this.sheets.fog.change(id);
    this.sheets.walls.change(id);
  }

  /** There is nothing to do, because new cells are painted as they are revealed. */
  mazeChanged() {}

  restyle() {
    for (const sheet of Object.values(this.sheets)) sheet.invalidate();
  }

  /**
   * @param {Pen} pen
   * @param {Camera} camera
   */
  draw(pen, camera) {
    if (this.maze.hidden) {
      pen.fillStyle = this.colourOf("fog");
      pen.fillRect(0, 0, ...this.maze.size);
    }
    if (this.maze.isFilled && !this.maze.hidden) {
      this.sheets.floor.draw(pen, camera);
      pen.fillStyle = this.colourOf("drawing");
      pen.fill(this.maze.drawing, "evenodd");
    }
    if (this.#seen) this.sheets.fog.draw(pen, camera);
    this.sheets.tints.draw(pen, camera);
    this.sheets.walls.draw(pen, camera);
  }

  /** @type {Painter} */
  #paintFloor = (sheet, cell) => fill(sheet, cell, cell.shape.floor, this.colourOf("silhouette"));

  /** @type {Painter} */
  #paintFog = (sheet, cell, isChange) => {
    if (!this.#seen?.has(cell.id)) fill(sheet, cell, cell.shape.outline, this.colourOf("fog"));
    else if (this.maze.hidden) fill(sheet, cell, cell.shape.outline, this.colourOf("paper"));
    else if (isChange) fill(sheet, cell, cell.shape.outline, null);
  };

  /** @type {Painter} */
  #paintTint = (sheet, cell, isChange) => {
    const name = this.#tints.get(cell.id);
    if (name || isChange) fill(sheet, cell, cell.shape.floor, name ? this.colourOf(name) : null);
  };

  /** @type {Painter} */
  #paintWalls = (sheet, cell) => {
    if (this.#seen && !this.#seen.has(cell.id)) return;
    const pen = sheet.penAt(cell);
    pen.strokeStyle = this.colourOf("thin-wall");
    pen.lineWidth = this.maze.wallWidth;
    pen.stroke(cell.shape.walls);
  };
}

/**
 * Fills a path of a cell's shape with a colour, or erases it if there is no colour.
 * @param {Sheet} sheet
 * @param {Cell} cell
 * @param {Path2D} path
 * @param {string | null} colour
 */
function fill(sheet, cell, path, colour) {
  const pen = sheet.penAt(cell);
  pen.globalCompositeOperation = colour ? "source-over" : "destination-out";
  pen.fillStyle = pen.strokeStyle = colour ?? "black";
  pen.lineWidth = OVERLAP / sheet.scale;
  pen.fill(path);
  pen.stroke(path);
}

/**
 * A sheet is a cached picture of the cells in and around the view. Painting thousands of cells
 * takes several frames, so a sheet repaints only the cells that change, and is stretched during a
 * pinch.
 */
class Sheet {
  #canvas = document.createElement("canvas");
  #pen = required(this.#canvas.getContext("2d"));
  /** @type {Set<number>} */
  #changed = new Set();
  /**
   * The sheet shows this part of the maze. It is null if the sheet must be painted again.
   * @type {Box | null}
   */
  #box = null;
  /** @type {number | undefined} */
  #restTimer;
  #lastScale = 0;
  /** A corridor is this many pixels wide on the sheet. */
  scale = 0;

  /**
   * `paint` paints one cell. When `isChange` is true, it paints over what the cell showed before.
   * @param {CellMaze} maze
   * @param {Painter} paint
   * @param {() => void} redraw
   */
  constructor(maze, paint, redraw) {
    this.maze = maze;
    this.paint = paint;
    this.redraw = redraw;
  }

  invalidate() {
    this.#box = null;
  }

  /** @param {number} id */
  change(id) {
    this.#changed.add(id);
  }

  /**
   * Returns the pen, moved and rotated so that it draws a shape on this cell.
   * @param {Cell} cell
   */
  penAt({ x, y, cos, sin }) {
    const { scale } = this;
    const [left, top] = required(this.#box);
    const [across, down] = [(x - left) * scale, (y - top) * scale];
    this.#pen.setTransform(cos * scale, sin * scale, -sin * scale, cos * scale, across, down);
    return this.#pen;
  }

  /**
   * @param {Pen} pen
   * @param {Camera} camera
   */
  draw(pen, camera) {
    const scale = camera.scale * devicePixelRatio;
    if (!this.#covers(camera, scale)) this.#paintAfresh(camera, scale);
    for (const id of this.#changed) this.paint(this, this.maze.cell(id), true);
    this.#changed.clear();
    if (scale !== this.#lastScale) this.#sharpenAtRest(scale);
    const { width, height } = this.#canvas;
    pen.imageSmoothingEnabled = scale !== this.scale;
    const [left, top] = required(this.#box);
    pen.drawImage(this.#canvas, left, top, width / this.scale, height / this.scale);
  }

  /**
   * Says whether the sheet still covers the view, and is sharp enough.
   * @param {Camera} camera
   * @param {number} scale
   */
  #covers(camera, scale) {
    if (!this.#box || scale > this.scale * MOST_STRETCH) return false;
    const [left, top, right, bottom] = this.#areaAround(camera, 0);
    const box = this.#box;
    return box[0] <= left && box[1] <= top && box[2] >= right && box[3] >= bottom;
  }

  /**
   * Returns the view with a margin around it, cut off just outside the maze.
   * @param {Camera} camera
   * @param {number} spare
   * @returns {Box}
   */
  #areaAround(camera, spare) {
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

  /**
   * @param {Camera} camera
   * @param {number} scale
   */
  #paintAfresh(camera, scale) {
    const box = this.#areaAround(camera, SPARE);
    this.#box = box;
    this.scale = scale;
    this.#canvas.width = Math.ceil((box[2] - box[0]) * scale);
    this.#canvas.height = Math.ceil((box[3] - box[1]) * scale);
    Object.assign(this.#pen, { lineCap: "round", lineJoin: "round" });
    for (const cell of this.maze.cellsIn(box)) this.paint(this, cell, false);
    this.#changed.clear();
  }

  /** @param {number} scale */
  #sharpenAtRest(scale) {
    this.#lastScale = scale;
    clearTimeout(this.#restTimer);
    if (scale === this.scale) return;
    this.#restTimer = setTimeout(() => {
      this.invalidate();
      this.redraw();
    }, REST);
  }
}
