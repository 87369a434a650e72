import { computed, effect, signal } from "@preact/signals";
import { perWorkbench } from "../per_workbench.ts";
import type { DebugView, Evaluation, Fragment, Listing, Paintable, Path, Point, SourceLine } from "../protocol/index.ts";
import { clamp } from "../ui/numbers.ts";
import type { Workbench } from "../workbench.ts";

/** What stays the same of a fragment while the pixel moves and the code changes. */
function identityOf({ object, material, pass, light, outcome }: Fragment): string {
  return JSON.stringify([object, material, pass, light, outcome]);
}

/** The one that most likely gave the pixel its look. */
function likeliest(fragments: Fragment[]): number {
  const score = ({ outcome, source, pass }: Fragment): number =>
    (outcome === "written" ? 4 : outcome === "discard" ? 3 : 0) + (source ? 2 : 0) - (pass === "ForwardAdd" ? 0.5 : 0);
  const best = Math.max(...fragments.map(score));
  return fragments.findLastIndex((fragment) => score(fragment) === best);
}

/** What the user has chosen to look at. The findings themselves are the engine's state. */
export class Debugger {
  readonly at = signal<Point | null>(null);
  readonly hasAllRounds = signal(false);
  /** Those of the chosen fragment. */
  readonly listings = signal<Listing[]>([]);
  readonly listingIndex = signal(0);
  readonly listing = computed(() => this.listings.value[this.listingIndex.value] ?? this.listings.value[0]);
  /** -1 if there is none. */
  readonly fragmentIndex = computed(() => {
    const fragments = this.#workbench.engine.state.pixelHistory.value?.fragments ?? [];
    const { index = -1, identity } = this.#chosen.value ?? {};
    const identities = fragments.map(identityOf);
    const found = identities[index] === identity ? index : identities.lastIndexOf(identity ?? "");
    return found >= 0 ? found : likeliest(fragments);
  });

  readonly #workbench: Workbench;
  readonly #chosen = signal<{ index: number; identity: string } | null>(null);
  /** The last that was asked for, which the engine's state may not have yet. */
  #view: DebugView | null = null;

  constructor(workbench: Workbench) {
    const { engine } = workbench;
    this.#workbench = workbench;
    computed(() => engine.state.workspace.value.input).subscribe(() => {
      if (this.at.peek()) this.pick(null);
      if (this.#view) this.show(null);
    });
    effect(() => {
      const params = { index: this.fragmentIndex.value, hasAllRounds: this.hasAllRounds.value };
      if (!engine.state.pixelHistory.value || params.index < 0) {
        this.listings.value = [];
        return;
      }
      let isLatest = true;
      workbench.run(engine.call("listFragment", params).then((listings) => { if (isLatest) this.listings.value = listings; }));
      return () => { isLatest = false; };
    });
  }

  pick(at: Point | null): void {
    this.at.value = at;
    if (at) this.#pause();
    else this.#chosen.value = null;
    this.#workbench.send("pickPixel", { at });
  }

  /** The arrow keys move the pixel by one, and by ten with Shift. */
  movingKeys(): Record<string, () => void> {
    const move = (right: number, down: number) => () => {
      const size = this.#workbench.engine.state.pixelHistory.peek()?.size;
      const at = this.at.peek();
      const moved = (share: number, side: number, steps: number): number => (clamp(Math.floor(share * side) + steps, 0, side - 1) + 0.5) / side;
      if (at && size) this.pick([moved(at[0], size.width, right), moved(at[1], size.height, down)]);
    };
    const arrows = [["Left", -1, 0], ["Right", 1, 0], ["Up", 0, -1], ["Down", 0, 1]] as const;
    return Object.fromEntries(arrows.flatMap(([side, x, y]) => [[`Arrow${side}`, move(x, y)], [`Shift+Arrow${side}`, move(10 * x, 10 * y)]]));
  }

  choose(fragment: Fragment, index: number): void {
    this.#chosen.value = { index, identity: identityOf(fragment) };
  }

  show(view: DebugView | null): void {
    if (view?.kind === "draw") this.#pause();
    this.#view = view;
    this.#workbench.send("setDebugView", { view });
  }

  /** Keeps what is painted at its place in the code, which an edit has moved. */
  movePainted(path: Path, move: (variable: Paintable) => Paintable): void {
    const view = this.#view;
    if (view?.kind !== "variable" || view.variable.path !== path) return;
    const variable = move(view.variable);
    if (variable.line !== view.variable.line || variable.column !== view.variable.column) this.show({ ...view, variable });
  }

  /** The expressions around a part of a line, in the stage that is on show or else the first that has any. */
  async evaluate({ path, line, text }: SourceLine, from: number, to: number): Promise<Evaluation[]> {
    const { engine } = this.#workbench;
    const index = this.fragmentIndex.peek();
    if (index < 0 || path === undefined || engine.state.isOutdated.peek()) return [];
    // The engine counts characters, and a string halves of some.
    const count = (part: string): number => Array.from(part).length;
    const found = await engine.call("evaluate", { index, path, line, column: count(text.slice(0, from)) + 1, length: count(text.slice(from, to)) });
    const of = (run?: Pick<Listing, "stage" | "vertex">): Evaluation[] => found.filter(({ stage, vertex }) => stage === run?.stage && vertex === run.vertex);
    const shown = of(this.listing.peek());
    return shown.length > 0 ? shown : of(found[0]);
  }

  #pause(): void {
    const { isPlaying, isTurning } = this.#workbench.engine.state.playback.peek();
    if (isPlaying) this.#workbench.send("setPlaying", { isPlaying: false });
    if (isTurning) this.#workbench.send("setTurning", { isTurning: false });
  }
}

export const debuggerOf = perWorkbench((workbench) => new Debugger(workbench));

/** Pauses the time, and follows that pixel from then on. Null ends that. */
export function pickPixel(workbench: Workbench, at: Point | null): void {
  debuggerOf(workbench).pick(at);
}
