import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Popover } from "../ui/popover.tsx";
import { labelOfKey } from "./labels.ts";
import { words } from "./words.ts";

const allLayers = Array.from({ length: 32 }, (_, layer) => layer);

function summaryOf(on: number[]): string {
  const off = allLayers.filter((layer) => !on.includes(layer));
  if (on.length === 0 || off.length === 0) return labelOfKey(on.length === 0 ? "nothing" : "everything");
  return off.length < on.length ? words("allBut", off.join(", ")) : on.join(", ");
}

export function LayersInput({ label, value, onChange }: { label: string; value: number[]; onChange: (value: number[]) => void }): JSX.Element {
  const anchor = useSignal<Element | null>(null);
  const toggle = (toggled: number): void => { onChange(allLayers.filter((layer) => value.includes(layer) !== (layer === toggled))); };
  return (
    <>
      <button type="button" class="input reference" aria-label={label} aria-description={summaryOf(value)} aria-haspopup="dialog" aria-expanded={anchor.value !== null}
        onClick={(event) => { anchor.value = anchor.value ? null : event.currentTarget; }}>
        <span class="clipped">{summaryOf(value)}</span>
        <Icon name="down" size={12} />
      </button>
      {anchor.value && (
        <Popover anchor={anchor.value} label={label} class="layers" onClose={() => { anchor.value = null; }}>
          <Button onClick={() => { onChange(allLayers); }}>{labelOfKey("everything")}</Button>
          <Button onClick={() => { onChange([]); }}>{labelOfKey("nothing")}</Button>
          {allLayers.map((layer) => (
            <Button look="quiet" class="square" aria-label={words("layer", layer)} isPressed={value.includes(layer)} onClick={() => { toggle(layer); }}>{layer}</Button>
          ))}
        </Popover>
      )}
    </>
  );
}
