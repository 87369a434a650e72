import { decompress } from "fzstd";

import type { Bytes } from "../../wasm/channels.ts";

/** A file that site/build.ts has compressed, since a static host may not. Zstandard leaves the engine a quarter smaller than gzip. */
export interface Packed {
  address: string;
  size: number;
}

export async function download({ address }: Packed, onBytes?: (count: number) => void): Promise<Bytes> {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`HTTP ${String(response.status)}`);
  const counter = new TransformStream<Bytes, Bytes>({
    transform(chunk, next) {
      onBytes?.(chunk.length);
      next.enqueue(chunk);
    },
  });
  const packed = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  return decompress(new Uint8Array(packed)) as Bytes;
}

/** A worker that starts from it keeps to the page's policies. */
export function scriptAddress(code: Bytes): string {
  return URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
}
