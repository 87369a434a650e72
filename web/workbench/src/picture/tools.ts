import { signal, useComputed, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { pickPixel } from "../debug/state.ts";
import type { Path, Point } from "../protocol/index.ts";
import { hide, isShowing, show } from "../shell/arrangement.ts";
import { remember } from "../ui/remember.ts";
import type { Workbench } from "../workbench.ts";

export type Tool = "select" | "move" | "turn" | "scale" | "inspect";

export const tool = signal<Tool>("move");
/** The engine selects something in each new input. Until the user means that, no handle lies in the way of a drag. */
export const isSelectionMeant = signal(false);
export const showsMarks = remember("showsMarks", signal(true));
export const fillsPanel = remember("fillsPanel", signal(false));
export const isSharp = remember("isSharp", signal(false));

/** A lone shader is there to be looked at, and a scene to be arranged. */
function usualTool({ engine }: Workbench): Tool {
  return engine.state.workspace.peek().stage ? "inspect" : "move";
}

/** Starts afresh with each input. The scene file that the first edit of a stage makes is none, and a drag goes on in it. */
function useFreshStart(workbench: Workbench): void {
  const { workspace, selection } = workbench.engine.state;
  const input = useComputed(() => workspace.value.input);
  const selected = useComputed(() => JSON.stringify(selection.value));
  const last = useRef<{ input: Path | null; isStaged: boolean; selected: string } | null>(null);
  useSignalEffect(() => {
    const [before, now] = [last.current, { input: input.value, isStaged: workspace.peek().stage !== null, selected: selected.value }];
    last.current = now;
    if (now.input === before?.input) {
      isSelectionMeant.value = true;
    } else if (!before?.isStaged || now.isStaged || tool.peek() === "inspect") {
      tool.value = usualTool(workbench);
      isSelectionMeant.value = false;
    }
  });
}

/** Tells the engine of each change of the tool. */
export function useTool(workbench: Workbench): void {
  useFreshStart(workbench);
  useSignalEffect(() => {
    const chosen = isSelectionMeant.value ? tool.value : "inspect";
    const gizmo = chosen === "select" || chosen === "inspect" ? "none" : chosen;
    workbench.send("setTool", { tool: gizmo, showsMarks: showsMarks.value && chosen !== "inspect" });
  });
}

export function chooseTool(chosen: Tool): void {
  tool.value = chosen;
  isSelectionMeant.value = true;
}

export function clickInspects(): boolean {
  return tool.value === "inspect" || isShowing("debug");
}

export function stopInspecting(workbench: Workbench): void {
  if (document.activeElement?.closest(".picture-overlay")) document.querySelector<HTMLElement>(".picture-surface")?.focus();
  pickPixel(workbench, null);
  if (tool.value === "inspect") tool.value = usualTool(workbench);
  hide("debug");
}

export async function clickAt(workbench: Workbench, at: Point): Promise<void> {
  if (clickInspects()) {
    pickPixel(workbench, at);
    show("debug");
    return;
  }
  isSelectionMeant.value = true;
  const { id } = await workbench.engine.call("nodeAt", { at });
  await workbench.engine.call("select", { selection: id === null ? { kind: "settings" } : { kind: "node", id } });
}
