// Turns clicks, drags and keys on the board into changes.
import { cells, shown } from "./board.js";
import { element } from "./dom.js";
import { change, onChange, setting } from "./state.js";

const grid = element("cells");

/** A finger that moves more pixels than this is swiping, not tapping. */
const maxTapDistance = 12;

const captions = {
  holes: "Tap or click a square to make a hole, or to fill one.",
  start: "Tap or click a square to start the tour there.",
  end: "Tap or click a square to end the tour there.",
  play: "Tap or click a square to put the next number on it.",
};

/** @type {HTMLElement[]} The cells that the pointer has been over since it went down, the latest last. */
let stroke = [];
let origin = { x: 0, y: 0 };
/** Whether the click that is about to come ends a stroke, which has already had its effect. */
let stroked = false;

/** Returns what touching a cell does now. */
function tool() {
  if (setting("mode") === "read") return undefined;
  if (setting("mode") === "play") return "play";
  const chosen = /** @type {HTMLInputElement} */ (document.querySelector('[name="tool"]:checked'));
  return /** @type {"holes" | "start" | "end"} */ (chosen.value);
}

function showCaption() {
  const action = tool();
  element("caption").textContent = action ? captions[action] : "";
}

/**
 * Acts on cells by their names, which hold even if the board is laid out anew before the engine hears of them.
 * @param {HTMLElement[]} touched
 */
function touch(touched) {
  // What was typed in a field came first, so it is sent first.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  const action = tool();
  const names = touched.map((cell) => cell.dataset.name);
  if (action) change({ action, squares: action === "holes" ? names.join() : names.at(-1) });
}

/** @param {EventTarget | null} target */
const cellOf = (target) => cells.find((cell) => cell === target);

function endStroke() {
  for (const cell of stroke) cell.classList.remove("stroked");
  stroke = [];
}

grid.addEventListener("pointerdown", (event) => {
  endStroke();
  const cell = cellOf(event.target);
  if (cell && event.isPrimary && event.button === 0) stroke = [cell];
  origin = { x: event.clientX, y: event.clientY };
});

addEventListener("pointermove", (event) => {
  const [first] = stroke;
  if (!first?.isConnected) return; // on a new layout, other squares have come under the pointer
  for (const { clientX, clientY } of [...(event.getCoalescedEvents?.() ?? []), event]) {
    const cell = cellOf(document.elementFromPoint(clientX, clientY));
    if (cell && cell !== stroke.at(-1)) stroke.push(cell);
  }
  if (tool() !== "holes" || stroke.length === 1) return;
  for (const { classList } of stroke) {
    classList.toggle("stroked", classList.contains("hole") === first.classList.contains("hole"));
  }
});

// A finger can draw holes. Otherwise it acts only by a tap, on the square where it came down.
addEventListener("pointerup", (event) => {
  stroked = stroke.length > 0;
  if (!stroked) return;
  const distance = Math.hypot(event.clientX - origin.x, event.clientY - origin.y);
  if (event.pointerType !== "touch") touch(stroke);
  else if (distance <= maxTapDistance) touch(stroke.slice(0, 1));
  else if (tool() === "holes") touch(stroke);
  endStroke();
});
addEventListener("pointercancel", endStroke);

// A screen reader sends a click and no pointer events.
grid.addEventListener("click", (event) => {
  const cell = cellOf(event.target);
  if (cell && !(stroked && event.detail > 0)) touch([cell]);
  stroked = false;
});

onChange(showCaption);
element("tools").addEventListener("change", showCaption);

// The board is one stop for the Tab key: the cell that last had the focus.
grid.addEventListener("focusin", (event) => {
  grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  /** @type {HTMLElement} */ (event.target).tabIndex = 0;
});

grid.addEventListener("keydown", (event) => {
  const at = cells.indexOf(/** @type {HTMLElement} */ (event.target));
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
  else if (event.key === "Enter" || event.key === " ") touch(cells.slice(at, at + 1));
  else return;
  event.preventDefault();
});
