// Keeps the server's copy of a game up with the page's, through dropped connections and reloads.

import { call } from "./api.js";
import { lasting } from "./page.js";

const GATHER = 350;
const RETRY = 1000;
const TIME_LIMIT = 8000;

const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Sync {
  #sending = null;

  /** `listener.heard(game)` gets each answer, and `listener.failed(error)` each failure. */
  constructor(game, signal, listener) {
    Object.assign(this, { game, signal, listener, key: `moves:${game.id}` });
    const unsent = game.state === "playing" ? lasting.get(this.key) : null;
    this.moves = unsent?.startsWith(game.moves) ? unsent : game.moves;
  }

  record(moves, urgent) {
    Object.assign(this, { moves, urgent });
    lasting.set(this.key, moves);
    if (urgent) this.flush();
    else this.timer ??= setTimeout(() => this.flush(), GATHER);
  }

  /** Resolves once the server has every move. */
  flush() {
    this.timer = clearTimeout(this.timer);
    this.#sending ??= this.#send().finally(() => {
      this.#sending = null;
    });
    return this.#sending;
  }

  async ask(action) {
    await this.flush();
    this.#take(await call(`games/${this.game.id}/${action}`, {}), this.game.moves);
  }

  async #send() {
    while (this.moves !== this.game.moves && !this.signal.aborted) {
      const [after, sent] = [this.game.moves.length, this.moves];
      try {
        const body = { after, moves: sent.slice(after) };
        this.#take(await call(`games/${this.game.id}/moves`, body, TIME_LIMIT), sent);
      } catch (error) {
        if (!this.signal.aborted) this.listener.failed(error);
        if (!error.passing) return;
        await sleep(RETRY);
      }
      if (this.moves !== this.game.moves && !this.urgent) await sleep(GATHER);
    }
  }

  #take(game, sent) {
    // If the game has ended, or gone on elsewhere, the server's word stands.
    const agrees = game.moves.startsWith(sent) && this.moves.startsWith(game.moves);
    if (!agrees || game.state !== "playing") this.moves = game.moves;
    if (this.moves === game.moves) lasting.remove(this.key);
    this.game = game;
    if (!this.signal.aborted) this.listener.heard(game);
  }
}
