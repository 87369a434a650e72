import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { takeKey } from "./keys.ts";
import "./popover.css";

/** An element, or a place in the window. */
export type Anchor = Element | { x: number; y: number };

const gap = 4;

/** Puts a fixed element below its anchor, or above if there is no room, and keeps it in the window. */
export function placeBy(element: HTMLElement, anchor: Anchor, align: "start" | "center" = "start"): void {
  const box = anchor instanceof Element ? anchor.getBoundingClientRect() : new DOMRect(anchor.x, anchor.y);
  const { offsetWidth: width, offsetHeight: height } = element;
  const left = align === "start" ? box.left : box.left + (box.width - width) / 2;
  const top = box.bottom + height + 2 * gap > innerHeight ? box.top - height - gap : box.bottom + gap;
  element.style.left = `${String(Math.max(gap, Math.min(left, innerWidth - width - gap)))}px`;
  element.style.top = `${String(Math.max(gap, top))}px`;
}

interface Props {
  anchor: Anchor;
  label: string;
  role?: "dialog" | "menu";
  class?: string;
  onClose: () => void;
  onKeyDown?: (event: KeyboardEvent) => void;
  children: ComponentChildren;
}

/** Floats above the page while it is rendered. It takes the focus, and gives it back. */
export function Popover({ anchor, label, role = "dialog", class: extra = "", onClose, onKeyDown, children }: Props): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const close = useRef(onClose);
  close.current = onClose;

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const opener = document.activeElement;
    element.showPopover();
    placeBy(element, anchor);
    (element.querySelector<HTMLElement>("input, button:enabled") ?? element).focus();
    const closeIfOutside = ({ target }: Event): void => {
      const isInside = target instanceof Node && (element.contains(target) || (anchor instanceof Element && anchor.contains(target)));
      if (!isInside) close.current();
    };
    const listening = new AbortController();
    for (const type of ["pointerdown", "focusin"]) document.addEventListener(type, closeIfOutside, { capture: true, signal: listening.signal });
    return () => {
      listening.abort();
      if (element.contains(document.activeElement) && opener instanceof HTMLElement) opener.focus();
    };
  }, [anchor]);

  return (
    <div ref={ref} popover="manual" role={role} aria-label={label} tabIndex={-1} class={`popover ${extra}`}
      onKeyDown={(event) => { if (!takeKey(event, { Escape: onClose })) onKeyDown?.(event); }}>
      {children}
    </div>
  );
}
