/**
 * Runs in the page before its own scripts, and keeps `window.spy` up to date with its timers and workers.
 * A test can then wait until the page has nothing left to do, and need never wait for a length of time.
 */
export function installSpy() {
  const timers = new Set();
  const workers = new Set();
  const spy = {
    workers,
    /** The op of each request that has been sent to a worker. */
    ops: [],
    /** If this is set, a new worker loads it in place of its own script. */
    script: undefined,
    isIdle: () => timers.size === 0 && ![...workers].some((worker) => worker.busy),
  };
  window.spy = spy;

  const { setTimeout, clearTimeout } = window;
  window.setTimeout = (action, delay, ...args) => {
    const id = setTimeout(() => {
      timers.delete(id);
      action(...args);
    }, delay);
    timers.add(id);
    return id;
  };
  window.clearTimeout = (id) => {
    timers.delete(id);
    clearTimeout(id);
  };

  window.Worker = class extends Worker {
    busy = true;

    constructor(script, options) {
      super(spy.script ?? script, options);
      workers.add(this);
      this.addEventListener("message", ({ data }) => (this.busy = !JSON.parse(data).last));
    }

    postMessage(message) {
      this.busy = true;
      if (typeof message === "string") spy.ops.push(JSON.parse(message).op);
      super.postMessage(message);
    }

    terminate() {
      workers.delete(this);
      super.terminate();
    }
  };
}
