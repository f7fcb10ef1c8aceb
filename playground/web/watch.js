// The Watch mode's buttons, which choose the step of a search to show.
import { answer, onAnswer, stopAnswering } from "./answer.js";
import { element, enable, onPress, typed } from "./dom.js";
import { onStopAll } from "./job.js";
import { verdict } from "./messages.js";
import { onChange, rememberStep, setting } from "./state.js";

/** Steps a second, for each place of the slider. */
const paces = [0.5, 1, 2, 4, 10, 30, 100, 1000, 10_000, 100_000];
/** The most pictures a second. A higher pace takes several steps for each. */
const frameRate = 30;
/** The step to ask for, to see how the search ends. */
const lastStep = Number.MAX_SAFE_INTEGER;

const slider = typed("speed", HTMLInputElement);
const pace = () => paces[slider.valueAsNumber] ?? 1;
const stride = () => Math.ceil(pace() / frameRate);

/** The step that is shown, and the one that has been asked for. */
let [step, goal] = [0, 0];
let over = false;
let running = false;
/** The number of the request in hand, or 0, and of the last one made. */
let [seeking, requests] = [0, 0];
let timer = 0;

/** @param {boolean} on */
function setRunning(on) {
  running = on;
  clearTimeout(timer);
  verdict.hush(on);
  element("run").textContent = on ? "Pause" : "Run";
  element("piece").style.setProperty("--leap", `${on && pace() > 10 ? 0 : Math.min(0.18, 0.6 / pace())}s`);
}

/**
 * Shows a step. If one is on its way, this comes after it, so that the engine keeps its place.
 * @param {number} to
 */
async function seek(to) {
  goal = Math.max(0, to);
  if (seeking) return;
  const [request, asked, began] = [++requests, goal, performance.now()];
  seeking = request;
  const reply = await answer({ step: asked });
  if (seeking !== request) return;
  seeking = 0;
  if (reply?.search && goal !== asked) return seek(goal);
  goal = step;
  if (!reply?.search || over) setRunning(false);
  if (running) timer = setTimeout(advance, began + 1000 / Math.min(pace(), frameRate) - performance.now());
}

const advance = () => seek(step + stride());

/** Drops the request in hand, and so stays at the step that is shown. */
function drop() {
  if (seeking) stopAnswering();
  seeking = 0;
  goal = step;
}

/**
 * Returns the action of a button. Quick presses add up, except that Finish is dropped wherever it has got to.
 * @param {() => number} to
 */
const jump = (to) => () => {
  setRunning(false);
  if (goal === lastStep || to() === 0) drop();
  seek(to());
};

function showPace() {
  const words = pace() < 1
    ? `a step every ${1 / pace()} seconds`
    : `${pace().toLocaleString("en")} ${pace() === 1 ? "step" : "steps"} a second`;
  element("pace").textContent = words;
  slider.setAttribute("aria-valuetext", words);
}

onAnswer(({ search, last }) => {
  if (last && !search) return; // it failed, and the step that was shown is still there
  if (!search) { // another question
    setRunning(false);
    seeking = 0;
  }
  const { advances = 0, retreats = 0 } = search ?? {};
  step = search ? advances + retreats : Number(setting("step"));
  over = search?.over ?? false;
  if (!seeking) goal = step;
  element("advances").textContent = advances.toLocaleString("en");
  element("retreats").textContent = retreats.toLocaleString("en");
  for (const id of ["back", "reset"]) enable(id, step > 0);
  for (const id of ["step", "finish"]) enable(id, !over);
  enable("run", !over || step > 0);
  if (search) rememberStep(step);
});

onStopAll(() => setRunning(false));

onChange(showPace);
slider.addEventListener("input", () => {
  showPace();
  setRunning(running);
  if (running && !seeking) advance();
});

onPress("run", () => {
  setRunning(!running);
  if (goal === lastStep) drop();
  if (running) seek(over ? 1 : goal + 1);
});
onPress("step", jump(() => goal + 1));
onPress("back", jump(() => goal - 1));
onPress("reset", jump(() => 0));
onPress("finish", jump(() => lastStep));
