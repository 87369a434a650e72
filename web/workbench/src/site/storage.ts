// The projects in IndexedDB. A file has a key of its own, so that a keystroke writes only that.
import { createStore, delMany, get, getMany, keys, promisifyRequest } from "idb-keyval";
import type { Path } from "../protocol/index.ts";
import type { Bytes } from "./incoming.ts";

export interface ProjectRecord {
  id: string;
  /** Empty until it has been given one. */
  name: string;
  bookmark: string;
  paths: Path[];
  changedAt: number;
  /** A data URL. */
  thumbnail?: string;
  /** It hung or ended the engine, so it is not drawn unasked. */
  isHeld: boolean;
  /** It is still as a lesson or a template made it, so nothing is lost with it. */
  isUntouched: boolean;
}

const store = createStore("shadekiln", "projects");

const recordKey = (id: string): string => `project/${id}`;
const fileKey = (id: string, path: Path): string => `file/${id}/${path}`;

/** The newest first. */
export async function listRecords(): Promise<ProjectRecord[]> {
  const records = await getMany<ProjectRecord | undefined>((await keys<string>(store)).filter((key) => key.startsWith(recordKey(""))), store);
  return records.filter((record) => record !== undefined).sort((a, b) => b.changedAt - a.changedAt);
}

export function readRecord(id: string): Promise<ProjectRecord | undefined> {
  return get(recordKey(id), store);
}

export async function readFiles({ id, paths }: ProjectRecord): Promise<Map<Path, Bytes>> {
  const contents = await getMany<Bytes | undefined>(paths.map((path) => fileKey(id, path)), store);
  return new Map(paths.flatMap((path, index) => contents[index] ? [[path, contents[index]]] : []));
}

/** All or nothing. A file without bytes is removed. */
export function writeProject(record: ProjectRecord, files: [Path, Bytes | undefined][]): Promise<void> {
  return store("readwrite", (objects) => {
    for (const [path, bytes] of files) {
      if (bytes) objects.put(bytes, fileKey(record.id, path));
      else objects.delete(fileKey(record.id, path));
    }
    objects.put(record, recordKey(record.id));
    // Otherwise a reload at this moment would abort it.
    objects.transaction.commit();
    return promisifyRequest(objects.transaction);
  });
}

export function removeProject({ id, paths }: ProjectRecord): Promise<void> {
  return delMany([recordKey(id), ...paths.map((path) => fileKey(id, path))], store);
}

/** Only the tab that has claimed a project writes it. Gives what ends the claim, or null if another tab has it. */
export function claim(id: string): Promise<(() => void) | null> {
  // After a reload, the page that went before may take a moment to let go.
  const signal = AbortSignal.timeout(700);
  return new Promise((resolve) => {
    navigator.locks.request(recordKey(id), { signal }, () => new Promise<void>((release) => { resolve(release); })).catch(() => { resolve(null); });
  });
}

/** Changes a project that no tab has open. False if one has. */
export async function whileClaimed(id: string, change: (record: ProjectRecord) => Promise<void>): Promise<boolean> {
  const release = await claim(id);
  if (!release) return false;
  try {
    const record = await readRecord(id);
    if (record) await change(record);
    return true;
  } finally {
    release();
  }
}

/** Removes the untouched projects that closed tabs have left behind. */
export async function sweep(): Promise<void> {
  const dayAgo = Date.now() - 24 * 60 * 60 * 1000;
  const isLeftOver = ({ isUntouched, changedAt }: ProjectRecord): boolean => isUntouched && changedAt < dayAgo;
  for (const { id } of (await listRecords()).filter(isLeftOver)) {
    await whileClaimed(id, async (record) => { if (isLeftOver(record)) await removeProject(record); });
  }
}
