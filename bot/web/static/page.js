// The page's elements, words and memory.

export const element = (id) => document.getElementById(id);
export const words = {};

export function speak(setup) {
  Object.assign(words, setup.words);
  document.documentElement.lang = setup.language;
  for (const node of document.querySelectorAll("[data-word]")) {
    node.textContent = words[node.dataset.word];
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", words[node.dataset.label]);
  }
}

export function note(text = "") {
  element("note").textContent = text;
}

/** Listens until `signal` ends the mode. What goes wrong is shown. */
export function on(target, type, signal, handler) {
  const listener = async (event) => {
    if (type === "submit") event.preventDefault();
    try {
      await handler(event);
    } catch (error) {
      if (!signal?.aborted) note(error.message);
    }
  };
  (typeof target === "string" ? element(target) : target).addEventListener(type, listener, {
    signal,
  });
}

// A browser may refuse storage to a framed page. The page then forgets on reloading, no worse.
function storage(name) {
  const attempt = (action) => {
    try {
      return action(window[name]);
    } catch {
      return null;
    }
  };
  return {
    get: (key) => attempt((store) => store.getItem(key)),
    set: (key, value) => attempt((store) => store.setItem(key, value)),
    remove: (key) => attempt((store) => store.removeItem(key)),
  };
}

export const lasting = storage("localStorage");
export const thisTab = storage("sessionStorage");
