// Opens the maze that the address names, and switches between the modes.

import { call } from "./api.js";
import { loadMaze } from "./maze.js";
import { element, note, on, speak, words } from "./page.js";
import { play } from "./play.js";
import { connect, startParameter } from "./telegram.js";
import { watch } from "./watch.js";
import { stock, workshop } from "./workshop.js";

const MODES = { play, watch, new: workshop };
const FIRST_MAZE = "21 21";
const session = { open };
let leaving = new AbortController();

async function enter(mode) {
  leaving.abort();
  leaving = new AbortController();
  for (const node of document.querySelectorAll("[data-modes]")) {
    node.hidden = !node.dataset.modes.includes(mode);
  }
  for (const name of Object.keys(MODES))
    element(`tab-${name}`).setAttribute("aria-pressed", name === mode);
  element("finish").hidden = true;
  element("figures").textContent = "";
  note();
  await MODES[mode](session, leaving.signal);
}

async function open(link, remark) {
  const maze = await loadMaze(link);
  Object.assign(session, { link, maze, note: remark });
  history.replaceState(null, "", `?maze=${link}${location.hash}`);
  element("tab-play").hidden = !maze.playable;
  element("tab-watch").hidden = maze.locked;
  await enter(maze.playable ? "play" : "watch");
}

async function start() {
  connect(() => document.dispatchEvent(new Event("restyle")));
  const setup = await call("setup");
  speak(setup);
  session.guest = setup.guest && !setup.workshop;
  element("solver").append(
    ...Object.entries(setup.solvers).map(([name, title]) => new Option(title, name)),
  );
  if (setup.workshop) stock(setup);
  element("tab-new").hidden = !setup.workshop;
  for (const mode of Object.keys(MODES)) on(`tab-${mode}`, "click", undefined, () => enter(mode));
  const link = new URLSearchParams(location.search).get("maze") ?? startParameter;
  if (link) return open(link);
  if (!setup.workshop) return note(words["no-link"]);
  return open(`p_${(await call("make", { options: FIRST_MAZE })).code}`);
}

start().catch((error) => note(error.message));
