// Packs out/shadekiln.vsix, from these sources and the package in out/npm.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { createVSIX } from "@vscode/vsce";

import { bundle, noticesOf, root } from "../bundling.ts";
import { buildPage } from "../workbench/page.ts";

const here = import.meta.dirname;
const engine = join(root, "out", "npm");
const out = join(root, "out", "vscode");
const readJson = (file: string): object => JSON.parse(readFileSync(file, "utf8")) as object;

rmSync(out, { recursive: true, force: true });
cpSync(engine, join(out, "engine"), { recursive: true });
for (const name of ["README.md", "snippets.json", "syntaxes"]) cpSync(join(here, name), join(out, name), { recursive: true });
cpSync(join(root, "LICENSE"), join(out, "LICENSE"));
writeFileSync(join(out, "scene.schema.json"), execFileSync(process.execPath, [join(engine, "bin", "shadekiln.js"), "schema"]));

const inputs = bundle({
  entryPoints: ["vscode/src/extension.ts"],
  outfile: join(out, "extension.cjs"),
  minify: true,
  platform: "node",
  external: ["vscode"],
});
writeFileSync(join(out, "licenses.txt"), noticesOf(inputs));
buildPage("editor", join(out, "page"));

const { version } = readJson(join(engine, "package.json")) as { version: string };
const manifest = { ...readJson(join(here, "manifest.json")), version, files: ["**"] };
writeFileSync(join(out, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
await createVSIX({
  cwd: out,
  packagePath: join(root, "out", "shadekiln.vsix"),
  dependencies: false,
  allowMissingRepository: true,
});
