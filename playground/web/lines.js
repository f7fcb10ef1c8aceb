// Draws the moves of a scene over the board, in units of one cell.
/** @import { Line, Scene } from "./types.d.ts" */
import { typed } from "./dom.js";
import { shade } from "./shade.js";

const svg = typed("lines", SVGSVGElement);

/** @type {Map<string, SVGPathElement>} What is drawn, by all that its look depends on. */
let drawn = new Map();

/**
 * A move across a wrapped edge is drawn twice, leaving and arriving, and the edge of the picture cuts both short.
 * @param {Line} line
 * @param {number} cols
 */
function outline([from, to, down, across], cols) {
  /** @param {number} cell */
  const centre = (cell) => `${(cell % cols) + 0.5} ${Math.floor(cell / cols) + 0.5}`;
  const leaving = `M${centre(from)}l${across} ${down}`;
  const wraps = (to % cols) - (from % cols) !== across || to - from !== down * cols + across;
  return wraps ? `${leaving}M${centre(to)}l${-across} ${-down}` : leaving;
}

/**
 * @param {Scene} scene
 * @param {number} last the number of squares
 */
export function drawLines({ board, lines = [], use = [], avoid = [], numbers }, last) {
  svg.setAttribute("viewBox", `0 0 ${board.cols} ${board.rows}`);
  const stale = drawn;
  drawn = new Map();
  /**
   * @param {Line} line
   * @param {"move" | "closing" | "use" | "avoid"} kind
   * @param {number} number the one that it leaves
   */
  const draw = (line, kind, number) => {
    const d = outline(line, board.cols);
    const key = `${d} ${kind} ${number} ${last}`;
    let path = stale.get(key) ?? drawn.get(key);
    stale.delete(key);
    if (!path) {
      path = svg.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "path"));
      path.setAttribute("d", d);
      path.setAttribute("class", kind);
      shade(path, number + 0.5, last);
    }
    drawn.set(key, path);
  };
  for (const line of use) draw(line, "use", 1);
  for (const line of avoid) draw(line, "avoid", 1);
  for (const line of lines) {
    const [from = 0, to = 0] = [numbers[line[0]], numbers[line[1]]];
    draw(line, to < from ? "closing" : "move", from);
  }
  for (const path of stale.values()) path.remove();
}
