import type { HierarchyNode } from "../protocol/index.ts";
import type { Workbench } from "../workbench.ts";

export function selectedNode({ engine }: Workbench): HierarchyNode | undefined {
  const selection = engine.state.selection.value;
  return selection.kind === "node" ? engine.state.hierarchy.value.find((node) => node.id === selection.id) : undefined;
}
