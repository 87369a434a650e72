import type { FileEntry } from "../protocol/index.ts";
import type { TreeRow } from "../ui/tree_rows.ts";
import { fileIcons, nameOf } from "./kinds.ts";

/** Its key is its path. A folder has no `file`. */
export interface FileRow extends TreeRow {
  file?: FileEntry;
}

interface Folder {
  folders: Map<string, Folder>;
  files: FileEntry[];
}

function rowsIn(folder: Folder, prefix: string, depth: number): FileRow[] {
  return [
    ...[...folder.folders].flatMap(([name, inner]): FileRow[] =>
      [{ key: prefix + name, label: name, icon: "folder", depth }, ...rowsIn(inner, `${prefix}${name}/`, depth + 1)]),
    ...folder.files.map((file) => ({ key: file.path, label: nameOf(file.path), icon: fileIcons[file.kind], depth, file })),
  ];
}

/** In each folder, the folders come first. */
export function fileRows(files: FileEntry[]): FileRow[] {
  const root: Folder = { folders: new Map(), files: [] };
  for (const file of files) {
    let folder = root;
    for (const name of file.path.split("/").slice(0, -1)) {
      const inner = folder.folders.get(name) ?? { folders: new Map<string, Folder>(), files: [] };
      folder.folders.set(name, inner);
      folder = inner;
    }
    folder.files.push(file);
  }
  return rowsIn(root, "", 0);
}
