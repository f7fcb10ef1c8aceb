// Saves the board as a file, and copies its link, its command or its Go program.
import { onAnswer } from "./answer.js";
import { shown } from "./board.js";
import { element, onPress, typed } from "./dom.js";
import { Engine } from "./engine.js";
import { Job } from "./job.js";
import { notify } from "./messages.js";
import { address, link, onChange } from "./state.js";

const panel = typed("share", HTMLDetailsElement);
const [writer, painter] = [new Engine(), new Job()];
let longest = false;
let written = Promise.resolve();

function writeCode() {
  written = written.then(async () => {
    if (!panel.open) return;
    const reply = await writer.ask({ op: "code", address: address(), longest });
    element("command").textContent = reply?.code?.command ?? reply?.error ?? "";
    element("program").textContent = reply?.code?.program ?? "";
  });
}

async function save() {
  if (!shown) return;
  const { rows, cols } = shown.board;
  const format = typed("format", HTMLSelectElement).value;
  const reply = await painter.run("Making the file", { op: "save", address: address(), format, scene: shown });
  if (!reply?.file) return notify(reply?.error);
  const bytes = Uint8Array.from(atob(reply.file), (byte) => byte.charCodeAt(0));
  const anchor = document.createElement("a");
  anchor.download = `knightstour-${rows}x${cols}.${["grid", "moves"].includes(format) ? "txt" : format}`;
  anchor.href = URL.createObjectURL(new Blob([bytes]));
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/**
 * @param {string} what
 * @param {string} text
 */
async function copy(what, text) {
  try {
    await navigator.clipboard.writeText(text);
    notify(`The ${what} is copied.`);
  } catch {
    notify(`The browser would not copy the ${what}. Select it, and copy it yourself.`);
  }
}

panel.addEventListener("toggle", writeCode);
onChange(writeCode);
onAnswer((reply) => {
  if (longest === Boolean(reply.longest)) return;
  longest = !longest;
  writeCode();
});

onPress("save", save);
onPress("copy-link", () => copy("link", link()));
onPress("copy-command", () => written.then(() => copy("command", element("command").textContent)));
onPress("copy-program", () => written.then(() => copy("program", element("program").textContent)));
