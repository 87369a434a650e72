// The rules for files that come from outside: from a drop, a zip or a link.
import type { Path } from "../protocol/index.ts";
import { words } from "./words.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

const mostFiles = 10_000;
const mostMegabytes = 400;

/** Counts what one import brings, and throws as soon as that is too much. */
export class Allowance {
  #files = 0;
  #bytes = 0;

  take(size: number): void {
    this.#files++;
    this.#bytes += size;
    if (this.#files > mostFiles || this.#bytes > mostMegabytes * 2 ** 20) throw new Error(words("tooMuch", mostFiles, mostMegabytes));
  }
}

/** With forward slashes. Throws unless it stays within the project. */
export function safePath(name: string): Path {
  const parts = name.split(/[/\\]/);
  if (parts[0] === "" || parts.includes("..") || /[\p{Cc}:]/u.test(name)) throw new Error(words("leadsOut", name.slice(0, 200)));
  return parts.filter((part) => part !== "" && part !== ".").join("/");
}

/** What is hidden, and the caches of a Unity project. Within `Assets`, a folder may well be called Library. */
export function isClutter(path: Path): boolean {
  const parts = path.split("/");
  const assets = parts.findIndex((part) => part === "Assets" || part === "Packages");
  return parts.some((part, depth) =>
    part.startsWith(".") || part === "__MACOSX" || (["Library", "Temp"].includes(part) && (assets < 0 || depth < assets)));
}
