// Turns clicks, drags and keys on the board into changes.
import { cells, shown } from "./board.js";
import { element } from "./dom.js";
import { change, setting } from "./state.js";

const grid = element("cells");

/** @type {number[]} The cells that the pointer has been over since it went down, the latest last. */
let stroke = [];
/** Whether the click that is about to come ends a drag, which has already had its effect. */
let dragged = false;

/** Returns what touching a cell does now. */
function tool() {
  if (setting("mode") === "read") return undefined;
  if (setting("mode") === "play") return "play";
  const chosen = /** @type {HTMLInputElement} */ (document.querySelector('[name="tool"]:checked'));
  return /** @type {"holes" | "start" | "end"} */ (chosen.value);
}

/** @param {number[]} touched */
function touch(touched) {
  const action = tool();
  if (action) change({ action, cells: action === "holes" ? touched : touched.slice(-1) });
}

/** @param {EventTarget | null} target */
const indexOf = (target) => cells.indexOf(/** @type {HTMLElement} */ (target));

function endStroke() {
  for (const i of stroke) cells[i]?.classList.remove("stroked");
  stroke = [];
}

grid.addEventListener("pointerdown", (event) => {
  endStroke();
  dragged = false;
  if (event.isPrimary && event.button === 0 && indexOf(event.target) >= 0) stroke = [indexOf(event.target)];
});

addEventListener("pointermove", (event) => {
  if (stroke.length === 0) return;
  for (const { clientX, clientY } of [...(event.getCoalescedEvents?.() ?? []), event]) {
    const i = indexOf(document.elementFromPoint(clientX, clientY));
    if (i >= 0 && i !== stroke.at(-1)) stroke.push(i);
  }
  if (tool() !== "holes" || stroke.length === 1) return;
  const [first, ...rest] = stroke.map((i) => cells[i]?.classList);
  for (const classes of [first, ...rest]) classes?.toggle("stroked", classes.contains("hole") === first?.contains("hole"));
});

addEventListener("pointerup", () => {
  dragged = stroke.length > 1;
  if (dragged) touch(stroke);
  endStroke();
});
addEventListener("pointercancel", endStroke);

// A screen reader sends a click and no pointer events.
grid.addEventListener("click", (event) => {
  if (!(dragged && event.detail > 0) && indexOf(event.target) >= 0) touch([indexOf(event.target)]);
  dragged = false;
});

// The board is one stop for the Tab key: the cell that last had the focus.
grid.addEventListener("focusin", (event) => {
  grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  /** @type {HTMLElement} */ (event.target).tabIndex = 0;
});

grid.addEventListener("keydown", (event) => {
  const at = indexOf(event.target);
  if (!shown || at < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
  const { numbers, board: { cols } } = shown;
  const [col, number = 0] = [at % cols, numbers[at]];
  const higher = numbers.filter((other) => other > number);
  const lower = numbers.filter((other) => other > 0 && other < number);
  /** @type {Record<string, number>} */
  const moves = {
    arrowleft: col > 0 ? at - 1 : at,
    arrowright: col < cols - 1 ? at + 1 : at,
    arrowup: at - cols,
    arrowdown: at + cols,
    home: at - col,
    end: at - col + cols - 1,
    pageup: col,
    pagedown: cells.length - cols + col,
    n: numbers.indexOf(higher.length > 0 ? Math.min(...higher) : 1),
    p: numbers.indexOf(Math.max(...lower)),
  };
  const to = moves[event.key.toLowerCase()];
  if (to !== undefined) cells[to]?.focus();
  else if (event.key === "Enter" || event.key === " ") touch([at]);
  else return;
  event.preventDefault();
});
