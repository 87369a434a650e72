import type { Path } from "../protocol/index.ts";

export function ToolPanel({ path }: { path: Path }) {
  return <p>{path}</p>;
}
