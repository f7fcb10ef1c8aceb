// The Paste mode's text box and buttons.
import { element, onPress, setShown, typed } from "./dom.js";
import { change, onChange, set, setting } from "./state.js";

/** The text is read once the keys have been still for this many milliseconds. */
const typingPause = 200;

const examples = {
  tour: " 1 14  9 20  3\n24 19  2 15 10\n13  8 25  4 21\n18 23  6 11 16\n 7 12 17 22  5\n",
  fault: " 1 14  9 20  3\n24 19  2 15 10\n13  8 25  4 21\n17 23  6 11 16\n 7 12 18 22  5\n",
  puzzle: " 1  .  .  .  3\n . 19  .  . 10\n13  . 25  .  .\n .  .  6  . 16\n .  .  . 22  .\n",
};

const box = typed("text", HTMLTextAreaElement);
let timer = 0;

box.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(() => set("text", box.value), typingPause);
});

onChange(({ page }, before) => {
  // After a change, the box may be ahead of the state, or hold what was too long for it.
  if (!before) box.value = setting("text");
  setShown("adopt", Boolean(page.read));
  element("adopt-play").textContent = page.read === "tour" ? "Play on this board" : "Play it";
  element("adopt-solve").textContent = page.read === "tour" ? "Solve this board" : "Solve it";
});

for (const [name, text] of Object.entries(examples)) {
  onPress(`example-${name}`, () => set("text", (box.value = text), true));
}
onPress("adopt-play", () => change({ action: "adopt", value: "play" }));
onPress("adopt-solve", () => change({ action: "adopt", value: "tour" }));
