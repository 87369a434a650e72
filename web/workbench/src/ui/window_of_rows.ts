import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

const spareRows = 8;

/** The indices between which the rows of a long list are in sight. Only those need to be rendered. */
export function useWindowOfRows(scroller: RefObject<HTMLElement | null>, rowHeight: number): [first: number, end: number] {
  const [first, setFirst] = useState(0);
  const [count, setCount] = useState(0);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const measure = (): void => {
      setFirst(Math.max(0, Math.floor(element.scrollTop / rowHeight) - spareRows));
      setCount(Math.ceil(element.clientHeight / rowHeight) + 2 * spareRows);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener("scroll", measure);
    return () => { observer.disconnect(); };
  }, []);
  return [first, first + count];
}
