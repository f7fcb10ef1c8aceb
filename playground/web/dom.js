// Small helpers for the document.

/**
 * Returns the element with an id, which must be of the given type.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function typed(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`#${id} is no ${type.name}`);
  return found;
}

/** @param {string} id */
export const element = (id) => typed(id, HTMLElement);

/**
 * @param {string} tag
 * @param {string} [text]
 */
export function create(tag, text = "") {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onPress(id, action) {
  const button = element(id);
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-disabled") !== "true") action();
  });
}

/**
 * Turns a button on or off. Unlike `disabled`, this leaves it the keyboard's focus.
 * @param {string} id
 * @param {boolean} enabled
 */
export function enable(id, enabled) {
  element(id).setAttribute("aria-disabled", String(!enabled));
}

/**
 * Shows or hides an element. If that hides the focus, the board takes it, so that the keyboard keeps a place.
 * @param {string} id
 * @param {boolean} shown
 */
export function setShown(id, shown) {
  if (!shown && element(id).contains(document.activeElement)) {
    const cell = element("cells").querySelector('[tabindex="0"]');
    if (cell instanceof HTMLElement) cell.focus({ preventScroll: true });
  }
  element(id).hidden = !shown;
}
