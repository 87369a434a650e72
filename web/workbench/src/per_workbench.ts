import { untracked } from "@preact/signals";
import type { Workbench } from "./workbench.ts";

/** Gives each workbench one thing of a kind, which is made when it is first asked for. */
export function perWorkbench<Thing extends object>(make: (workbench: Workbench) => Thing): (workbench: Workbench) => Thing {
  const things = new WeakMap<Workbench, Thing>();
  return (workbench) => {
    const thing = things.get(workbench) ?? untracked(() => make(workbench));
    things.set(workbench, thing);
    return thing;
  };
}
