import type { Point } from "../protocol/index.ts";
import { followDrag } from "../ui/drag.ts";
import { clamp } from "../ui/numbers.ts";
import type { Workbench } from "../workbench.ts";
import { pacerOf } from "./pacer.ts";
import { clickAt } from "./tools.ts";

const degreesPerPixel = 0.35;
const zoomPerNotch = 0.88;
const pixelsPerNotch = 100;
const pixelsPerKey = 20;

export function pointIn(element: Element, { clientX, clientY }: MouseEvent): Point {
  const box = element.getBoundingClientRect();
  return [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
}

/** Turns the mouse, the fingers and the arrow keys over the picture into moves of the view, and into clicks. */
export class Navigator {
  readonly #workbench: Workbench;
  readonly #surface: HTMLElement;
  /** Where each pointer that is down was last seen. */
  readonly #pointers = new Map<number, Point>();
  #unsent = { turn: [0, 0] as Point, pan: [0, 0] as Point, zoom: 1 };
  #wasPinched = false;

  constructor(workbench: Workbench, surface: HTMLElement) {
    this.#workbench = workbench;
    this.#surface = surface;
  }

  press(event: PointerEvent): void {
    if (event.isPrimary) this.#pointers.clear();
    this.#pointers.set(event.pointerId, [event.clientX, event.clientY]);
    this.#wasPinched = this.#pointers.size > 1;
    followDrag(event, {
      onMove: (moved) => { this.#drag(moved, event.button !== 0 || moved.shiftKey); },
      onEnd: (hasMoved) => {
        this.#pointers.delete(event.pointerId);
        if (hasMoved || this.#wasPinched || event.button !== 0) return;
        this.#workbench.run(clickAt(this.#workbench, pointIn(this.#surface, event)));
      },
    }, this.#surface);
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    const notches = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / pixelsPerNotch : Math.sign(event.deltaY);
    // A touchpad's pinch comes as small turns of the wheel with Ctrl.
    this.#zoom(zoomPerNotch ** -clamp(event.ctrlKey ? notches * 8 : notches, -3, 3));
  }

  keys(): Record<string, () => void> {
    const keys: Record<string, () => void> = {
      "+": () => { this.#zoom(zoomPerNotch); },
      "=": () => { this.#zoom(zoomPerNotch); },
      "-": () => { this.#zoom(1 / zoomPerNotch); },
      Enter: () => { this.#workbench.run(clickAt(this.#workbench, [0.5, 0.5])); },
    };
    for (const [key, x, y] of [["ArrowLeft", -1, 0], ["ArrowRight", 1, 0], ["ArrowUp", 0, -1], ["ArrowDown", 0, 1]] as const) {
      keys[key] = keys[`Ctrl+${key}`] = () => { this.#turn(x * pixelsPerKey, y * pixelsPerKey); };
      keys[`Shift+${key}`] = keys[`Ctrl+Shift+${key}`] = () => { this.#pan(x * pixelsPerKey, y * pixelsPerKey); };
    }
    return keys;
  }

  #drag({ pointerId, clientX: x, clientY: y }: PointerEvent, pans: boolean): void {
    const [lastX, lastY] = this.#pointers.get(pointerId) ?? [x, y];
    const other = [...this.#pointers].find(([id]) => id !== pointerId)?.[1];
    this.#pointers.set(pointerId, [x, y]);
    if (other) {
      const apart = (atX: number, atY: number): number => Math.max(1, Math.hypot(atX - other[0], atY - other[1]));
      this.#pan((x - lastX) / 2, (y - lastY) / 2);
      this.#zoom(apart(lastX, lastY) / apart(x, y));
    } else if (pans) {
      this.#pan(x - lastX, y - lastY);
    } else {
      this.#turn(x - lastX, y - lastY);
    }
  }

  #turn(right: number, down: number): void {
    const [x, y] = this.#unsent.turn;
    this.#unsent.turn = [x + right * degreesPerPixel, y + down * degreesPerPixel];
    this.#sendSoon();
  }

  #pan(right: number, down: number): void {
    const [x, y] = this.#unsent.pan;
    const height = this.#surface.clientHeight;
    this.#unsent.pan = [x + right / height, y + down / height];
    this.#sendSoon();
  }

  #zoom(factor: number): void {
    this.#unsent.zoom *= factor;
    this.#sendSoon();
  }

  #sendSoon(): void {
    pacerOf(this.#workbench).pace("view", () => {
      const { turn, pan, zoom } = this.#unsent;
      this.#unsent = { turn: [0, 0], pan: [0, 0], zoom: 1 };
      if (turn.some(Boolean)) this.#workbench.send("turnView", { degrees: turn });
      if (pan.some(Boolean)) this.#workbench.send("panView", { amount: pan });
      if (zoom !== 1) this.#workbench.send("zoomView", { factor: zoom });
    });
  }
}
