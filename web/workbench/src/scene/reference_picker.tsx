import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import { importChosen } from "../files/dropping.ts";
import { nameOf } from "../files/kinds.ts";
import type { AssetKind, Reference } from "../protocol/index.ts";
import { Icon } from "../ui/icon.tsx";
import { takeKey } from "../ui/keys.ts";
import { clamp } from "../ui/numbers.ts";
import { Popover } from "../ui/popover.tsx";
import { useWorkbench } from "../workbench.ts";
import { labelOfKey } from "./labels.ts";
import { words } from "./words.ts";

const sources: Reference["source"][] = ["none", "named", "file", "sample", "builtIn"];
const mostShown = 200;

export function nameOfReference({ source, name }: Reference, accepts: AssetKind): string {
  if (source === "none") return labelOfKey("none");
  if (source === "builtIn") return accepts === "mesh" ? labelOfKey(name, "mesh") : name;
  return source === "named" ? name : nameOf(name);
}

interface Props {
  anchor: Element;
  label: string;
  choices: Reference[];
  value: Reference;
  accepts: AssetKind;
  onChoose: (choice: Reference) => void;
  onClose: () => void;
}

export function ReferencePicker({ anchor, label, choices, value, accepts, onChoose, onClose }: Props): JSX.Element {
  const workbench = useWorkbench();
  const [listId, activeId] = [useId(), useId()];
  const query = useSignal("");
  const terms = query.value.toLowerCase().split(/\s+/);
  const matches = choices
    .filter((choice) => terms.every((term) => `${choice.name} ${nameOfReference(choice, accepts)}`.toLowerCase().includes(term)))
    .sort((one, other) => sources.indexOf(one.source) - sources.indexOf(other.source));
  const shown = matches.slice(0, mostShown);
  const isValue = ({ source, name }: Reference): boolean => source === value.source && name === value.name;
  const active = useSignal(Math.max(0, shown.findIndex(isValue)));
  const reveal = (): void => document.getElementById(activeId)?.scrollIntoView({ block: "nearest" });
  useLayoutEffect(reveal, [active.value]);

  const choose = (choice?: Reference): void => {
    if (!choice) return;
    onClose();
    onChoose(choice);
  };
  const move = (by: number) => () => { active.value = clamp(active.value + by, 0, shown.length - 1); };
  const importFile = async (): Promise<void> => {
    onClose();
    const [name] = await importChosen(workbench, "file");
    if (name) onChoose({ source: "file", name });
  };

  return (
    <Popover anchor={anchor} label={label} class="picker" onClose={onClose}>
      <input class="input" role="combobox" aria-label={words("search")} aria-expanded aria-controls={listId} aria-activedescendant={activeId}
        placeholder={words("search")} spellcheck={false} value={query.value}
        onInput={(event) => { query.value = event.currentTarget.value; active.value = 0; }}
        onKeyDown={(event) => takeKey(event, { ArrowDown: move(1), ArrowUp: move(-1), Enter: () => { choose(shown[active.value]); } })} />
      <div id={listId} role="listbox" aria-label={label} tabIndex={-1}>
        {shown.map((choice, index) => (
          <>
            {choice.source !== "none" && choice.source !== shown[index - 1]?.source && <div class="menu-heading" role="presentation">{words(choice.source)}</div>}
            <div id={index === active.value ? activeId : undefined} role="option" class="menu-item" aria-selected={index === active.value}
              aria-label={nameOfReference(choice, accepts)} onPointerMove={() => { active.value = index; }} onClick={() => { choose(choice); }}>
              {isValue(choice) ? <Icon name="check" /> : <span class="menu-gap" />}
              <span class="clipped">{nameOfReference(choice, accepts)}</span>
              {choice.source === "file" && <small class="clipped">{choice.name.slice(0, -nameOf(choice.name).length - 1)}</small>}
            </div>
          </>
        ))}
        {matches.length === 0 && <p class="menu-heading">{words("noMatch")}</p>}
        {matches.length > mostShown && <p class="menu-heading">{words("moreMatches", matches.length - mostShown)}</p>}
      </div>
      {accepts !== "node" && accepts !== "target" && (
        <button type="button" class="menu-item" onClick={() => { workbench.run(importFile()); }}><Icon name="upload" />{words("importFile")}</button>
      )}
    </Popover>
  );
}
