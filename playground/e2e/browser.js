// Starts the playground as a user would, and a Chromium to visit it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const repository = join(import.meta.dirname, "..", "..");

export const desktop = { viewport: { width: 1280, height: 800 } };
export const phone = { viewport: { width: 375, height: 720 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** Returns the page's address, the browser, a scratch folder, and a function that ends all three. */
export async function start() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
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
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  const stop = async () => {
    await browser.close();
    server.kill();
  };
  return { url, browser, scratch, stop };
}
