// Keeps controls from moving under the pointer, although the words and buttons above them come and go.
//
// A box of class "steady" never shrinks while its tab is shown. If something above the last control pressed does
// change in height, the page scrolls by as much. And if the control has gone, a double click presses nothing else.
import { onChange } from "./state.js";

/** @type {NodeListOf<HTMLElement>} */
const boxes = document.querySelectorAll(".steady");

/** @type {{ target: Element, top: number } | undefined} What was last pressed in the panel, and where on the page. */
let pressed;
/** @type {Element | null} */
let clicked = null;
let width = innerWidth;

/** @param {Element} target */
const topOf = (target) => target.getBoundingClientRect().top + scrollY;

function hold() {
  for (const box of boxes) {
    const { height } = box.getBoundingClientRect();
    if (height > 0) box.style.minHeight = `${height}px`;
  }
  if (!pressed?.target.getClientRects().length) return;
  const drift = topOf(pressed.target) - pressed.top;
  if (Math.abs(drift) < 1) return;
  pressed.top += drift;
  document.documentElement.style.minHeight = `${scrollY + drift + innerHeight}px`; // room to scroll
  scrollBy(0, drift);
}

function release() {
  pressed = undefined;
  for (const box of [...boxes, document.documentElement]) box.style.minHeight = "";
}

const observer = new ResizeObserver(hold);
for (const box of document.querySelectorAll(".steady, .stage, .panel")) observer.observe(box);

onChange(({ page }, before) => {
  if (page.settings.mode !== before?.settings.mode) release();
});
addEventListener("resize", () => {
  if (innerWidth !== width) release(); // a phone's height changes as it scrolls
  width = innerWidth;
});

addEventListener("pointerdown", ({ target }) => {
  pressed = target instanceof Element && target.closest(".panel") ? { target, top: topOf(target) } : undefined;
});

addEventListener("click", (event) => {
  const control = event.target instanceof Element ? event.target.closest("label, button, summary") : null;
  if (event.detail > 1 && control && control !== clicked) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    clicked = control;
  }
}, { capture: true });
