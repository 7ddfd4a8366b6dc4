// Fingers, the mouse and keys. A drag from the line's tip traces; elsewhere it pans or swipes.

import { on } from "./page.js";
import { apart } from "./steering.js";

/** For each point of the compass, clockwise from the east. Codes go by place, on any layout. */
const KEYS = [
  ["ArrowRight", "KeyD", "Numpad6"],
  ["PageDown", "KeyC", "Numpad3"],
  ["ArrowDown", "KeyS", "KeyX", "Numpad2"],
  ["End", "KeyZ", "Numpad1"],
  ["ArrowLeft", "KeyA", "Numpad4"],
  ["Home", "KeyQ", "Numpad7"],
  ["ArrowUp", "KeyW", "Numpad8"],
  ["PageUp", "KeyE", "Numpad9"],
];
const REACH = 26;
const SHORTEST_SWIPE = 24;
const SLOWEST_SWIPE = 220;

/** `player`, if there is one, has `tip()`, `trace(from, to)`, `press`, `swipe` and `undo`. */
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
      player && apart(from, camera.centreOf(player.tip())) < Math.max(REACH, camera.scale);
    drag = fingers.size === 1 ? { from, last: from, tracing, began: event.timeStamp } : null;
  });

  on(canvas, "pointermove", signal, (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = [...fingers.values()];
    fingers.set(event.pointerId, pointOf(event));
    if (drag?.tracing) {
      const points = event.getCoalescedEvents?.() ?? [];
      for (const point of [...points, event].map(pointOf)) {
        player.trace(camera.at(...drag.last), camera.at(...point));
        drag.last = point;
      }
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
    if (!player || event.ctrlKey || event.metaKey || event.altKey) return;
    const point = KEYS.findIndex(
      (codes) => codes.includes(event.code) || codes.includes(event.key),
    );
    if (point < 0 && event.key !== "Backspace") return;
    event.preventDefault();
    point < 0 ? player.undo() : player.press(point);
  });

  function swipe({ from, began }, to, now) {
    const panning = camera.zoomed && now - began > SLOWEST_SWIPE;
    if (panning || apart(from, to) < SHORTEST_SWIPE) return;
    player.swipe(Math.atan2(to[1] - from[1], to[0] - from[0]));
  }
}

const middle = (points) =>
  [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
