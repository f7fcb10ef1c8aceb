// The Solve mode's buttons: another tour, and the count or the estimate.
/** @import { Verdict } from "./types.d.ts" */
import { onAnswer } from "./answer.js";
import { enable, onPress } from "./dom.js";
import { randomSeed } from "./engine.js";
import { Job } from "./job.js";
import { failed, Placard, plain } from "./messages.js";
import { address, onChange, set, setting } from "./state.js";

const job = new Job();
const placard = new Placard("tally");
/** @type {Map<string, Verdict | undefined>} Each count and estimate that has finished, by its kind and problem. */
const finished = new Map();
/** The problem that the placard is about. A count lasts for as long as its problem, whichever tab is shown. */
let problem = "";
/** "count" or "estimate" if one is running or shown, or else empty. */
let kind = "";

/**
 * Ends a count that has no result, so that its button starts it again and a reload does not.
 * @param {Verdict} why
 */
async function abandon(why) {
  placard.show(why);
  await set("tally", "");
  kind = "";
}

async function tally() {
  const question = kind + problem;
  job.stop();
  if (finished.has(question)) return placard.show(finished.get(question));

  const counting = kind === "count";
  const label = counting ? "Counting" : "Estimating";
  let figure = plain("Stopped", "There was no figure yet.");
  placard.showSoon(plain(label));
  const last = await job.run(label, { op: "tally", address: address() }, {
    onReport: ({ verdict }) => {
      if (!verdict) return;
      placard.showSoon(verdict);
      if (!counting) figure = verdict;
    },
    onStop: () => abandon(figure),
  });
  if (!last) return;
  job.close();
  if (last.error) return abandon(failed(last.error));
  finished.set(question, last.verdict);
  placard.show(last.verdict);
}

onChange(({ page }) => {
  if (page.problem !== problem) {
    problem = page.problem;
    kind = "";
    job.stop();
    if (placard.isUsed()) placard.show(plain("Not counted", "The problem has changed."));
  }
  if (setting("mode") === "tour" && setting("tally") && setting("tally") !== kind) {
    kind = setting("tally");
    tally();
  }
});

onAnswer(({ verdict }) => enable("another", verdict?.tone !== "bad"));

onPress("another", () => set("seed", String(randomSeed())));
onPress("count", () => set("tally", "count"));
onPress("estimate", () => set("tally", "estimate"));
