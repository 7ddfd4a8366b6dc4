// The Print pane turns the open maze, or a book of new mazes, into files to save.

import { call } from "../api.js";
import { element, on, showNote } from "../page.js";

/** @import { Printed } from "../answers.js" */
/** @import { Content, Pane } from "./workshop.js" */

/**
 * @param {Pane} pane
 * @param {Content} content
 */
export function print(pane, { printed }) {
  const { maze } = pane.session;
  const canShow = maze !== null && !maze.hidden;
  element("print-this").hidden = !canShow;

  // Each button's value holds some options, and the user can type more.
  on("print", "click", pane.signal, (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!button) return null;
    event.preventDefault();
    const options = `${button.value} ${element("print-options").value}`;
    const code = canShow && !button.closest("#print-books") ? maze.code : "";
    element("printed").replaceChildren();
    return pane.send(call("print", { options, maze: code }), (current, answer) =>
      current.show("print", { printed: answer }),
    );
  });
  if (!printed) return;
  element("printed").replaceChildren(...printed.files.map(linkTo));
  element("printed").scrollIntoView({ block: "nearest" });
  showNote(printed.note);
}

/** @param {Printed["files"][number]} file */
function linkTo({ name, url }) {
  const link = { href: url, download: name, textContent: `↓ ${name}`, className: "main" };
  return Object.assign(document.createElement("a"), link);
}
