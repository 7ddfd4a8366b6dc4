// Making, pasting and uploading a maze, under `mazebot web`.

import { call } from "./api.js";
import { element, note, on, words } from "./page.js";

export function workshop(session, signal) {
  let brought = null;
  let shown = null;
  let taps = [];

  async function show(answer) {
    element("drawn").hidden = !answer.picture;
    element("choose").hidden = !answer.picture;
    element("pin").hidden = true;
    [shown, taps] = [answer, []];
    if (answer.code) return session.open(`p_${answer.code}`, answer.note);
    element("drawn").src = answer.picture;
    await element("drawn").decode();
    element("drawn").scrollIntoView();
    note(answer.note);
  }

  async function read(file, ends = {}) {
    brought = file;
    note(words.reading);
    await show(await call(`read?${new URLSearchParams(ends)}`, file));
  }

  on("make", "submit", signal, async () =>
    show(await call("make", { options: element("options").value })),
  );
  on("paste", "submit", signal, () => read(new Blob([element("pasted").value])));
  on("choose", "submit", signal, () => read(brought, { ends: element("ends").value }));
  on("drawn", "click", signal, ({ target, offsetX, offsetY }) => {
    const zoom = target.naturalWidth / target.clientWidth;
    const thousandths = (at) => Math.round((1000 * (at * zoom - shown.margin)) / shown.side);
    taps.push(thousandths(offsetX), thousandths(offsetY));
    if (taps.length > 2) return read(brought, { at: taps.splice(0).join() });
    const pin = element("pin");
    pin.style.left = `${target.offsetLeft + offsetX}px`;
    pin.style.top = `${target.offsetTop + offsetY}px`;
    pin.hidden = false;
    return note(words["tap-exit"]);
  });
  on("file", "change", signal, ({ target }) => {
    const [file] = target.files;
    target.value = ""; // So that choosing the same file again is a change.
    return file && read(file);
  });
}
