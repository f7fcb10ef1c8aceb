// Keeps each control marked data-setting, and the parts of the page marked data-modes, in step with the state.
import { element, onPress, setShown, typed } from "./dom.js";
import { change, onChange, set } from "./state.js";

/** @type {NodeListOf<HTMLInputElement | HTMLSelectElement>} */
const controls = document.querySelectorAll("[data-setting]");
/** @type {NodeListOf<HTMLElement>} */
const parts = document.querySelectorAll("[data-modes]");
const pieces = typed("pieces", HTMLSelectElement);

/** @type {Set<Element>} The controls that the visitor has changed, and the engine has not yet heard from. */
const unsent = new Set();
let shownMode = "";

for (const control of controls) {
  control.addEventListener("input", () => unsent.add(control));
  control.addEventListener("blur", () => unsent.delete(control));
  control.addEventListener("change", () => {
    unsent.delete(control);
    control.ariaInvalid = null;
    const isCheckbox = control instanceof HTMLInputElement && control.type === "checkbox";
    const ticked = isCheckbox && control.checked ? "yes" : "no";
    set(control.name, isCheckbox ? ticked : control.value);
  });
}

pieces.addEventListener("change", () => {
  if (pieces.value) set("piece", pieces.value);
  else setShown("leaps", true);
});
onPress("clear", () => change({ action: "clear" }));
onPress("unclue", () => change({ action: "unclue" }));

onChange(({ page }, before, refused) => {
  const { mode = "", piece = "" } = page.settings;
  for (const control of controls) {
    const value = page.settings[control.name] ?? "";
    // Text that was refused stays, to be corrected, until the setting changes.
    if (control.type === "text" && control.name === refused?.key) control.ariaInvalid = "true";
    else if (value !== before?.settings[control.name]) control.ariaInvalid = null;
    if (unsent.has(control) || control.ariaInvalid) continue;
    if (control instanceof HTMLSelectElement || !["checkbox", "radio"].includes(control.type)) control.value = value;
    else control.checked = value === (control.type === "radio" ? control.value : "yes");
  }

  if (piece !== before?.settings.piece) {
    const named = [...pieces.options].some((option) => option.value === piece);
    pieces.value = named ? piece : "";
    setShown("leaps", !named);
  }

  document.body.dataset.mode = mode;
  for (const part of parts) part.hidden = !part.dataset.modes?.includes(mode);
  if (mode !== shownMode) {
    shownMode = mode;
    typed("shape", HTMLDetailsElement).open = mode === "tour";
    typed(mode === "watch" ? "tool-start" : "tool-holes", HTMLInputElement).checked = true;
  }

  setShown("extras", Boolean(page.extras) && mode !== "read");
  element("extras-list").textContent = page.extras ?? "";
});
