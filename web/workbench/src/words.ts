import { signal } from "@preact/signals";

export type Language = "en" | "zh";

export const language = signal<Language>(navigator.language.startsWith("zh") ? "zh" : "en");

/**
 * Each part of the page keeps its own words, in English and then in Chinese. A component that reads one follows the
 * language. `{0}` and so on stand for the values.
 */
export function defineWords<Key extends string>(
  table: Record<Key, readonly [en: string, zh: string]>,
): (key: Key, ...values: (string | number)[]) => string {
  return (key, ...values) =>
    table[key][language.value === "en" ? 0 : 1].replace(/\{(\d)\}/g, (_, index: string) => String(values[Number(index)]));
}
