import type { Signal } from "@preact/signals";

const key = "shadekiln.preferences";
const yearSeconds = 365 * 24 * 3600;

/** `view` has another port each time. That gives it another local storage, but the same cookies. */
const store = location.hostname === "127.0.0.1" ? {
  read: () => decodeURIComponent(document.cookie.split("; ").find((pair) => pair.startsWith(`${key}=`))?.slice(key.length + 1) ?? "{}"),
  write: (text: string) => { document.cookie = `${key}=${encodeURIComponent(text)}; path=/; max-age=${String(yearSeconds)}; samesite=strict`; },
} : {
  read: () => localStorage.getItem(key) ?? "{}",
  write: (text: string) => { localStorage.setItem(key, text); },
};

/** Null if the browser keeps nothing for this page. */
function readAll(): Record<string, unknown> | null {
  try {
    return { ...JSON.parse(store.read()) as object };
  } catch (failure) {
    return failure instanceof DOMException ? null : {};
  }
}

/** Keeps a signal's value from one visit to the next. */
export function remember<Value>(
  name: string, kept: Signal<Value>, isValid = (stored: unknown): boolean => typeof stored === typeof kept.peek(),
): Signal<Value> {
  const stored = readAll()?.[name];
  if (isValid(stored)) kept.value = stored as Value;
  let last = kept.peek();
  kept.subscribe((value) => {
    const all = readAll();
    if (all && value !== last) store.write(JSON.stringify({ ...all, [name]: value }));
    last = value;
  });
  return kept;
}
