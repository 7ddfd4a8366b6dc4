// Stepping through a maze, so that the line keeps up with the finger. The server replays it all.

export class Walk {
  moves = "";

  /** `watcher.entered` and `watcher.left` hear of each cell that joins or leaves the trail. */
  constructor(maze, moves, watcher) {
    Object.assign(this, { maze, watcher, trail: [maze.start], onTrail: new Set([maze.start]) });
    watcher.entered(maze.start);
    for (const digit of moves) this.step(this.ways.find(({ move }) => move === Number(digit)));
  }

  get here() {
    return this.trail.at(-1);
  }

  get ways() {
    return this.maze.ways(this.here);
  }

  get wayBack() {
    return this.ways.find(({ to }) => to === this.trail.at(-2));
  }

  get arrived() {
    return this.here === this.maze.exit;
  }

  /** At a fork, a dead end or an end: anywhere but the middle of a corridor. */
  get atStop() {
    return this.ways.length !== 2 || this.here === this.maze.start || this.arrived;
  }

  /** Takes one of `ways`. False if given none, or if the walk is over. */
  step(way) {
    if (!way || this.arrived) return false;
    this.moves += way.move;
    if (!this.onTrail.has(way.to)) {
      this.trail.push(way.to);
      this.onTrail.add(way.to);
      this.watcher.entered(way.to);
    }
    while (this.here !== way.to) {
      this.onTrail.delete(this.here);
      this.watcher.left(this.trail.pop());
    }
    return true;
  }

  /** Goes that way and on round the bends, to the next place where there is a choice. */
  run(way) {
    let behind = this.here;
    if (!this.step(way)) return false;
    while (!this.atStop) {
      const here = this.here;
      this.step(this.ways.find(({ to }) => to !== behind));
      behind = here;
    }
    return true;
  }

  undo() {
    return this.run(this.wayBack);
  }
}
