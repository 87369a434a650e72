import { signal } from "@preact/signals";
import { perWorkbench } from "../per_workbench.ts";
import type { Picture, PictureSize } from "../protocol/index.ts";
import type { Workbench } from "../workbench.ts";
import { pacerOf } from "./pacer.ts";

/** The one that the canvas shows. */
export const shownPicture = signal<Picture | null>(null);

type Pixels = Uint8Array<ArrayBuffer> | ImageBitmap;

export function paint(canvas: HTMLCanvasElement, { width, height }: PictureSize, pixels: Pixels): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d", { alpha: false });
  if (pixels instanceof ImageBitmap) {
    context?.drawImage(pixels, 0, 0);
    pixels.close();
  } else {
    context?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.length), width, height), 0, 0);
  }
}

/** Keeps a canvas supplied with the engine's pictures. It outlasts changes of the layout. */
class Feed {
  readonly canvas = Object.assign(document.createElement("canvas"), { width: 0, height: 0 });

  readonly #workbench: Workbench;
  #size: PictureSize | null = null;
  #unpainted: { picture: Picture; pixels: Promise<Pixels> } | null = null;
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
    if (this.#size) this.#workbench.send("wantPicture", { ...this.#size, whileMoving: this.#workbench.host.kind === "site" ? "smaller" : "compressed" });
  }

  // The engine draws the next while this one is painted, but waits for a screen that is slower than it, or hidden.
  #take(picture: Picture, bytes: Uint8Array<ArrayBuffer>): void {
    if (this.#unpainted) {
      this.#owesRequest = true;
    } else {
      this.#request();
      requestAnimationFrame(() => { this.#workbench.run(this.#paint()); });
    }
    this.#unpainted = { picture, pixels: picture.isJpeg ? createImageBitmap(new Blob([bytes])) : Promise.resolve(bytes) };
  }

  async #paint(): Promise<void> {
    const taken = this.#unpainted;
    if (!taken) return;
    const { picture } = taken;
    const pixels = await taken.pixels;
    // Another may have come while this one was decoded.
    if (this.#unpainted === taken) this.#unpainted = null;
    else requestAnimationFrame(() => { this.#workbench.run(this.#paint()); });
    if (this.#owesRequest) this.#request();
    paint(this.canvas, picture, pixels);
    this.canvas.dataset.afterCall = String(picture.afterCall);
    shownPicture.value = picture;
  }
}

export const feedOf = perWorkbench((workbench) => new Feed(workbench));
