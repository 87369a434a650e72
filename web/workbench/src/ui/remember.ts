import type { Signal } from "@preact/signals";

/** Keeps a signal's value in the browser from one visit to the next, if the browser allows that and `isValid` agrees. */
export function remember<Value>(
  name: string, kept: Signal<Value>, isValid = (stored: unknown): boolean => typeof stored === typeof kept.peek(),
): Signal<Value> {
  const key = `shadekiln.${name}`;
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(key) ?? "null");
    if (stored !== null && isValid(stored)) kept.value = stored as Value;
  } catch {
    return kept;
  }
  const first = kept.peek();
  kept.subscribe((value) => { if (value !== first || localStorage.getItem(key) !== null) localStorage.setItem(key, JSON.stringify(value)); });
  return kept;
}
