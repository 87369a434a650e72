import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { followDrag } from "./drag.ts";
import { takeKey } from "./keys.ts";
import { clamp } from "./numbers.ts";
import "./splitter.css";

interface Props {
  label: string;
  /** Where the panel lies that it sizes, which is its neighbour among the elements. */
  side: "left" | "right" | "above" | "below";
  least: number;
  most: number;
  onResize: (size: number) => void;
  /** By Enter or a double click. */
  onCollapse?: () => void;
}

const stepPixels = 24;

export function Splitter({ label, side, least, most, onResize, onCollapse }: Props): JSX.Element {
  const isUpright = side === "left" || side === "right";
  const sign = side === "left" || side === "above" ? 1 : -1;
  const [size, setSize] = useState(least);
  const resize = (wanted: number): void => {
    const next = Math.round(clamp(wanted, least, most));
    setSize(next);
    onResize(next);
  };
  // It is measured, since the window has a say in it too.
  const shownSize = ({ currentTarget }: Event): number => {
    const splitter = currentTarget as Element;
    const box = (sign > 0 ? splitter.previousElementSibling : splitter.nextElementSibling)?.getBoundingClientRect();
    return (isUpright ? box?.width : box?.height) ?? size;
  };
  return (
    <div role="separator" class="splitter" tabIndex={0} aria-label={label} aria-orientation={isUpright ? "vertical" : "horizontal"}
      aria-valuenow={size} aria-valuemin={least} aria-valuemax={most} onDblClick={onCollapse}
      onFocus={(event) => { setSize(Math.round(shownSize(event))); }}
      onPointerDown={(event) => {
        const start = shownSize(event);
        event.preventDefault();
        followDrag(event, { onMove: (_, right, down) => { resize(start + sign * (isUpright ? right : down)); } });
      }}
      onKeyDown={(event) => {
        const move = (steps: number) => () => { resize(shownSize(event) + sign * steps * stepPixels); };
        takeKey(event, { Enter: onCollapse, ...(isUpright ? { ArrowLeft: move(-1), ArrowRight: move(1) } : { ArrowUp: move(-1), ArrowDown: move(1) }) });
      }} />
  );
}
