// A game's clock runs on from the server's last reading. The page keeps a pause itself, and tells
// the server with its next call, so pausing works without a connection.

import { browserStore } from "../page.js";
import { account } from "../telegram.js";

/**
 * @typedef {object} Pause
 * @property {string} game
 * @property {number} after The player left the board after this many moves.
 * @property {number} seconds The clock stopped at this time.
 */

const PAUSES = `pauses:${account}`;
const MOST_PAUSES = 20;

/** @returns {Pause[]} */
const storedPauses = () => JSON.parse(browserStore.get(PAUSES) ?? "[]");

export class Clock {
  #reading = 0;
  #readAt = 0;
  /**
   * The server has yet to take this pause off its own clock.
   * @type {Pause | undefined}
   */
  pause;
  /** @type {number | null} */
  #resumedAt = null;

  /** @param {string} game */
  constructor(game) {
    this.game = game;
    this.pause = storedPauses().find((pause) => pause.game === game);
  }

  get seconds() {
    if (!this.pause) return this.#reading + this.secondsSinceReading;
    return this.pause.seconds + (this.#resumedAt === null ? 0 : secondsSince(this.#resumedAt));
  }

  get secondsSinceReading() {
    return secondsSince(this.#readAt);
  }

  get isStopped() {
    return this.pause !== undefined && this.#resumedAt === null;
  }

  /**
   * Takes a reading from the server.
   * @param {number} seconds
   */
  set(seconds) {
    this.#reading = seconds;
    this.#readAt = Date.now();
  }

  /** @param {number} after */
  stop(after) {
    this.#keep({ game: this.game, after, seconds: this.seconds });
  }

  start() {
    this.#resumedAt ??= Date.now();
  }

  /** Goes by the server's readings again. */
  forgetPause() {
    if (this.pause) this.#keep(undefined);
  }

  /** @param {Pause | undefined} pause */
  #keep(pause) {
    this.pause = pause;
    this.#resumedAt = null;
    const others = storedPauses().filter(({ game }) => game !== this.game);
    const pauses = pause ? [pause, ...others] : others;
    browserStore.set(PAUSES, JSON.stringify(pauses.slice(0, MOST_PAUSES)));
  }
}

/** @param {number} moment */
const secondsSince = (moment) => (Date.now() - moment) / 1000;

/**
 * Formats a time as 1:05 or 1:02:05.
 * @param {number} seconds
 */
export function formatTime(seconds) {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const [first, ...rest] = hours ? [hours, minutes, whole % 60] : [minutes, whole % 60];
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}
