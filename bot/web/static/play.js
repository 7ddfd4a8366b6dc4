// Play mode: one game, from the first move to the finish screen.

import { call } from "./api.js";
import { listen } from "./gestures.js";
import { element, note, on, thisTab, words } from "./page.js";
import { Sync } from "./sync.js";
import { haptics, initData, share } from "./telegram.js";
import { View } from "./view.js";
import { Walk } from "./walk.js";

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

class Board {
  #advice = [];
  #asked = false;

  constructor(session, game, signal) {
    Object.assign(this, { maze: session.maze, view: new View(session.maze, signal) });
    const unscored = session.guest ? words.guest : this.maze.locked && words.practice;
    this.instructions = [game.scored ? words.scored : unscored, words.how]
      .filter(Boolean)
      .join(" ");
    this.sync = new Sync(game, signal, this);
    this.heard(game);
    if (session.note) note(session.note);
    if (this.view.camera.isLarge && game.state === "playing")
      this.view.camera.toggle(this.walk.here);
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

  trace(row, column) {
    this.#move(() => this.walk.slideTowards(row, column));
  }

  run(way) {
    this.#move(() => this.walk.run(way) || haptics.bump());
    this.view.follow(this.walk.here);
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

  entered(square) {
    this.view.tints.set(square);
    if (this.sync.game.fog)
      for (const seen of this.maze.inSight(square)) this.view.fog.set(seen, undefined, false);
  }

  left(square) {
    this.view.tints.set(square, "dead-end");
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

  #move(action) {
    if (this.#over) return;
    const before = this.walk.moves;
    action();
    if (this.walk.moves === before) return;
    this.#asked = false;
    if (this.walk.arrived) haptics.win();
    else if (this.maze.isStop(this.walk.here)) haptics.fork();
    this.sync.record(this.walk.moves, this.walk.arrived);
    this.#showFigures();
    this.view.update();
  }

  #rebuild(game) {
    this.view.clear();
    if (game.fog && !this.#over) {
      for (let square = 0; square < this.maze.walls.length; square++)
        this.view.fog.set(square, "fog", false);
    }
    this.walk = new Walk(this.maze, this.sync.moves, this);
    this.view.lines = [
      { squares: this.walk.trail, colour: "player", width: 0.42, head: !this.#over },
    ];
  }

  #advise(squares) {
    for (const square of this.#advice) this.view.tints.set(square);
    this.#advice = squares;
    for (const square of squares) {
      this.view.tints.set(square, "hint");
      this.view.fog.set(square, undefined, false);
    }
  }

  #showFinish(game) {
    element("result").textContent = game.result ?? words["gave-up"];
    element("legend-best").hidden = !game.shortest;
    if (game.shortest)
      this.view.lines.push({ squares: game.shortest, colour: "found", width: 0.17 });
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
