// Builds the page that the native `view` serves, into build/ or the build folder named, and tells CMake what it was made of.
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

import { root } from "../bundling.ts";
import { buildPage } from "./page.ts";

const build = resolve(process.argv[2] ?? join(root, "build"));
const folder = join(build, "share", "shadekiln", "workbench");
const escaped = (path: string): string => path.replace(/[ #]/g, "\\$&");

const inputs = buildPage("server", folder);
writeFileSync(join(build, "page.d"), `${escaped(join(folder, "index.html"))}: ${inputs.map(escaped).join(" ")}\n`);
