// Play mode: one game, from the first move to the finish screen.

import { call } from "./api.js";
import { listen } from "./gestures.js";
import { element, note, on, thisTab, words } from "./page.js";
import { trace, wayForKey, wayForSwipe } from "./steering.js";
import { Sync } from "./sync.js";
import { haptics, initData, share } from "./telegram.js";
import { View } from "./view.js";
import { Walk } from "./walk.js";

const GLIMPSE = 1500;

export async function play(session, signal) {
  const key = `game:${session.link}`;
  const game = await call("games", { link: session.link, resume: thisTab.get(key) ?? "" });
  if (signal.aborted) return;
  thisTab.set(key, game.id);
  const board = new Board(session, game, signal);
  listen(board.view, signal, board);
  on("undo", "click", signal, () => board.undo());
  on("hint", "click", signal, () => board.sync.ask("hint"));
  on("give-up", "click", signal, () => board.giveUp());
  on("share", "click", signal, () => board.share());
  on("fog", "click", signal, () => session.open(`${game.fog ? "p" : "f"}_${session.maze.code}`));
  on("again", "click", signal, () => {
    thisTab.remove(key);
    return session.open(session.link);
  });
  element("hint").disabled = session.maze.locked;
  element("fog").disabled = game.scored;
  element("fog").setAttribute("aria-pressed", game.fog);
}

/** The keys are named only where there is likely a keyboard, and arrows may not be enough. */
function howToPlay(maze) {
  const slants = maze.hasSlants && matchMedia("(hover: hover)").matches;
  return slants ? `${words.how} ${words["how-keys"]}` : words.how;
}

class Board {
  #advice = [];
  #asked = false;

  constructor(session, game, signal) {
    Object.assign(this, { maze: session.maze, view: new View(session.maze, signal) });
    const unscored = session.guest ? words.guest : this.maze.locked && words.practice;
    this.instructions = [game.scored ? words.scored : unscored, howToPlay(this.maze)]
      .filter(Boolean)
      .join(" ");
    this.sync = new Sync(game, signal, this);
    this.heard(game);
    if (session.note) note(session.note);
    if (this.view.camera.isLarge && game.state === "playing") this.#closeIn(signal);
    this.sync.flush();
    const ticker = setInterval(() => this.#showFigures(), 250);
    signal.addEventListener("abort", () => clearInterval(ticker));
  }

  get #over() {
    return this.sync.game.state !== "playing";
  }

  tip() {
    return this.walk.here;
  }

  trace(from, to) {
    this.#move(() => trace(this.walk, from, to));
  }

  press(point) {
    this.#run(wayForKey(this.walk, point));
  }

  swipe(bearing) {
    this.#run(wayForSwipe(this.walk, bearing));
  }

  undo() {
    this.#move(() => this.walk.undo());
    this.view.follow(this.walk.here);
  }

  /** It takes two taps, as a scored game cannot be begun again. */
  giveUp() {
    if (this.#asked) return this.sync.ask("give-up");
    this.#asked = true;
    note(words["tap-again"]);
  }

  async share() {
    const page = new URL(`?maze=p_${this.maze.code}`, location.href).href;
    const text = element("result").textContent;
    if (await share(text, initData ? this.maze.telegramLink : page)) note(words.copied);
  }

  entered(cell) {
    this.view.scenery.tint(cell);
    if (this.sync.game.fog)
      for (const seen of this.maze.inSight(cell)) this.view.scenery.reveal(seen);
  }

  left(cell) {
    this.view.scenery.tint(cell, "dead-end");
  }

  heard(game) {
    this.startedAt = performance.now() - 1000 * game.seconds;
    if (this.#over || this.walk?.moves !== this.sync.moves) this.#rebuild(game);
    if (game.hint) this.#advise(game.hint);
    note(this.#over ? "" : this.instructions);
    element("controls").hidden = this.#over;
    element("finish").hidden = !this.#over;
    if (this.#over) this.#showFinish(game);
    this.#showFigures();
    this.view.update();
  }

  failed(error) {
    note(error.passing && this.walk.arrived ? words["sending-finish"] : error.message);
  }

  /** A new maze with an outline is first shown whole, as that may be somebody's name. */
  #closeIn(signal) {
    const { view } = this;
    const closeIn = () => {
      if (signal.aborted || view.camera.zoomed || this.#over) return;
      view.camera.toggle(this.walk.here);
      view.update();
    };
    if (this.maze.ruled || this.walk.moves) return closeIn();
    const timer = setTimeout(closeIn, GLIMPSE);
    on(view.canvas, "pointerdown", signal, () => clearTimeout(timer));
  }

  #run(way) {
    this.#move(() => this.walk.run(way) || haptics.bump());
    this.view.follow(this.walk.here);
  }

  #move(action) {
    if (this.#over) return;
    const before = this.walk.moves;
    action();
    if (this.walk.moves === before) return;
    this.#asked = false;
    if (this.walk.arrived) haptics.win();
    else if (this.walk.atStop) haptics.fork();
    this.sync.record(this.walk.moves, this.walk.arrived);
    this.#showFigures();
    this.view.update();
  }

  #rebuild(game) {
    this.view.clear(game.fog && !this.#over);
    this.walk = new Walk(this.maze, this.sync.moves, this);
    this.view.lines = [{ cells: this.walk.trail, colour: "player", head: !this.#over }];
  }

  #advise(cells) {
    const { scenery } = this.view;
    for (const cell of this.#advice) scenery.tint(cell);
    this.#advice = cells;
    for (const cell of cells) {
      scenery.tint(cell, "hint");
      scenery.reveal(cell);
    }
  }

  #showFinish(game) {
    element("result").textContent = game.result ?? words["gave-up"];
    element("legend-best").hidden = !game.shortest;
    if (game.shortest) this.view.lines.push({ cells: game.shortest, colour: "found", slim: true });
    this.view.camera.zoom(0, 0, 0);
  }

  #showFigures() {
    const { seconds, hints } = this.sync.game;
    const time = Math.floor(this.#over ? seconds : (performance.now() - this.startedAt) / 1000);
    const clock = `${Math.floor(time / 60)}:${String(time % 60).padStart(2, "0")}`;
    const figures = [
      clock,
      `${words.moves} ${this.walk.trail.length - 1}`,
      hints && `${words.hint} ${hints}`,
    ];
    element("figures").textContent = figures.filter(Boolean).join(" · ");
  }
}
