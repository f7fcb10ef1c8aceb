import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { before, describe, it } from "node:test";
import { repository } from "./browser.js";
import { eventually, playground, visit } from "./visitor.js";

describe("saving and sharing", () => {
  const v = visit();
  const { scratch } = playground;
  const options = { cwd: repository, encoding: "utf8", env: { ...process.env, PATH: scratch + delimiter + process.env.PATH } };
  before(async () => {
    execFileSync("go", ["build", "-o", scratch, "./cmd/knightstour"], options);
    await v.unfold("Save and share");
  });

  async function copy(name) {
    await v.page.evaluate(() => navigator.clipboard.writeText("nothing yet"));
    await v.button(name).press("Enter");
    return eventually(async () => {
      const text = await v.page.evaluate(() => navigator.clipboard.readText());
      assert.notEqual(text, "nothing yet");
      return text;
    });
  }

  async function save(label) {
    await v.select("Save as", label);
    const [download] = await Promise.all([v.page.waitForEvent("download"), v.press("Save")]);
    return { name: download.suggestedFilename(), data: readFileSync(await download.path()) };
  }

  /** Returns a pattern for the board as the package prints it. */
  async function grid() {
    const cells = (await v.labels()).map((label) => /number (\d+)/.exec(label)?.[1] ?? "[#.]");
    return new RegExp(`^\\s*${cells.join("\\s+")}\\s*$`);
  }

  it("saves pictures and text", async () => {
    await v.open("rows=5&cols=6&closed=yes", /All 30/);
    const svg = await save("Picture, SVG");
    assert.equal(svg.name, "knightstour-5x6.svg");
    assert.match(svg.data.toString(), /<svg[^]*closed/i);
    assert.equal((await save("Picture, PNG")).data.toString("latin1", 1, 4), "PNG");
    assert.match((await save("Animation, SVG")).data.toString(), /<animate|@keyframes/);
    assert.match((await save("Text, grid")).data.toString(), await grid());
    assert.deepEqual((await save("Text, moves")).data.toString().trim().split("\n"), await v.path());
    assert.equal(JSON.parse((await save("JSON")).data).squares.length, 30);
  });

  it("copies the link", async () => {
    assert.equal(await copy("Copy link"), v.page.url());
    await v.isTold(/The link is copied/);
  });

  const awkward = "it's `a` $(tour) \"of\" 3x3\n\n1 4 7\n6 - 2\n3 8 5";
  const rules = JSON.stringify({ board: { rows: 3, cols: 4 }, use: ["0,0-1,2"], avoid: ["0,1-2,2"] });
  // Each has an address, the page's verdict, and what the program and the command print: by default, the page's board.
  const questions = {
    "a tour": ["rows=6&cols=7&piece=1,2%2B0,3&wrap=left-right&holes=a1,b1&start=c3&end=d5&closed=yes", /All 40/],
    "a symmetric tour": ["rows=6&cols=6&closed=yes&symmetry=half-turn", /All 36/],
    "a random tour": ["rows=6&cols=5&seed=42", /All 30/],
    "a longest path": ["rows=4&cols=4", /15 of the 16/],
    "a count": ["rows=5&cols=5&tally=count", /All 25/, /^1728\n$/],
    "an estimate": ["rows=6&cols=6&closed=yes&tally=estimate", /All 36/, /^(9|10)\d{3} ± /],
    "a search": ["mode=watch&rows=5&cols=6&method=backtracking&step=999999", /All 30/],
    "a hint": ["mode=play&rows=3&cols=4&played=a3&hint=yes", /number 2 on c2\./, /^(\[1,2\]|2 on c2)\n$/],
    "pasted rules": [`rows=3&cols=4&rules=${encodeURIComponent(rules)}`, /All 12/],
    "a check": [`mode=read&marks=-&origin=1&form=grid&text=${encodeURIComponent(awkward)}`, /All 8/, /^closed tour of 3x3 with 1 hole/],
    "a grade": [`mode=read&text=${encodeURIComponent("1 . .\n. # 2\n. . .")}`, /An easy puzzle/, /easy/],
  };
  for (const [name, [address, verdict, printed]] of Object.entries(questions)) {
    it(`copies a Go program and a command for ${name}`, async () => {
      await v.open(address, verdict);
      const want = printed ?? (await grid());
      const command = await copy("Copy the command");
      const ran = spawnSync("sh", ["-c", command], options);
      assert.equal(ran.status, 0, `${command}\n${ran.stderr}`);
      assert.match(ran.stdout, want);

      const file = join(scratch, "main.go");
      writeFileSync(file, await copy("Copy the Go program"));
      assert.equal(execFileSync("gofmt", ["-d", file], options), "");
      assert.match(execFileSync("go", ["run", file], { ...options, stdio: "pipe" }), want);
    });
  }

  it("copies a command that checks a list on the board as shaped", async () => {
    await v.open("mode=read&on-board=yes&text=a3+c2+a1+b3+d2+b1+c3+d1+b2+d3+c1+a2", /stops after 12 of 64/);
    assert.match(spawnSync("sh", ["-c", await copy("Copy the command")], options).stderr, /stops after 12 of 64/);
  });

  it("keeps the code in step with the board", async () => {
    await v.open("rows=5", /All 40/);
    await v.square("a1").click();
    await v.reads(/^knightstour 5x8 --without a1$/, "command");
  });
});
