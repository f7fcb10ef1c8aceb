// The page's state, which is an address. The engine reads it, and applies each change.
/** @import { Change, Opened, Page } from "./types.d.ts" */
import { write, writePaced } from "./address-bar.js";
import { Engine } from "./engine.js";
import { failed, notify, verdict } from "./messages.js";
import { keepTab, pairsOf, withOtherTabs, withoutOtherTabs } from "./tabs.js";

/**
 * `before` is undefined on arriving at an address. `refused` is the change that could not be made, if there is one.
 * @typedef {(opened: Opened, before: Page | undefined, refused?: Change) => void} Listener
 */

const engine = new Engine();
/** @type {Listener[]} */
const listeners = [];
/** @type {Opened | undefined} */
let current;
/** Whether the address bar holds something that could not be read, and so must not be written over. */
let mangled = false;
/** How many addresses are waiting to be shown. While any is, the address bar is ahead of the state. */
let arrivals = 0;
let queue = Promise.resolve();

export const address = () => current?.address ?? "";

/** @param {string} key */
export const setting = (key) => current?.page.settings[key] ?? "";

/**
 * Calls a listener after each change, and after one that is refused.
 * @param {Listener} listener
 */
export function onChange(listener) {
  listeners.push(listener);
}

/** Returns the link to what the page shows. It never ends in punctuation, which mail programs leave out of a link. */
export function link() {
  const url = new URL(location.href);
  url.hash = withoutOtherTabs(address()).replace(/\W$|_$/, (mark) => {
    return mark === "+" ? "%20" : `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  });
  return url.href;
}

/** @param {boolean} push whether the Back button is to return to the address as it was */
function record(push) {
  if (arrivals > 0) return;
  write(link(), push || mangled);
  mangled = false;
}

/**
 * Records the step of a search, which changes too often to go by way of the engine.
 * @param {number} step
 */
export function rememberStep(step) {
  if (!current || arrivals > 0 || String(step) === setting("step")) return;
  current.page.settings.step = String(step);
  current.address = [...pairsOf(address(), (key) => key !== "step"), ...(step > 0 ? [`step=${step}`] : [])].join("&");
  keepTab(address());
  if (mangled) record(true);
  else writePaced(link());
}

/**
 * @param {() => string} from gives the address to change, once those before it in the queue are done
 * @param {Change} edit
 * @param {(opened: Opened, before: Page | undefined) => Page | undefined} accept returns the listeners' `before`
 */
function open(from, edit, accept) {
  const task = async () => {
    const reply = await engine.ask({ op: "open", address: from(), change: edit });
    let before = current?.page;
    if (reply?.page) {
      current = /** @type {Opened} */ (reply);
      keepTab(address());
      before = accept(current, before);
    }
    if (!current) return verdict.show(failed(`${reply?.error} Reload the page to try again.`));
    notify(reply?.error ?? reply?.page?.notice);
    for (const listener of listeners) listener(current, before, reply?.page ? undefined : edit);
  };
  queue = queue.then(task).catch(reportError);
  return queue;
}

/**
 * Makes a change, or says why it cannot be made. Back undoes one that loses a problem, a tour or a mode.
 * @param {Change} edit
 * @param {boolean} [push] whether Back is to undo it in any case
 */
export function change(edit, push = false) {
  return open(address, edit, ({ page }, before) => {
    const changed = ["mode", "seed", "goal"].some((key) => page.settings[key] !== before?.settings[key]);
    record(push || changed || page.problem !== before?.problem);
    return before;
  });
}

/**
 * @param {string} key
 * @param {string} value
 * @param {boolean} [push]
 */
export const set = (key, value, push) => change({ action: "set", key, value }, push);

/** @param {string} newAddress */
export function go(newAddress) {
  return open(() => newAddress, {}, () => void record(true));
}

/** Shows what the address bar says. */
export async function arrive() {
  const typed = location.hash.slice(1);
  arrivals++;
  await open(() => withOtherTabs(typed), {}, ({ page }) => {
    mangled = Boolean(page.notice);
    return undefined;
  });
  arrivals--;
}

addEventListener("popstate", arrive);
