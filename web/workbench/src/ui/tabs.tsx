import type { ComponentChildren, JSX } from "preact";
import { takeKey } from "./keys.ts";
import "./tabs.css";

export interface Tab<Id> {
  id: Id;
  label: string;
  /** Follows the label, as a count does. */
  badge?: ComponentChildren;
}

interface Props<Id> {
  label: string;
  tabs: Tab<Id>[];
  current: Id | null;
  onChange: (id: Id) => void;
}

export function Tabs<Id extends string>({ label, tabs, current, onChange }: Props<Id>): JSX.Element {
  const index = Math.max(0, tabs.findIndex((tab) => tab.id === current));
  const onKeyDown = (event: KeyboardEvent): void => {
    const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
    const go = (next: number) => () => {
      const button = buttons.at(next % buttons.length);
      button?.focus();
      button?.click();
    };
    takeKey(event, { ArrowRight: go(index + 1), ArrowLeft: go(index - 1), Home: go(0), End: go(-1) });
  };
  return (
    <div role="tablist" class="tabs" aria-label={label} onKeyDown={onKeyDown}>
      {tabs.map((tab, place) => (
        <button key={tab.id} type="button" role="tab" aria-selected={tab.id === current} tabIndex={place === index ? 0 : -1}
          onClick={() => { onChange(tab.id); }}>
          {tab.label}{tab.badge}
        </button>
      ))}
    </div>
  );
}
