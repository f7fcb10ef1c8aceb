import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { assertKnightsPath, visit } from "./visitor.js";

describe("pasting", () => {
  const v = visit();
  const paste = (text) => v.fill("text", text);

  it("shows each example for what it is", async () => {
    await v.choose("Paste");
    await v.press("a tour");
    await v.reads(/An open tour/);
    assertKnightsPath(await v.path(), 25);
    await v.press("a faulty one");
    await v.reads(/Not a tour\s+16 to 17 is not a knight's move/);
    assert.deepEqual(await v.marked("the fault"), ["a2"]);
    assert.notEqual(await (await v.square("e2")).$eval("span", (stop) => getComputedStyle(stop).fontSize), "0px", "the 16 is shown");
    assertKnightsPath(await v.path(), 16);
    await v.press("a puzzle");
    await v.reads(/It has one solution/);
    await v.press("Play it");
    await v.reads(/Place number 2 /);
    assert.equal((await v.marked("clue")).length, 9);
  });

  it("reads other forms, and takes a word on how", async () => {
    await v.open("mode=read", /Paste a tour/);
    await paste("(0,0) -> (1,2) -> (2,0) -> (0,1) -> (1,3) -> (2,1) -> (0,2) -> (2,3) -> (1,1) -> (0,3) -> (2,2) -> (1,0)");
    await v.reads(/All 12 squares/);
    await paste("| 1 | 4 | 7 |\r\n|---|---|---|\r\n| 6 | . | 2 |\r\n| 3 | 8 | 5 |");
    await v.reads(/All 8 squares[^]*Marks for holes/);
    await v.unfold("How to read it");
    await v.type("Marks for holes", ".");
    await v.reads(/with 1 hole\.$/);
    await v.type("Marks for holes", "");
  });

  it("shows a grid from 0 in its own numbers", async () => {
    await paste("0 3 6 9\n11 8 1 5\n2 4 10 7");
    await v.reads(/Not a tour\s+3 to 4 is not/);
    assert.deepEqual(await v.marked("number 0"), ["a3"]);
    assert.equal(await (await v.square("b3")).evaluate((cell) => cell.textContent), "3");
  });

  it("keeps text that it cannot read, as text", async () => {
    const markup = '<img src=x onerror="alert(1)"> 1 2\n<script>alert(2)</script> & 100%';
    await paste(markup);
    await v.reads(/cannot be read/);
    await v.page.reload();
    await v.reads(/cannot be read/);
    assert.equal(await v.value("Tour or puzzle"), markup);
    assert.equal(await v.count("body img, body script"), 0);
  });

  it("keeps text that is too long, or whose board is too large", async () => {
    await paste(`${".".repeat(70)}\n`.repeat(70));
    await v.reads(/70x70 is too large for this page/);
    const long = `${"1 ".repeat(1000)}\n`.repeat(101);
    await paste(long);
    await v.isTold(/too long for this page/);
    assert.equal(await v.value("Tour or puzzle"), long);
  });
});
