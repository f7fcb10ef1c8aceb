// Each tab has work of its own, such as a game or a pasted text. A link holds the problem and the work of one tab.
// The work of the others is kept here, so that it outlasts the Back button and a reload, and is never shared unseen.

/** @type {Record<string, string[]>} The keys of each tab's work, by mode. */
const keysOf = {
  tour: ["seed", "goal", "tally"],
  watch: ["method", "no-proofs", "step", "speed"],
  play: ["level", "difficulty", "played", "next", "hint"],
  read: ["as", "form", "origin", "marks", "on-board", "text"],
};
const workKeys = Object.values(keysOf).flat();
/** These keys hold work that is only about one problem. */
const boundKeys = ["tally", "step", "played", "next", "hint"];
const storageKey = "knightstour-tabs";

/** @type {Record<string, string>} The link that each tab last had, by mode. */
let kept = {};
try {
  kept = JSON.parse(sessionStorage.getItem(storageKey) ?? "{}");
} catch {
  // A browser may refuse storage. The work is then kept only until a reload.
}

/**
 * Returns the pairs of an address, such as "rows=6", whose keys pass a test.
 * @param {string} address
 * @param {(key: string) => boolean} test
 */
export const pairsOf = (address, test) => address.split("&").filter((pair) => pair && test(pair.split("=")[0] ?? ""));

/** @param {string} address */
const modeOf = (address) => new URLSearchParams(address).get("mode") ?? "tour";

/** @param {string} address */
const problemOf = (address) => pairsOf(address, (key) => ![...workKeys, "mode", "numbers"].includes(key)).join("&");

/**
 * Returns an address without the work of the tabs that it does not show.
 * @param {string} address
 */
export function withoutOtherTabs(address) {
  const own = keysOf[modeOf(address)] ?? [];
  return pairsOf(address, (key) => own.includes(key) || !workKeys.includes(key)).join("&");
}

/**
 * Returns an address with the work that was kept for the tabs that it does not show.
 * @param {string} address
 */
export function withOtherTabs(address) {
  const given = new URLSearchParams(address);
  const work = Object.entries(kept).flatMap(([mode, link]) => {
    // An old link may bring work of its own for another tab.
    if (mode === modeOf(address) || keysOf[mode]?.some((key) => given.has(key))) return [];
    const sameProblem = problemOf(link) === problemOf(address);
    return pairsOf(link, (key) => workKeys.includes(key) && (sameProblem || !boundKeys.includes(key)));
  });
  return [address, ...work].join("&");
}

/**
 * Keeps the work of the tab that an address shows.
 * @param {string} address
 */
export function keepTab(address) {
  kept[modeOf(address)] = withoutOtherTabs(address);
  try {
    sessionStorage.setItem(storageKey, JSON.stringify(kept));
  } catch {
    // As above.
  }
}
