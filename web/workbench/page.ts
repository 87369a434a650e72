// Bundles the page for one of its hosts.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

import { bundle, noticesOf, web } from "../bundling.ts";
import type { Host } from "./src/workbench.ts";

export const forBrowsers = { minify: true, format: "esm", target: "es2022", charset: "utf8", legalComments: "none" } as const;

function policyOf(kind: Host["kind"]): string {
  // The site unpacks its own code and the engine's.
  const code = kind === "site" ? "'self' blob: 'wasm-unsafe-eval'" : "'self'";
  return [
    "default-src 'none'",
    `script-src ${code}`,
    // CodeMirror writes its styles into the page.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' blob: data:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** Writes index.html, page.js, page.css, icon.svg, the thumbnails and licenses.txt. Returns the files that went in. */
export function buildPage(kind: Host["kind"], folder: string): string[] {
  const inputs = bundle({ ...forBrowsers, entryPoints: [`workbench/src/hosts/${kind}.ts`], outfile: join(folder, "page.js") });
  const html = join(web, "workbench", "index.html");
  const icon = join(web, "workbench", "icon.svg");
  writeFileSync(join(folder, "index.html"), readFileSync(html, "utf8").replace("{policy}", policyOf(kind)));
  const thumbnails = join(web, "workbench", "thumbnails");
  const pictures = [icon, ...readdirSync(thumbnails).map((name) => join(thumbnails, name))];
  for (const picture of pictures) copyFileSync(picture, join(folder, basename(picture)));
  writeFileSync(join(folder, "licenses.txt"), noticesOf(inputs));
  return [...inputs, html, ...pictures];
}
