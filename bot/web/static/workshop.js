// Making, pasting and uploading a maze, under `mazebot web`.

import { call } from "./api.js";
import { element, note, on, words } from "./page.js";

export function workshop(session, signal) {
  let brought = null;

  async function show(answer) {
    element("drawn").hidden = !answer.picture;
    element("choose").hidden = !answer.askEnds;
    if (answer.code) return session.open(`p_${answer.code}`, answer.note);
    element("drawn").src = answer.picture;
    await element("drawn").decode();
    element("drawn").scrollIntoView();
    note(answer.note);
  }

  async function read(file, ends = "") {
    brought = file;
    note(words.reading);
    await show(await call(`read?ends=${encodeURIComponent(ends)}`, file));
  }

  on("make", "submit", signal, async () =>
    show(await call("make", { options: element("options").value })),
  );
  on("paste", "submit", signal, () => read(new Blob([element("pasted").value])));
  on("choose", "submit", signal, () => read(brought, element("ends").value));
  on("file", "change", signal, ({ target }) => {
    const [file] = target.files;
    target.value = ""; // So that choosing the same file again is a change.
    return file && read(file);
  });
}
