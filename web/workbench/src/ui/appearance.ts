import { computed, effect, signal, type Signal } from "@preact/signals";
import { language } from "../words.ts";
import { remember } from "./remember.ts";

export function mediaSignal(query: string): Signal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => { matches.value = media.matches; });
  return matches;
}

const theme = remember("theme", signal<"system" | "light" | "dark">("system"));
/** A host that has a theme of its own sets it. */
export const isSystemDark = mediaSignal("(prefers-color-scheme: dark)");

export const isDark = computed(() => theme.value === "system" ? isSystemDark.value : theme.value === "dark");

/** Going back to what the system has follows the system again. */
export function switchTheme(): void {
  theme.value = isDark.value !== isSystemDark.value ? "system" : isDark.value ? "light" : "dark";
}

export function switchLanguage(): void {
  language.value = language.value === "en" ? "zh" : "en";
}

remember("language", language, (stored) => stored === "en" || stored === "zh");

effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
  document.documentElement.lang = language.value === "en" ? "en" : "zh-Hans";
});
