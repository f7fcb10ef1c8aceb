// The page's words: verdicts, and the notice that floats. All of them are set as text, never as markup.
/** @import { Verdict } from "./types.d.ts" */
import { create, element, onPress, setShown } from "./dom.js";

/** A verdict that is replaced within this many milliseconds is never seen, or read aloud. */
const settling = 250;

/** A Placard shows one verdict at a time. */
export class Placard {
  #box;
  #shown = "";
  #timer = 0;
  /** @type {Verdict | undefined} */
  #waiting;

  /** @param {string} id */
  constructor(id) {
    this.#box = element(id);
  }

  /** @param {Verdict} [verdict] */
  show(verdict) {
    clearTimeout(this.#timer);
    this.#waiting = undefined;
    const text = JSON.stringify(verdict ?? null);
    if (text === this.#shown) return;
    this.#shown = text;
    this.#box.dataset.tone = verdict?.tone ?? "plain";
    this.#box.replaceChildren(...(verdict ? [create("h2", verdict.headline), create("p", verdict.detail)] : []));
  }

  /**
   * Shows a verdict unless a better one comes soon.
   * @param {Verdict} verdict
   */
  showSoon(verdict) {
    if (!this.#waiting) this.#timer = setTimeout(() => this.show(this.#waiting), settling);
    this.#waiting = verdict;
  }

  /** Returns whether it shows a verdict, or is about to. */
  isUsed() {
    return this.#box.hasChildNodes() || Boolean(this.#waiting);
  }

  /**
   * Keeps a screen reader quiet while verdicts come faster than it can speak.
   * @param {boolean} hushed
   */
  hush(hushed) {
    this.#box.setAttribute("aria-live", hushed ? "off" : "polite");
  }
}

export const verdict = new Placard("verdict");

/**
 * @param {string} headline
 * @param {string} [detail]
 * @returns {Verdict}
 */
export const plain = (headline, detail = "") => ({ headline, detail, tone: "plain" });

/**
 * @param {string} detail
 * @returns {Verdict}
 */
export const failed = (detail) => ({ headline: "That did not work", detail, tone: "bad" });

let noticeTimer = 0;

/**
 * @param {string} [text] leave it out to take the notice away
 * @param {number} [seconds] how long it stays, if not until it is dismissed or replaced
 */
export function notify(text = "", seconds = 0) {
  clearTimeout(noticeTimer);
  if (seconds > 0) noticeTimer = setTimeout(notify, 1000 * seconds);
  element("notice-text").textContent = text;
  setShown("dismiss", text !== "");
}

export const hasNotice = () => element("notice-text").textContent !== "";

onPress("dismiss", notify);
