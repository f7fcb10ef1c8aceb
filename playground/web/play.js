// The Play mode's buttons.
import { onAnswer } from "./answer.js";
import { element, enable, onPress, setShown } from "./dom.js";
import { randomSeed } from "./engine.js";
import { Job } from "./job.js";
import { notify } from "./messages.js";
import { address, change, go, onChange, set, setting } from "./state.js";

const setter = new Job();
/** @type {number | undefined} How many moves of a lost game to keep. */
let rewind;

onChange(({ page }, before) => {
  if (page.question !== before?.question) setter.stop();
  for (const id of ["undo", "restart"]) enable(id, setting("played") !== "");
  setShown("chooser", Boolean(page.puzzle && page.next));
  element("next").textContent = String(page.next ?? "");
});

onAnswer((reply) => {
  enable("hint", (reply.verdict?.tone ?? "plain") === "plain"); // neither won nor lost
  if (reply.next) set("next", String(reply.next));
  if (!reply.last && setting("mode") === "play") rewind = undefined;
  else setShown("rewind", (rewind = reply.rewind) !== undefined);
});

onPress("hint", () => change({ action: "hint" }));
onPress("undo", () => change({ action: "undo" }));
onPress("restart", () => change({ action: "rewind", count: 0 }, true));
onPress("rewind", () => rewind !== undefined && change({ action: "rewind", count: rewind }, true));
onPress("lower", () => change({ action: "next", count: -1 }));
onPress("higher", () => change({ action: "next", count: 1 }));

onPress("puzzle", async () => {
  const reply = await setter.run("Setting a puzzle", { op: "puzzle", address: address(), seed: randomSeed() });
  if (reply?.address) go(reply.address);
  else if (reply) notify(reply.error);
});

element("cells").addEventListener("keydown", (event) => {
  if (setting("mode") !== "play") return;
  if (event.key === "Backspace" || (event.key === "z" && (event.ctrlKey || event.metaKey))) {
    event.preventDefault();
    change({ action: "undo" });
  }
});
