// What the tests do to the page and read from it, by the names and roles that a screen reader has.
import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { desktop, start } from "./browser.js";

export const playground = await start();
after(playground.stop);

/** Retries an assertion until it holds, for up to 30 s. */
export async function eventually(assertion) {
  for (const deadline = Date.now() + 30_000; ; await sleep(25)) {
    try {
      return await assertion();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

class Visitor {
  page;
  /** Errors on the page, dialogs, and requests to any other server. */
  mishaps = [];

  async arrive(device, url = playground.url) {
    this.url = url;
    this.page = await playground.browser.newPage({ reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"], ...device });
    this.page.on("pageerror", (error) => this.mishaps.push(error.message));
    this.page.on("console", (message) => message.type() === "error" && this.mishaps.push(message.text()));
    this.page.on("dialog", (dialog) => this.mishaps.push(dialog.message()));
    this.page.context().on("request", (request) => new URL(request.url()).origin === new URL(url).origin || this.mishaps.push(request.url()));
    await this.page.goto(url);
    await this.reads(/tour/);
  }

  /** Goes to an address, and waits for a verdict that the page did not have before. */
  async open(address, verdict) {
    await this.page.goto(`${this.url}#${address}`);
    await this.reads(verdict);
  }

  address = () => new URL(this.page.url()).hash.slice(1);
  isAt = (pattern) => eventually(() => assert.match(this.address(), pattern));
  reads = (pattern, id = "verdict") => eventually(async () => assert.match(await this.page.locator(`#${id}`).innerText(), pattern));
  isTold = (pattern) => this.reads(pattern, "notice-text");
  button = (name) => this.page.getByRole("button", { name, exact: true });
  press = (name) => this.button(name).click();
  choose = (name) => this.page.getByRole("radio", { name }).click();
  select = (name, label) => this.page.getByRole("combobox", { name }).selectOption({ label });
  unfold = (name) => this.page.locator("details:not([open]) > summary", { hasText: name }).click();
  square = (name) => this.page.getByRole("gridcell", { name: new RegExp(`^${name}(,|$)`) });
  labels = () => this.page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

  async type(name, text) {
    const field = this.page.getByLabel(name, { exact: true });
    await field.fill(text);
    await field.blur();
  }

  /** Returns the squares whose labels have a word. */
  async marked(word) {
    return (await this.labels()).filter((label) => label.includes(word)).map((label) => label.split(",")[0]);
  }

  /** Returns the numbered squares, in the order of their numbers. */
  async path() {
    const numbered = (await this.labels()).map((label) => /^(\w+), number (\d+)/.exec(label)).filter(Boolean);
    return numbered.sort((a, b) => a[2] - b[2]).map((match) => match[1]);
  }

  async centre(name) {
    const { x, y, width, height } = await this.square(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }
}

/** Returns a visitor for the tests of one suite, each of which fails on any mishap. */
export function visit(device = desktop, url = () => playground.url) {
  const visitor = new Visitor();
  before(async () => visitor.arrive(device, await url()));
  afterEach(() => assert.deepEqual(visitor.mishaps.splice(0), []));
  after(() => visitor.page.close());
  return visitor;
}

/** Asserts that a path is so many different squares, each a knight's move from the last. */
export function assertKnightsPath(path, length) {
  assert.equal(new Set(path).size, length);
  path.slice(1).forEach((to, i) => {
    const from = path[i];
    assert.equal(Math.abs((to.charCodeAt(0) - from.charCodeAt(0)) * (to.slice(1) - from.slice(1))), 2, `${from} to ${to}`);
  });
}
