// What the engine finds in a browser: cores, but no disk, no terminal and no environment.
import type { Failure, SystemFunctions } from "../../wasm/system.ts";

/** Each thread is a worker, which takes a while to start and holds its own copy of each shader. */
const mostCores = 8;

const missing = (): Failure => ({ code: "ENOENT" });
const same = (text: string): string => text;

export const browserFunctions: SystemFunctions = {
  ...Object.fromEntries(
    ["getenv", "open", "stat", "lstat", "fstat", "readlink", "access", "mkdir", "chmod", "rmdir", "unlink", "rename", "touch"].map(
      (name) => [name, missing],
    ),
  ),
  coreCount: () => Math.min(navigator.hardwareConcurrency, mostCores),
  cwd: () => "/",
  geteuid: () => 0,
  isatty: () => 0,
  fromSystemPath: same,
  toSystemPath: same,
  withSystemPaths: same,
  /** Only an internal error is ever printed. */
  write: (_handle: number, bytes: Uint8Array) => {
    console.error(new TextDecoder().decode(bytes.slice()));
    return bytes.length;
  },
};
