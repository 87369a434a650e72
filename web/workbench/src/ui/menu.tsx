import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, type ButtonProps } from "./button.tsx";
import { Icon, type IconName } from "./icon.tsx";
import { showShortcut, takeKey } from "./keys.ts";
import { Popover, type Anchor } from "./popover.tsx";

export interface MenuItem {
  label: string;
  icon?: IconName;
  shortcut?: string;
  isDisabled?: boolean;
  isChecked?: boolean;
  run: () => void;
}

/** `false` is left out, for items that do not always apply. */
export type MenuEntry = MenuItem | { heading: string } | "separator" | false;

/** A disabled item keeps its key from the browser, too. */
export function keysOf(entries: MenuEntry[]): Record<string, () => void> {
  const items = entries.filter((entry) => typeof entry === "object" && "run" in entry);
  return Object.fromEntries(items.flatMap(({ shortcut, isDisabled, run }) => shortcut ? [[shortcut, () => { if (!isDisabled) run(); }]] : []));
}

function moveFocus(event: KeyboardEvent, onClose: () => void): void {
  const items = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>("button:enabled")];
  const index = items.findIndex((item) => item === document.activeElement);
  const focus = (next: number) => () => items.at(next % items.length)?.focus();
  if (takeKey(event, { ArrowDown: focus(index + 1), ArrowUp: focus(index - 1), Home: focus(0), End: focus(-1), Tab: onClose })) return;
  event.stopPropagation();
  const following = [...items.slice(index + 1), ...items.slice(0, index)];
  following.find((item) => item.textContent.toLowerCase().startsWith(event.key.toLowerCase()))?.focus();
}

export function Menu({ anchor, label, entries, onClose }: { anchor: Anchor; label: string; entries: MenuEntry[]; onClose: () => void }): JSX.Element {
  return (
    <Popover anchor={anchor} label={label} role="menu" class="menu" onClose={onClose} onKeyDown={(event) => { moveFocus(event, onClose); }}>
      {entries.map((entry) => {
        if (!entry) return null;
        if (entry === "separator") return <hr />;
        if ("heading" in entry) return <div class="menu-heading" role="presentation">{entry.heading}</div>;
        const icon = entry.isChecked ? "check" : entry.icon;
        return (
          <button type="button" class="menu-item" tabIndex={-1} disabled={entry.isDisabled} aria-checked={entry.isChecked}
            role={entry.isChecked === undefined ? "menuitem" : "menuitemcheckbox"}
            onPointerMove={(event) => { event.currentTarget.focus(); }}
            onClick={() => { onClose(); entry.run(); }}>
            {icon ? <Icon name={icon} /> : <span class="menu-gap" />}
            {entry.label}
            {entry.shortcut && <small aria-hidden="true">{showShortcut(entry.shortcut)}</small>}
          </button>
        );
      })}
    </Popover>
  );
}

/** Without children it is only an icon. */
export function MenuButton({ label, entries, children, ...rest }: ButtonProps & { label: string; entries: MenuEntry[] }): JSX.Element {
  const [anchor, setAnchor] = useState<Element | null>(null);
  return (
    <>
      <Button look="quiet" class={children ? "" : "square"} tip={children ? undefined : label} aria-label={label} aria-haspopup="menu"
        aria-expanded={anchor !== null} onClick={(event) => { setAnchor(anchor ? null : event.currentTarget); }} {...rest}>
        {children}
      </Button>
      {anchor && <Menu anchor={anchor} label={label} entries={entries} onClose={() => { setAnchor(null); }} />}
    </>
  );
}
