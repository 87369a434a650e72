import { strToU8, Unzip, UnzipInflate, unzipSync, zipSync, type Zippable } from "fflate";
import type { Path } from "../protocol/index.ts";
import { type Allowance, type Bytes, isClutter, safePath } from "./incoming.ts";
import { words } from "./words.ts";

/** A slice unpacks to at most a thousand times its size, so an entry that lies about its own is soon found out. */
const sliceBytes = 16_384;

/** Old zips do not say how their names are encoded, and are read a byte to a character. */
function decodedName(name: string): string {
  if (/[^\0-\xff]/.test(name)) return name;
  for (const encoding of navigator.language.startsWith("zh") ? ["utf-8", "gbk"] : ["utf-8"]) {
    const decoded = new TextDecoder(encoding).decode(strToU8(name, true));
    if (!decoded.includes("\ufffd")) return decoded;
  }
  return name;
}

function sizesIn(zip: Bytes): Map<string, number> {
  const sizes = new Map<string, number>();
  unzipSync(zip, {
    filter: ({ name, originalSize }) => {
      if (!/[/\\]$/.test(name)) sizes.set(name, originalSize);
      return false;
    },
  });
  return sizes;
}

function unpack(zip: Bytes, sizes: Map<string, number>): Map<string, Bytes> {
  const contents = new Map<string, Bytes>();
  const started = new Set<string>();
  const reader = new Unzip((entry) => {
    const size = sizes.get(entry.name);
    if (size === undefined || started.has(entry.name)) return;
    started.add(entry.name);
    const bytes = new Uint8Array(size);
    let filled = 0;
    entry.ondata = (failure, part, isLast) => {
      if (failure) throw failure;
      bytes.set(part, filled);
      filled += part.length;
      if (isLast && filled === size) contents.set(entry.name, bytes);
    };
    entry.start();
  });
  reader.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += sliceBytes) reader.push(zip.subarray(at, at + sliceBytes), at + sliceBytes >= zip.length);
  if (contents.size < sizes.size) throw new RangeError("an entry is missing or short");
  return contents;
}

/** All names and sizes are checked before anything is unpacked. */
export function readZip(fileName: string, zip: Bytes, allowance: Allowance): Map<Path, Bytes> {
  const read = <Value>(work: () => Value): Value => {
    try {
      return work();
    } catch (cause) {
      throw new Error(words("badZip", fileName), { cause });
    }
  };
  const pathOf = (name: string): Path => safePath(decodedName(name));
  const sizes = new Map([...read(() => sizesIn(zip))].filter(([name]) => !isClutter(pathOf(name))));
  for (const size of sizes.values()) allowance.take(size);
  return new Map([...read(() => unpack(zip, sizes))].map(([name, bytes]) => [pathOf(name), bytes]));
}

export function writeZip(files: ReadonlyMap<Path, Bytes>): Blob {
  const entries: Zippable = {};
  for (const [path, bytes] of files) entries[path] = [bytes, { level: /\.(png|jpe?g)$/i.test(path) ? 0 : 3 }];
  return new Blob([zipSync(entries)], { type: "application/zip" });
}
