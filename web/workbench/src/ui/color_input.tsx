import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { newGesture } from "./drag.ts";
import { TextInput } from "./inputs.tsx";
import { clamp } from "./numbers.ts";
import { NumberInput } from "./number_input.tsx";
import { defineWords } from "../words.ts";

const words = defineWords({
  hex: ["{0}, hexadecimal", "{0}，十六进制"],
  alpha: ["{0}, alpha", "{0}，Alpha"],
  intensity: ["{0}, intensity", "{0}，强度"],
});

function toHex(channels: number[]): string {
  return "#" + channels.map((channel) => Math.round(clamp(channel, 0, 1) * 255).toString(16).padStart(2, "0")).join("");
}

/** Takes `#rgb`, `#rrggbb` and `#rrggbbaa`, with or without the `#`. */
function fromHex(text: string): number[] | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.exec(text.trim())?.[1];
  const pairs = digits?.length === 3 ? digits.replace(/./g, "$&$&") : digits;
  return pairs?.match(/../g)?.map((pair) => Number((parseInt(pair, 16) / 255).toFixed(3)));
}

interface Props {
  label: string;
  /** Three or four numbers. */
  value: number[];
  /** It may be brighter than white. */
  isHdr?: boolean;
  onChange: (value: number[], gesture?: number) => void;
}

export function ColorInput({ label, value, isHdr, onChange }: Props): JSX.Element {
  const gesture = useRef<number | undefined>(undefined);
  const alpha = value.slice(3);
  const brightest = Math.max(...value.slice(0, 3));
  const intensity = Math.max(1, brightest);
  const tint = value.slice(0, 3).map((channel) => channel / intensity);
  const scaled = (channels: number[], factor: number): number[] => channels.slice(0, 3).map((channel) => Number((channel * factor).toPrecision(4)));

  const takeHex = (text: string, during?: number): void => {
    const typed = fromHex(text);
    if (typed) onChange([...scaled(typed, intensity), ...alpha.map((old) => typed[3] ?? old)], during);
  };
  return (
    <span class="color">
      <span class="color-main">
        <input type="color" aria-label={label} value={toHex(tint)}
          onInput={(event) => { takeHex(event.currentTarget.value, gesture.current ??= newGesture()); }}
          onChange={() => { gesture.current = undefined; }} />
        <TextInput label={words("hex", label)} value={toHex(tint).slice(1).toUpperCase()} onChange={takeHex} />
      </span>
      {(isHdr === true || intensity > 1) && (
        <NumberInput label={words("intensity", label)} prefix="×" value={brightest} least={0.01} step={0.1}
          onChange={(next, during) => { onChange([...scaled(brightest > 0 ? value : [1, 1, 1], next / (brightest || 1)), ...alpha], during); }} />
      )}
      {alpha.map((opacity) => (
        <NumberInput label={words("alpha", label)} prefix="A" value={opacity} least={0} most={1} step={0.05}
          onChange={(next, during) => { onChange([...value.slice(0, 3), next], during); }} />
      ))}
    </span>
  );
}
