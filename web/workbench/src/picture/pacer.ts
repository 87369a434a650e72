import { perWorkbench } from "../per_workbench.ts";

/** A call that changes nothing brings no picture. */
const patienceMilliseconds = 100;

/** Thins out the calls of a drag to one for each picture, so that the engine never falls behind the hand. */
class Pacer {
  readonly #waiting = new Map<string, () => void>();
  #timer: number | null = null;

  constructor() {
    // What is done next must find the drag finished.
    for (const type of ["pointerdown", "pointerup", "keyup"]) addEventListener(type, () => { this.flush(); }, true);
  }

  /** `send` takes the place of one with this key that still waits. */
  pace(key: string, send: () => void): void {
    this.#waiting.set(key, send);
    if (this.#timer === null) this.flush();
  }

  flush(): void {
    if (this.#timer !== null) clearTimeout(this.#timer);
    const sends = [...this.#waiting.values()];
    this.#waiting.clear();
    this.#timer = sends.length > 0 ? window.setTimeout(() => { this.flush(); }, patienceMilliseconds) : null;
    for (const send of sends) send();
  }
}

export const pacerOf = perWorkbench(() => new Pacer());
