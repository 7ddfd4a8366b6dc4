// The Paste pane reads a maze from a text, a file or a picture, and lets the user choose the ends
// in a picture.

import { call } from "../api.js";
import { element, on, required, showNote, words } from "../page.js";
import { onChoice, showChoices } from "./readings.js";

/** @import { Question } from "../answers.js" */
/** @import { Pane } from "./workshop.js" */

/**
 * The server asked this about the last file or text. It is null if that gave a maze.
 * @type {(Question & {file: Blob, page: string}) | null}
 */
let question = null;

/** @param {Pane} pane */
export function paste(pane) {
  const { signal, session } = pane;
  /** @type {number[]} */
  let taps = [];

  /**
   * @param {Blob} file
   * @param {Record<string, string>} [choices]
   */
  function read(file, choices = {}) {
    if (file.size > session.setup.mostBytes) return showNote(session.setup.tooLarge);
    if (file !== question?.file) forget();
    element("pin").hidden = true;
    const page = choices.page ?? question?.page ?? "";
    const query = new URLSearchParams(page ? { ...choices, page } : choices);
    return pane.send(call(`read?${query}`, file), (current, answer) => {
      question = "code" in answer ? null : { pages: question?.pages, file, page, ...answer };
      return "code" in answer ? current.open(answer) : current.show("bring");
    });
  }

  /**
   * Records a tap in thousandths of the picture's longer side. The second tap sends both ends.
   * @param {MouseEvent} event
   */
  function tap({ offsetX, offsetY }) {
    if (element("forms").disabled) return null;
    const picture = element("drawn");
    const { margin, side } = required(question);
    const zoom = picture.naturalWidth / picture.clientWidth;
    for (const offset of [offsetX, offsetY]) {
      taps.push(Math.round((1000 * (offset * zoom - required(margin))) / required(side)));
    }
    if (taps.length > 2) return read(required(question).file, { at: taps.splice(0).join() });
    Object.assign(element("pin").style, {
      left: `${(100 * offsetX) / picture.clientWidth}%`,
      top: `${(100 * offsetY) / picture.clientHeight}%`,
    });
    element("pin").hidden = false;
    return showNote(words["tap-exit"]);
  }

  function forget() {
    [question, taps] = [null, []];
    showQuestion();
  }

  on("paste", "submit", signal, () => read(new Blob([element("pasted").value])));
  on("pasted", "input", signal, () => question?.asked && forget());
  on("choose", "submit", signal, () =>
    read(required(question).file, { ends: element("ends").value }),
  );
  onChoice("asked", signal, (number) =>
    pane.send(
      call(`mazes/p_${required(question?.asked)}/choose`, { number }),
      (current, answer) => {
        question = null;
        return current.open(answer);
      },
    ),
  );
  on("these-ends", "click", signal, () =>
    read(required(question).file, { ends: required(question?.likelyEnds) }),
  );
  on("choose-page", "submit", signal, () =>
    read(required(question).file, { page: element("pdf-page").value }),
  );
  on("drawn", "click", signal, tap);
  on("upload", "click", signal, () => element("file").click());
  on("file", "change", signal, () => {
    const file = element("file").files?.[0];
    element("file").value = ""; // Otherwise choosing the same file again would fire no event.
    return file && read(file);
  });
  showQuestion();
}

function showQuestion() {
  const { picture, lettered, likelyEnds, pages, choices, note: remarks } = question ?? {};
  element("picture").hidden = !picture;
  element("choose").hidden = !lettered;
  showChoices("asked", choices ?? []);
  element("these-ends").hidden = !likelyEnds;
  element("choose-page").hidden = !pages;
  element("pdf-page").max = String(pages ?? 1);
  element("pin").hidden = true;
  if (picture) element("drawn").src = picture;
  if (!question) return;
  element("workshop").scrollTop = choices ? element("workshop").scrollHeight : 0;
  showNote(remarks);
}
