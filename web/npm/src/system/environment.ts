// What the engine learns about the user and the machine, in the terms of Linux.
import { existsSync, fstatSync } from "node:fs";
import { createRequire } from "node:module";
import { availableParallelism, homedir, tmpdir } from "node:os";
import { join, posix, win32 } from "node:path";
import type tty from "node:tty";

import { paths } from "./paths.ts";

const pathVariables = ["SHADEKILN_CACHE_HOME", "XDG_CACHE_HOME", "HOME", "TMPDIR"];

/** Nothing on Linux, whose rule the engine knows. */
export function usualCacheFolder(platform: string, variables: NodeJS.ProcessEnv, home: string): string | undefined {
  if (platform === "win32") return variables.LOCALAPPDATA ?? win32.join(home, "AppData", "Local");
  return platform === "darwin" ? posix.join(home, "Library", "Caches") : undefined;
}

function valueOf(name: string): string | undefined {
  if (name === "TMPDIR") return tmpdir();
  const given = process.env[name];
  if (given || process.platform === "linux") return given;
  if (name === "XDG_CACHE_HOME") return usualCacheFolder(process.platform, process.env, homedir());
  return name === "LANG" ? Intl.DateTimeFormat().resolvedOptions().locale : given;
}

export const environmentFunctions = {
  getenv: (name: string) => {
    const value = valueOf(name);
    if (value === undefined) return { code: "ENOENT" };
    return pathVariables.includes(name) ? paths.fromSystem(value) : value;
  },
  findInstalled: (belowPrefix: string) => {
    const path = join(__dirname, "..", belowPrefix);
    return existsSync(path) ? paths.fromSystem(path) : { code: "ENOENT" };
  },
  geteuid: () => process.geteuid?.() ?? 0,
  coreCount: availableParallelism,
  // Each thread would take milliseconds to load node:tty, which a file or a pipe does not need.
  isatty: (handle: number) =>
    Number(fstatSync(handle).isCharacterDevice() && (createRequire(__filename)("node:tty") as typeof tty).isatty(handle)),
};
