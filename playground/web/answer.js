// Asks the question that the state poses, whenever it changes, and shows the answer.
/** @import { Opened, Reply } from "./types.d.ts" */
import { showNumbers, showScene } from "./board.js";
import { onPress, setShown } from "./dom.js";
import { Job } from "./job.js";
import { failed, plain, verdict } from "./messages.js";
import { address, onChange, setting } from "./state.js";

const job = new Job();
/** @type {Array<(reply: Reply) => void>} */
const listeners = [];

/**
 * Calls a listener with each part of an answer, and with an empty one when the question changes.
 * @param {(reply: Reply) => void} listener
 */
export function onAnswer(listener) {
  listeners.push(listener);
}

/**
 * Searches, and returns the last reply, or undefined if it is stopped.
 * @param {{ step?: number, sofar?: Reply }} [options] a step to watch in place of the address's, and what is shown
 *   already
 */
export async function answer({ step, sofar = {} } = {}) {
  let latest = sofar.verdict;
  /** @param {Reply} reply */
  const show = (reply) => {
    // A tour that is still being improved would never finish being drawn in.
    if (reply.scene) showScene(reply.scene, setting("mode") === "tour" && !setting("goal"));
    latest = reply.error ? failed(reply.error) : (reply.verdict ?? latest);
    if (reply.error) setShown("retry", true);
    if (reply.last) verdict.show(latest);
    else if (latest) verdict.showSoon(latest);
    for (const listener of listeners) listener(reply);
  };
  const onStop = () => {
    if (!latest && step !== undefined) return; // the step that was shown is still there
    verdict.show(latest ?? plain("Stopped", "The search had not finished, so a tour may or may not exist."));
    setShown("retry", setting("mode") !== "watch");
  };
  setShown("retry", false);
  const last = await job.run("Searching", { op: "answer", address: address(), step }, { onReport: show, onStop });
  if (last) show(last);
  return last;
}

export const stopAnswering = () => job.stop();

/** @type {Opened | undefined} */
let asked;

function ask() {
  verdict.showSoon(asked?.verdict ?? plain("Searching"));
  answer({ sofar: asked });
}

onChange((opened, before) => {
  showNumbers(setting("numbers") === "yes" || setting("mode") === "play" || Boolean(opened.scene.marks.fault));
  if (opened.page.question === before?.question) return;
  asked = opened;
  showScene(opened.scene);
  for (const listener of listeners) listener({});
  ask();
});

onPress("retry", ask);
