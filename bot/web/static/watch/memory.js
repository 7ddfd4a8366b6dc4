// This table shows the solver's frontier. That can hold thousands of cells, so only the rows near
// the view are built.

import { element, on, required, words } from "../page.js";

/** @import { Maze } from "../maze/maze.js" */
/** @import { Replay } from "./replay.js" */

/** A row is this many pixels high, as in watch.css. */
const ROW = 22;

/** @param {(string | number)[]} texts */
const spans = (texts) =>
  texts.map((text) => Object.assign(document.createElement("span"), { textContent: text }));

export class MemoryTable {
  #window = element("memory-window");
  #list = element("memory-list");
  /** @type {Replay | null} */
  #replay = null;
  /** @type {number | null} */
  #picked = null;

  /**
   * `onTouch` must stop the table from changing, so that the row under the finger stays there.
   * @param {Maze} maze
   * @param {AbortSignal} signal
   * @param {{onTouch: () => void, onPick: (cell: number) => void}} listeners
   */
  constructor(maze, signal, { onTouch, onPick }) {
    this.maze = maze;
    on(this.#list, "pointerdown", signal, onTouch);
    on(this.#list, "click", signal, (event) => {
      const row = /** @type {Element} */ (event.target).closest("li");
      if (row) onPick(Number(row.dataset.cell));
    });
    on(this.#window, "scroll", signal, () => this.#fill());
    on(window, "resize", signal, () => this.#fill());
  }

  /**
   * Shows a replay's frontier, or an empty table if there is no replay.
   * @param {Replay | null} replay
   */
  show(replay) {
    if (replay !== this.#replay) this.#layOut(replay?.trace.stays.figures ?? {});
    this.#replay = replay;
    const unit = this.maze.isPuzzle ? ` ${words.states}` : "";
    element("memory-name").textContent = replay
      ? `${words[replay.trace.frontier]} · ${replay.waiting.length}${unit}`
      : "…";
    this.#fill();
  }

  /**
   * Lights the rows of a cell, and scrolls to the first unless one is in view.
   * @param {number | null} picked
   */
  pick(picked) {
    this.#picked = picked;
    const cells = this.#replay?.waiting.map((stay) => this.#replay?.trace.stays.cell[stay]) ?? [];
    const { scrollTop, clientHeight } = this.#window;
    const inView = cells.slice(
      Math.round(scrollTop / ROW),
      Math.round((scrollTop + clientHeight) / ROW),
    );
    if (picked !== null && cells.includes(picked) && !inView.includes(picked))
      this.#window.scrollTop = (cells.indexOf(picked) + 0.5) * ROW - clientHeight / 2;
    this.#fill();
  }

  /** @param {Record<string, number[]>} figures */
  #layOut(figures) {
    const lengths = Object.values(figures).flatMap((column) => column.map((n) => `${n}`.length));
    element("memory").style.setProperty("--digits", String(Math.max(3, ...new Set(lengths))));
    element("memory-columns").replaceChildren(...spans(Object.keys(figures)));
    this.#window.scrollTop = 0;
  }

  #fill() {
    const waiting = this.#replay?.waiting ?? [];
    this.#list.style.height = `${waiting.length * ROW}px`;
    const { scrollTop, clientHeight } = this.#window;
    // An extra screenful is built on each side, because a fast scroll can outrun the script.
    const first = Math.max(0, Math.floor((scrollTop - clientHeight) / ROW));
    const shown = waiting.slice(first, Math.ceil((scrollTop + 2 * clientHeight) / ROW));
    this.#list.replaceChildren(...shown.map((stay, index) => this.#row(stay, first + index)));
  }

  /**
   * @param {number} stay
   * @param {number} place
   */
  #row(stay, place) {
    const replay = required(this.#replay);
    const { cell, figures } = replay.trace.stays;
    const row = document.createElement("li");
    const numbers = Object.values(figures).map((column) => column[stay]);
    row.append(...spans([`(${this.maze.label(cell[stay])})`, ...numbers]));
    row.style.top = `${place * ROW}px`;
    // Several states of a puzzle can wait on one cell, and only the first of them is next.
    const isNext = cell[stay] === replay.next && (place === 0 || !this.maze.isPuzzle);
    row.classList.toggle("next", isNext);
    row.classList.toggle("picked", cell[stay] === this.#picked);
    row.dataset.cell = String(cell[stay]);
    return row;
  }
}
