import { effect } from "@preact/signals";
import type { Engine } from "../engine.ts";
import type { Calls, Path, PictureSize } from "../protocol/index.ts";
import type { Bytes } from "./incoming.ts";
import type { Project } from "./project.ts";

const thumbnailSize = { width: 240, height: 150 };
const thumbnailDelay = 700;

async function thumbnailOf({ width, height }: PictureSize, pixels: Bytes): Promise<string> {
  const picture = await createImageBitmap(new ImageData(new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, width * height * 4), width));
  const canvas = Object.assign(document.createElement("canvas"), thumbnailSize);
  const scale = Math.max(canvas.width / width, canvas.height / height);
  canvas.getContext("2d")?.drawImage(picture, (canvas.width - width * scale) / 2, (canvas.height - height * scale) / 2, width * scale, height * scale);
  return canvas.toDataURL("image/jpeg", 0.8);
}

/** Copies into a project what changes in the engine, which must have the project's files already. */
export class Mirror {
  readonly #engine: Engine;
  readonly #project: Project;
  readonly #endings: (() => void)[];
  /** A reply counts only if nothing newer has been asked for or typed since. */
  readonly #reads = new Map<Path, Promise<unknown>>();
  #listed = new Set<Path>();
  #thumbnailTimer?: ReturnType<typeof setTimeout>;

  constructor(engine: Engine, project: Project) {
    this.#engine = engine;
    this.#project = project;
    this.#endings = [
      // Typed text is taken on its way out, since a busy engine might never give it back.
      engine.watchCalls((method, params) => { if (method === "writeText") this.#type(params as Calls["writeText"]["params"]); }),
      engine.on("filesChanged", ({ paths }) => { for (const path of paths) this.#read(path); }),
      engine.state.files.subscribe((files) => { this.#follow(new Set(files.map(({ path }) => path))); }),
      effect(() => {
        const { input, bookmark } = engine.state.workspace.value;
        const record = project.record.peek();
        if (bookmark === record.bookmark || (input === null && record.isHeld)) return;
        project.update({ bookmark, isUntouched: false, name: record.name || (input?.replace(/^.*\/|\.\w+$/g, "") ?? "") });
      }),
      engine.on("picture", (size, pixels) => {
        clearTimeout(this.#thumbnailTimer);
        this.#thumbnailTimer = setTimeout(() => { void thumbnailOf(size, pixels).then((thumbnail) => { this.#keepThumbnail(thumbnail); }); }, thumbnailDelay);
      }),
    ];
  }

  /** Once the project has all that the engine has told of. */
  async catchUp(): Promise<void> {
    while (this.#reads.size > 0) await Promise.all(this.#reads.values());
  }

  end(): void {
    for (const end of this.#endings.splice(0)) end();
    this.#reads.clear();
    clearTimeout(this.#thumbnailTimer);
  }

  #keepThumbnail(thumbnail: string): void {
    if (this.#endings.length > 0) this.#project.update({ thumbnail });
  }

  #type({ path, text }: Calls["writeText"]["params"]): void {
    this.#reads.delete(path);
    this.#project.setFile(path, new TextEncoder().encode(text));
    // These stand for bytes of another encoding; see wire/raw_bytes.h.
    if (/[\uef80-\uefff]/.test(text)) this.#read(path);
  }

  /** Only what was listed can be gone, so a file that the engine has refused is not lost. */
  #follow(listed: Set<Path>): void {
    for (const path of this.#listed) {
      if (listed.has(path)) continue;
      this.#reads.delete(path);
      this.#project.setFile(path);
    }
    this.#listed = listed;
    for (const path of listed) if (!this.#project.files.has(path) && !this.#reads.has(path)) this.#read(path);
  }

  /** A file that cannot be read is gone, which the list of files says too. */
  #read(path: Path): void {
    const read: Promise<unknown> = this.#engine.callForBytes("readFile", { path }).catch(() => null).then((reply) => {
      if (this.#reads.get(path) !== read) return;
      this.#reads.delete(path);
      const old = this.#project.files.get(path);
      if (reply && (!old || indexedDB.cmp(old, reply.bytes) !== 0)) this.#project.setFile(path, reply.bytes.slice());
    });
    this.#reads.set(path, read);
  }
}
