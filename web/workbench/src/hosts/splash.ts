import "./splash.css";
import { say } from "./words.ts";

/** Stands in for the page until the engine answers. */
export class Splash {
  readonly #element = Object.assign(document.createElement("div"), { className: "splash" });
  readonly #bar = document.createElement("progress");
  readonly #text = Object.assign(document.createElement("p"), { textContent: say("starting") });

  constructor() {
    const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;
    this.#element.append(
      Object.assign(document.createElement("img"), { src: icon, alt: "" }),
      Object.assign(document.createElement("h1"), { textContent: "shadekiln" }),
      this.#bar,
      this.#text,
    );
    document.body.append(this.#element);
  }

  showProgress(text: string, share: number): void {
    this.#text.textContent = text;
    this.#bar.value = share;
  }

  /** Stays until `start` has filled the element, or for good with the reason why it could not. */
  async waitFor(start: (element: HTMLElement) => Promise<unknown>): Promise<void> {
    try {
      await start(document.body.insertBefore(document.createElement("div"), this.#element));
      this.#element.remove();
    } catch (failure) {
      this.#bar.remove();
      this.#text.role = "alert";
      this.#text.textContent = failure instanceof Error ? failure.message : String(failure);
    }
  }
}
