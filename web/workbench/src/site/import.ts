import type { Path } from "../protocol/index.ts";
import type { Workbench } from "../workbench.ts";

export async function importDropped({ engine }: Workbench, items: DataTransfer | FileList): Promise<Path[]> {
  const paths: Path[] = [];
  for (const file of Array.from(items instanceof DataTransfer ? items.files : items)) {
    paths.push((await engine.call("addFile", { path: file.name }, new Uint8Array(await file.arrayBuffer()))).path);
  }
  return paths;
}
