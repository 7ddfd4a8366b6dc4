// The Edit pane shows how the open maze was understood. The user can move its ends, change its
// rules, or swap wall and floor.

import { call, withRetries } from "../api.js";
import { listen } from "../maze/gestures.js";
import { View } from "../maze/view.js";
import { element, on, required, showError, showNote, words } from "../page.js";
import { MOST_SIDE } from "./draw.js";
import { originalOf, passOriginalOn } from "./pictures.js";
import { onChoice, showChoices } from "./readings.js";
import { callInTurn } from "./turns.js";

/** @import { RuleSetting } from "../answers.js" */
/** @import { BlockMaze } from "../maze/block_maze.js" */
/** @import { Content, Pane } from "./workshop.js" */

/**
 * This maps the code of each edited maze to the code of the maze that it came from.
 * @type {Map<string, string>}
 */
const changedFrom = new Map();

/**
 * Opens the pane. If the maze has just been made, the server's note about it is shown too.
 * @param {Pane} pane
 * @param {Content} content
 */
export async function edit(pane, { newMaze }) {
  const { session, signal } = pane;
  const { link } = session;
  const maze = required(session.maze);
  const about = await withRetries(signal, () => call(`mazes/${link}/about`));

  /**
   * @param {"ends" | "swap" | "rules" | "choose"} what
   * @param {object} body
   */
  const change = (what, body) =>
    pane.send(callInTurn(`mazes/${link}/${what}`, body), (current, answer) => {
      if (answer.code !== maze.code) changedFrom.set(answer.code, maze.code);
      passOriginalOn(maze.code, answer.code);
      return current.open(answer);
    });

  const sides = [maze.rows, maze.cols];
  const isDrawable = about.sketchMarks && sides.every((side) => side > 1 && side <= MOST_SIDE);
  const original = originalOf(maze.code);
  const shown = {
    stage: true,
    editing: true,
    original,
    news: about.news,
    opener: about.opener,
    swap: about.swaps,
    redraw: isDrawable,
    "edit-undo": changedFrom.has(maze.code),
    "edit-play": maze.playable,
  };
  for (const [id, isShown] of Object.entries(shown)) element(id).hidden = !isShown;
  if (original) element("original").setAttribute("src", original);
  element("news").textContent = about.news;
  element("rules").replaceChildren(...about.rules.map(ruleControl));
  showChoices("readings", about.choices);
  showNote([about.note, newMaze?.note].filter(Boolean).join("\n"));

  const view = new View(maze, signal);
  for (const cell of about.reached) view.scenery.tint(cell, "flood");
  chooseEnds(view, signal, (start, exit) => change("ends", { start, exit }));
  on("opener", "click", signal, () => change("rules", { rules: about.opener }));
  onChoice("readings", signal, (number) => change("choose", { number }));
  on("swap", "click", signal, () => change("swap", {}));
  on("redraw", "click", signal, () => {
    const { rows, cols, walls, start, exit } = /** @type {BlockMaze} */ (maze);
    const kept = { marks: required(about.sketchMarks), redrawn: maze.code };
    const sketch = { rows, cols, walls: walls.join(""), start, exit, ...kept };
    return pane.show("draw", { sketch });
  });
  on("edit-undo", "click", signal, () => pane.open({ code: required(changedFrom.get(maze.code)) }));
  on("edit-play", "click", signal, () => session.enter("play"));
  on("rules", "submit", signal, () => /** @type {HTMLElement} */ (document.activeElement).blur());
  on("rules", "change", signal, ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement | HTMLSelectElement} */ (target);
    element("rules").reset(); // The form must show the maze's own rules if the change is refused.
    return change("rules", { rules: name ? `${name}=${value.trim() || "default"}` : value });
  });
}

/**
 * Returns a labelled list for a rule that has choices, or else a text field.
 * @param {RuleSetting} rule
 */
function ruleControl({ name, title, value, choices }) {
  const control = document.createElement(choices ? "select" : "input");
  control.name = name;
  if (choices) {
    control.append(
      ...choices.map(
        ([choice, text]) => new Option(text, choice, choice === value, choice === value),
      ),
    );
  } else {
    const placeholder = name ? "RDLU" : "slide";
    const hints = { placeholder, maxLength: 100, autocomplete: "off", spellcheck: false };
    Object.assign(control, { defaultValue: value, ...hints });
  }
  const label = document.createElement("label");
  label.append(title, control);
  return label;
}

/**
 * Calls `onChosen` after two taps. Tapping the new start again cancels it.
 * @param {View} view
 * @param {AbortSignal} signal
 * @param {(start: number, exit: number) => Promise<unknown>} onChosen
 */
function chooseEnds(view, signal, onChosen) {
  const { maze } = view;
  /** @type {number | null} */
  let start = null;

  /** @param {number | null} cell */
  function mark(cell) {
    start = cell;
    view.lines = cell === null ? [] : [{ cells: [cell, cell], colour: "player", head: true }];
    view.update();
    element("ends-how").textContent = words[cell === null ? "move-ends" : "tap-exit"];
  }

  listen(view, signal, null, (cell) => {
    if (element("tools").disabled) return;
    if (maze.cellAt(...maze.centre(cell)) === null) {
      element("ends-how").textContent = words["tapped-wall"];
      return;
    }
    const first = start;
    mark(first === null ? cell : null);
    if (first !== null && first !== cell) onChosen(first, cell).catch(showError);
  });
  mark(null);
}
