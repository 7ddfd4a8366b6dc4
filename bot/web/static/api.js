// Calls to the bot's server.

import { lasting, words } from "./page.js";
import { initData } from "./telegram.js";

const TIME_LIMIT = 90_000;
const authorization = initData ? `tma ${initData}` : `guest ${guestKey()}`;

function guestKey() {
  const fresh = crypto.getRandomValues(new Uint8Array(16));
  const key =
    lasting.get("guest") ??
    Array.from(fresh, (byte) => byte.toString(16).padStart(2, "0")).join("");
  lasting.set("guest", key);
  return key;
}

/** An error's `passing` is true if the same call may work later. */
export async function call(path, body, timeLimit = TIME_LIMIT) {
  let response;
  let answer;
  try {
    response = await fetch(`api/${path}`, {
      method: body === undefined ? "GET" : "POST",
      headers: { Authorization: authorization },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(timeLimit),
    });
    answer = await response.json();
  } catch {
    throw Object.assign(new Error(words.offline ?? "No connection."), { passing: true });
  }
  if (response.ok) return answer;
  const passing = response.status === 429 || response.status >= 500;
  throw Object.assign(new Error(answer.error), { passing });
}
