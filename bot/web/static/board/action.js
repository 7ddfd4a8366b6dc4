// An action is a tap that needs the server, such as Hint or Give up. Unlike a move, it is never
// kept for later. The page first checks the connection, and the player can cancel until then. The
// action then goes with the time of that check, and the server refuses it if it arrives late.

import { sleep } from "../page.js";
import { TIME_LIMIT } from "./game.js";

/** @import { Game, Stamp } from "./game.js" */

/** An action is shown as waiting once it has taken this many milliseconds. */
const SLOW = 500;

export class Action {
  isSent = false;
  isOver = false;
  #begunAt = Date.now();

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  get isSlow() {
    return !this.isOver && Date.now() - this.#begunAt >= SLOW;
  }

  cancel() {
    if (!this.isSent) this.isOver = true;
  }

  /**
   * Does the action, unless it is cancelled first. It throws if the action is refused.
   * @param {Game} game
   * @param {(stamp: Stamp) => Promise<unknown>} send
   * @param {() => void} onChange
   */
  async run(game, send, onChange) {
    let answer;
    try {
      const stamp = await game.checkIn();
      if (this.isOver) return;
      this.isSent = true;
      onChange();
      answer = send(stamp);
      // An answer can take longer than this, but only if the action has already been done.
      await Promise.race([answer, sleep(TIME_LIMIT)]);
    } catch (error) {
      if (!this.isOver) throw error;
    } finally {
      this.isOver = true;
      onChange();
    }
    await answer;
  }
}
