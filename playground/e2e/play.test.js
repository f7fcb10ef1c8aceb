import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { assertKnightsPath, centre, chromiumOnly, eventually, visit } from "./visitor.js";

describe("playing", () => {
  const v = visit();

  async function followHints(length) {
    for (let placed = (await v.path()).length; placed < length; placed++) {
      await v.press("Hint");
      await v.reads(/To win|because/);
      await v.click((await v.marked("hint"))[0]);
      await v.reads(/can still be won|You have won/);
    }
    await v.reads(/You have won/);
    assertKnightsPath(await v.path(), length);
  }

  it("refuses an illegal move, says when the game is lost, and undoes", async () => {
    await v.open("mode=play&rows=3&cols=4", /Choose a square/);
    await v.click("a3");
    await v.reads(/can still be won/);
    await v.click("b3");
    await v.isTold(/b3 is not one move from number 1 on a3/);
    await v.click("b1");
    await v.reads(/can no longer be won\s+It was lost with number 2, on b1/);
    assert.equal(await (await v.button("Hint")).evaluate((button) => button.ariaDisabled), "true");
    await v.press("Undo");
    await v.reads(/can still be won/);
    await v.click("b1");
    await v.click("c3");
    await v.isAt(/played=a3,b1,c3/);
    await v.reads(/It was lost/);
    await v.press("Go back to where it could be won");
    await v.isAt(/played=a3$/);
  });

  it("is won by following the hints, and Back undoes a restart", async () => {
    await followHints(12);
    await v.press("Restart");
    await v.reads(/Choose a square/);
    await v.goBack();
    await v.reads(/You have won/);
  });

  it("sets a graded puzzle, which survives a reload and can be solved", async () => {
    await v.open("mode=play&rows=4&cols=5&level=hard", /Choose a square/);
    assert.equal(await v.value("Difficulty"), "5");
    await v.select("Difficulty", "2");
    await v.isAt(/difficulty=2$/);
    await v.press("New puzzle");
    await v.reads(/A puzzle of difficulty 2/);
    const clues = await v.marked("clue");
    await v.page.reload();
    await v.reads(/A puzzle of difficulty 2/);
    assert.deepEqual(await v.marked("clue"), clues);
    await followHints(20);
  });

  it("gives a hint's reason, lights its squares, and puts its number in hand", async () => {
    await v.open("mode=play&rows=5&cols=5&clues=a5,d5:18,c3:23,d3:6,b1:10,d1:16", /Place number 2 /);
    await v.press("Hint");
    await v.reads(/Place number 17 of 25\s+17 goes on e3, because .* 16 on d1 and 18 on d5/);
    assert.deepEqual(await v.marked("part of the reason"), ["d5", "c3", "d1"]);
    await v.click("e3");
    await v.reads(/can still be won/);
    assert.deepEqual(await v.marked("part of the reason"), []);
  });

  it("takes a puzzle's numbers in any order", async () => {
    await v.open("mode=play&rows=5&cols=5&clues=a5,a3:13,c3:25", /Place number 2 /);
    await v.click("a3");
    await v.reads(/Place number 14 /);
    await v.press("Place a lower number");
    await v.reads(/Place number 12 /);
    await v.click("b1");
    await v.reads(/Place number 11 /);
    await eventually(async () => assert.deepEqual(await v.marked("number 12"), ["b1"]));
  });

  it("keeps its buttons still when a lost game is rewound", async () => {
    await v.open("mode=play&rows=3&cols=4&played=a3,b1,c3", /It was lost/);
    const { x, y } = await centre(v.button("Go back to where it could be won"));
    const newPuzzle = await centre(v.button("New puzzle"));
    await v.page.mouse.click(x, y);
    await v.reads(/can still be won/);
    await v.page.mouse.click(x, y);
    await v.rests();
    assert.match(await v.address(), /cols=4&played=a3$/);
    assert.deepEqual(await centre(v.button("New puzzle")), newPuzzle);
  });

  // Firefox counts clicks by the clock, so a test cannot make a slow double click in it.
  it("ignores the second click of a double click if another button has come under it", chromiumOnly, async () => {
    await v.open("mode=read&text=1+.+.+.%0A.+.+.+.%0A.+.+.+.", /several solutions/);
    await v.press("Play it");
    await v.reads(/Place number 2 of 12/);
    const { x, y } = await centre(v.button("New puzzle"));
    await v.page.mouse.move(x, y);
    await v.page.mouse.down({ clickCount: 2 });
    await v.page.mouse.up({ clickCount: 2 });
    await v.rests();
    assert.equal(await v.address(), "mode=play&rows=3&cols=4&clues=a3");
  });

  it("can remove a start that another tab set", async () => {
    await v.open("mode=play&start=b1", /Place number 2 of 64/);
    await v.reads(/a start on b1/, "extras");
    await v.press("Remove");
    await v.reads(/Choose a square/);
  });
});
