import type { Bytes } from "../../wasm/channels.ts";

/** A file that site/build.ts has compressed, since a static host may not. */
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
  return new Uint8Array(await new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/** A worker that starts from it keeps to the page's policies. */
export function scriptAddress(code: Bytes): string {
  return URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
}
