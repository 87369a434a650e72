import type { HierarchyNode, SceneState, Selection } from "../protocol/index.ts";
import type { TreeRow } from "../ui/tree_rows.ts";
import { words } from "./words.ts";

/** A heading has no `selection`. */
export interface SceneRow extends TreeRow {
  selection?: Selection;
  node?: HierarchyNode;
}

/** Ids change with each edit, so nodes are told apart by their names and their order. */
function nodeRows(hierarchy: HierarchyNode[]): SceneRow[] {
  const counts = new Map<string, number>();
  return hierarchy.map((node) => {
    const count = (counts.get(node.name) ?? 0) + 1;
    counts.set(node.name, count);
    return {
      key: `node ${String(count)} ${node.name}`, label: node.name, icon: node.kind, depth: node.depth, isDim: !node.isEnabled,
      selection: { kind: "node", id: node.id }, node,
    };
  });
}

export function sceneRows(hierarchy: HierarchyNode[], assets: SceneState["assets"]): SceneRow[] {
  const assetRows = assets.map((asset): SceneRow => (
    { key: `${asset.kind} ${asset.name}`, label: asset.name, icon: asset.kind === "texture" ? "picture" : "material", depth: 1, selection: asset }));
  return [
    { key: "settings", label: words("settings"), icon: "settings", depth: 0, selection: { kind: "settings" } },
    ...nodeRows(hierarchy),
    ...assets.length > 0 ? [{ key: "assets", label: words("assetFolder"), icon: "folder", depth: 0 } as const, ...assetRows] : [],
  ];
}
