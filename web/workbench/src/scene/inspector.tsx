import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { FieldGroup } from "../protocol/index.ts";
import { IconButton } from "../ui/button.tsx";
import { EmptyState } from "../ui/empty_state.tsx";
import { Icon } from "../ui/icon.tsx";
import { MenuButton } from "../ui/menu.tsx";
import { Panel } from "../ui/panel.tsx";
import { useWorkbench } from "../workbench.ts";
import { FieldRow } from "./field.tsx";
import { labelOfKey } from "./labels.ts";
import { selectionMenu } from "./menus.tsx";
import { followedLink, isSameSelection, selectedNode } from "./selection.ts";
import { words } from "./words.ts";
import "./inspector.css";

/** By the groups' keys, so that a kind of group stays folded from one selection to the next. */
const folded = signal<Partial<Record<string, boolean>>>({});

function Group({ group }: { group: FieldGroup }): JSX.Element {
  const workbench = useWorkbench();
  const { id, key, name, fields } = group;
  const form = workbench.engine.state.form.value;
  const title = labelOfKey(key);
  const fullTitle = name ? `${title} ${name}` : title;
  const isOpen = !folded.value[key];
  const ownerOf = (index: number): string | undefined => {
    const owner = fields[index]?.isIndented ? fields.slice(0, index).findLast((field) => !field.isIndented) : undefined;
    return owner && (owner.label ?? labelOfKey(owner.key, key));
  };
  return (
    <div class="field-group" role="group" aria-label={fullTitle} data-key={key}>
      <h3>
        <button type="button" class="field-group-title" aria-expanded={isOpen} onClick={() => { folded.value = { ...folded.value, [key]: isOpen }; }}>
          <Icon name={isOpen ? "down" : "right"} size={12} />
          {title} {name && <span class="clipped">{name}</span>}
        </button>
        {group.isRemovable && <IconButton icon="trash" label={words("removeGroup", fullTitle)} onClick={() => { workbench.send("removeGroup", { form, id }); }} />}
      </h3>
      {isOpen && fields.map((field, index) => <FieldRow key={field.id} field={field} group={key} owner={ownerOf(index)} />)}
    </div>
  );
}

function SelectionName(): JSX.Element {
  const workbench = useWorkbench();
  const selection = workbench.engine.state.selection.value;
  const name = "name" in selection ? selection.name : selectedNode(workbench)?.name ?? words("settings");
  const entries = selectionMenu(workbench, selection);
  const link = followedLink.value;
  return (
    <>
      {link && isSameSelection(link.to, selection) && (
        <IconButton icon="left" label={words("back")} onClick={() => { workbench.send("select", { selection: link.from }); }} />
      )}
      <strong class="selection-name clipped">{name}</strong>
      {entries.length > 0 && <MenuButton icon="more" label={words("actions", name)} entries={entries} />}
    </>
  );
}

export function InspectorPanel(): JSX.Element {
  const groups = useWorkbench().engine.state.inspector.value;
  return (
    <Panel title={words("inspector")} actions={groups.length > 0 && <SelectionName />}>
      {groups.length === 0
        ? <EmptyState text={words("nothingToInspect")} />
        : <div class="inspector">{groups.map((group) => <Group key={group.id} group={group} />)}</div>}
    </Panel>
  );
}
