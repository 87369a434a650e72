// What the build scripts share.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { type BuildOptions, buildSync } from "esbuild";

export const web = dirname(fileURLToPath(import.meta.url));
export const root = dirname(web);

/** Paths are relative to web/. Returns the files that went in. */
export function bundle(options: BuildOptions): string[] {
  const { metafile } = buildSync({ absWorkingDir: web, bundle: true, logLevel: "warning", ...options, metafile: true });
  return Object.keys(metafile.inputs).map((input) => join(web, input));
}

export function notice(name: string, file: string): string {
  return `==== ${name} ====\n\n${readFileSync(file, "utf8")}\n`;
}

/** Our own licence, and those of the npm packages that these files belong to. */
export function noticesOf(inputs: string[]): string {
  const packages = new Map(
    inputs.flatMap((input) => {
      const [folder, name] = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input) ?? [];
      return folder && name ? [[folder, name] as const] : [];
    }),
  );
  const notices = [...packages].sort().map(([folder, name]) => {
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    if (!file) throw new Error(`${name} comes without its licence`);
    return notice(name, join(folder, file));
  });
  return notice("shadekiln", join(root, "LICENSE")) + notices.join("");
}
