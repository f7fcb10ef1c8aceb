// Copies the link, the command or the Go program.
/** @import { Reply } from "./types.d.ts" */
import { onAnswer } from "./answer.js";
import { element, onPress, typed } from "./dom.js";
import { Engine } from "./engine.js";
import { notify } from "./messages.js";
import { address, link, onChange } from "./state.js";

const panel = typed("share", HTMLDetailsElement);
const writer = new Engine();
/** @type {Reply["kind"]} */
let kind;
let written = Promise.resolve();

function writeCode() {
  written = written.then(async () => {
    if (!panel.open) return;
    const reply = await writer.ask({ op: "code", address: address(), kind });
    element("command").textContent = reply?.code?.command ?? reply?.error ?? "";
    element("program").textContent = reply?.code?.program ?? "";
  });
}

/**
 * @param {string} what
 * @param {string} text
 */
async function copy(what, text) {
  try {
    await navigator.clipboard.writeText(text);
    notify(`The ${what} is copied.`, 5);
  } catch {
    notify(`The browser would not copy the ${what}. Select it, and copy it yourself.`);
  }
}

panel.addEventListener("toggle", writeCode);
onChange(writeCode);
onAnswer((reply) => {
  if (kind === reply.kind) return;
  kind = reply.kind;
  writeCode();
});

onPress("copy-link", () => copy("link", link()));
onPress("copy-command", () => written.then(() => copy("command", element("command").textContent)));
onPress("copy-program", () => written.then(() => copy("program", element("program").textContent)));
