// Takes pictures of the page into screenshots/, to be looked at. Arguments choose views by name.
import { mkdirSync } from "node:fs";
import { desktop, phone, start } from "./browser.js";
import { installSpy } from "./spy.js";

const views = {
  opening: "",
  symmetric: "rows=10&cols=10&closed=yes&symmetry=quarter-turn",
  shaped: "rows=9&cols=9&holes=e5,a1,b1&closed=yes&start=c3&numbers=yes&tally=estimate",
  none: "rows=4&cols=4&tally=count",
  wrapped: "rows=6&cols=9&wrap=both&seed=7",
  large: "rows=40&cols=40&seed=1",
  turns: "rows=6&cols=6&closed=yes&goal=turns",
  uncrossed: "rows=6&cols=6&goal=uncrossed",
  proved: "mode=watch&rows=5&cols=5&closed=yes&method=backtracking",
  watch: "mode=watch&step=21",
  retreat: "mode=watch&rows=5&cols=5&method=backtracking-textbook&step=26",
  repair: "mode=watch&rows=7&cols=7&start=c3&step=36",
  game: "mode=play&played=a1,b3,c5,d7,f8&hint=yes",
  lost: "mode=play&rows=5&cols=5&played=a1,b3,c1,e2,c3,d5",
  puzzle: "mode=play&rows=5&cols=5&clues=a5,e5:3,c2:6,e4:10,a3:13,e2:16,b4:19,d1:22,c3:25&played=c4:2",
  reason: "mode=play&rows=5&cols=5&clues=a5,d5:18,c3:23,d3:6,b1:10,d1:16&hint=yes",
  crowded: "mode=play&rows=20&cols=20&clues=a1,c2:200,b3:2&played=c5:3,d7:4",
  clues: "mode=watch&rows=5&cols=5&clues=a5,b3:14&method=backtracking&step=1",
  fault: "mode=read&text=1+14+9+20+3%0A24+19+2+15+10%0A13+8+25+4+21%0A17+23+6+11+16%0A7+12+18+22+5",
  choices: `mode=read&text=${encodeURIComponent('{"board":{"rows":5,"cols":5},"clues":{"0,0":1},"choices":{"2,2":[13,19,25],"1,1":[3,19]},"use":["0,4-1,2"],"avoid":["3,3-2,1"]}')}`,
  mangled: "rows=500&holes=z99&closed=yes",
};

mkdirSync("screenshots", { recursive: true });
const { url, browser, stop } = await start();
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(views);
for (const [size, device] of Object.entries({ desktop, phone })) {
  const page = await browser.newPage();
  await page.setViewport(device);
  await page.evaluateOnNewDocument(installSpy);
  page.on("pageerror", console.error);
  await page.goto(url);
  await page.waitForSelector("body:not(.loading)");
  for (const name of wanted) {
    await page.goto(`${url}#${views[name]}`);
    await page.waitForFunction(() => window.spy.isIdle(), { timeout: 0 });
    for (const value of ["light", "dark"]) {
      await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      await page.screenshot({ path: `screenshots/${name}-${size}-${value}.png` });
    }
  }
}
await stop();
