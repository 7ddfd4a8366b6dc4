// Making, pasting and uploading a maze, under `mazebot web`.

import { call } from "./api.js";
import { element, note, on, words } from "./page.js";

const OWN_WORDS = "words";

/** Fills the lists of kinds and outlines. */
export function stock({ kinds, outlines }) {
  const [kind, outline] = [element("kind"), element("outline")];
  const titles = { "": words["no-outline"], ...outlines, [OWN_WORDS]: words["own-words"] };
  kind.append(...Object.entries(kinds).map(([name, { title }]) => new Option(title, name)));
  outline.append(...Object.entries(titles).map(([name, title]) => new Option(title, name)));
  // Not every kind can fill an outline, so of the two lists the one last changed has its way.
  const settle = (giveWay) => () => {
    if (outline.value && !kinds[kind.value].outlined) giveWay();
    element("words").hidden = outline.value !== OWN_WORDS;
    element("words").required = outline.value === OWN_WORDS;
  };
  const dropOutline = () => {
    outline.value = "";
  };
  const changeKind = () => {
    kind.value = Object.keys(kinds).find((name) => kinds[name].outlined);
  };
  on(kind, "change", undefined, settle(dropOutline));
  on(outline, "change", undefined, settle(changeKind));
}

function order() {
  const [options, kind, outline] = ["options", "kind", "outline"].map((id) => element(id).value);
  if (outline === OWN_WORDS) return { options, kind, words: element("words").value };
  return { options, kind, outline: outline || null };
}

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

  on("make", "submit", signal, async () => show(await call("make", order())));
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
