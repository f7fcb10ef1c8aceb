// The page's state, which is its address. The engine reads it, and applies each change.
/** @import { Change, Opened, Page } from "./types.d.ts" */
import { Engine } from "./engine.js";
import { failed, notify, verdict } from "./messages.js";

/** Browsers refuse to rewrite the address much more often than once in this many milliseconds. */
const addressPace = 400;

const engine = new Engine();
/** @type {Array<(opened: Opened, before: Page | undefined) => void>} */
const listeners = [];
/** @type {Opened | undefined} */
let current;
/** Whether the address bar holds something that could not be read, and so must not be written over. */
let mangled = false;
/** Whether the address bar is ahead of the state, which must then not be written to it. */
let arriving = false;
let queue = Promise.resolve();
let written = -Infinity;
let writeTimer = 0;

export const address = () => current?.address ?? "";

/** @param {string} key */
export const setting = (key) => current?.page.settings[key] ?? "";

/**
 * Calls a listener after each change, and after one that is refused. `before` is undefined on arriving at an address.
 * @param {(opened: Opened, before: Page | undefined) => void} listener
 */
export function onChange(listener) {
  listeners.push(listener);
}

/** Returns the link to the page as it is. */
export function link() {
  const url = new URL(location.href);
  url.hash = address();
  return url.href;
}

/** @param {boolean} keep whether the Back button is to return to the address as it was */
function write(keep) {
  clearTimeout(writeTimer);
  written = performance.now();
  if (link() !== location.href) history[keep || mangled ? "pushState" : "replaceState"](null, "", link());
  mangled = false;
}

/**
 * Puts in the address bar the step of a search, which changes too often to go by way of the engine.
 * @param {number} step
 * @param {boolean} soon whether another is about to follow
 */
export function rememberStep(step, soon) {
  if (!current || arriving || String(step) === setting("step")) return;
  current.page.settings.step = String(step);
  const others = current.address.split("&").filter((pair) => !pair.startsWith("step="));
  current.address = [...others, ...(step > 0 ? [`step=${step}`] : [])].join("&");
  clearTimeout(writeTimer);
  if (soon) writeTimer = setTimeout(write, written + addressPace - performance.now(), false);
  else write(false);
}

/**
 * @param {() => string} from gives the address to change, once those before it in the queue are done
 * @param {Change} edit
 * @param {(opened: Opened, before: Page | undefined) => Page | undefined} record returns what listeners get as `before`
 */
function open(from, edit, record) {
  const task = async () => {
    const reply = await engine.ask({ op: "open", address: from(), change: edit });
    let before = current?.page;
    if (reply?.page) {
      current = /** @type {Opened} */ (reply);
      before = record(current, before);
    }
    if (!current) return verdict.show(failed(reply?.error ?? ""));
    notify(reply?.error ?? reply?.page?.notice);
    for (const listener of listeners) listener(current, before);
  };
  return (queue = queue.then(task).catch(reportError));
}

/**
 * Makes a change, or says why it cannot be made. Back undoes one that loses a problem, a tour or a mode.
 * @param {Change} edit
 * @param {boolean} [keep] whether Back is to undo it in any case
 */
export function change(edit, keep = false) {
  return open(address, edit, ({ page }, before) => {
    write(keep || page.problem !== before?.problem || ["mode", "seed"].some((key) => page.settings[key] !== before.settings[key]));
    return before;
  });
}

/**
 * @param {string} key
 * @param {string} value
 * @param {boolean} [keep]
 */
export const set = (key, value, keep) => change({ action: "set", key, value }, keep);

/** @param {string} newAddress */
export function go(newAddress) {
  return open(() => newAddress, {}, () => void write(true));
}

/** Shows what the address bar says. */
export function arrive() {
  clearTimeout(writeTimer);
  const typed = location.hash.slice(1);
  arriving = true;
  return open(() => typed, {}, ({ page }) => {
    [arriving, mangled] = [false, Boolean(page.notice)];
    return undefined;
  });
}

addEventListener("popstate", arrive);
