// The Make and Print panes share one form. Each control's name is a field of the API.

import { element, elements, messageOf, on, required, sleep, words } from "../page.js";
import { callInTurn } from "./turns.js";

/** @import { Preview, Setup } from "../answers.js" */

const OWN_WORDS = "words";
/** A preview is asked for once the form has stayed the same for this many milliseconds. */
const PAUSE = 350;

const form = () => /** @type {HTMLFormElement} */ (element("order"));

/** @param {string} name */
export const control = (name) =>
  /** @type {HTMLSelectElement} */ (required(form().elements.namedItem(name)));

/**
 * Shows or hides each named control with its label. A hidden control is not sent.
 * @param {Record<string, boolean>} shown
 */
export function showControls(shown) {
  for (const [name, isShown] of Object.entries(shown)) {
    control(name).disabled = !isShown;
    required(control(name).closest("label")).hidden = !isShown;
  }
}

/**
 * Shows the controls that describe a new maze, or hides them all.
 * @param {boolean} isNew
 */
export function showMazeControls(isNew) {
  const hasWords = control("outline").value === OWN_WORDS;
  showControls({ kind: isNew, outline: isNew, puzzle: isNew, grade: isNew && !hasWords });
  showControls({ words: isNew && hasWords, size: isNew && !hasWords });
}

/** Returns what the user can see in the form. Text under a closed "More" is left out. */
export function orderValues() {
  /** @type {Record<string, string>} */
  const values = {};
  new FormData(form()).forEach((value, name) => {
    const isOwnWords = name === "outline" && value === OWN_WORDS;
    if (value && !isOwnWords) values[name] = String(value);
  });
  const typed = form().querySelector("details[open]:not([hidden]) input");
  if (typed instanceof HTMLInputElement) values.options = typed.value;
  return values;
}

/**
 * Calls `changed` now, and whenever the user changes the form. The signal that it is given is
 * aborted by the next change, and when the pane closes.
 * @param {AbortSignal} signal
 * @param {(current: AbortSignal) => unknown} changed
 */
export function followOrder(signal, changed) {
  let current = new AbortController();
  const update = () => {
    current.abort();
    current = new AbortController();
    return changed(current.signal);
  };
  signal.addEventListener("abort", () => current.abort());
  on("order", "input", signal, update);
  on("another", "click", signal, update);
  for (const more of elements("#order details")) {
    more.removeAttribute("open"); // What was typed for one maze must not change the next.
    // The click comes just before "More" opens or closes.
    on(required(more.firstElementChild), "click", signal, () => sleep(0).then(update));
  }
  showPreview({ note: "" });
  update();
}

/**
 * Asks for a preview and shows it, or says why the order cannot be met. It returns the preview,
 * unless the form has changed meanwhile.
 * @param {"make/preview" | "print/preview"} path
 * @param {object} order
 * @param {AbortSignal} signal
 */
export async function preview(path, order, signal) {
  element("preview").setAttribute("aria-busy", "true");
  await sleep(PAUSE);
  if (signal.aborted) return null;
  /** @type {Preview} */
  let answer = { note: "" };
  if (!form().querySelector(":invalid")) {
    answer = await callInTurn(path, order, signal).catch((error) => ({ note: messageOf(error) }));
  }
  if (signal.aborted) return null;
  showPreview(answer);
  return answer;
}

/** @param {Preview} shown */
export function showPreview({ picture, note }) {
  element("preview").removeAttribute("aria-busy");
  element("preview-picture").hidden = !picture;
  if (picture) element("preview-picture").setAttribute("src", picture);
  element("preview-note").textContent = note;
}

/**
 * Fills the form's lists, unless that has been done.
 * @param {Setup} setup
 */
export function fillLists({ kinds, outlines, puzzles, sizes, grades, papers, ages, themes }) {
  const [kind, outline] = [control("kind"), control("outline")];
  if (kind.length) return;
  const { small, ...larger } = sizes;
  const kindTitles = Object.entries(kinds).map(([name, { title }]) => [name, title]);
  /** @type {Record<string, Record<string, string>>} */
  const lists = {
    kind: { "": words.any, ...Object.fromEntries(kindTitles) },
    outline: { "": words["no-outline"], ...outlines, [OWN_WORDS]: words["own-words"] },
    puzzle: { "": words["no-puzzle"], ...puzzles },
    size: { small, "": words["usual-size"], ...larger },
    grade: { "": words.any, ...grades },
    paper: papers,
    age: ages,
    theme: themes,
  };
  for (const [name, titles] of Object.entries(lists)) {
    const entries = Object.entries(titles);
    control(name).append(
      ...entries.map(([value, title]) => new Option(title, value, false, !value)),
    );
  }

  // Not every kind can fill an outline. If the two lists conflict, the one changed last wins.
  const isInConflict = () => outline.value && kind.value && !kinds[kind.value].outlined;
  on(kind, "input", undefined, () => {
    if (isInConflict()) outline.value = "";
  });
  on(outline, "input", undefined, () => {
    if (isInConflict()) kind.value = "";
  });
}
