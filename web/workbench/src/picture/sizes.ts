import type { PictureSize, Point } from "../protocol/index.ts";
import { clamp } from "../ui/numbers.ts";

/** Scenes are composed for wide screens, so a narrower picture would cut off their sides. */
const leastSceneAspect = 4 / 3;

export function scaled({ width, height }: PictureSize, factor: number): PictureSize {
  return { width: Math.round(width * factor), height: Math.round(height * factor) };
}

export function fitted(size: PictureSize, room: PictureSize): PictureSize {
  return scaled(size, Math.min(room.width / size.width, room.height / size.height));
}

export function wideEnough({ width, height }: PictureSize): PictureSize {
  return { width, height: Math.min(height, Math.round(width / leastSceneAspect)) };
}

/** Where the same thing is seen in a picture of another shape. A camera keeps the height of its view. */
export function movedBetween([x, y]: Point, from: PictureSize, to: PictureSize): Point {
  const widening = (to.width / to.height) / (from.width / from.height);
  return [clamp(0.5 + (x - 0.5) / widening, 0, 1 - 0.5 / to.width), y];
}
