const isMac = navigator.userAgent.includes("Mac");

/** A shortcut such as `Ctrl+Shift+S`, as this keyboard's caps have it. */
export function showShortcut(shortcut: string): string {
  const short = shortcut.replace("ArrowLeft", "←").replace("ArrowRight", "→").replace("Escape", "Esc");
  return isMac ? short.replace("Ctrl+", "⌘").replace("Shift+", "⇧").replace("Alt+", "⌥") : short;
}

/** Such as `Ctrl+Shift+S`, `Space` or `?`. The Command key counts as Ctrl. */
export function shortcutOf(event: KeyboardEvent): string {
  // With Alt, or in another alphabet, a letter's key types something else.
  const cap = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace(/^(Key|Digit)/, "");
  const key = cap === " " ? "Space" : cap.length === 1 ? cap.toUpperCase() : cap;
  const isSymbol = /^[^A-Z0-9]$/.test(key);
  return [(event.ctrlKey || event.metaKey) && "Ctrl", event.altKey && "Alt", event.shiftKey && !isSymbol && "Shift", key]
    .filter(Boolean).join("+");
}

/** Runs the action that the key has, if it has one, and keeps the key from all else. */
export function takeKey(event: KeyboardEvent, actions: Partial<Record<string, () => void>>): boolean {
  const action = event.isComposing ? undefined : actions[shortcutOf(event)];
  if (!action) return false;
  event.preventDefault();
  event.stopPropagation();
  action();
  return true;
}

export function takesText(target: EventTarget | null): boolean {
  return target instanceof HTMLElement &&
    (target.isContentEditable || target.matches("textarea, input:not([type=checkbox], [type=range], [type=color])"));
}
