// The Make pane generates the maze that the form describes, and shows it beforehand.

import { element, on, words } from "../page.js";
import {
  fillLists,
  followOrder,
  orderValues,
  preview,
  showControls,
  showMazeControls,
} from "./order.js";
import { callInTurn } from "./turns.js";

/** @import { Pane } from "./workshop.js" */

const FOR_PRINTING = ["what", "form", "count", "mixed", "paper", "title", "age", "name", "theme"];

/** @param {Pane} pane */
export function make(pane) {
  /** This is the code of the maze in the preview, while that agrees with the form. */
  let previewed = "";
  fillLists(pane.session.setup);
  showControls(Object.fromEntries(FOR_PRINTING.map((name) => [name, false])));
  element("submit-order").textContent = words.make;

  followOrder(pane.signal, async (signal) => {
    previewed = "";
    showMazeControls(true);
    const shown = await preview("make/preview", orderValues(), signal);
    if (shown?.code) previewed = shown.code;
  });
  on("order", "submit", pane.signal, () =>
    pane.send(callInTurn("make", { ...orderValues(), previewed }), (current, answer) =>
      current.open(answer),
    ),
  );
}
