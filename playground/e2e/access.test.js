import assert from "node:assert/strict";
import { describe, it } from "node:test";
import axe from "axe-core";
import { desktop, phone } from "./browser.js";
import { visit } from "./visitor.js";

const modes = [
  ["rows=5&cols=5&holes=a1&numbers=yes&tally=count&colour=red", /All 24/],
  ["mode=watch&rows=5&cols=5&step=3", /Number 3/],
  ["mode=play&rows=5&cols=5&clues=a5,c3:25&played=c4:2", /Place number 3/],
  ["mode=read&text=a1+b3+c3", /Not a tour/],
];

/** Returns what axe finds wrong with the page, with every part of it unfolded. */
async function faults(page) {
  await page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

describe("by keyboard alone", () => {
  const v = visit(desktop);
  const keys = async (...names) => {
    for (const name of names) await v.page.keyboard.press(name);
  };
  const focused = () => v.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

  it("follows the tour, and makes a hole", async () => {
    const path = await v.path();
    await keys("Tab", "Tab");
    assert.match(await focused(), /^a8/);
    await v.square(path[9]).focus();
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

  it("animates a tour, unless asked for less motion", async () => {
    const animations = () => v.page.evaluate(() => document.getAnimations().length);
    await v.page.emulateMedia({ reducedMotion: "no-preference" });
    await v.open("rows=6", /All 48/);
    assert.ok(await v.page.locator("#lines path").last().evaluate((path) => getComputedStyle(path).animationName !== "none"));
    await v.page.emulateMedia({ reducedMotion: "reduce" });
    await v.open("rows=7", /All 56/);
    assert.equal(await animations(), 0);
  });

  it("gives axe no fault, in light or in dark", async () => {
    const papers = new Set();
    for (const [address, verdict] of modes) {
      await v.open(address, verdict);
      for (const colorScheme of ["light", "dark"]) {
        await v.page.emulateMedia({ colorScheme });
        assert.deepEqual(await faults(v.page), []);
        papers.add(await v.page.evaluate(() => getComputedStyle(document.body).backgroundColor));
      }
    }
    assert.equal(papers.size, 2);
  });
});

describe("on a phone", () => {
  const v = visit(phone);

  it("makes holes by a tap and by a drag", async () => {
    await v.square("h1").tap();
    await v.isAt(/^holes=h1$/);
    const touchscreen = await v.page.context().newCDPSession(v.page);
    for (const [type, name] of [["touchStart", "a8"], ["touchMove", "b8"], ["touchMove", "c8"], ["touchEnd"]]) {
      await touchscreen.send("Input.dispatchTouchEvent", { type, touchPoints: name ? [await v.centre(name)] : [] });
    }
    await v.isAt(/^holes=a8,b8,c8,h1$/);
  });

  it("fits the narrowest screen", async () => {
    await v.page.setViewportSize({ width: 320, height: 568 });
    for (const [address, verdict] of [...modes, ["rows=3&cols=64", /All 192/]]) {
      await v.open(address, verdict);
      await v.page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
      await v.reads(/knightstour/, "command");
      assert.equal(await v.page.evaluate(() => document.documentElement.scrollWidth), 320, address);
    }
  });
});
