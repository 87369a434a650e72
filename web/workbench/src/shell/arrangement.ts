// Which panels show, and how large they are.
import { signal } from "@preact/signals";
import { mediaSignal } from "../ui/appearance.ts";
import { remember } from "../ui/remember.ts";

/** The last three are tabs only in a narrow window. */
export type DockTab = "messages" | "debug" | "frame" | "code" | "scene" | "lesson";

export const isGalleryOpen = signal(false);
export const isHelpOpen = signal(false);

export const isEmbedded = signal(false);
const isWindowNarrow = mediaSignal("(width < 960px)");

/** There is room only for the picture and one row of tabs. */
export function isNarrow(): boolean {
  return isEmbedded.value || isWindowNarrow.value;
}

export const isOpen = {
  left: remember("left.isOpen", signal(true)),
  code: remember("code.isOpen", signal(true)),
  right: remember("right.isOpen", signal(true)),
  dock: signal(false),
  narrowDock: signal(true),
};

export const isStacked = remember("isStacked", signal(false));

/** In CSS pixels. With 0 a panel takes its usual share. */
export const sizes = {
  left: remember("left.size", signal(0)),
  right: remember("right.size", signal(0)),
  files: remember("files.size", signal(0)),
  lesson: remember("lesson.size", signal(0)),
  lessonBelow: remember("lessonBelow.size", signal(0)),
  codeBeside: remember("codeBeside.size", signal(0)),
  codeBelow: remember("codeBelow.size", signal(0)),
  dock: remember("dock.size", signal(0)),
  narrowDock: remember("narrowDock.size", signal(0)),
};

export const chosenTab = signal<DockTab | null>(null);

export function isDockOpen(): typeof isOpen.dock {
  return isNarrow() ? isOpen.narrowDock : isOpen.dock;
}

export function isShowing(tab: DockTab): boolean {
  return isDockOpen().value && chosenTab.value === tab;
}

export function show(tab: DockTab): void {
  if (tab === "code" && !isNarrow()) {
    isOpen.code.value = true;
    return;
  }
  chosenTab.value = tab;
  isDockOpen().value = true;
}

export function hide(tab: DockTab): void {
  if (!isShowing(tab)) return;
  chosenTab.value = null;
  isOpen.dock.value = false;
}
