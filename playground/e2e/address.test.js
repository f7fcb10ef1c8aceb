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
    await v.square("a1").click();
    await v.isAt(/holes=a1/);
    await v.page.goBack();
    await eventually(async () => assert.deepEqual(await v.path(), tour));
  });

  it("says what is mangled, shows the rest, and keeps the original", async () => {
    const mangled = "rows=5&cols=900&piece=%3Cimg%20src%3Dx%20onerror%3Dalert(1)%3E&start=%E0%A";
    await v.open(mangled, /All 40/);
    await v.isTold(/could not be read[^]*cut short[^]*too large[^]*"<img" is not a piece/);
    assert.equal(await v.page.locator("img").count(), 0);
    await v.page.getByLabel("Show numbers").click();
    await v.isAt(/^rows=5&numbers=yes$/);
    await v.page.goBack();
    await eventually(() => assert.equal(v.address(), mangled));
  });

  it("says so if the solver cannot be fetched", async () => {
    await v.page.route("**/engine.gzip.bin", (route) => route.fulfill({ body: "not the engine" }));
    await v.page.reload();
    await v.reads(/could not be loaded/);
  });
});
