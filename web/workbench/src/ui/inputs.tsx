import type { InputHTMLAttributes, JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./icon.tsx";
import { shortcutOf, takeKey } from "./keys.ts";
import "./inputs.css";

interface TextProps extends Pick<InputHTMLAttributes, "placeholder" | "inputMode" | "onPointerDown"> {
  label: string;
  value: string;
  class?: string;
  /** By Enter, by leaving it, or by saving. */
  onChange: (value: string) => void;
  /** More keys that it takes. They drop what was typed. */
  keys?: Record<string, () => void>;
}

/** What is being typed outlasts any new `value`. Esc drops it. */
export function TextInput({ label, value, class: extra = "", onChange, keys = {}, ...rest }: TextProps): JSX.Element {
  const [draft, setDraft] = useState<string | null>(null);
  const commit = (): void => {
    setDraft(null);
    if (draft !== null && draft !== value) onChange(draft);
  };
  return (
    <input type="text" class={`input ${extra}`} aria-label={label} value={draft ?? value} spellcheck={false} autocomplete="off"
      data-settled={draft === null ? "" : undefined} onInput={(event) => { setDraft(event.currentTarget.value); }} onBlur={commit}
      onKeyDown={(event) => {
        if (takeKey(event, keys)) setDraft(null);
        else if (/^Ctrl\+(Shift\+)?S$/.test(shortcutOf(event))) commit();
        else if (draft !== null) takeKey(event, { Enter: commit, Escape: () => { setDraft(null); } });
      }}
      {...rest} />
  );
}

export function Checkbox({ label, value, onChange }: { label: string; value: boolean; onChange: (value: boolean) => void }): JSX.Element {
  return <input type="checkbox" class="checkbox" aria-label={label} checked={value} onChange={(event) => { onChange(event.currentTarget.checked); }} />;
}

interface SelectProps<Value> {
  label: string;
  value: Value;
  options: readonly { value: Value; label: string }[];
  tip?: string;
  onChange: (value: Value) => void;
}

export function Select<Value extends string | number>({ label, value, options, tip, onChange }: SelectProps<Value>): JSX.Element {
  const all = options.some((option) => option.value === value) ? options : [...options, { value, label: String(value) }];
  return (
    <span class="select">
      <select class="input" aria-label={label} data-tip={tip} value={value}
        onChange={(event) => { onChange(all[event.currentTarget.selectedIndex]?.value ?? value); }}>
        {all.map((option) => <option value={option.value}>{option.label}</option>)}
      </select>
      <Icon name="down" size={12} />
    </span>
  );
}
