// The colour of a path, which runs through the shades of theme.css from its start to its end.

const lastShade = 4;

/**
 * Gives an element the --shade and the --place of a number on a path.
 * @param {HTMLElement | SVGElement} target
 * @param {number} number from 1
 * @param {number} last
 */
export function shade(target, number, last) {
  const place = Math.min(1, (number - 1) / Math.max(1, last - 1));
  const below = Math.min(Math.floor(place * lastShade), lastShade - 1);
  const percent = Math.round(100 * (place * lastShade - below));
  const colour = `color-mix(in oklab, var(--shade-${below}), var(--shade-${below + 1}) ${percent}%)`;
  target.style.setProperty("--shade", colour);
  target.style.setProperty("--place", place.toFixed(3));
}
