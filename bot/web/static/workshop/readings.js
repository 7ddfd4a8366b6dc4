// A text can have several readings. These functions give the user a button for each.

import { element, on } from "../page.js";

/** @import { Choice } from "../answers.js" */
/** @typedef {"asked" | "readings"} ListId */

/**
 * @param {ListId} id
 * @param {Choice[]} choices
 */
export function showChoices(id, choices) {
  const buttons = choices.map(([number, label]) =>
    Object.assign(document.createElement("button"), {
      type: "button",
      value: String(number),
      textContent: label,
    }),
  );
  element(id).replaceChildren(...buttons);
  element(id).hidden = buttons.length === 0;
}

/**
 * @param {ListId} id
 * @param {AbortSignal} signal
 * @param {(number: number) => unknown} choose
 */
export function onChoice(id, signal, choose) {
  on(id, "click", signal, ({ target }) =>
    target instanceof HTMLButtonElement ? choose(Number(target.value)) : null,
  );
}
