import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { before, describe, it } from "node:test";
import { repository } from "./browser.js";
import { chromiumOnly, eventually, playground, visit } from "./visitor.js";

describe("saving and sharing", () => {
  const v = visit();
  const { scratch, downloads } = playground;
  const options = { cwd: repository, encoding: "utf8", env: { ...process.env, PATH: scratch + delimiter + process.env.PATH } };
  before(async () => {
    execFileSync("go", ["build", "-o", scratch, "./cmd/knightstour"], options);
    await v.unfold("Save and share");
  });

  async function copy(name) {
    await v.page.evaluate(() => navigator.clipboard.writeText("nothing yet"));
    await (await v.button(name)).press("Enter");
    return eventually(async () => {
      const text = await v.page.evaluate(() => navigator.clipboard.readText());
      assert.notEqual(text, "nothing yet");
      return text;
    });
  }

  async function save(label) {
    await v.select("Save as", label);
    await v.press("Save");
    const file = await eventually(() => {
      const names = readdirSync(downloads);
      assert.match(names.join(), /^knightstour-\w+\.(svg|png|txt|json)$/); // and no file that is still being written
      const data = readFileSync(join(downloads, names[0]));
      assert.ok(data.length > 0);
      return { name: names[0], data };
    });
    rmSync(join(downloads, file.name));
    await v.page.bringToFront(); // Firefox shows some files in a new tab
    return file;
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
    assert.equal(await copy("Copy link"), await v.page.evaluate(() => location.href));
    await v.isTold(/The link is copied/);
  });

  it("copies a link with no text from another tab, and no full stop at its end", async () => {
    await v.open("mode=read&rows=5&text=1+.+.%0A.+%23+2%0A.+.+.", /An easy puzzle/);
    assert.match(await copy("Copy link"), /\+\.\+%2E$/);
    await v.choose("Solve");
    await v.reads(/All 40/);
    assert.match(await copy("Copy link"), /#rows=5$/);
  });

  it("keeps a PNG within the canvas that iOS allows, and says so if there is none", async () => {
    await v.open("rows=49&cols=49&numbers=yes", /All 2,401/);
    await v.page.evaluate(() => {
      window.maxPixels = 16_777_216;
      window.OffscreenCanvas = class extends OffscreenCanvas {
        getContext(kind) {
          return this.width * this.height > window.maxPixels ? null : super.getContext(kind);
        }
      };
    });
    const { data } = await save("Picture, PNG");
    const pixels = data.readUInt32BE(16) * data.readUInt32BE(20);
    assert.ok(pixels > 16_000_000 && pixels <= 16_777_216, `${pixels} pixels`);
    await v.page.evaluate(() => (window.maxPixels = 0));
    await v.press("Save");
    await v.isTold(/could not make the PNG/);
  });

  const awkward = "it's `a` $(tour) \"of\" 3x3\n\n1 4 7\n6 - 2\n3 8 5";
  const rules = JSON.stringify({ board: { rows: 3, cols: 4 }, use: ["0,0-1,2"], avoid: ["0,1-2,2"] });
  // Each has an address, the page's verdict, and what the program and the command print: by default, the page's board.
  const questions = {
    "a tour": ["rows=6&cols=7&piece=1,2%2B0,3&wrap=left-right&holes=a1,b1&start=c3&end=d5&closed=yes", /All 40/],
    "a symmetric tour": ["rows=6&cols=6&closed=yes&symmetry=half-turn", /All 36/],
    "a random tour": ["rows=6&cols=5&seed=42", /All 30/],
    "a longest path": ["rows=4&cols=4", /15 of the 16/],
    "the fewest crossings": ["rows=5&cols=6&closed=yes&goal=crossings", /It is proved/],
    "an uncrossed path": ["rows=5&cols=5&goal=uncrossed", /longest path visits 11 of the 25/],
    "a count": ["rows=5&cols=5&tally=count", /All 25/, /^1728\n$/],
    "an estimate": ["rows=6&cols=6&closed=yes&tally=estimate", /All 36/, /^(9|10)\d{3} ± /],
    "a search": ["mode=watch&rows=5&cols=6&method=backtracking&step=999999", /All 30/],
    "a hint": ["mode=play&rows=3&cols=4&played=a3&hint=yes", /number 2 on c2\./, /^(\[1,2\]|2 on c2)\n$/],
    "a reason": ["mode=play&rows=5&cols=5&clues=a5,d5:18,c3:23,d3:6,b1:10,d1:16&hint=yes", /because/, /17 goes on e3, because/],
    "pasted rules": [`rows=3&cols=4&rules=${encodeURIComponent(rules)}`, /All 12/],
    "a check": [`mode=read&marks=-&origin=1&form=grid&text=${encodeURIComponent(awkward)}`, /All 8/, /^closed tour of 3x3 with 1 hole/],
    "a check of rules": [`mode=read&piece=king&closed=yes&symmetry=half-turn&text=${encodeURIComponent("1 2\n4 3")}`, /All 4/, /^closed tour of 2x2/],
    "a grade": [`mode=read&text=${encodeURIComponent("1 . .\n. # 2\n. . .")}`, /An easy puzzle/, /easy/],
  };
  for (const [name, [address, verdict, printed]] of Object.entries(questions)) {
    it(`copies a Go program and a command for ${name}`, chromiumOnly, async () => {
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

  it("copies a command that rejects what the page rejects", chromiumOnly, async () => {
    const tour = "1+4+7+10%0A12+9+2+5%0A3+6+11+8";
    for (const [address, verdict, complaint = verdict] of [
      ["on-board=yes&text=a3+c2+a1+b3+d2+b1+c3+d1+b2+d3+c1+a2", /stops after 12 of 64/],
      ["rows=3&cols=3&on-board=yes&text=1+4+7%0A6+.+2%0A3+8+5", /stops after 8 of 9/],
      [`on-board=yes&text=${tour}`, /cannot be read/, /8x8/],
      [`closed=yes&text=${tour}`, /does not close/],
    ]) {
      await v.open(`mode=read&${address}`, verdict);
      const ran = spawnSync("sh", ["-c", await copy("Copy the command")], options);
      assert.notEqual(ran.status, 0, address);
      assert.match(ran.stderr, complaint);
    }
  });

  it("keeps the code in step with the board", async () => {
    await v.open("rows=5", /All 40/);
    await v.click("a1");
    await v.reads(/^knightstour 5x8 --without a1$/, "command");
    await v.open("mode=watch&rows=4&cols=4&no-proofs=yes", /fewest exits/);
    await v.reads(/^knightstour 4x4 --solver warnsdorff --no-proofs --stats$/, "command");
    await v.reads(/Warnsdorff\{NoProofs: true, /, "program");
  });
});
