export interface Drag {
  /** The distances are from where it began, in CSS pixels. */
  onMove: (event: PointerEvent, right: number, down: number) => void;
  /** Without `hasMoved` it was a click. */
  onEnd?: (hasMoved: boolean) => void;
}

/** A hand that clicks moves less than this. */
const slackPixels = 3;

/** Follows the pointer that `start` pressed until it is let go. `holder` must outlast the drag. */
export function followDrag(start: PointerEvent, drag: Drag, holder = start.currentTarget as Element): void {
  const listening = new AbortController();
  const listen = (type: string, listener: (event: PointerEvent) => void): void => {
    holder.addEventListener(type, (event) => {
      if (event instanceof PointerEvent && event.pointerId === start.pointerId) listener(event);
    }, { signal: listening.signal });
  };
  let hasMoved = false;
  holder.setPointerCapture(start.pointerId);
  listen("pointermove", (event) => {
    const [right, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
    hasMoved ||= Math.hypot(right, down) >= slackPixels;
    if (hasMoved) drag.onMove(event, right, down);
  });
  for (const type of ["pointerup", "pointercancel"]) {
    listen(type, () => {
      listening.abort();
      drag.onEnd?.(hasMoved || type === "pointercancel");
    });
  }
}

let lastGesture = Date.now() % 1e9;

/** Changes that share this number are undone together. It differs from those of the page before a reload. */
export function newGesture(): number {
  return ++lastGesture;
}
