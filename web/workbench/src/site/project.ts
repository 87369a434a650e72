import { signal } from "@preact/signals";
import type { Path } from "../protocol/index.ts";
import type { Bytes } from "./incoming.ts";
import { claim, type ProjectRecord, readFiles, readRecord, removeProject, writeProject } from "./storage.ts";
import { words } from "./words.ts";

/** Each write lists all paths, so a flood of files must share its writes. */
const mostOpenWrites = 8;

/** The page's own copy of a project. It outlasts the engine, and stores each change at once. */
export class Project {
  readonly record;
  /** Why the last change could not be stored. */
  readonly failure = signal<string | null>(null);

  readonly #files: Map<Path, Bytes>;
  readonly #release: (() => void) | null;
  readonly #unstored = new Set<Path>();
  #isStored = false;
  readonly #writes = new Set<Promise<void>>();
  #isWriteDue = false;

  static async create(start: Partial<ProjectRecord> = {}, files = new Map<Path, Bytes>()): Promise<Project> {
    const id = crypto.randomUUID();
    const record = { name: "", bookmark: "", isHeld: false, isUntouched: false, ...start, id, paths: [], changedAt: Date.now() };
    const project = new Project(record, files, await claim(id));
    project.#store(...files.keys());
    return project;
  }

  /** One that another tab has is opened as a copy, with a new id. Null if it is not stored. */
  static async open(id: string): Promise<Project | null> {
    const release = await claim(id);
    const record = await readRecord(id);
    if (!record) {
      release?.();
      return null;
    }
    const files = await readFiles(record);
    if (!release) return Project.create({ ...record, name: words("copyOf", record.name), isUntouched: true }, files);
    const project = new Project(record, files, release);
    project.#isStored = true;
    return project;
  }

  private constructor(record: ProjectRecord, files: Map<Path, Bytes>, release: (() => void) | null) {
    this.record = signal(record);
    this.#files = files;
    this.#release = release;
  }

  get files(): ReadonlyMap<Path, Bytes> {
    return this.#files;
  }

  /** Without bytes, the file is removed. */
  setFile(path: Path, bytes?: Bytes): void {
    if (bytes) this.#files.set(path, bytes);
    else this.#files.delete(path);
    this.record.value = { ...this.record.peek(), changedAt: Date.now(), isUntouched: false };
    this.#store(path);
  }

  update(parts: Partial<ProjectRecord>): void {
    const record = this.record.peek();
    if (Object.entries(parts).every(([key, value]) => record[key as keyof ProjectRecord] === value)) return;
    this.record.value = { ...record, ...parts };
    this.#store();
  }

  /** Whether leaving it now would lose work. */
  async isAtRisk(): Promise<boolean> {
    await this.#finishWrites();
    return this.failure.peek() !== null && !this.record.peek().isUntouched;
  }

  async close(): Promise<void> {
    await this.#finishWrites();
    const record = this.record.peek();
    if (this.#isStored && (record.isUntouched || this.#files.size === 0)) await removeProject({ ...record, paths: [...this.#files.keys()] });
    this.#release?.();
  }

  async #finishWrites(): Promise<void> {
    while (this.#writes.size > 0) await Promise.all(this.#writes);
  }

  /** What a failed write had goes with the next. */
  #store(...changed: Path[]): void {
    for (const path of changed) this.#unstored.add(path);
    if (!this.#isStored && this.#files.size === 0) return;
    this.#isWriteDue = this.#writes.size === mostOpenWrites;
    if (this.#isWriteDue) return;
    const paths = [...this.#unstored];
    this.#unstored.clear();
    const write = async (): Promise<void> => {
      try {
        await writeProject({ ...this.record.peek(), paths: [...this.#files.keys()] }, paths.map((path) => [path, this.#files.get(path)]));
        this.#isStored = true;
        if (this.#unstored.size === 0) this.failure.value = null;
      } catch (failure) {
        for (const path of paths) this.#unstored.add(path);
        this.failure.value = failure instanceof Error ? failure.name : "AbortError";
      }
    };
    const writing = write().then(() => {
      this.#writes.delete(writing);
      if (this.#isWriteDue) this.#store();
    });
    this.#writes.add(writing);
  }
}
