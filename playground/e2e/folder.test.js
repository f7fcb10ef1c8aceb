import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, describe, it } from "node:test";
import { desktop, repository } from "./browser.js";
import { assertKnightsPath, chromiumOnly, playground, visit } from "./visitor.js";

describe("the folder that -o writes", chromiumOnly, () => {
  const files = new Map();
  // The plainest of hosts: it compresses nothing, knows few types, and has the page below its root.
  const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };
  const host = createServer(({ url }, response) => {
    const name = url.replace("/some/where/", "") || "index.html";
    response.writeHead(files.has(name) ? 200 : 404, { "Content-Type": types[extname(name)] ?? "application/octet-stream" });
    response.end(files.get(name));
  });
  after(() => host.close());

  const v = visit(desktop, async () => {
    const folder = join(playground.scratch, "site");
    execFileSync("go", ["run", "./playground", "-o", folder], { cwd: repository });
    for (const name of readdirSync(folder)) files.set(name, readFileSync(join(folder, name)));
    await once(host.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${host.address().port}/some/where/`;
  });

  it("works from a static host", async () => assertKnightsPath(await v.path(), 64));

  it("is under 3 MB", (t) => {
    const bytes = [...files.values()].reduce((sum, data) => sum + data.length, 0);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes < 3_000_000, `${bytes} bytes`);
  });
});
