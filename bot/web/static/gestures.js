// Fingers, the mouse and keys. A drag from the line's tip traces; elsewhere it pans or swipes.

import { on } from "./page.js";
import { EAST, NORTH, SOUTH, WEST } from "./walk.js";

const KEYS = { ArrowRight: EAST, ArrowDown: SOUTH, ArrowLeft: WEST, ArrowUp: NORTH };
const REACH = 26;
const SHORTEST_SWIPE = 24;
const SLOWEST_SWIPE = 220;

/** `player`, if there is one, has `tip()`, `trace(row, column)`, `run(way)` and `undo()`. */
export function listen(view, signal, player) {
  const { canvas, camera } = view;
  const fingers = new Map();
  let drag = null;

  const pointOf = (event) => {
    const box = canvas.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  };

  on(canvas, "pointerdown", signal, (event) => {
    canvas.setPointerCapture(event.pointerId);
    const from = pointOf(event);
    fingers.set(event.pointerId, from);
    view.follow(null);
    const tracing =
      player && apart(from, camera.centreOf(player.tip())) < Math.max(REACH, camera.cell);
    drag = fingers.size === 1 ? { from, tracing, began: event.timeStamp } : null;
  });

  on(canvas, "pointermove", signal, (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = [...fingers.values()];
    fingers.set(event.pointerId, pointOf(event));
    if (drag?.tracing) {
      const points = event.getCoalescedEvents?.() ?? [];
      for (const point of [...points, event]) player.trace(...camera.at(...pointOf(point)));
      return;
    }
    const after = [...fingers.values()];
    const [was, is] = [middle(before), middle(after)];
    camera.pan(is[0] - was[0], is[1] - was[1]);
    if (after.length === 2) camera.zoom(apart(...after) / (apart(...before) || 1), ...is);
    view.update();
  });

  on(canvas, "pointerup", signal, (event) => {
    fingers.delete(event.pointerId);
    if (drag?.tracing) view.follow(player.tip());
    else if (drag && player) swipe(drag, pointOf(event), event.timeStamp);
    drag = null;
  });

  // Or the browser takes a quick drag for a fling, and spends the next tap on stopping it.
  on(canvas, "touchstart", signal, (event) => event.preventDefault());

  on(canvas, "pointercancel", signal, (event) => {
    fingers.delete(event.pointerId);
    drag = null;
  });

  on(canvas, "wheel", signal, (event) => {
    event.preventDefault();
    camera.zoom(Math.exp(-event.deltaY / 400), ...pointOf(event));
    view.update();
  });

  on(document, "keydown", signal, (event) => {
    if (!player || !(event.key in KEYS || event.key === "Backspace")) return;
    event.preventDefault();
    event.key in KEYS ? player.run(KEYS[event.key]) : player.undo();
  });

  function swipe({ from, began }, to, now) {
    const panning = camera.zoomed && now - began > SLOWEST_SWIPE;
    if (panning || apart(from, to) < SHORTEST_SWIPE) return;
    const [across, down] = [to[0] - from[0], to[1] - from[1]];
    if (Math.abs(across) > Math.abs(down)) player.run(across > 0 ? EAST : WEST);
    else player.run(down > 0 ? SOUTH : NORTH);
  }
}

const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
const middle = (points) =>
  [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
