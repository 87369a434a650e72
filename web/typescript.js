// Lets Debian's Node 18 run TypeScript, as in `node --import ./typescript.js workbench/build.ts`.
import { readFileSync } from "node:fs";
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

import { transform } from "esbuild";

export async function load(url, context, next) {
  if (!url.endsWith(".ts")) return next(url, context);
  const { code } = await transform(readFileSync(new URL(url), "utf8"), { loader: "ts", sourcemap: "inline", sourcefile: url });
  return { format: "module", source: code, shortCircuit: true };
}

if (isMainThread && !process.features.typescript) register(import.meta.url);
