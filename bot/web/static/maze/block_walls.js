// This module draws the walls of a maze of blocks, with rounded corners as in the bot's pictures.

import { required } from "../page.js";

/** @import { BlockMaze } from "./block_maze.js" */
/** @import { Box, Pen, Point } from "./maze.js" */

const RADIUS = 0.24;
/** Outlines are built and cached in chunks of this many rows and columns. */
const CHUNK = 16;
/** A square is this many pixels wide in the bitmap. */
const BITMAP_SQUARE = 10;
const CORNERS = [
  [-1, -1],
  [-1, 1],
  [1, 1],
  [1, -1],
];

export class Walls {
  /** @type {Map<number, Path2D>} */
  #chunks = new Map();
  /** @type {HTMLCanvasElement | undefined} */
  #bitmap;

  /**
   * @param {BlockMaze} maze
   * @param {string} colour
   */
  constructor(maze, colour) {
    this.maze = maze;
    this.colour = colour;
  }

  /**
   * Draws small squares from one bitmap, and large squares from the outlines of the visible chunks.
   * @param {Pen} pen
   * @param {number} pixelsPerSquare
   * @param {Box} visible
   */
  draw(pen, pixelsPerSquare, [left, top, right, bottom]) {
    const { rows, cols } = this.maze;
    if (pixelsPerSquare <= BITMAP_SQUARE * 1.4) {
      this.#bitmap ??= this.#makeBitmap();
      pen.imageSmoothingEnabled = true;
      pen.drawImage(this.#bitmap, 0, 0, cols, rows);
    } else {
      this.#fill(
        pen,
        Math.max(0, Math.floor(top)),
        Math.max(0, Math.floor(left)),
        Math.min(rows, bottom),
        Math.min(cols, right),
      );
    }
  }

  #makeBitmap() {
    const { rows, cols } = this.maze;
    const size = { width: cols * BITMAP_SQUARE, height: rows * BITMAP_SQUARE };
    const bitmap = Object.assign(document.createElement("canvas"), size);
    const pen = required(bitmap.getContext("2d"));
    pen.scale(BITMAP_SQUARE, BITMAP_SQUARE);
    this.#fill(pen, 0, 0, rows, cols);
    return bitmap;
  }

  /**
   * @param {Pen} pen
   * @param {number} top
   * @param {number} left
   * @param {number} bottom
   * @param {number} right
   */
  #fill(pen, top, left, bottom, right) {
    pen.fillStyle = this.colour;
    for (let row = top - (top % CHUNK); row < bottom; row += CHUNK) {
      for (let column = left - (left % CHUNK); column < right; column += CHUNK) {
        const key = row * this.maze.cols + column;
        if (!this.#chunks.has(key)) this.#chunks.set(key, this.#outline(row, column));
        pen.fill(required(this.#chunks.get(key)));
      }
    }
  }

  /**
   * Returns the outline of a chunk's walls. It overlaps the next chunk by one square, so that no
   * seam shows.
   * @param {number} top
   * @param {number} left
   */
  #outline(top, left) {
    const path = new Path2D();
    for (let row = top; row <= top + CHUNK; row++) {
      for (let column = left; column <= left + CHUNK; column++) {
        if (this.maze.isWall(row, column)) this.#addWall(path, row, column);
        else this.#addInnerCorners(path, row, column);
      }
    }
    return path;
  }

  /**
   * Returns a function that says whether there is a wall at some offset from a square.
   * @param {number} row
   * @param {number} column
   * @returns {(down: number, across: number) => boolean}
   */
  #wallsAround(row, column) {
    return (down, across) => this.maze.isWall(row + down, column + across);
  }

  /**
   * @param {Path2D} path
   * @param {number} row
   * @param {number} column
   */
  #addWall(path, row, column) {
    const isWall = this.#wallsAround(row, column);
    /** @type {(offset: number[]) => Point} */
    const corner = ([down, across]) => [column + (1 + across) / 2, row + (1 + down) / 2];
    path.moveTo(column, row + 0.5);
    CORNERS.forEach(([down, across], index) => {
      const meets = isWall(down, across) && !this.maze.cutsCorners;
      const sticksOut = !(isWall(down, 0) || isWall(0, across) || meets);
      path.arcTo(
        ...corner([down, across]),
        ...corner(CORNERS[(index + 1) % 4]),
        sticksOut ? RADIUS : 0,
      );
    });
    path.closePath();
  }

  /**
   * Rounds off each corner of an open square at which two walls meet.
   * @param {Path2D} path
   * @param {number} row
   * @param {number} column
   */
  #addInnerCorners(path, row, column) {
    const isWall = this.#wallsAround(row, column);
    for (const [down, across] of CORNERS) {
      // Walls that touch at a corner are joined, unless a diagonal can slip between them.
      const isGap = this.maze.cutsCorners && !isWall(down, across);
      if (isGap || !(isWall(down, 0) && isWall(0, across))) continue;
      const [x, y] = [column + (1 + across) / 2, row + (1 + down) / 2];
      path.moveTo(x - across * RADIUS, y);
      path.arcTo(x, y, x, y - down * RADIUS, RADIUS);
      path.lineTo(x, y);
      path.closePath();
    }
  }
}
