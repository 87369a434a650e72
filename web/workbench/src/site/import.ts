import type { Path } from "../protocol/index.ts";
import type { Workbench } from "../workbench.ts";
import { Allowance, type Bytes, isClutter, safePath } from "./incoming.ts";
import { words } from "./words.ts";
import { readZip } from "./zip.ts";

type Chosen = [path: Path, file: File];

async function* filesBelow(entry: FileSystemEntry): AsyncGenerator<Chosen> {
  const path = entry.fullPath.slice(1);
  if (isClutter(path)) return;
  if (entry.isFile) {
    yield [path, await new Promise<File>((resolve, reject) => { (entry as FileSystemFileEntry).file(resolve, reject); })];
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => { reader.readEntries(resolve, reject); });
    if (batch.length === 0) return;
    for (const each of batch) yield* filesBelow(each);
  }
}

/** A drop's items are gone after the first wait, so they are all taken at once. */
async function filesOf(items: DataTransfer | FileList, allowance: Allowance): Promise<Chosen[]> {
  const sources = items instanceof DataTransfer ? Array.from(items.items, (item) => item.webkitGetAsEntry() ?? item.getAsFile()) : Array.from(items);
  const chosen: Chosen[] = [];
  for (const source of sources.filter((each) => each !== null)) {
    const found = source instanceof File ? [[source.webkitRelativePath || source.name, source] satisfies Chosen] : filesBelow(source);
    for await (const [name, file] of found) {
      if (isClutter(name)) continue;
      allowance.take(file.size);
      chosen.push([safePath(name), file]);
    }
  }
  return chosen;
}

/** Files refer to each other, so if any path is taken, all go into a new folder and keep their names. */
function folderFor({ engine }: Workbench, paths: Path[], name: string): string {
  const taken = engine.state.files.value.map(({ path }) => path.toLowerCase());
  const takenSet = new Set(taken);
  if (paths.length === 1 || !paths.some((path) => takenSet.has(path.toLowerCase()))) return "";
  for (let number = 2; ; number++) {
    const folder = `${name}-${String(number)}/`;
    if (!taken.some((path) => path.startsWith(folder.toLowerCase()))) return folder;
  }
}

/** Adds files, folders, zips and Unity packages as unsaved files. All are read and checked before the first is added. */
export async function importDropped(workbench: Workbench, items: DataTransfer | FileList): Promise<Path[]> {
  const { engine } = workbench;
  const allowance = new Allowance();
  const chosen = await filesOf(items, allowance);
  const files = new Map<Path, Bytes>();
  const packages: Bytes[] = [];
  for (const [path, file] of chosen) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (/^[^/]*\.unitypackage$/i.test(path)) packages.push(bytes);
    else if (/^[^/]*\.zip$/i.test(path)) for (const entry of readZip(path, bytes, allowance)) files.set(...entry);
    else files.set(path, bytes);
  }
  if (files.size + packages.length === 0) throw new Error(words("nothingToAdd"));

  const folder = folderFor(workbench, [...files.keys()], chosen[0]?.[0].split(/[/.]/)[0] ?? "");
  const added = await Promise.all([
    ...[...files].map(async ([path, bytes]) => [(await engine.call("addFile", { path: folder + path }, bytes)).path]),
    ...packages.map(async (bytes) => (await engine.call("addPackage", {}, bytes)).paths),
  ]);
  return added.flat();
}
