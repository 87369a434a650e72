import { signal } from "@preact/signals";
import { perWorkbench } from "../per_workbench.ts";
import type { Picture, PictureSize } from "../protocol/index.ts";
import type { Workbench } from "../workbench.ts";
import { pacerOf } from "./pacer.ts";

/** The one that the canvas shows. */
export const shownPicture = signal<Picture | null>(null);

export function paint(canvas: HTMLCanvasElement, { width, height }: PictureSize, bytes: Uint8Array<ArrayBuffer>): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const colors = new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.length);
  canvas.getContext("2d", { alpha: false })?.putImageData(new ImageData(colors, width, height), 0, 0);
}

/** Keeps a canvas supplied with the engine's pictures. It outlasts changes of the layout. */
class Feed {
  readonly canvas = Object.assign(document.createElement("canvas"), { width: 0, height: 0 });

  readonly #workbench: Workbench;
  #size: PictureSize | null = null;
  #unpainted: { picture: Picture; bytes: Uint8Array<ArrayBuffer> } | null = null;
  #owesRequest = false;

  constructor(workbench: Workbench) {
    this.#workbench = workbench;
    workbench.engine.on("picture", (picture, bytes) => { this.#take(picture, bytes); });
  }

  /** With null it asks for no more. */
  resize(size: PictureSize | null): void {
    this.#size = size;
    this.#request();
  }

  #request(): void {
    this.#owesRequest = false;
    pacerOf(this.#workbench).flush();
    if (this.#size) this.#workbench.send("wantPicture", { ...this.#size, mayShrink: this.#workbench.host.kind === "site" });
  }

  // The engine draws the next while this one is painted, but waits for a screen that is slower than it, or hidden.
  #take(picture: Picture, bytes: Uint8Array<ArrayBuffer>): void {
    if (this.#unpainted) {
      this.#owesRequest = true;
    } else {
      this.#request();
      requestAnimationFrame(() => { this.#paint(); });
    }
    this.#unpainted = { picture, bytes };
  }

  #paint(): void {
    if (!this.#unpainted) return;
    const { picture, bytes } = this.#unpainted;
    this.#unpainted = null;
    if (this.#owesRequest) this.#request();
    paint(this.canvas, picture, bytes);
    this.canvas.dataset.afterCall = String(picture.afterCall);
    shownPicture.value = picture;
  }
}

export const feedOf = perWorkbench((workbench) => new Feed(workbench));
