// A project in the fragment of an address, which a browser never sends to a server: JSON, in gzip, in base64url.
import { strFromU8, strToU8 } from "fflate";
import type { Path } from "../protocol/index.ts";
import { type Bytes, safePath } from "./incoming.ts";
import { words } from "./words.ts";

export const mostLinkCharacters = 60_000;
const mostUnpackedBytes = 4 * 2 ** 20;
const mostLinkedFiles = 200;
const prefix = "#project=";

export interface Shared {
  name: string;
  bookmark: string;
  /** Null stands for the sample of that file name. */
  files: Map<Path, Bytes | null>;
}

/** A file has a character for each of its bytes. */
type Packed = [name: string, bookmark: string, files: [Path, string | null][]];

function isPacked(value: unknown): value is Packed {
  const isFile = (file: unknown): boolean => Array.isArray(file) && typeof file[0] === "string" && (file[1] === null || typeof file[1] === "string");
  return Array.isArray(value) && typeof value[0] === "string" && typeof value[1] === "string" && Array.isArray(value[2]) && value[2].every(isFile);
}

export function isProjectLink(hash: string): boolean {
  return hash.startsWith(prefix);
}

export async function writeLink({ name, bookmark, files }: Shared): Promise<string> {
  const sizeOf = (path: Path): number => files.get(path)?.length ?? 0;
  const paths = [...files.keys()].sort((a, b) => sizeOf(b) - sizeOf(a));
  const tooLarge = new Error(words("tooLargeToShare", mostLinkCharacters.toLocaleString(), paths[0] ?? ""));
  if (paths.length > mostLinkedFiles || paths.reduce((sum, path) => sum + sizeOf(path), 0) > mostUnpackedBytes) throw tooLarge;

  const packed: Packed = [name, bookmark, [...files].map(([path, bytes]) => [path, bytes && strFromU8(bytes, true)])];
  const json = new Blob([JSON.stringify(packed)]);
  const gzip = new Uint8Array(await new Response(json.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer());
  const digits = btoa(strFromU8(gzip, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const link = location.origin + location.pathname + prefix + digits;
  if (json.size > mostUnpackedBytes || link.length > mostLinkCharacters) throw tooLarge;
  return link;
}

/** Null once it is too large. Throws if it is damaged. */
async function unpackLink(digits: string): Promise<unknown> {
  const gzip = strToU8(atob(digits.replaceAll("-", "+").replaceAll("_", "/")), true);
  const reader = new Blob([gzip]).stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts: Bytes[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    size += part.value.length;
    if (size > mostUnpackedBytes) return null;
  }
  return JSON.parse(await new Blob(parts).text());
}

export async function readLink(hash: string): Promise<Shared> {
  const packed = hash.length > mostLinkCharacters ? null : await unpackLink(hash.slice(prefix.length)).catch(() => undefined);
  if (packed !== null && !isPacked(packed)) throw new Error(words("badLink"));
  if (packed === null || packed[2].length > mostLinkedFiles) throw new Error(words("linkTooLarge"));
  const [name, bookmark, files] = packed;
  return {
    name: name.slice(0, 100),
    bookmark,
    files: new Map(files.map(([path, text]) => [safePath(path), text === null ? null : strToU8(text, true)])),
  };
}
