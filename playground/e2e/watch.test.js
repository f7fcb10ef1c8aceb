import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { assertKnightsPath, eventually, visit } from "./visitor.js";

describe("watching", () => {
  const v = visit();
  const counter = async (id) => Number((await v.text(id)).replaceAll(",", ""));

  it("steps through Warnsdorff's rule, with the exits", async () => {
    await v.choose("Watch");
    await v.reads(/fewest exits/);
    await v.click("b1");
    await v.isAt(/start=b1/);
    await v.press("Step");
    await v.reads(/Number 1 on b1/);
    assert.deepEqual((await v.labels()).filter((label) => label.includes("exits")), [
      "a3, 3 exits, one move away, the fewest",
      "c3, 7 exits, one move away",
      "d2, 5 exits, one move away",
    ]);
    await v.press("Step");
    await v.reads(/Number 2 on a3/);
    await v.press("Back");
    await v.reads(/Number 1 on b1/);
  });

  it("runs, pauses, and comes back to the same step", async () => {
    await v.fill("speed", "4");
    await v.press("Run");
    await eventually(async () => assert.ok((await counter("advances")) > 4));
    await v.press("Pause");
    await v.rests();
    const paused = await v.path();
    assert.ok(paused.length < 64, "it ran on to the end");
    await v.page.reload();
    await eventually(async () => assert.deepEqual(await v.path(), paused));
    await v.fill("speed", "8");
    await v.press("Run");
    await v.reads(/All 64/);
    await v.button("Run");
  });

  it("counts the retreats of backtracking", async () => {
    await v.open("mode=watch&rows=5&cols=5&start=a1", /fewest exits/);
    await v.select("Method", "Backtracking, as in textbooks");
    await v.reads(/only at a dead end/);
    await v.press("Finish");
    await v.reads(/All 25/);
    assertKnightsPath(await v.path(), 25);
    assert.ok((await counter("retreats")) > 0);
    assert.equal((await counter("advances")) - (await counter("retreats")), 25);
    await v.press("Reset");
    await v.reads(/^0$/, "advances");
  });

  it("stops a search that would not finish, and can go on from there", async () => {
    await v.open("mode=watch&rows=20&cols=20&method=backtracking-textbook&step=3", /Number 3/);
    await v.press("Finish");
    await eventually(async () => assert.ok((await counter("retreats")) > 1000));
    await v.press("Stop");
    await v.rests();
    const steps = (await counter("advances")) + (await counter("retreats"));
    await v.isAt(new RegExp(`step=${steps}$`));
    await v.press("Step");
    await v.isAt(new RegExp(`step=${steps + 1}$`));
  });

  it("goes back two steps for two quick presses, however long the replay", async () => {
    await v.open("mode=watch&rows=5&cols=5&start=c1&method=backtracking-textbook", /only at a dead end/);
    await v.press("Finish");
    await v.isAt(/step=730817$/);
    await v.press("Back");
    await v.press("Back");
    await v.rests();
    assert.match(await v.address(), /step=730815$/);
  });

  it("stops a slow run on Escape", async () => {
    await v.open("mode=watch&speed=0", /fewest exits/);
    await v.press("Run");
    await v.button("Pause");
    await v.keys("Escape");
    await v.reads(/^Run$/, "run");
    await v.rests();
  });

  it("searches where a proof says that there is no tour", async () => {
    await v.open("mode=watch&rows=5&cols=5&closed=yes&method=backtracking", /both sides are odd[^]*no search to watch/);
    await v.choose("Skip the proofs that there is no tour");
    await v.reads(/Try each move in turn/);
    await v.press("Finish");
    await v.reads(/There is no tour\s+A complete search found none/);
    assert.ok((await counter("advances")) > 0);
    assert.equal(await counter("retreats"), await counter("advances"));
  });

  it("leaves a clue in view beside its exits", async () => {
    await v.open("mode=watch&rows=5&cols=5&clues=a5,b3:14&method=backtracking-textbook&step=1", /Number 1 on a5/);
    const shown = (cell) => [cell.textContent, getComputedStyle(cell, "::after").content !== "none" && cell.dataset.exits];
    assert.deepEqual(await (await v.square("b3")).evaluate(shown), ["14", "5"]);
  });
});
