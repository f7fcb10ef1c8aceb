// What the tests do to the page and read from it, by the names and roles that a screen reader has.
import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { desktop, isFirefox, start } from "./browser.js";
import { installSpy } from "./spy.js";

export const playground = await start();
after(playground.stop);

/** These are the options of a test that needs what only Chromium can emulate, or that is the same in any browser. */
export const chromiumOnly = { skip: isFirefox };

/** Retries an assertion until it holds, for up to a minute. */
export async function eventually(assertion) {
  for (const deadline = Date.now() + 60_000; ; await sleep(25)) {
    try {
      return await assertion();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Runs in the page. It returns the visible element that a selector finds and that has a name. */
function findNamed(selector, name) {
  const nameOf = (element) => element.ariaLabel ?? [...(element.labels?.[0] ?? element).childNodes]
    .filter((node) => !node.contains(element)).map((node) => node.textContent).join("").trim();
  const found = [...document.querySelectorAll(selector)].find((element) => {
    return element.checkVisibility({ visibilityProperty: true }) && nameOf(element).match(name);
  });
  if (!found) throw new Error(`no ${selector} is named ${name}`);
  return found;
}

const exactly = (name) => `^${name.replace(/[+.()]/g, "\\$&")}$`;

class Visitor {
  page;
  /** Errors on the page, dialogs, and requests to any other server. */
  mishaps = [];

  async arrive(device, url) {
    this.page = await playground.browser.newPage();
    await this.page.setViewport(device);
    await this.page.evaluateOnNewDocument(installSpy);
    this.page.on("pageerror", (error) => this.mishaps.push(error.message));
    this.page.on("console", (message) => message.type() === "error" && this.mishaps.push(message.text()));
    this.page.on("dialog", (dialog) => this.mishaps.push(dialog.message()));
    this.page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) this.mishaps.push(request.url());
    });
    await this.page.goto(url);
    await this.reads(/tour/);
  }

  /** Goes to an address, and waits for a verdict that the page did not have before. */
  async open(address, verdict) {
    await this.page.evaluate((hash) => {
      location.hash = hash;
      scrollTo(0, 0);
    }, address);
    await this.reads(verdict);
  }

  address = () => this.page.evaluate(() => location.hash.slice(1));
  isAt = (pattern) => eventually(async () => assert.match(await this.address(), pattern));
  goBack = () => this.page.evaluate(() => history.back());
  /** Waits until the page has no request in hand and no timer set. */
  rests = () => eventually(async () => assert.ok(await this.page.evaluate(() => window.spy.isIdle()), "the page is busy"));

  text = (id) => this.page.$eval(`#${id}`, (element) => element.innerText);
  reads = (pattern, id = "verdict") => eventually(async () => assert.match(await this.text(id), pattern));
  isTold = (pattern) => this.reads(pattern, "notice-text");
  labels = () => this.page.$$eval('[role="gridcell"]', (cells) => cells.map((cell) => cell.ariaLabel));
  count = (selector) => this.page.$$eval(selector, (all) => all.length);

  find = (selector, name) => eventually(() => this.page.evaluateHandle(findNamed, selector, name));
  button = (name) => this.find("button", exactly(name));
  field = (name) => this.find("input, select, textarea", exactly(name));
  square = (name) => this.find('[role="gridcell"]', `^${name}(,|$)`);
  value = async (name) => (await this.field(name)).evaluate((field) => field.value);

  press = async (name) => (await this.find('button:not([aria-disabled="true"])', exactly(name))).click();
  /** Clicks a radio button or a checkbox. */
  choose = async (name) => (await this.field(name)).click();
  click = async (name) => (await this.square(name)).click();
  unfold = async (name) => (await this.find("details:not([open]) > summary", name)).click();

  async select(name, label) {
    const field = await this.field(name);
    await field.select(await field.evaluate(({ options }, text) => [...options].find((o) => o.text === text).value, label));
  }

  /** Types over what a field holds, and leaves the focus in it. */
  async startTyping(name, text) {
    const field = await this.field(name);
    await field.focus();
    await field.evaluate((input) => input.select());
    await (text ? this.page.keyboard.type(text) : this.page.keyboard.press("Backspace"));
    return field;
  }

  async type(name, text) {
    await (await this.startTyping(name, text)).evaluate((field) => field.blur());
  }

  /** Gives a field a value all at once, as pasting or dragging does. */
  async fill(id, value) {
    await this.page.$eval(`#${id}`, (field, text) => {
      field.value = text;
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    }, value);
  }

  /** Presses keys in turn. A name such as "Shift+Tab" holds the first key down for the second. */
  async keys(...names) {
    for (const name of names) {
      const chord = name.split("+");
      for (const key of chord) await this.page.keyboard.down(key);
      for (const key of chord.reverse()) await this.page.keyboard.up(key);
    }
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
}

/** Returns the middle of an element, in the window. */
export async function centre(element) {
  const { x, y, width, height } = await (await element).boundingBox();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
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
