// Watch mode plays back the steps that a solver took on the server.

import { call } from "./api.js";
import { listen } from "./gestures.js";
import { element, note, on, words } from "./page.js";
import { View } from "./view.js";

const [VISIT, VISIT_FROM_EXIT, ADVANCE, RETREAT, FILL] = [0, 1, 2, 3, 4];
const TINTS = {
  [VISIT]: "flood",
  [VISIT_FROM_EXIT]: "flood-from-exit",
  [RETREAT]: "dead-end",
  [FILL]: "ruled-out",
};
const LISTED = 36;

export async function watch(session, signal) {
  const view = new View(session.maze, signal);
  let playback = null;
  const load = async () => {
    const solver = element("solver").value;
    const trace = await call(`mazes/${session.link}/solvers/${solver}`);
    if (!signal.aborted && solver === element("solver").value) playback = new Playback(view, trace);
  };
  listen(view, signal, null);
  on("solver", "change", signal, load);
  on("pause", "click", signal, () => {
    if (playback.done) playback = new Playback(view, playback.trace);
    else playback.toggle();
  });
  on("step", "click", signal, () => playback.stepOnce());
  let last = performance.now();
  requestAnimationFrame(function frame(now) {
    if (signal.aborted) return;
    const seconds = Math.min(Math.max(now - last, 0) / 1000, 0.1);
    playback?.advance(seconds * 2 ** element("speed").valueAsNumber);
    last = now;
    requestAnimationFrame(frame);
  });
  await load();
}

class Playback {
  taken = 0;
  owed = 0;
  running = true;
  stack = [];
  waiting = new Set();

  constructor(view, trace) {
    Object.assign(this, { view, trace });
    view.clear();
    view.lines = [{ squares: this.stack, colour: "walked", width: 0.42, head: true }];
    this.#show();
  }

  get done() {
    return this.taken === this.trace.steps.length;
  }

  toggle() {
    this.running = !this.running;
    this.#show();
  }

  stepOnce() {
    this.running = false;
    if (!this.done) this.#step();
    this.#show();
  }

  advance(steps) {
    if (!this.running || this.done) return;
    this.owed += steps;
    if (this.owed < 1) return;
    for (; this.owed >= 1 && !this.done; this.owed--) this.#step();
    this.#show();
  }

  #step() {
    const { squares, steps, joining, route } = this.trace;
    const [square, step] = [squares[this.taken], steps[this.taken]];
    if (step === ADVANCE) this.stack.push(square);
    if (step === RETREAT) this.stack.pop();
    this.waiting.delete(square);
    this.view.tints.set(square, TINTS[step]);
    for (const next of joining[this.taken++]) {
      this.waiting.add(next);
      this.view.tints.set(next, "waiting");
    }
    if (!this.done) return;
    this.view.lines = [
      { squares: route, colour: this.stack.length ? "walked" : "found", width: 0.42 },
    ];
  }

  /** The next square to be taken is listed first: a stack's top, or a queue's front. */
  #show() {
    const { memory, steps, outcome, explanation } = this.trace;
    const held = memory === "stack" ? this.stack.slice(-LISTED).reverse() : [...this.waiting];
    const items = held.slice(0, LISTED).map((square) => {
      const [row, column] = this.view.maze.position(square);
      return Object.assign(document.createElement("li"), {
        textContent: `(${row + 1},${column + 1})`,
      });
    });
    element("memory").replaceChildren(...items);
    element("memory-name").textContent =
      `${words[memory]}\n${this.stack.length + this.waiting.size}`;
    element("figures").textContent = `${this.taken} / ${steps.length}`;
    element("pause").textContent = this.done
      ? words.again
      : this.running
        ? words.pause
        : words.resume;
    if (this.said !== this.done) note(this.done ? outcome : explanation);
    this.said = this.done;
    this.view.update();
  }
}
