import type { Point } from "../protocol/index.ts";
import type { Workbench } from "../workbench.ts";

export function pickPixel(workbench: Workbench, at: Point | null): void {
  workbench.notice.value = at && { text: at.join(", "), isError: false };
}
