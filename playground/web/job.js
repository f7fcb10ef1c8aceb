// Requests that may take long. Each shows its progress, and can be stopped.
/** @import { Reply, Request } from "./types.d.ts" */
import { element, onPress, setShown, typed } from "./dom.js";
import { Engine } from "./engine.js";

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

const stopAll = () => running.forEach((job) => job.stop());

onPress("stop", stopAll);
addEventListener("keydown", (event) => {
  if (event.key === "Escape") stopAll();
});
