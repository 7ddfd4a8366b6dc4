// A brush of the Draw pane places one kind of mark. A mark's name is its kind, and for some kinds
// a colon and a label, as in "key:a".

import { words } from "../page.js";

export const WALL = "wall";
const BRUSHES = [
  "goal",
  ...["a", "b", "c"].flatMap((letter) => [`key:${letter}`, `door:${letter}`]),
  ...[1, 2, 3].map((number) => `portal:${number}`),
  ...["N", "E", "S", "W"].map((point) => `arrow:${point}`),
  "fire",
];
/** @type {Record<string, string>} */
const SYMBOLS = {
  goal: "★",
  fire: "F",
  "arrow:N": "↑",
  "arrow:E": "→",
  "arrow:S": "↓",
  "arrow:W": "←",
};

/**
 * Returns a mark's symbol. A key is a small letter, its door the capital, and a portal a number.
 * @param {string} name
 */
function symbolOf(name) {
  const [kind, label] = name.split(":");
  return SYMBOLS[name] ?? (kind === "door" ? label.toUpperCase() : label);
}

export function brushOptions() {
  const marks = BRUSHES.map(
    (name) => new Option(`${words[`brush-${name.split(":")[0]}`]} ${symbolOf(name)}`, name),
  );
  return [new Option(words["brush-wall"], WALL), ...marks];
}

/**
 * Returns a mark as a text that fits in one square of the sketch.
 * @param {string} name
 * @param {number} row
 * @param {number} column
 */
export function drawnMark(name, row, column) {
  const text = document.createElementNS("http://www.w3.org/2000/svg", "text");
  text.textContent = symbolOf(name);
  text.setAttribute("transform", `translate(${column + 0.5} ${row + 0.5}) scale(0.05)`);
  text.setAttribute("y", "5");
  return text;
}
