// Runs the engine, whose compiled module is the first message. The engine then takes over onmessage.
import "./wasm_exec.js";

/** @param {MessageEvent<WebAssembly.Module>} event */
self.onmessage = async ({ data }) => {
  try {
    const go = new Go();
    await go.run(await WebAssembly.instantiate(data, go.importObject));
  } finally {
    reportError(new Error("the engine ended"));
  }
};
