import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dragSource, dropTarget, type Dragged } from "../files/dropping.ts";
import { isSelectionMeant } from "../picture/tools.ts";
import type { NodeId } from "../protocol/index.ts";
import { EmptyState } from "../ui/empty_state.tsx";
import { Icon } from "../ui/icon.tsx";
import { takeKey } from "../ui/keys.ts";
import { MenuButton, type MenuEntry } from "../ui/menu.tsx";
import { Panel } from "../ui/panel.tsx";
import { Tree } from "../ui/tree.tsx";
import { useWorkbench, type Workbench } from "../workbench.ts";
import { addMenu, selectionMenu } from "./menus.tsx";
import { sceneRows, type SceneRow } from "./rows.ts";
import { isSameSelection } from "./selection.ts";
import { words } from "./words.ts";

function Renamer({ name, onEnd }: { name: string; onEnd: (name: string) => void }): JSX.Element {
  const ref = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    ref.current?.focus();
    ref.current?.select();
  }, []);
  return (
    <input ref={ref} class="input" aria-label={words("newName")} defaultValue={name} spellcheck={false}
      onBlur={(event) => { onEnd(event.currentTarget.value.trim()); }}
      onKeyDown={(event) => {
        const input = event.currentTarget;
        const leave = (): void => input.closest<HTMLElement>("[role=tree]")?.focus();
        takeKey(event, { Enter: leave, Escape: () => { input.value = name; leave(); } });
      }} />
  );
}

/** A node becomes a child, and all else is applied. Without `target` it goes to the scene itself. */
async function dropOnNode({ engine }: Workbench, items: Dragged[], target: NodeId | null): Promise<void> {
  for (const { asset, node } of items) {
    if (node === undefined) await engine.call("applyAsset", { asset, node: target });
    else await engine.call("setParent", { id: node, parent: target });
  }
}

function SceneTree(): JSX.Element {
  const workbench = useWorkbench();
  const { hierarchy, assets, selection, inspector, form } = workbench.engine.state;
  const rows = useComputed(() => sceneRows(hierarchy.value, assets.value));
  /** The row that the user has gone to, until the engine has followed. */
  const ahead = useSignal<{ key: string; from?: unknown } | null>(null);
  const renamed = useSignal<string | null>(null);
  const selected = useComputed(() => rows.value.find((row) => isSameSelection(row.selection, selection.value))?.key ?? null).value;
  const isAhead = ahead.value && (ahead.value.from ?? selection.value) === selection.value;

  const goTo = ({ key, selection: wanted }: SceneRow): void => {
    isSelectionMeant.value = true;
    const step = ahead.value = { key, from: wanted ? undefined : selection.value };
    if (wanted) workbench.run(workbench.engine.call("select", { selection: wanted }).finally(() => { if (ahead.value === step) ahead.value = null; }));
  };
  const rename = (row: SceneRow, value: string): void => {
    const field = inspector.value.flatMap((group) => group.fields).find(({ key, label }) => key === "name" && label === undefined);
    renamed.value = null;
    if (field && value !== "" && value !== row.label) workbench.send("setField", { form: form.value, id: field.id, value });
  };
  const menuOf = (row: SceneRow): MenuEntry[] => !row.selection || row.selection.kind === "settings" ? [] : [
    { label: words("rename"), icon: "pencil", shortcut: "F2", run: () => { renamed.value = row.key; } },
    ...selectionMenu(workbench, row.selection),
  ];

  return (
    <Tree label={words("hierarchy")} rows={rows.value} current={isAhead ? ahead.value?.key ?? null : selected} onCurrent={goTo} menuOf={menuOf}
      onDoubleClick={({ node }) => { if (node) workbench.send("frameSelection", {}); }}
      contentOf={(row) => row.key === renamed.value ? <Renamer name={row.label} onEnd={(name) => { rename(row, name); }} /> : (
        <>
          <span class="clipped">{row.label}</span>
          {row.node?.hasScripts && <span class="file-mark" data-tip={words("hasScripts")}><Icon name="script" size={12} /></span>}
        </>
      )}
      attributesOf={({ key, label, node, selection: own }) => ({
        ...own && own.kind !== "settings" && key !== renamed.value && dragSource({ asset: { source: "named", name: label }, node: node?.id }),
        ...node && dropTarget(workbench, { accepts: () => true, onDrop: (items) => dropOnNode(workbench, items.filter((item) => item.node !== node.id), node.id) }),
      })} />
  );
}

export function HierarchyPanel(): JSX.Element {
  const workbench = useWorkbench();
  const hasInput = useComputed(() => workbench.engine.state.workspace.value.input !== null).value;
  return (
    <Panel title={words("hierarchy")}
      actions={<MenuButton icon="plus" label={words("add")} tip={words("addTip")} entries={addMenu(workbench)}>{words("add")}</MenuButton>}
      {...hasInput && dropTarget(workbench, { accepts: () => true, onDrop: (items) => dropOnNode(workbench, items, null) })}>
      {hasInput ? <SceneTree /> : <EmptyState text={words("noScene")} />}
    </Panel>
  );
}
