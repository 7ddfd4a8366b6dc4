// Moving through a maze, so that the line keeps up with the finger. The server replays it all.

export const [EAST, SOUTH, WEST, NORTH] = [1, 2, 3, 4];
const WAYS = [EAST, SOUTH, WEST, NORTH];
const DOWN = [null, 0, 1, 0, -1];
const ACROSS = [null, 1, 0, -1, 0];

export class Maze {
  constructor(described) {
    Object.assign(this, described);
  }

  position(square) {
    return [Math.floor(square / this.cols), square % this.cols];
  }

  inside(row, column) {
    return row >= 0 && row < this.rows && column >= 0 && column < this.cols;
  }

  isWall(row, column) {
    return this.inside(row, column) && this.walls[row * this.cols + column] === "1";
  }

  /** The square one move that way, or null. */
  move(square, way) {
    const [row, column] = this.position(square);
    const next = [row + DOWN[way], column + ACROSS[way]];
    return this.inside(...next) && !this.isWall(...next) ? next[0] * this.cols + next[1] : null;
  }

  ways(square) {
    return WAYS.filter((way) => this.move(square, way) !== null);
  }

  isStop(square) {
    return this.ways(square).length !== 2 || square === this.start || square === this.exit;
  }

  /** What lies in a straight line from the square, and the walls beside that. */
  *inSight(from) {
    for (const way of WAYS) {
      for (let square = from; square !== null; square = this.move(square, way)) {
        const [row, column] = this.position(square);
        for (const r of [row - 1, row, row + 1]) {
          for (const c of [column - 1, column, column + 1]) {
            const seen = r === row || c === column ? this.inside(r, c) : this.isWall(r, c);
            if (seen) yield r * this.cols + c;
          }
        }
      }
    }
  }
}

export class Walk {
  moves = "";

  /** `watcher.entered` and `watcher.left` hear of each square that joins or leaves the trail. */
  constructor(maze, moves, watcher) {
    Object.assign(this, { maze, watcher, trail: [maze.start], onTrail: new Set([maze.start]) });
    watcher.entered(maze.start);
    for (const move of moves) this.step(Number(move));
  }

  get here() {
    return this.trail.at(-1);
  }

  get arrived() {
    return this.here === this.maze.exit;
  }

  step(way) {
    const square = this.arrived ? null : this.maze.move(this.here, way);
    if (square === null) return false;
    this.moves += way;
    if (!this.onTrail.has(square)) {
      this.trail.push(square);
      this.onTrail.add(square);
      this.watcher.entered(square);
    }
    while (this.here !== square) {
      this.onTrail.delete(this.here);
      this.watcher.left(this.trail.pop());
    }
    return true;
  }

  /** Goes that way and on round the bends, to the next place where there is a choice. */
  run(way) {
    let behind = this.here;
    if (!this.step(way)) return false;
    while (!this.maze.isStop(this.here)) {
      const here = this.here;
      this.step(this.maze.ways(here).find((next) => this.maze.move(here, next) !== behind));
      behind = here;
    }
    return true;
  }

  undo() {
    const back = WAYS.find((way) => this.maze.move(this.here, way) === this.trail.at(-2));
    return back !== undefined && this.run(back);
  }

  /** Slides towards a point as a pencil would: along a wall, never through one. */
  slideTowards(y, x) {
    const slack = 0.62; // More than half a square, so that a shaking finger does not flicker.
    for (;;) {
      const [row, column] = this.maze.position(this.here);
      const [down, across] = [y - row - 0.5, x - column - 0.5];
      const pulls = [
        [Math.abs(across), across > 0 ? EAST : WEST],
        [Math.abs(down), down > 0 ? SOUTH : NORTH],
      ].sort((one, other) => other[0] - one[0]);
      if (!pulls.some(([distance, way]) => distance > slack && this.step(way))) return;
    }
  }
}
