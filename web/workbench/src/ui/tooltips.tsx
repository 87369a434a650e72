import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { showShortcut } from "./keys.ts";
import { placeBy } from "./popover.tsx";

const delayMilliseconds = 450;

function ifCutOff(element: HTMLElement | null): HTMLElement | null {
  return element && element.scrollWidth > element.clientWidth ? element : null;
}

/** Shows the `data-tip` and `data-keys` of what is pointed at or focused, or all of a text that is cut off. A page has one. */
export function Tooltips(): JSX.Element | null {
  const ref = useRef<HTMLDivElement>(null);
  const [owner, setOwner] = useState<HTMLElement | null>(null);

  useEffect(() => {
    let timer: number | undefined;
    let awaited: HTMLElement | null = null;
    const follow = (next: HTMLElement | null): void => {
      if (next === awaited) return;
      awaited = next;
      clearTimeout(timer);
      setOwner(null);
      if (next) timer = window.setTimeout(() => { setOwner(next.isConnected ? next : null); }, delayMilliseconds);
    };
    const ownerOf = ({ target }: Event, selector: string): HTMLElement | null =>
      target instanceof Element ? target.closest<HTMLElement>(selector) : null;

    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener("pointerover", (event) => { follow(event.buttons ? null : ownerOf(event, "[data-tip]") ?? ifCutOff(ownerOf(event, ".clipped"))); }, options);
    document.addEventListener("focusin", (event) => { follow(ownerOf(event, "[data-tip]:focus-visible")); }, options);
    for (const type of ["pointerdown", "keydown", "focusout", "wheel"]) document.addEventListener(type, () => { follow(null); }, options);
    return () => { listening.abort(); };
  }, []);

  useLayoutEffect(() => {
    if (!owner || !ref.current) return;
    ref.current.showPopover();
    placeBy(ref.current, owner, "center");
  }, [owner]);

  if (!owner) return null;
  const { tip = owner.textContent, keys } = owner.dataset;
  return <div ref={ref} popover="manual" role="tooltip" class="tooltip">{tip}{keys && <span>{showShortcut(keys)}</span>}</div>;
}
