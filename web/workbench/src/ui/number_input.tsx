import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { followDrag, newGesture } from "./drag.ts";
import { TextInput } from "./inputs.tsx";
import { clamp, percent, readNumber, showNumber } from "./numbers.ts";

export interface NumberProps {
  label: string;
  value: number;
  isWhole?: boolean;
  least?: number;
  most?: number;
  /** The changes of one drag share a gesture. */
  onChange: (value: number, gesture?: number) => void;
}

interface InputProps extends NumberProps {
  step?: number;
  /** So that a number which keeps changing stands still. */
  decimals?: number;
  /** A letter before the number. */
  prefix?: string;
}

/** A power of ten that suits the value's size, so that near planes and far planes are both easy to set. */
function stepFor(value: number): number {
  return value === 0 ? 0.1 : clamp(10 ** Math.floor(Math.log10(Math.abs(value)) - 0.7), 0.01, 100);
}

/** Takes typing, the up and down arrows, and a sideways drag. Shift makes the steps ten times as large. */
export function NumberInput({ label, value, isWhole, least, most, step: givenStep, decimals, prefix, onChange }: InputProps): JSX.Element {
  const step = isWhole ? 1 : givenStep ?? stepFor(value);
  const change = (next: number, gesture?: number): void => {
    onChange(clamp(isWhole ? Math.round(next) : Number(next.toPrecision(9)), least, most), gesture);
  };
  const nudge = (steps: number) => () => { change(Number(showNumber(value)) + steps * step); };

  const scrub = (event: PointerEvent): void => {
    const input = (event.currentTarget as Element).querySelector("input");
    if (event.button !== 0 || (input === document.activeElement && event.target === input)) return;
    event.preventDefault();
    const gesture = newGesture();
    followDrag(event, {
      onMove: (moved, right) => { change(Number(showNumber(value)) + right * step * (moved.shiftKey ? 2 : 0.2), gesture); },
      onEnd: (hasMoved) => {
        if (hasMoved) return;
        input?.focus();
        input?.select();
      },
    });
  };

  return (
    <span class="number" data-prefix={prefix} onPointerDown={scrub}>
      <TextInput label={label} value={decimals ? value.toFixed(decimals) : showNumber(value)} inputMode="decimal"
        keys={{ ArrowUp: nudge(1), ArrowDown: nudge(-1), "Shift+ArrowUp": nudge(10), "Shift+ArrowDown": nudge(-10) }}
        onChange={(text) => {
          const typed = readNumber(text);
          if (typed !== null) change(typed);
        }} />
    </span>
  );
}

const sliderSteps = 200;

function signedPower(value: number, exponent: number): number {
  return Math.sign(value) * Math.abs(value) ** exponent;
}

/** It is linear in the `power`th root of the value. */
export function Slider({ label, value, isWhole, least = 0, most = 1, power = 1, onChange }: NumberProps & { power?: number }): JSX.Element {
  const gesture = useRef<number | undefined>(undefined);
  const [low, high] = [Math.min(least, most), Math.max(least, most)];
  // Values are divided by this before they are raised to a power, so that nothing overflows.
  const reach = Math.max(-low, high) || 1;
  const rootOf = (number: number): number => signedPower(number / reach, 1 / power);
  const place = clamp((rootOf(value) - rootOf(least)) / (rootOf(most) - rootOf(least)) || 0, 0, 1);
  const steps = isWhole && power === 1 ? high - low : sliderSteps;

  const valueAt = (share: number): number => {
    const exact = signedPower(rootOf(least) + share * (rootOf(most) - rootOf(least)), power) * reach;
    // Short numbers read well in a saved file, but a narrow range far from zero needs more digits.
    const digits = 3 + Math.max(0, Math.floor(Math.log10(reach / (high - low || reach))));
    return clamp(isWhole ? Math.round(exact) : Number(exact.toPrecision(digits)), low, high);
  };
  return (
    <input type="range" class="slider" aria-label={label} aria-valuetext={showNumber(value)} min={0} max={steps} value={Math.round(place * steps)}
      style={{ "--place": percent(place) }}
      onInput={(event) => { onChange(valueAt(event.currentTarget.valueAsNumber / steps), gesture.current ??= newGesture()); }}
      onChange={() => { gesture.current = undefined; }} />
  );
}
