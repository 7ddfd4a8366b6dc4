// The user can return to a maze through the address, or through a list that this browser keeps.

import { browserStore, element, on, words } from "./page.js";
import { account, initData } from "./telegram.js";

/** @import { GameAnswer, GameState } from "./answers.js" */
/** @import { Session } from "./app.js" */
/** @import { Maze } from "./maze/maze.js" */

/** @typedef {{code: string, title: string, at: number, state?: GameState, moves?: number}} Entry */

const KEY = `recent:${account}`;
const MOST = 20;

/**
 * Returns the mazes that were opened here, with the newest first.
 * @returns {Entry[]}
 */
export const recentMazes = () => JSON.parse(browserStore.get(KEY) ?? "[]");

/** @param {Maze} maze */
export function rememberMaze({ code, title }) {
  const mazes = recentMazes();
  const entry = { ...mazes.find((maze) => maze.code === code), code, title, at: Date.now() };
  const others = mazes.filter((maze) => maze.code !== code);
  browserStore.set(KEY, JSON.stringify([entry, ...others].slice(0, MOST)));
}

/** @param {GameAnswer} game */
export function rememberProgress({ maze: code, state, routeLength: moves }) {
  const mazes = recentMazes().map((maze) =>
    maze.code === code ? { ...maze, state, moves } : maze,
  );
  browserStore.set(KEY, JSON.stringify(mazes));
}

/** Returns the link in the address, without any punctuation that was copied along with it. */
export function linkInAddress() {
  return /\w+/.exec(new URLSearchParams(location.search).get("maze") ?? "")?.[0];
}

/**
 * Puts a link in the address, so that Back leads to the previous maze. Inside Telegram it adds no
 * step to the history, because that history belongs to the app.
 * @param {string} link
 */
export function putInAddress(link) {
  const before = linkInAddress();
  const isStep = before && !initData && before.slice(1) !== link.slice(1);
  history[isStep ? "pushState" : "replaceState"](null, "", `?maze=${link}${location.hash}`);
}

/**
 * Opens the tab that lists the recent mazes.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function recent(session, signal) {
  const when = new Intl.DateTimeFormat(session.setup.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const buttons = recentMazes().map(({ code, title, at, state, moves }) => {
    const [button, detail] = ["button", "small"].map((tag) => document.createElement(tag));
    const progress = state && `${words[`state-${state}`]} · ${words.moves} ${moves}`;
    detail.textContent = [progress, when.format(at)].filter(Boolean).join(" · ");
    button.append(title, detail);
    on(button, "click", signal, () => session.open(`p_${code}`));
    return button;
  });
  element("recent-mazes").replaceChildren(...buttons);
}
