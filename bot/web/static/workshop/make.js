// The Make pane generates a maze from a kind, an outline, a puzzle and the options of /maze.

import { call } from "../api.js";
import { element, on, required, words } from "../page.js";

/** @import { Setup } from "../answers.js" */
/** @import { Pane } from "./workshop.js" */

const OWN_WORDS = "words";

/** @param {Pane} pane */
export function make(pane) {
  if (!element("kind").length) fillLists(pane.session.setup);
  on("make", "submit", pane.signal, () =>
    pane.send(call("make", formValues()), (current, answer) => current.open(answer)),
  );
}

/** @param {Setup} setup */
function fillLists({ kinds, outlines, puzzles }) {
  const [kind, outline] = [element("kind"), element("outline")];
  const titles = { "": words["no-outline"], ...outlines, [OWN_WORDS]: words["own-words"] };
  kind.append(...Object.entries(kinds).map(([name, { title }]) => new Option(title, name)));
  outline.append(...Object.entries(titles).map(([name, title]) => new Option(title, name)));
  const twists = Object.entries({ "": words["no-puzzle"], ...puzzles });
  element("puzzle").append(...twists.map(([name, title]) => new Option(title, name)));
  // Not every kind can fill an outline. If the two lists conflict, the one changed last wins.
  /** @param {() => void} resolveConflict */
  const settle = (resolveConflict) => () => {
    if (outline.value && !kinds[kind.value].outlined) resolveConflict();
    element("words").hidden = outline.value !== OWN_WORDS;
    element("words").required = outline.value === OWN_WORDS;
  };
  const dropOutline = () => {
    outline.value = "";
  };
  const changeKind = () => {
    kind.value = required(Object.keys(kinds).find((name) => kinds[name].outlined));
  };
  on(kind, "change", undefined, settle(dropOutline));
  on(outline, "change", undefined, settle(changeKind));
}

function formValues() {
  const options = element("options").value;
  const puzzle = element("puzzle").value || null;
  const kind = element("kind").value;
  const outline = element("outline").value;
  if (outline === OWN_WORDS) return { options, kind, puzzle, words: element("words").value };
  return { options, kind, puzzle, outline: outline || null };
}
