// Starts what serves the page. Each lasts as long as its test.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import type { TestContext } from "node:test";

import { root } from "../../bundling.ts";

export type Files = Record<string, string | Uint8Array>;

export const engineKind = (process.env.SHADEKILN_ENGINE ?? "native") as "native" | "npm" | "site";

const nativeProgram = resolve(root, process.env.SHADEKILN_PROGRAM ?? "build/bin/shadekiln");
const npmProgram = resolve(root, process.env.SHADEKILN_PACKAGE ?? "out/npm", "bin/shadekiln.js");
const siteFolder = resolve(root, process.env.SHADEKILN_SITE ?? "out/site");

/** The command that goes with the engine; for the site that is the native one. */
export const program = engineKind === "npm" ? npmProgram : nativeProgram;

/** They go at the very end, since a program may write to one until it is ended. */
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "workbench-")));
process.on("exit", () => { rmSync(scratch, { recursive: true, force: true }); });

export function folderWith(files: Files): string {
  const folder = mkdtempSync(join(scratch, "项目 "));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export async function startView(
  context: TestContext, folder: string, words: string[], variables: NodeJS.ProcessEnv = {},
): Promise<{ address: string; view: ChildProcess }> {
  const env = { SHADEKILN_CACHE_HOME: join(scratch, "cache"), ...process.env, ...variables };
  const view = spawn(program, ["view", ...words], { cwd: folder, env, stdio: ["ignore", "pipe", "inherit"] });
  context.after(() => view.kill());
  for await (const address of createInterface(view.stdout)) return { address, view };
  throw new Error("view has ended without an address");
}

const contentTypes: Record<string, string> = {
  ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".jpg": "image/jpeg",
};

/** The plainest of static hosts, below a path: it compresses nothing, and sets no header but the type. */
export async function serveSite(context: TestContext): Promise<{ address: string; served: { name: string; size: number }[] }> {
  const served: { name: string; size: number }[] = [];
  const server = createServer(({ url = "" }, response) => {
    const name = /^\/some\/path\/([^?]*)/.exec(url)?.[1]?.replace(/^$/, "index.html") ?? "";
    if (!readdirSync(siteFolder).includes(name)) return void response.writeHead(404).end();
    const bytes = readFileSync(join(siteFolder, name));
    served.push({ name, size: bytes.length });
    response.writeHead(200, { "Content-Type": contentTypes[extname(name)] ?? "application/octet-stream" }).end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => { server.close().closeAllConnections(); });
  return { address: `http://127.0.0.1:${String((server.address() as AddressInfo).port)}/some/path/`, served };
}
