// The Play tab shows the board, with the buttons and messages around it.

import { call, withRetries } from "../api.js";
import { browserStore, element, on, required, showError, showNote, sleep, words } from "../page.js";
import { putInAddress } from "../recent.js";
import { initData, share } from "../telegram.js";
import { Action } from "./action.js";
import { Board } from "./board.js";
import { formatTime } from "./clock.js";
import { openGame, TIME_LIMIT } from "./game.js";

/** @import { Session } from "../app.js" */
/** @import { Camera } from "../maze/camera.js" */
/** @import { Maze } from "../maze/maze.js" */
/** @import { GameOptions, Stamp } from "./game.js" */

/** The clock is redrawn, and the server is asked for news, at these intervals in milliseconds. */
const [TICK, CATCH_UP] = [250, 3000];
const FOOTERS = ["controls", "confirm", "waiting", "finish"];
/** These buttons give way to others, which then ignore taps for this many milliseconds. */
const [GIVING_WAY, DOUBLE_TAP] = [["give-up", "play-on", "really-give-up", "cancel", "again"], 500];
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
  const keepTime = () => (document.hidden ? game.pause() : game.clock.start());
  keepTime();
  if (game.clock.pause) catchUp();
  const timers = [setInterval(() => tab.show(), TICK), setInterval(catchUp, CATCH_UP)];
  on(document, "visibilitychange", signal, keepTime);
  on(document, "visibilitychange", signal, catchUp);
  signal.addEventListener("abort", () => {
    game.pause();
    tab.cancel();
    for (const timer of timers) clearInterval(timer);
    for (const id of FOOTERS) element(id).hidden = true;
  });
}

class PlayTab {
  #confirming = false;
  /** @type {Action | undefined} */
  #action;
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
      hint: () => this.#act("hint", (stamp) => this.#hint(stamp)),
      fog: () => this.#act("fog", (stamp) => this.#reopen({ ...stamp, fog: !game.saved.fog })),
      "give-up": () => this.#confirm(true),
      "play-on": () => this.#confirm(false),
      "really-give-up": () => this.#act("give-up", (stamp) => game.ask("give-up", stamp)),
      cancel: () => this.cancel(),
      share: () => this.#share(),
      again: () =>
        this.#act("again", (stamp) => this.#reopen({ ...stamp, fog: game.saved.fog, again: true })),
    };
    for (const [id, action] of Object.entries(buttons)) on(id, "click", signal, action);
    for (const id of GIVING_WAY) on(id, "click", signal, ignoreSecondTap);
    on(document, "keydown", signal, (event) => event.key === "Escape" && this.cancel());
    on(game, "change", signal, () => this.#gameChanged());
    this.#gameChanged();
    if (session.note) showNote(session.note);
    session.note = undefined;
  }

  /** Closes the question, and calls off an action that has not been sent. */
  cancel() {
    this.#action?.cancel();
    this.#confirm(false);
  }

  show() {
    if (this.signal.aborted) return;
    const { game } = this;
    const { saved, isOver } = game;
    const footer = this.#footer();
    for (const id of FOOTERS) element(id).hidden = id !== footer;
    const isTooLate = Boolean(this.#action?.isSent && !this.#action.isOver);
    element("cancel").disabled = element("play-on").disabled = isTooLate;
    element("hint").disabled = saved.locked;
    element("fog").disabled = game.isScored;
    element("fog").setAttribute("aria-pressed", String(saved.fog));
    element("again").hidden = saved.hidden;
    element("legend-best").hidden = !saved.shortest;
    write("legend-best", this.board.walk.cost !== null ? words.cheapest : words.shortest);
    write("result", isOver ? (saved.result ?? words["gave-up"]) : "");
    write("figures", this.#figures());
    write("time-left", isOver ? "" : this.#target());
    const news = footer === "waiting" ? words.waiting : this.#news();
    if (news !== this.#lastNews) showNote(news);
    this.#lastNews = news;
  }

  #footer() {
    const { isOver } = this.game;
    if (this.#action?.isSlow && isOver === (this.#action.name === "again")) return "waiting";
    if (isOver) return "finish";
    return this.#confirming ? "confirm" : "controls";
  }

  /** Returns the time that is left in a contest, or the time to beat in a challenge. */
  #target() {
    const { isScored, secondsLeft, terms } = this.game;
    if (isScored) return `${words["time-left"]} ${formatTime(required(secondsLeft))}`;
    return terms.toBeat ? `${words["to-beat"]} ${formatTime(terms.toBeat)}` : "";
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
      formatTime(game.seconds),
      `${words.moves} ${routeLength}`,
      cost !== null && `${words.cost} ${Number(cost.toFixed(2))}`,
      hints && `${words.hint} ${hints}`,
      ...(game.puzzle?.holdings ?? []),
    ];
    return figures.filter(Boolean).join(" · ");
  }

  /** Returns the one message that the player most needs now. */
  #news() {
    const { isOver, failure, arrived, overtaken, saved, puzzle, terms } = this.game;
    const { trail, trailWithLoop } = this.board.walk;
    if (isOver)
      return overtaken?.arrived && !saved.result ? words["finish-overtaken"] : terms.words;
    if (this.#confirming) return words[this.game.isScored ? "sure-scored" : "sure"];
    if (arrived && failure?.isTemporary)
      return words[failure.status ? "finish-busy" : "finish-offline"];
    if (failure) return failure.message;
    if (arrived) return words["finish-sending"];
    if (overtaken) return words.overtaken;
    if (puzzle?.isStuck) return words.stuck;
    if (trailWithLoop && trailWithLoop.length >= trail.length + LONG_LOOP)
      return words["loop-wiped"];
    return [this.#scoringNote(), terms.words, this.instructions].filter(Boolean).join(" ");
  }

  #scoringNote() {
    const { secondsLeft, saved } = this.game;
    const { guest, local } = this.session.setup;
    if (secondsLeft !== null) return secondsLeft > 0 ? words.scored : words["time-up"];
    return guest && !local ? words.guest : saved.locked && words.practice;
  }

  /**
   * Shows or hides the question whether to give up. Playing on takes back a Yes that is waiting.
   * @param {boolean} asking
   */
  #confirm(asking) {
    this.#confirming = asking;
    if (this.#action?.name === "give-up") this.#action.cancel();
    this.show();
  }

  /**
   * Begins an action, unless another is under way.
   * @param {string} name
   * @param {(stamp: Stamp) => Promise<unknown>} send
   */
  async #act(name, send) {
    if (this.#action && !this.#action.isOver) return;
    this.#action = new Action(name);
    await this.#action.run(this.game, send, () => this.show());
  }

  /** @param {Stamp} stamp */
  async #hint(stamp) {
    await this.game.ask("hint", stamp);
    this.board.view.follow(this.board.tip());
  }

  /** @param {GameOptions} options */
  async #reopen(options) {
    const { session, signal } = this;
    const game = await openGame(session.link, options);
    if (signal.aborted) return;
    // Any other link would turn the fog on again, or lead back to the attempt at a contest.
    session.link = `p_${this.maze.code}`;
    putInAddress(session.link);
    if (game === this.game) return;
    session.game = game;
    await session.enter("play");
  }

  async #share() {
    const { maze, game } = this;
    const page = new URL(`?maze=p_${maze.code}`, location.href).href;
    const url = initData ? game.saved.challenge || maze.telegramLink : page;
    const prepare = () => call("share", { game: game.saved.id }, { timeLimit: TIME_LIMIT });
    if (await share(game.saved.boast ?? words["can-you"], url, prepare)) showNote(words.copied);
  }
}

/** Keeps the second tap of a double tap from landing on a button that has just appeared. */
async function ignoreSecondTap() {
  document.body.classList.add("settling");
  await sleep(DOUBLE_TAP);
  document.body.classList.remove("settling");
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
