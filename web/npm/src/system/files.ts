// The file operations behind src/host/main/system_calls_wasm.cpp.
import fs from "node:fs";

import type { Failure, Reply } from "../../../wasm/system.ts";
import { paths } from "./paths.ts";

const missing: Failure = { code: "ENOENT" };
const isWindows = process.platform === "win32";

/** The engine's numbers for the flags of `open`. Windows lacks some, which then count as 0. */
const openFlags = [
  [0o1, fs.constants.O_WRONLY],
  [0o2, fs.constants.O_RDWR],
  [0o100, fs.constants.O_CREAT],
  [0o200, fs.constants.O_EXCL],
  [0o400, fs.constants.O_NOCTTY],
  [0o1000, fs.constants.O_TRUNC],
  [0o2000, fs.constants.O_APPEND],
  [0o4000, fs.constants.O_NONBLOCK],
  [0o400000, fs.constants.O_NOFOLLOW],
] as const;

function located(path: string): string {
  const location = paths.locate(path);
  if (location === undefined) throw Object.assign(new Error(path), missing);
  return location;
}

function fill(fields: Uint8Array, values: bigint[]): undefined {
  new BigUint64Array(fields.buffer, fields.byteOffset, values.length).set(values);
}

function fillStatus(fields: Uint8Array, status: fs.BigIntStats | undefined): Reply {
  if (!status) return missing;
  // Windows has access lists, and Node says of every file that all may write to it.
  const mode = isWindows ? status.mode & ~0o077n : status.mode;
  fill(fields, [status.dev, status.ino, mode, status.uid, status.size, status.mtimeNs]);
  return undefined;
}

function statusBy(stat: typeof fs.statSync): (path: string, fields: Uint8Array) => Reply {
  return (path, fields) => {
    if (!paths.isAboveDrives(path)) {
      return fillStatus(fields, stat(located(path), { bigint: true, throwIfNoEntry: false }));
    }
    fill(fields, [0n, 0n, BigInt(fs.constants.S_IFDIR)]);
    return undefined;
  };
}

/** As in `d_type`, but never the 0 of an unknown type. */
function typeOf(entry: fs.Dirent): string {
  if (entry.isFile()) return "\x08";
  if (entry.isDirectory()) return "\x04";
  return entry.isSymbolicLink() ? "\x0a" : "\x01";
}

function write(handle: number, bytes: Uint8Array, position: number): number {
  for (;;) {
    try {
      return fs.writeSync(handle, bytes, 0, bytes.length, position < 0 ? null : position);
    } catch (error) {
      // A full pipe that another Node process has made non-blocking.
      if ((error as Failure).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** For the functions of `fs` that give nothing. */
function action<Rest extends unknown[]>(run: (path: string, ...rest: Rest) => unknown) {
  return (path: string, ...rest: Rest): undefined => void run(located(path), ...rest);
}

export const fileFunctions = {
  open: (path: string, flags: number, mode: number) =>
    fs.openSync(located(path), openFlags.reduce((all, [bit, flag]) => (flags & bit ? all | flag : all), 0), mode),
  close: (handle: number): undefined => {
    fs.closeSync(handle);
  },
  read: (handle: number, bytes: Uint8Array, position: number) => fs.readSync(handle, bytes, 0, bytes.length, position),
  write,
  stat: statusBy(fs.statSync),
  lstat: statusBy(fs.lstatSync),
  fstat: (handle: number, fields: Uint8Array) => fillStatus(fields, fs.fstatSync(handle, { bigint: true })),
  list: (path: string) =>
    fs
      .readdirSync(located(path), { withFileTypes: true })
      .map((entry) => `${typeOf(entry)}${entry.name}\0`)
      .join(""),
  /** It is asked of every folder on the way to every file, and a thrown error is slow. */
  readlink: (path: string): Reply => {
    if (paths.isAboveDrives(path)) return { code: "EINVAL" };
    const status = fs.lstatSync(located(path), { throwIfNoEntry: false });
    if (!status) return missing;
    return status.isSymbolicLink() ? paths.fromSystem(fs.readlinkSync(located(path))) : { code: "EINVAL" };
  },
  access: action<[number]>(fs.accessSync),
  mkdir: action<[number]>(fs.mkdirSync),
  chmod: action<[number]>(fs.chmodSync),
  rmdir: action<[]>(fs.rmdirSync),
  unlink: action<[]>(fs.unlinkSync),
  rename: action((path, newPath: string) => {
    fs.renameSync(path, located(newPath));
  }),
  touch: action((path) => {
    fs.lutimesSync(path, new Date(), new Date());
  }),
  freeBytes: (path: string) => {
    const disk = fs.statfsSync(located(path));
    return disk.bavail * disk.bsize;
  },
};
