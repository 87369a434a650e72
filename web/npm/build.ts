// Gathers the package in out/npm, from these sources and the modules in build/wasm.
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { buildSync } from "esbuild";

import { bundle, noticesOf, root } from "../bundling.ts";
import { buildPage } from "../workbench/page.ts";

const here = import.meta.dirname;
const out = join(root, "out", "npm");

rmSync(out, { recursive: true, force: true });
cpSync(join(root, "LICENSE"), join(out, "LICENSE"));
cpSync(join(root, "docs", "platforms.md"), join(out, "README.md"));
cpSync(join(root, "build", "wasm", "licenses"), join(out, "licenses"), { recursive: true });

const forNode = { platform: "node", target: "node18" } as const;
const source = (name: string): string => join(here, "src", `${name}.ts`);
bundle({ ...forNode, entryPoints: ["index", "thread", "helper"].map(source), outdir: join(out, "lib") });
const inputs = bundle({
  ...forNode,
  entryPoints: [source("command")],
  outfile: join(out, "bin", "shadekiln.js"),
  banner: { js: "#!/usr/bin/env node" },
});
chmodSync(join(out, "bin", "shadekiln.js"), 0o755);
writeFileSync(join(out, "licenses", "command"), noticesOf(inputs));
buildPage("server", join(out, "share", "shadekiln", "workbench"));

for (const name of ["engine", "assimp-helper"]) {
  const linked = join(root, "build", "wasm", "lib", name);
  cpSync(`${linked}.wasm`, join(out, "lib", `${name}.wasm`));
  // Every thread parses it.
  buildSync({ entryPoints: [`${linked}.js`], outdir: join(out, "lib"), minify: true, tsconfigRaw: {} });
}

const declarations = join(root, "build", "wasm", "declarations");
const compiler = join(here, "..", "node_modules", "typescript", "bin", "tsc");
const declaring = ["--declaration", "--emitDeclarationOnly", "--noCheck", "--noResolve", "--outDir", declarations];
execFileSync(process.execPath, [compiler, source("index"), ...declaring], { stdio: "inherit" });
cpSync(join(declarations, "index.d.ts"), join(out, "lib", "index.d.ts"));

const version = /project\(shadekiln VERSION (\S+)/.exec(readFileSync(join(root, "CMakeLists.txt"), "utf8"))?.[1];
const manifest = JSON.parse(readFileSync(join(here, "manifest.json"), "utf8")) as object;
writeFileSync(join(out, "package.json"), `${JSON.stringify({ ...manifest, version }, null, 2)}\n`);
