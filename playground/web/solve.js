// The Solve mode's buttons: another tour, and the count or the estimate.
import { onAnswer } from "./answer.js";
import { enable, onPress } from "./dom.js";
import { randomSeed } from "./engine.js";
import { Job } from "./job.js";
import { failed, Placard, plain } from "./messages.js";
import { address, onChange, set, setting } from "./state.js";

const job = new Job();
const placard = new Placard("tally");
/** What the placard answers, or is about to. */
let asked = "";

async function tally() {
  const label = setting("tally") === "count" ? "Counting" : "Estimating";
  let latest = plain("Stopped", "There was no figure yet.");
  placard.showSoon(plain(label, setting("tally") === "count" ? "From about 8x8, an exact count can take minutes or hours here. An estimate is far quicker." : ""));
  const last = await job.run(label, { op: "tally", address: address() }, {
    onReport: ({ verdict }) => verdict && placard.showSoon((latest = verdict)),
    onStop: () => {
      placard.show(latest);
      set("tally", ""); // or a reload would start it again
      asked = "stopped";
    },
  });
  if (!last) return;
  job.close();
  placard.show(last.error ? failed(last.error) : last.verdict);
}

onChange(({ page }, before) => {
  const question = setting("mode") === "tour" && setting("tally") ? setting("tally") + page.problem : "";
  if (question === asked || (asked === "stopped" && !question && page.problem === before?.problem)) return;
  asked = question;
  job.stop();
  placard.show();
  if (question) tally();
});

onAnswer(({ verdict }) => enable("another", verdict?.tone !== "bad"));

onPress("another", () => set("seed", String(randomSeed())));
onPress("count", () => set("tally", "count"));
onPress("estimate", () => set("tally", "estimate"));
