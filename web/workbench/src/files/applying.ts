import type { FileEntry } from "../protocol/index.ts";
import { selectedNode } from "../scene/selection.ts";
import type { MenuItem } from "../ui/menu.tsx";
import type { Workbench } from "../workbench.ts";
import { applicableKinds } from "./kinds.ts";
import { words } from "./words.ts";

/** Does what dropping the file on the selected object would, if it suits that. */
export function applyingToSelection(workbench: Workbench, { path, kind }: FileEntry): MenuItem | undefined {
  const node = selectedNode(workbench);
  if (!node || !applicableKinds.includes(kind)) return undefined;
  if (kind !== "script" && node.kind !== "object" && !(kind === "model" && node.kind === "empty")) return undefined;
  return {
    label: words(kind === "script" ? "attachTo" : "applyTo", node.name),
    icon: "object",
    run: () => { workbench.send("applyAsset", { asset: { source: "file", name: path }, node: node.id }); },
  };
}
