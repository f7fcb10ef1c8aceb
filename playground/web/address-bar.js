// Writes the page's link to the address bar. Browsers limit how often that may be done: Safari throws after
// 100 writes in 10 seconds, and Chromium ignores the excess. So a write that fails is tried again later.

/** The milliseconds between paced writes, and before another try. */
const pace = 400;

/** @type {{ link: string, push: boolean } | undefined} */
let waiting;
let timer = 0;

/** Makes any write that is waiting. */
function flush() {
  clearTimeout(timer);
  timer = 0;
  if (!waiting) return;
  try {
    if (waiting.link !== location.href) history[waiting.push ? "pushState" : "replaceState"](null, "", waiting.link);
  } catch {
    // The address is unchanged, so the write goes on waiting.
  }
  if (waiting.link === location.href) waiting = undefined;
  timer = setTimeout(flush, pace);
}

/**
 * @param {string} link
 * @param {boolean} push whether the Back button is to return to the address as it was
 */
export function write(link, push) {
  if (push) flush();
  waiting = { link, push: push || Boolean(waiting?.push) };
  flush();
}

/**
 * Is `write` for a link that may change many times a second.
 * @param {string} link
 */
export function writePaced(link) {
  waiting = { link, push: Boolean(waiting?.push) };
  if (!timer) flush();
}

// A write that is waiting was for the entry that the visitor has left.
addEventListener("popstate", () => (waiting = undefined));
