// The way to the Go package, which runs in workers.
/** @import { Reply, Request } from "./types.d.ts" */

async function download() {
  const response = await fetch("engine.gzip.bin");
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  const unzipped = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  return WebAssembly.compile(await unzipped.arrayBuffer());
}

/** @type {Promise<WebAssembly.Module> | undefined} A failure is forgotten, so that the next request tries again. */
let compiled;

const notLoaded = "The solver could not be loaded. Check the connection.";

/** An Engine is a worker that takes one request at a time, and starts when it is first needed. */
export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {((reply: Reply | undefined) => void) | undefined} The listener for the request in hand. */
  #hear;

  /**
   * Stops any request in hand, and makes another. Its result is the last reply, or undefined if it is stopped.
   * @param {Request} request
   * @param {(reply: Reply) => void} [onReport] takes the replies before the last
   * @returns {Promise<Reply | undefined>}
   */
  ask(request, onReport) {
    this.stop();
    return new Promise((resolve) => {
      this.#hear = (reply) => {
        if (reply && !reply.last) return onReport?.(reply);
        this.#hear = undefined;
        resolve(reply);
      };
      if (this.#worker) this.#worker.postMessage(JSON.stringify(request));
      else this.#start(request);
    });
  }

  /** Stops the request in hand, if there is one. */
  stop() {
    if (this.#hear) this.close();
  }

  /** Ends the worker, which is also the only way to give back its memory. */
  close() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#hear?.(undefined);
  }

  /** @param {Request} request */
  #start(request) {
    const worker = (this.#worker = new Worker("worker.js", { type: "module" }));
    /** @param {string} error */
    const fail = (error) => {
      if (this.#worker !== worker) return;
      this.#hear?.({ last: true, error });
      this.close();
    };
    let ready = false;
    worker.onerror = (event) => {
      event.preventDefault();
      // If the worker's script could not be fetched, the event has no message.
      const crashed = Boolean(event.message);
      fail(crashed ? "The solver stopped before it had an answer." : notLoaded);
    };
    worker.onmessage = ({ data }) => {
      if (!ready) worker.postMessage(JSON.stringify(request));
      else if (this.#worker === worker) this.#hear?.(JSON.parse(data));
      ready = true;
    };
    compiled ??= download();
    compiled.then((module) => worker.postMessage(module), () => {
      compiled = undefined;
      fail(notLoaded);
    });
  }
}

/** Returns a seed that is short enough to read in an address. */
export const randomSeed = () => 1 + Math.floor(Math.random() * 999_999);
