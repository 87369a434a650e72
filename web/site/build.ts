// Gathers the static site in out/site, from the page, these sources and the modules in build/wasm.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { constants, zstdCompressSync } from "node:zlib";

import { transformSync } from "esbuild";

import { bundle, notice, noticesOf, root } from "../bundling.ts";
import { buildPage, forBrowsers } from "../workbench/page.ts";
import type { Packed } from "./src/download.ts";
import type { SiteFiles } from "./src/loader.ts";
import type { ProgramFiles } from "./src/program.ts";

const out = join(root, "out", "site");
const built = join(root, "build", "wasm");

function take(name: string): Buffer {
  const bytes = readFileSync(join(out, name));
  rmSync(join(out, name));
  return bytes;
}

/** Its name follows its content, so that a browser's cache cannot mix two versions. No host takes the ending for an encoding. */
function pack(name: string, content: Buffer | string): Packed {
  const packed = zstdCompressSync(content, { params: { [constants.ZSTD_c_compressionLevel]: 19 } });
  const address = `${name}-${createHash("sha256").update(content).digest("hex").slice(0, 12)}.bin`;
  writeFileSync(join(out, address), packed);
  return { address, size: packed.length };
}

function packProgram(name: string, worker: string): ProgramFiles {
  const { code } = transformSync(readFileSync(join(built, "lib", `${name}.js`), "utf8"), { minify: true });
  return { script: pack(`${name}-script`, worker + code), module: pack(name, readFileSync(join(built, "lib", `${name}.wasm`))) };
}

function bundleScript(source: string, name: string, options: Parameters<typeof bundle>[0]): string[] {
  return bundle({ ...forBrowsers, entryPoints: [`site/src/${source}.ts`], outfile: join(out, name), ...options });
}

rmSync(out, { recursive: true, force: true });
const inputs = [
  ...buildPage("site", out),
  ...bundleScript("service_worker", "service-worker.js", { format: "iife" }),
  ...bundleScript("worker", "worker.js", { format: "iife" }),
];
const worker = take("worker.js").toString();
const siteFiles: SiteFiles = {
  page: pack("page", take("page.js")),
  engine: packProgram("site-engine", worker),
  helper: packProgram("assimp-helper", worker),
};
// The loader takes the place of the page's script, whose styles already have the loader's.
inputs.push(...bundleScript("loader", "page.js", { define: { siteFiles: JSON.stringify(siteFiles) }, loader: { ".css": "empty" } }));

const libraries = readdirSync(join(built, "licenses")).map((name) => notice(name, join(built, "licenses", name)));
writeFileSync(join(out, "licenses.txt"), noticesOf(inputs) + libraries.join(""));
