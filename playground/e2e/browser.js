// Starts the playground as a user would, and a browser to visit it: Chromium, or Firefox if E2E_BROWSER is "firefox".
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import puppeteer from "puppeteer-core";

export const repository = join(import.meta.dirname, "..", "..");

export const isFirefox = process.env.E2E_BROWSER === "firefox";

export const desktop = { width: 1280, height: 800 };
export const phone = { width: 375, height: 720, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

const findProgram = (name) => execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

/** Starts a browser that asks for less motion, lets the page use the clipboard, and saves files in a folder. */
async function launch(url, downloads) {
  if (isFirefox) {
    return puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX ?? findProgram("firefox-esr"),
      extraPrefsFirefox: {
        "ui.prefersReducedMotion": 1,
        "dom.events.testing.asyncClipboard": true,
        "browser.download.folderList": 2,
        "browser.download.dir": downloads,
        "browser.download.alwaysOpenPanel": false,
      },
    });
  }
  const browser = await puppeteer.launch({
    executablePath: process.env.CHROMIUM ?? findProgram("chromium"),
    // Chromium's sandbox does not start for root, as in a container.
    args: ["--no-sandbox", "--disable-gpu", "--disable-quic", "--force-prefers-reduced-motion"],
    downloadBehavior: { policy: "allow", downloadPath: downloads },
  });
  await browser.defaultBrowserContext().overridePermissions(url, ["clipboard-read", "clipboard-sanitized-write"]);
  return browser;
}

/** Returns the page's address, the browser, a scratch folder, the folder of downloads, and a function to end all. */
export async function start() {
  const scratch = mkdtempSync(join(tmpdir(), "playground-"));
  // Built first, since `go run` would leave the server running when it is itself ended.
  execFileSync("go", ["build", "-o", scratch, "./playground"], { cwd: repository, stdio: "inherit" });
  const server = spawn(join(scratch, "playground"), { cwd: repository, stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => {
    server.kill();
    rmSync(scratch, { recursive: true, force: true });
  });
  const [url] = await Promise.race([
    once(createInterface(server.stdout), "line"),
    once(server, "exit").then(([status]) => Promise.reject(new Error(`the playground ended with status ${status}`))),
  ]);
  const downloads = join(scratch, "downloads");
  mkdirSync(downloads);
  const browser = await launch(url, downloads);
  const stop = async () => {
    await browser.close();
    server.kill();
  };
  return { url, browser, scratch, downloads, stop };
}
