// The Play tab shows the board, with the buttons and messages around it.

import { call, withRetries } from "../api.js";
import { browserStore, element, on, required, showError, showNote, words } from "../page.js";
import { putInAddress } from "../recent.js";
import { initData, share } from "../telegram.js";
import { Board } from "./board.js";
import { openGame } from "./game.js";

/** @import { Session } from "../app.js" */
/** @import { Camera } from "../maze/camera.js" */
/** @import { Maze } from "../maze/maze.js" */
/** @import { GameOptions } from "./game.js" */

/** The clock is redrawn, and the server is asked for news, at these intervals in milliseconds. */
const [TICK, CATCH_UP] = [250, 3000];
const FOOTERS = ["controls", "confirm", "finish"];
/** The player is told when a loop this long is erased. Shorter loops come from cutting corners. */
const LONG_LOOP = 6;

/**
 * Opens the Play tab.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export async function play(session, signal) {
  element("time-left").textContent = "";
  session.game ??= await withRetries(signal, () => openGame(session.link));
  const tab = new PlayTab(session, signal);
  const { game } = tab;
  const catchUp = () => !document.hidden && (!game.isOver || game.saved.locked) && game.catchUp();
  const timers = [setInterval(() => tab.show(), TICK), setInterval(catchUp, CATCH_UP)];
  on(document, "visibilitychange", signal, catchUp);
  signal.addEventListener("abort", () => {
    for (const timer of timers) clearInterval(timer);
    for (const id of FOOTERS) element(id).hidden = true;
  });
}

/**
 * Formats a time as 1:05 or 1:02:05.
 * @param {number} seconds
 */
export function clock(seconds) {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const [first, ...rest] = hours ? [hours, minutes, whole % 60] : [minutes, whole % 60];
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}

class PlayTab {
  #confirming = false;
  /**
   * The note is rewritten only when this changes, so that a button's answer stays on the screen.
   * @type {string | undefined}
   */
  #lastNews;
  /** @type {Promise<void> | undefined} */
  #uncovering;

  /**
   * @param {Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    const maze = required(session.maze);
    const game = required(session.game);
    this.session = session;
    this.signal = signal;
    this.maze = maze;
    this.game = game;
    this.board = new Board(maze, game, signal, () => this.#confirm(false));
    this.instructions = howToPlay(maze, this.board.view.camera);
    const buttons = {
      undo: () => this.board.undo(),
      hint: () => this.#hint(),
      fog: () => this.#reopen({ fog: !game.saved.fog }),
      "give-up": () => this.#confirm(true),
      "play-on": () => this.#confirm(false),
      "really-give-up": () => game.ask("give-up"),
      share: () => this.#share(),
      again: () => this.#reopen({ fog: game.saved.fog, again: true }),
    };
    for (const [id, action] of Object.entries(buttons)) on(id, "click", signal, action);
    on(game, "change", signal, () => this.#gameChanged());
    this.#gameChanged();
    if (session.note) showNote(session.note);
    session.note = undefined;
  }

  show() {
    const { game } = this;
    const { saved, isOver } = game;
    const footer = isOver ? "finish" : this.#confirming ? "confirm" : "controls";
    for (const id of FOOTERS) element(id).hidden = id !== footer;
    element("hint").disabled = saved.locked;
    element("fog").disabled = game.isScored;
    element("fog").setAttribute("aria-pressed", String(saved.fog));
    element("again").hidden = saved.hidden;
    element("legend-best").hidden = !saved.shortest;
    write("legend-best", this.board.walk.cost !== null ? words.cheapest : words.shortest);
    write("result", isOver ? (saved.result ?? words["gave-up"]) : "");
    write("figures", this.#figures());
    const isRunning = !isOver && game.isScored;
    write(
      "time-left",
      isRunning ? `${words["time-left"]} ${clock(required(game.secondsLeft))}` : "",
    );
    const news = this.#news();
    if (news !== this.#lastNews) showNote(news);
    this.#lastNews = news;
  }

  #gameChanged() {
    const { maze, game, session } = this;
    this.board.refresh();
    maze.locked = game.saved.locked;
    session.showTabs();
    this.show();
    if (maze.hidden && !game.saved.hidden) this.#uncovering ??= this.#uncover().catch(showError);
  }

  /** Loads the whole of a maze that is no longer hidden. */
  async #uncover() {
    this.session.maze = await withRetries(this.signal, () =>
      this.session.loadMaze(this.session.link),
    );
    await this.session.enter("play");
  }

  #figures() {
    const { game } = this;
    const { routeLength, cost } = this.board.walk;
    const hints = Math.max(game.saved.hints, game.hint?.number ?? 0);
    const figures = [
      clock(game.seconds),
      `${words.moves} ${routeLength}`,
      cost !== null && `${words.cost} ${Number(cost.toFixed(2))}`,
      hints && `${words.hint} ${hints}`,
      ...(game.puzzle?.holdings ?? []),
    ];
    return figures.filter(Boolean).join(" · ");
  }

  /** Returns the one message that the player most needs now. */
  #news() {
    const { isOver, failure, arrived, overtaken, saved, puzzle } = this.game;
    const { trail, trailWithLoop } = this.board.walk;
    if (isOver) return overtaken?.arrived && !saved.result ? words["finish-overtaken"] : "";
    if (this.#confirming) return words[this.game.isScored ? "sure-scored" : "sure"];
    if (failure) return failure.isTemporary && arrived ? words["sending-finish"] : failure.message;
    if (overtaken) return words.overtaken;
    if (puzzle?.isStuck) return words.stuck;
    if (trailWithLoop && trailWithLoop.length >= trail.length + LONG_LOOP)
      return words["loop-wiped"];
    return [this.#scoringNote(), this.instructions].filter(Boolean).join(" ");
  }

  #scoringNote() {
    const { secondsLeft, saved } = this.game;
    const { guest, local } = this.session.setup;
    if (secondsLeft !== null) return secondsLeft > 0 ? words.scored : words["time-up"];
    return guest && !local ? words.guest : saved.locked && words.practice;
  }

  /**
   * Shows or hides the question whether to give up.
   * @param {boolean} asking
   */
  #confirm(asking) {
    this.#confirming = asking;
    this.show();
  }

  async #hint() {
    await this.game.ask("hint");
    this.board.view.follow(this.board.tip());
  }

  /** @param {GameOptions} options */
  async #reopen(options) {
    const { session, signal } = this;
    const game = await openGame(session.link, options);
    if (signal.aborted) return;
    session.link = session.link.replace(/^f_/, "p_"); // The game now remembers its fog.
    putInAddress(session.link);
    if (game === this.game) return;
    session.game = game;
    await session.enter("play");
  }

  async #share() {
    const { maze, game } = this;
    const page = new URL(`?maze=p_${maze.code}`, location.href).href;
    const url = initData ? game.saved.challenge || maze.telegramLink : page;
    const prepare = () => call("share", { game: game.saved.id });
    if (await share(game.saved.boast ?? words["can-you"], url, prepare)) showNote(words.copied);
  }
}

/**
 * Returns the instructions. They name the keys if there is likely to be a keyboard, and explain
 * zooming the first time that it matters.
 * @param {Maze} maze
 * @param {Camera} camera
 */
function howToPlay(maze, camera) {
  const hasMouse = matchMedia("(hover: hover)").matches;
  const tellZoom = camera.needsZoomButton && !browserStore.get("told-zoom");
  if (tellZoom) browserStore.set("told-zoom", "yes");
  const names = [camera.isLarge ? "how-large" : "how"];
  if (maze.isPuzzle) names[0] = camera.isLarge ? "how-large-puzzle" : "how-puzzle";
  if (tellZoom) names.push(hasMouse ? "how-wheel" : "how-pinch");
  if (hasMouse) names.push(maze.hasSlants ? "how-slants" : "how-keys");
  if (maze.ground) names.push("how-costs");
  return [maze.task, ...names.map((name) => words[name])].join(" ").trim();
}

/**
 * Sets an element's text, unless it is unchanged. Writing it again would undo the user's selection.
 * @param {string} id
 * @param {string} text
 */
function write(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}
