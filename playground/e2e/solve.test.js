import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { assertKnightsPath, eventually, visit } from "./visitor.js";

describe("solving", () => {
  const v = visit();

  it("opens on a tour", async () => {
    assertKnightsPath(await v.path(), 64);
    assert.equal(await v.page.locator("#lines .move").count(), 63);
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
    const [from, to] = [await v.centre("a7"), await v.centre("c7")];
    await v.page.mouse.move(from.x, from.y);
    await v.page.mouse.down();
    await v.page.mouse.move(to.x, to.y, { steps: 6 });
    await v.page.mouse.up();
    await v.isAt(/holes=a7,b7,c7$/);
    await v.square("c7").click();
    await v.choose("Start");
    await v.square("c3").click();
    await v.choose("End");
    await v.square("d5").click();
    await v.page.getByLabel("Closed tour").click();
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
    await v.type("Leaps, such as 1,2+0,3", "0,1 + 1,1");
    await v.isAt(/piece=king&wrap=both/);
    assert.equal(await v.page.getByRole("combobox", { name: "Piece" }).inputValue(), "king");
  });

  it("keeps holes to the symmetry that is asked for", async () => {
    await v.open("rows=10&cols=10&closed=yes", /All 100/);
    await v.select("Symmetry", "Quarter turn");
    await v.reads(/the same after a quarter turn/);
    await v.choose("Holes");
    await v.square("a1").click();
    await v.isAt(/holes=a10,j10,a1,j1&/);
  });

  it("gives the reason for no tour, and the longest path", async () => {
    await v.open("rows=5&cols=5&closed=yes", /There is no tour[^]*both sides are odd[^]*24 of the 25/);
    assertKnightsPath(await v.path(), 24);
    assert.equal((await v.marked("not visited")).length, 1);
  });

  it("counts and estimates", async () => {
    await v.open("rows=6&cols=6&closed=yes", /All 36/);
    await v.press("Count");
    await v.reads(/^9,862 tours/, "tally");
    await v.type("Rows", "8");
    await v.reads(/^$/, "tally");
    await v.type("Columns", "8");
    await v.press("Estimate");
    await v.reads(/^About 1\.[23]\d × 10¹³ tours/, "tally"); // 13,267,364,410,532
  });

  it("stays alive through a long count, shows its progress and stops it", async () => {
    await v.open("closed=yes&start=a1", /All 64/);
    await v.press("Count");
    await v.reads(/Counting…/, "busy");
    await v.page.getByRole("progressbar").waitFor();
    await v.page.getByLabel("Show numbers").click();
    await v.isAt(/numbers=yes&tally=count/);
    await v.press("Stop");
    await v.reads(/Stopped/, "tally");
    await v.isAt(/numbers=yes$/);
    await eventually(() => assert.equal(v.page.workers().length, 2));
    await v.open("rows=5&cols=5&tally=count", /All 25/);
    await v.reads(/^1,728 tours/, "tally");
  });

  it("solves the largest board, and refuses a larger", async () => {
    await v.open("rows=64&cols=64&holes=a1,b1", /All 4,094/);
    assert.ok(await v.page.locator("#frame").evaluate((frame) => frame.getBoundingClientRect().bottom <= innerHeight), "it fits the window");
    // Without these two, the page stands still for seconds while it styles the cells.
    assert.match(await v.page.locator("#frame").evaluate((frame) => getComputedStyle(frame).getPropertyValue("--cell")), /^[\d.]+px$/);
    assert.equal(await v.page.locator(".stop").evaluateAll((stops) => stops.filter((stop) => stop.checkVisibility()).length), 2);
    await v.type("Rows", "65");
    await v.isTold(/65x64 is too large for this page/);
    assert.equal(await v.page.getByLabel("Rows", { exact: true }).inputValue(), "64");
    assert.equal(v.address(), "rows=64&cols=64&holes=a1,b1");
  });
});
