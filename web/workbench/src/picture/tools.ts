import { signal, useComputed, useSignalEffect } from "@preact/signals";
import { pickPixel } from "../debug/state.ts";
import type { Point } from "../protocol/index.ts";
import { hide, isShowing, show } from "../shell/arrangement.ts";
import { remember } from "../ui/remember.ts";
import type { Workbench } from "../workbench.ts";

export type Tool = "select" | "move" | "turn" | "scale" | "inspect";

export const tool = signal<Tool>("move");
export const showsMarks = remember("showsMarks", signal(true));
export const fillsPanel = remember("fillsPanel", signal(false));
export const isSharp = remember("isSharp", signal(false));

/** A lone shader is there to be looked at, and a scene to be arranged. */
function usualTool({ engine }: Workbench): Tool {
  return engine.state.workspace.value.stage ? "inspect" : "move";
}

/** Tells the engine of each change of the tool. */
export function useTool(workbench: Workbench): void {
  const usual = useComputed(() => usualTool(workbench));
  useSignalEffect(() => { tool.value = usual.value; });
  useSignalEffect(() => {
    const chosen = tool.value;
    const gizmo = chosen === "select" || chosen === "inspect" ? "none" : chosen;
    workbench.send("setTool", { tool: gizmo, showsMarks: showsMarks.value && chosen !== "inspect" });
  });
}

export function clickInspects(): boolean {
  return tool.value === "inspect" || isShowing("debug");
}

export function stopInspecting(workbench: Workbench): void {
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
  const { id } = await workbench.engine.call("nodeAt", { at });
  await workbench.engine.call("select", { selection: id === null ? { kind: "settings" } : { kind: "node", id } });
}
