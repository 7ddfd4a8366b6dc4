// These menus choose the solver, and its heuristic and weight. The choice outlasts a reload.

import { element, on, required, tabStore, words } from "../page.js";

/** @import { Session } from "../app.js" */

const MENUS = /** @type {const} */ (["solver", "heuristic", "weight"]);
const WEIGHTS = ["1", "1.5", "2", "3", "5", "10"];

/**
 * Fills in the menus, and calls `onChange` whenever the user changes one.
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {() => unknown} onChange
 */
export function offerSolvers({ maze, setup }, signal, onChange) {
  const options = {
    solver: required(maze).solvers.map((name) => new Option(setup.solvers[name], name)),
    heuristic: ["", ...setup.heuristics].map(
      (name) => new Option(words[`heuristic-${name || "usual"}`], name),
    ),
    weight: WEIGHTS.map((weight) => new Option(`× ${weight}`, weight)),
  };
  const showEstimate = () => {
    element("estimate").hidden =
      signal.aborted || !setup.estimating.includes(element("solver").value);
  };
  for (const id of MENUS) {
    const menu = element(id);
    menu.replaceChildren(...options[id]);
    menu.selectedIndex = Math.max(
      0,
      options[id].findIndex(({ value }) => value === tabStore.get(id)),
    );
    on(menu, "change", signal, () => {
      tabStore.set(id, menu.value);
      showEstimate();
      return onChange();
    });
  }
  showEstimate();
  signal.addEventListener("abort", showEstimate);
}

/** Returns the end of the API's path for the chosen solver. */
export function chosenSolver() {
  const [solver, heuristic, weight] = MENUS.map((id) => element(id).value);
  return `${solver}?${new URLSearchParams({ heuristic, weight })}`;
}
