import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { assertKnightsPath, centre, eventually, visit } from "./visitor.js";

describe("solving", () => {
  const v = visit();

  it("opens on a tour", async () => {
    assertKnightsPath(await v.path(), 64);
    assert.equal(await v.count("#lines .move"), 63);
  });

  it("gives another", async () => {
    const first = await v.path();
    await v.press("Another tour");
    await eventually(async () => {
      const second = await v.path();
      assertKnightsPath(second, 64);
      assert.notDeepEqual(second, first);
    });
  });

  it("shapes a problem on the board", async () => {
    await v.open("rows=7", /All 56/);
    await v.type("Columns", "6");
    await v.reads(/All 42/);
    const [from, to] = [await centre(v.square("a7")), await centre(v.square("c7"))];
    await v.page.mouse.move(from.x, from.y);
    await v.page.mouse.down();
    await v.page.mouse.move(to.x, to.y, { steps: 6 });
    await v.page.mouse.up();
    await v.isAt(/holes=a7,b7,c7$/);
    await v.click("c7");
    await v.choose("Start");
    await v.click("c3");
    await v.choose("End");
    await v.click("d5");
    await v.choose("Closed tour");
    await v.reads(/A closed tour\s+All 40 squares, once each, from c3 to d5/);
    assertKnightsPath([...(await v.path()), "c3"], 40);
    assert.deepEqual(await v.marked("hole"), ["a7", "b7"]);
    await v.press("Clear");
    await v.isAt(/^rows=7&cols=6&closed=yes$/);
  });

  it("takes other pieces and wraps", async () => {
    await v.open("rows=4&cols=4", /There is no tour/);
    await v.select("Wrap", "Both ways");
    await v.reads(/All 16/);
    await v.select("Piece", "Another…");
    await v.type("Leaps, such as 1,2+0,3", "0,1 + 1;1x");
    await v.isTold(/is not a piece/);
    await v.choose("Show numbers");
    await v.isAt(/numbers=yes/);
    assert.equal(await v.value("Leaps, such as 1,2+0,3"), "0,1 + 1;1x");
    await v.type("Leaps, such as 1,2+0,3", "0,1 + 1,1");
    await v.isAt(/piece=king&wrap=both/);
    assert.equal(await v.value("Piece"), "king");
  });

  it("keeps holes to the symmetry that is asked for", async () => {
    await v.open("rows=10&cols=10&closed=yes", /All 100/);
    await v.select("Symmetry", "Quarter turn");
    await v.reads(/the same after a quarter turn/);
    await v.choose("Holes");
    await v.click("a1");
    await v.isAt(/holes=a10,j10,a1,j1&/);
  });

  it("gives the reason for no tour, and the longest path", async () => {
    await v.open("rows=5&cols=5&closed=yes", /There is no tour[^]*both sides are odd[^]*24 of the 25/);
    assertKnightsPath(await v.path(), 24);
    assert.equal((await v.marked("not visited")).length, 1);
  });

  it("proves the fewest turns, and the longest uncrossed path", async () => {
    await v.open("rows=5&cols=5", /All 25/);
    await v.select("Look for", "The fewest turns");
    await v.reads(/A tour with 20 turns\s+It is proved/);
    assertKnightsPath(await v.path(), 25);
    await v.select("Look for", "The longest uncrossed path");
    await v.reads(/An uncrossed path[^]*longest path visits 11 of the 25/);
    assertKnightsPath(await v.path(), 11);
    await v.press("Another tour");
    await v.reads(/All 25/);
    assert.equal(await v.value("Look for"), "");
  });

  it("keeps the best so far when it is stopped", async () => {
    for (const [goal, verdict] of [["crossings", /fewest found so far/], ["uncrossed", /found so far visits/]]) {
      await v.open(`rows=9&cols=9&goal=${goal}`, verdict);
      await v.press("Stop");
      await v.button("Search again");
      await v.rests();
      const words = await v.text("verdict");
      assert.match(words, verdict);
      assertKnightsPath(await v.path(), Number(/visits (\d+)/.exec(words)?.[1] ?? 81));
    }
  });

  it("counts and estimates", async () => {
    await v.open("rows=6&cols=6&closed=yes", /All 36/);
    await v.press("Count");
    await v.reads(/^9,862 tours/, "tally");
    await v.type("Rows", "8");
    await v.reads(/^Not counted/, "tally");
    await v.type("Columns", "8");
    await v.press("Estimate");
    await v.reads(/^About 1\.[23]\d × 10¹³ tours/, "tally"); // 13,267,364,410,532
  });

  it("stays alive through a long count, shows its progress and stops it", async () => {
    await v.open("closed=yes&start=a1", /All 64/);
    await v.press("Count");
    await v.reads(/Counting…/, "busy");
    await v.page.waitForSelector("#progress:not([hidden])");
    await v.choose("Show numbers");
    await v.isAt(/numbers=yes&tally=count/);
    await v.type("Rows", "65");
    await v.isTold(/too large/);
    await v.keys("Escape");
    await v.isTold(/^$/);
    assert.match(await v.text("busy"), /Counting…/);
    await v.press("Stop");
    await v.reads(/Stopped/, "tally");
    await v.isAt(/numbers=yes$/);
    await eventually(async () => assert.equal(await v.page.evaluate(() => window.spy.workers.size), 2));
    await v.open("rows=5&cols=5&tally=count", /All 25/);
    await v.reads(/^1,728 tours/, "tally");
  });

  it("keeps a finished count through other tabs and other tours", async () => {
    const tallies = () => v.page.evaluate(() => window.spy.ops.filter((op) => op === "tally").length);
    await v.open("rows=3&cols=4&tally=count", /All 12/);
    await v.reads(/^16 tours/, "tally");
    const before = await tallies();
    await v.choose("Watch");
    await v.reads(/fewest exits/);
    await v.choose("Solve");
    await v.press("Another tour");
    await v.isAt(/seed=\d+$/);
    await v.rests();
    assert.match(await v.text("tally"), /^16 tours/);
    assert.equal(await tallies(), before);
  });

  it("tells a lost connection from a crash, and counts again after either", async () => {
    await v.open("closed=yes&start=b1", /All 64 squares, once each, from b1/);
    await v.page.evaluate(() => (window.spy.script = "unreachable.js"));
    await v.press("Count");
    await v.reads(/could not be loaded\. Check the connection/, "tally");
    await v.rests();
    v.mishaps = v.mishaps.filter((mishap) => !/404|unreachable/.test(mishap));
    await v.page.evaluate(() => (window.spy.script = undefined));
    await v.press("Count");
    await v.reads(/An estimate is far quicker/, "tally");
    await v.page.evaluate(() => [...window.spy.workers].at(-1).dispatchEvent(new ErrorEvent("error", { message: "ended" })));
    await v.reads(/stopped before it had an answer/, "tally");
    await v.rests();
    await v.press("Count");
    await v.reads(/^Counting/, "tally");
    await v.press("Stop");
    await v.rests();
  });

  it("acts on the square that is clicked while a size is being typed", async () => {
    await v.open("start=a2", /All 64 squares, once each, from a2/);
    await v.startTyping("Rows", "7");
    const { x, y } = await centre(v.square("c4"));
    await v.page.mouse.move(x, y);
    await v.page.mouse.down();
    await v.isAt(/^rows=7&start=a2$/);
    await v.page.mouse.move(x + 1, y);
    await v.page.mouse.up();
    await v.isAt(/^rows=7&holes=c4&start=a2$/);
  });

  it("keeps a control under the pointer while the words above it shrink and grow", async () => {
    await v.open("rows=6&cols=5&closed=yes&tally=count", /All 30/);
    await v.reads(/^8 tours/, "tally");
    await (await v.field("Rows")).click();
    const at = await centre(v.field("Rows"));
    for (const [key, verdict] of [["ArrowDown", /24 of the 25/], ["ArrowUp", /All 30/]]) {
      await v.keys(key);
      await v.reads(verdict);
      await v.rests();
      await eventually(async () => assert.ok(Math.abs((await centre(v.field("Rows"))).y - at.y) <= 1));
    }
  });

  it("solves the largest board, and refuses a larger", async () => {
    await v.open("rows=64&cols=64&holes=a1,b1", /All 4,094/);
    assert.ok(await v.page.$eval("#frame", (frame) => frame.getBoundingClientRect().bottom <= innerHeight), "it fits the window");
    // Without these two, the page stands still for seconds while it styles the cells.
    assert.match(await v.page.$eval("#frame", (frame) => getComputedStyle(frame).getPropertyValue("--cell")), /^[\d.]+px$/);
    assert.equal(await v.page.$$eval(".stop", (stops) => stops.filter((stop) => stop.checkVisibility()).length), 2);
    await v.type("Rows", "65");
    await v.isTold(/65x64 is too large for this page/);
    assert.equal(await v.value("Rows"), "64");
    assert.equal(await v.address(), "rows=64&cols=64&holes=a1,b1");
  });
});
