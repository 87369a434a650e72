import { signal, type ReadonlySignal } from "@preact/signals";
import type { Engine } from "../engine.ts";

/** A `slow` engine may be hanging, and a `stuck` one probably is. */
export type Pace = "fine" | "slow" | "stuck";

const slowMilliseconds = 1500;
const stuckMilliseconds = 4000;

/** Says how long the engine has had work without finishing any. */
export function watchPace(engine: Engine): ReadonlySignal<Pace> {
  const pace = signal<Pace>("fine");
  let openCalls = 0;
  let isActive = false;
  let timers: ReturnType<typeof setTimeout>[] = [];

  const wait = (): void => {
    if (timers.length > 0 || (openCalls === 0 && !isActive) || engine.ending.peek() !== null) return;
    timers = [setTimeout(() => { pace.value = "slow"; }, slowMilliseconds), setTimeout(() => { pace.value = "stuck"; }, stuckMilliseconds)];
  };
  const noteProgress = (): void => {
    for (const timer of timers.splice(0)) clearTimeout(timer);
    pace.value = "fine";
    wait();
  };
  engine.watchCalls((_method, _params, reply) => {
    openCalls++;
    wait();
    void reply.catch(() => null).then(() => {
      openCalls--;
      noteProgress();
    });
  });
  engine.on("activity", ({ doing }) => {
    isActive = doing !== null;
    noteProgress();
  });
  engine.on("picture", noteProgress);
  return pace;
}
