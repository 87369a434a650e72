import { signal } from "@preact/signals";
import type { HierarchyNode, Selection } from "../protocol/index.ts";
import type { Workbench } from "../workbench.ts";

/** The last link that was followed in the inspector, so that there is a way back. */
export const followedLink = signal<{ from: Selection; to: Selection } | null>(null);

export function isSameSelection(one: Selection | undefined, other: Selection): boolean {
  const identity = (selection: Selection): unknown => "id" in selection ? selection.id : "name" in selection && selection.name;
  return one?.kind === other.kind && identity(one) === identity(other);
}

export function selectedNode({ engine }: Workbench): HierarchyNode | undefined {
  const selection = engine.state.selection.value;
  return selection.kind === "node" ? engine.state.hierarchy.value.find((node) => node.id === selection.id) : undefined;
}
