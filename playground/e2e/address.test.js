import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { eventually, visit } from "./visitor.js";

describe("the address", () => {
  const v = visit();

  it("brings back a random tour, on a reload and by Back", async () => {
    await v.open("rows=6&cols=6&start=c3&seed=5", /All 36/);
    const tour = await v.path();
    await v.page.reload();
    await eventually(async () => assert.deepEqual(await v.path(), tour));
    await v.click("a1");
    await v.isAt(/holes=a1/);
    await v.goBack();
    await eventually(async () => assert.deepEqual(await v.path(), tour));
  });

  it("says what is mangled, shows the rest, and keeps the original", async () => {
    const mangled = "rows=5&cols=900&piece=%3Cimg%20src%3Dx%20onerror%3Dalert(1)%3E&start=%E0%A";
    await v.open(mangled, /All 40/);
    await v.isTold(/could not be read[^]*cut short[^]*too large[^]*"<img" is not a piece/);
    assert.equal(await v.count("img"), 0);
    await v.choose("Show numbers");
    await v.isAt(/^rows=5&numbers=yes$/);
    await v.goBack();
    await eventually(async () => assert.equal(await v.address(), mangled));
  });

  it("keeps a game through Back and a reload", async () => {
    await v.open("rows=5&cols=5", /All 25/);
    await v.choose("Play");
    await v.reads(/Choose a square/);
    await v.click("a1");
    await v.click("b3");
    await v.isAt(/played=a1,b3$/);
    await v.goBack();
    await v.reads(/All 25/);
    await v.page.reload();
    await v.reads(/All 25/);
    await v.choose("Play");
    await v.reads(/Place number 3 /);
  });

  it("holds only the work of the tab that is shown, and an old link still brings the rest", async () => {
    await v.open("rows=6&played=a1&text=private", /All 48/);
    await v.choose("Watch");
    await v.isAt(/^mode=watch&rows=6$/);
    await v.choose("Play");
    await v.isAt(/^mode=play&rows=6&played=a1$/);
    await v.choose("Paste");
    await v.isAt(/^mode=read&rows=6&text=private$/);
  });

  it("catches up after Safari's limit on writes, which stops nothing", async () => {
    await v.open("mode=watch&rows=12&cols=12", /fewest exits/);
    await v.page.evaluate(() => {
      window.writesLeft = 100;
      for (const name of ["pushState", "replaceState"]) {
        history[name] = (...args) => {
          if (window.writesLeft-- <= 0) throw new DOMException("too many writes", "SecurityError");
          History.prototype[name].apply(history, args);
        };
      }
    });
    await (await v.button("Step")).focus();
    await v.keys(...Array(110).fill("Enter"));
    await v.isAt(/step=110$/);

    await v.page.evaluate(() => (window.writesLeft = 0));
    await v.press("Step");
    await v.reads(/^111$/, "advances");
    await v.choose("Solve");
    await v.reads(/All 144/);
    await v.page.evaluate(() => (window.writesLeft = 100));
    await v.isAt(/^rows=12&cols=12$/);
    await v.goBack();
    await v.isAt(/^mode=watch/);
  });

  it("says so if the solver cannot be fetched", async () => {
    await v.page.evaluateOnNewDocument(() => (window.fetch = async () => new Response("not the engine")));
    await v.page.reload();
    await v.reads(/could not be loaded/);
    v.mishaps = v.mishaps.filter((mishap) => !/input data is corrupted/.test(mishap)); // Firefox logs this too
  });
});
