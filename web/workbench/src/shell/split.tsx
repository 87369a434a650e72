import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { pixels } from "../ui/numbers.ts";
import { Splitter } from "../ui/splitter.tsx";
import { words } from "./words.ts";

interface Props {
  /** Where the pane lies. The children get the rest. */
  side: "left" | "right" | "above" | "below";
  label: string;
  /** Without one there are only the children. */
  pane: ComponentChildren;
  /** The user's size for it, or 0. */
  size: Signal<number>;
  /** A CSS length for it until then. */
  usual: string;
  least: number;
  isOpen?: Signal<boolean>;
  /** It shows when closed too, as small as it can be. */
  leavesStrip?: boolean;
  children: ComponentChildren;
}

/** A pane that can be resized and closed. It keeps its state while closed. */
export function Split({ side, label, pane, size, usual, least, isOpen, leavesStrip, children }: Props): JSX.Element {
  const isShown = Boolean(pane) && (isOpen?.value ?? true);
  const isRow = side === "left" || side === "right";
  const parts = [
    <div key="pane" class="split-pane" hidden={!isShown && !leavesStrip} style={{ flexBasis: !isShown ? "auto" : size.value ? pixels(size.value) : usual }}
      data-strip={isShown ? undefined : ""}>
      {pane}
    </div>,
    isShown && (
      <Splitter key="splitter" label={words("resize", label)} side={side} least={least} most={isRow ? innerWidth : innerHeight}
        onResize={(next) => { size.value = next; }} onCollapse={isOpen && (() => { isOpen.value = false; })} />
    ),
    <div key="rest" class="split-rest">{children}</div>,
  ];
  return <div class={`split ${isRow ? "row" : "column"}`}>{side === "left" || side === "above" ? parts : parts.reverse()}</div>;
}
