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
    view.lines = [{ cells: this.stack, colour: "walked", head: true }];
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
    const [cell, step] = [squares[this.taken], steps[this.taken]];
    if (step === ADVANCE) this.stack.push(cell);
    if (step === RETREAT) this.stack.pop();
    this.waiting.delete(cell);
    this.view.scenery.tint(cell, TINTS[step]);
    for (const next of joining[this.taken++]) {
      this.waiting.add(next);
      this.view.scenery.tint(next, "waiting");
    }
    if (!this.done) return;
    this.view.lines = [{ cells: route, colour: this.stack.length ? "walked" : "found" }];
  }

  /** The next cell to be taken is listed first: a stack's top, or a queue's front. */
  #show() {
    const { memory, steps, outcome, explanation } = this.trace;
    const held = memory === "stack" ? this.stack.slice(-LISTED).reverse() : [...this.waiting];
    const items = held.slice(0, LISTED).map((cell) =>
      Object.assign(document.createElement("li"), {
        textContent: `(${this.view.maze.label(cell)})`,
      }),
    );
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
