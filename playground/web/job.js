// Requests that may take long. Each shows its progress, and can be stopped.
/** @import { Reply, Request } from "./types.d.ts" */
import { element, onPress, setShown, typed } from "./dom.js";
import { Engine } from "./engine.js";
import { hasNotice, notify } from "./messages.js";

/** A request that is done within this many milliseconds shows nothing. */
const patience = 400;

/** @typedef {{ label: string, since: number, progress?: number, stop: () => void }} Running */
/** @type {Running[]} */
let running = [];
let clock = 0;

function showProgress() {
  clearTimeout(clock);
  if (running.length > 0) clock = setTimeout(showProgress, 200);
  const slow = running.findLast((job) => performance.now() - job.since > patience);
  const label = slow ? `${slow.label}…` : "";
  if (element("busy-text").textContent !== label) element("busy-text").textContent = label;
  element("busy-time").textContent = slow ? `${Math.floor((performance.now() - slow.since) / 1000)} s` : "";
  setShown("stop", Boolean(slow));
  const bar = typed("progress", HTMLProgressElement);
  bar.hidden = !slow?.progress;
  bar.value = slow?.progress ?? 0;
}

export class Job extends Engine {
  /**
   * Is `ask`, with a label to show while it runs.
   * @param {string} label
   * @param {Request} request
   * @param {{ onReport?: (reply: Reply) => void, onStop?: () => void }} [listeners] onStop is for the Stop button alone
   */
  async run(label, request, { onReport, onStop } = {}) {
    /** @type {Running} */
    const job = {
      label,
      since: performance.now(),
      stop: () => {
        this.stop();
        onStop?.();
      },
    };
    running.push(job);
    showProgress();
    const last = await this.ask(request, (reply) => {
      job.progress = reply.progress;
      onReport?.(reply);
    });
    running = running.filter((other) => other !== job);
    showProgress();
    return last;
  }
}

/** @type {Array<() => void>} */
const stopListeners = [];

/**
 * Calls a listener when the visitor asks for everything to stop.
 * @param {() => void} listener
 */
export function onStopAll(listener) {
  stopListeners.push(listener);
}

function stopAll() {
  for (const job of running) job.stop();
  for (const listener of stopListeners) listener();
}

onPress("stop", stopAll);
// Escape does one thing at a time, so that to dismiss a notice costs no work.
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || event.repeat) return;
  if (hasNotice()) notify();
  else stopAll();
});
