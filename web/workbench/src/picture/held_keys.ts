import type { Workbench } from "../workbench.ts";

/** Space, Tab and Esc are left out, as the page needs them. */
const keyCodes: Partial<Record<string, string>> = {
  ArrowUp: "UpArrow", ArrowDown: "DownArrow", ArrowLeft: "LeftArrow", ArrowRight: "RightArrow",
  ShiftLeft: "LeftShift", ShiftRight: "RightShift", Enter: "Return", Backspace: "Backspace", PageUp: "PageUp", PageDown: "PageDown",
  Minus: "Minus", Equal: "Equals", Comma: "Comma", BracketLeft: "LeftBracket", BracketRight: "RightBracket",
};

/** The name in Unity's `KeyCode` of a key's place on the keyboard. */
function keyCodeOf(code: string): string | undefined {
  if (/^(Key[A-Z]|(Digit|Numpad)\d)$/.test(code)) return code.replace("Key", "").replace("Digit", "Alpha").replace("Numpad", "Keypad");
  return keyCodes[code];
}

/** The keys that scripts and `control: wasd` see. */
export class HeldKeys {
  readonly #workbench: Workbench;
  readonly #held = new Set<string>();

  constructor(workbench: Workbench) {
    this.#workbench = workbench;
  }

  /** Whether the scene takes it. */
  press(event: KeyboardEvent): boolean {
    const name = keyCodeOf(event.code);
    if (event.ctrlKey || event.metaKey || event.altKey) {
      this.releaseAll();
      return false;
    }
    if (!name || !this.#workbench.engine.state.playback.value.takesKeys) return false;
    // Users often let go of Ctrl before S, and that S, which then repeats, must not move an object.
    if (!event.repeat) {
      this.#held.add(name);
      this.#send();
    }
    return true;
  }

  release(event: KeyboardEvent): void {
    if (this.#held.delete(keyCodeOf(event.code) ?? "")) this.#send();
  }

  releaseAll(): void {
    if (this.#held.size === 0) return;
    this.#held.clear();
    this.#send();
  }

  #send(): void {
    this.#workbench.send("holdKeys", { keys: [...this.#held] });
  }
}
