// The server keeps no picture, so this browser tab keeps what is needed to outlast a reload.

import { showNote, tabStore } from "../page.js";
import { callInTurn } from "./turns.js";

/** @import { Question } from "../answers.js" */
/** @import { Pane } from "./workshop.js" */

/** @typedef {Question & {page: string, link: string}} Asked The maze at `link` was open then. */

/** The small copy of a user's picture has this many pixels on its longer side. */
const SMALL_SIDE = 900;

export const upload = {
  /**
   * The server answered this to the last file or text. It is null if that gave a maze.
   * @type {Asked | null}
   */
  question: JSON.parse(tabStore.get("question") ?? "null"),
  /**
   * A file can be too large for the tab's storage, so a reload loses it.
   * @type {Blob | null}
   */
  file: null,
};

/** @type {{codes: string[], picture: string}} */
let original = JSON.parse(tabStore.get("original") ?? "null") ?? { codes: [], picture: "" };

/**
 * @param {Asked | null} question
 * @param {Blob | null} file
 */
export function keepUpload(question, file) {
  Object.assign(upload, { question, file });
  tabStore.remove("question"); // If the new one does not fit, the old one must not come back.
  tabStore.set("question", JSON.stringify(question));
}

/**
 * Returns the picture with a route on it, if it came after the open maze.
 * @param {string} link
 */
export function solvedPicture(link) {
  const { question } = upload;
  return question?.isSolved && question.link === link ? question.picture : undefined;
}

/**
 * Saves a picture as a file, or in Telegram sends it to the user's chat.
 * @param {Pane} pane
 * @param {string} url It is a data URL.
 */
export function savePicture(pane, url) {
  const [kind, base64] = url.split(",");
  if (pane.session.setup.local) {
    const download = kind.includes("png") ? "route.png" : "route.jpg";
    return Object.assign(document.createElement("a"), { href: url, download }).click();
  }
  const file = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
  return pane.send(callInTurn("send-picture", file), (_, { note }) => showNote(note));
}

/**
 * Keeps a small copy of the picture that a maze was read from, if this browser can show the file.
 * @param {string} code
 * @param {Blob} file
 */
export async function keepOriginal(code, file) {
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return;
  const zoom = Math.min(1, SMALL_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * zoom));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  original = { codes: [code], picture: canvas.toDataURL() };
  tabStore.set("original", JSON.stringify(original));
}

/**
 * Notes that an edited maze comes from the same picture as the maze before it.
 * @param {string} before
 * @param {string} after
 */
export function passOriginalOn(before, after) {
  if (!originalOf(before)) return;
  original.codes.push(after);
  tabStore.set("original", JSON.stringify(original));
}

/** @param {string} code */
export function originalOf(code) {
  return original.codes.includes(code) ? original.picture : "";
}
