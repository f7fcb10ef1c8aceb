import assert from "node:assert/strict";
import { describe, it } from "node:test";
import axe from "axe-core";
import { desktop, phone } from "./browser.js";
import { centre, chromiumOnly, visit } from "./visitor.js";

const modes = [
  ["rows=5&cols=5&holes=a1&numbers=yes&tally=count&colour=red", /All 24/],
  ["mode=watch&rows=5&cols=5&step=3", /Number 3/],
  ["mode=play&rows=5&cols=5&clues=a5,c3:25&played=c4:2", /Place number 3/],
  ["mode=read&text=a1+b3+c3", /Not a tour/],
];

/** Returns what axe finds wrong with the page, with every part of it unfolded. */
async function faults(page) {
  await page.$$eval("details", (all) => all.forEach((details) => (details.open = true)));
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

describe("by keyboard alone", () => {
  const v = visit(desktop);
  const keys = (...names) => v.keys(...names);
  const prefer = (name, value) => v.page.emulateMediaFeatures([{ name, value }]);
  const focused = () => v.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

  it("follows the tour, and makes a hole", async () => {
    const path = await v.path();
    await keys("Tab", "Tab");
    assert.match(await focused(), /^a8/);
    await (await v.square(path[9])).focus();
    await keys("n", "n", "p");
    assert.equal(await focused(), `${path[10]}, number 11`);
    await keys("PageDown", "End", "ArrowLeft", "ArrowUp", "Enter");
    await v.reads(/All 63/);
    assert.equal(await focused(), "g2, hole");
    await keys("Tab");
    assert.equal(await focused(), "Another tour");
  });

  it("changes the mode, plays and undoes", async () => {
    await keys("Shift+Tab", "Shift+Tab", "ArrowRight");
    await v.reads(/Warnsdorff/);
    await keys("ArrowRight");
    await v.reads(/Choose a square/);
    await keys("Tab", "Home", " ", "ArrowRight", "ArrowUp", "ArrowUp", "Enter");
    await v.isAt(/played=a2,b4$/);
    await keys("Backspace");
    await v.isAt(/played=a2$/);
  });

  it("animates a tour, unless asked for less motion", chromiumOnly, async () => {
    const animations = () => v.page.evaluate(() => document.getAnimations().length);
    await prefer("prefers-reduced-motion", "no-preference");
    await v.open("rows=6", /All 48/);
    assert.ok(await v.page.$eval("#lines path:last-child", (path) => getComputedStyle(path).animationName !== "none"));
    await prefer("prefers-reduced-motion", "reduce");
    await v.open("rows=7", /All 56/);
    assert.equal(await animations(), 0);
  });

  it("gives axe no fault, in light or in dark", chromiumOnly, async () => {
    const papers = new Set();
    for (const [address, verdict] of modes) {
      await v.open(address, verdict);
      for (const colorScheme of ["light", "dark"]) {
        await prefer("prefers-color-scheme", colorScheme);
        assert.deepEqual(await faults(v.page), []);
        papers.add(await v.page.evaluate(() => getComputedStyle(document.body).backgroundColor));
      }
    }
    assert.equal(papers.size, 2);
  });
});

describe("on a phone", chromiumOnly, () => {
  const v = visit(phone);
  const tap = async (name) => (await v.square(name)).tap();

  async function swipe(from, ...through) {
    const { x, y } = await centre(v.square(from));
    const finger = await v.page.touchscreen.touchStart(x, y);
    for (const name of through) {
      const to = await centre(v.square(name));
      await finger.move(to.x, to.y);
    }
    await finger.end();
  }

  it("says in the first view what a tap does", async () => {
    await v.reads(/^Tap or click a square to make a hole/, "caption");
    assert.ok(await (await v.page.$("#caption")).isIntersectingViewport({ threshold: 1 }));
  });

  it("makes holes by a tap and by a drag", async () => {
    await tap("h1");
    await v.isAt(/^holes=h1$/);
    await swipe("a8", "b8", "c8");
    await v.isAt(/^holes=a8,b8,c8,h1$/);
  });

  it("cuts the square that is tapped while a size is being typed", async () => {
    await v.open("rows=7", /All 56/);
    await v.startTyping("Columns", "7");
    await tap("c4");
    await v.isAt(/^rows=7&cols=7&holes=c4$/);
  });

  it("plays no move for a swipe, and keeps a notice off the buttons", async () => {
    await v.open("mode=play&played=a1", /Place number 2 /);
    await swipe("d3", "c3", "b3");
    await v.rests();
    assert.equal(await v.address(), "mode=play&played=a1");
    await tap("h8");
    await v.isTold(/not one move/);
    for (const name of ["Hint", "Undo"]) {
      const { x, y } = await centre(v.button(name));
      assert.equal(await v.page.evaluate((...at) => document.elementFromPoint(...at).textContent, x, y), name);
    }
  });

  it("shows a player's numbers on a large board", async () => {
    await v.open("mode=play&rows=20&cols=20&played=a20,b18,c16", /Place number 4 /);
    await v.rests();
    const pixels = await (await v.square("b18")).$eval(".stop", (stop) => {
      return stop.checkVisibility() && parseFloat(getComputedStyle(stop).fontSize);
    });
    assert.ok(pixels >= 9, `${pixels} pixels`);
  });

  it("has buttons that a finger can hit", async () => {
    await v.unfold("Save and share");
    for (const name of ["Copy the command", "Copy the Go program"]) {
      assert.ok((await (await v.button(name)).boundingBox()).height >= 44, name);
    }
  });

  it("fits the narrowest screen", async () => {
    await v.page.setViewport({ ...phone, width: 320, height: 568 });
    for (const [address, verdict] of [...modes, ["rows=3&cols=64", /All 192/], ["mode=play&cols=40", /Choose/]]) {
      await v.open(address, verdict);
      await v.page.$$eval("details", (all) => all.forEach((details) => (details.open = true)));
      await v.reads(/knightstour/, "command");
      assert.equal(await v.page.evaluate(() => document.documentElement.scrollWidth), 320, address);
    }
  });
});
