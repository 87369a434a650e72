// Runs the page's tests, or those whose names are given, in one process so that they share a browser.
// SHADEKILN_ENGINE is native, npm or site.
import { readdirSync } from "node:fs";

const suffix = ".test.ts";
const named = process.argv.slice(2).map((name) => name + suffix);
const all = readdirSync(new URL(".", import.meta.url)).filter((file) => file.endsWith(suffix));
for (const file of named.length > 0 ? named : all) await import(`./${file}`);
