// The server works on one of a user's mazes at a time, so the New tab's calls take turns.

import { call } from "../api.js";

/** @type {Promise<unknown>} */
let lastCall = Promise.resolve();

/**
 * Sends a POST once the earlier ones have been answered. If `signal` is aborted by then, it is not
 * sent. A call that has begun is never cut short, because the server would go on with it.
 * @template {string} Path
 * @param {Path} path
 * @param {object} body
 * @param {AbortSignal} [signal]
 */
export function callInTurn(path, body, signal) {
  const answer = lastCall.then(() => {
    if (signal?.aborted) throw new DOMException("", "AbortError");
    return call(path, body);
  });
  lastCall = answer.catch(() => {});
  return answer;
}
