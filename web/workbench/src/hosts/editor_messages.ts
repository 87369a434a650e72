// What the page in a webview and web/vscode/src/preview.ts say to each other.
import type { Path } from "../protocol/common.ts";

interface Packet {
  kind: "packet";
  bytes: Uint8Array<ArrayBuffer>;
}

export type ToEditor =
  | Packet
  | { kind: "connect" }
  /** `folder` is the workspace's URI. */
  | { kind: "ready"; folder: string }
  | { kind: "showCode"; path: Path; line?: number; column?: number };

export type FromEditor =
  | Packet
  | { kind: "connected" }
  | { kind: "closed"; code: number }
  /** Without a text, the editor's unsaved changes are gone. */
  | { kind: "buffer"; path: Path; text?: string };
