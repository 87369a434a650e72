import { createContext, type ComponentType } from "preact";
import { useContext } from "preact/hooks";
import { signal } from "@preact/signals";
import type { Engine } from "./engine.ts";
import type { Calls, Path } from "./protocol/index.ts";

/** What differs between the places where the page runs. */
export interface Host {
  /** `server` has the user's disk, `site` only the browser, and `editor` is VS Code, which has its own text editor. */
  kind: "server" | "site" | "editor";
  /** Takes the place of the page's own code editor. */
  showCode?: (place: CodePlace) => void;
  /** For the toolbar. */
  Actions?: ComponentType;
  /** For a host that keeps the user's work itself. */
  projects?: {
    List: ComponentType<{ onOpen: () => void }>;
    /** Opens a new project, to which `fill` gives its files. */
    begin: (name: string, fill: () => Promise<unknown>) => Promise<void>;
  };
}

export interface CodePlace {
  path: Path;
  /** From 1. */
  line?: number;
  column?: number;
}

export interface Notice {
  text: string;
  isError: boolean;
  /** The likeliest next step. */
  action?: { label: string; run: () => void };
}

/** What the parts of the page share. */
export class Workbench {
  readonly engine: Engine;
  readonly host: Host;
  /** The code that was last asked for. */
  readonly codePlace = signal<CodePlace | null>(null);
  /** The outcome of the last thing that the user did. */
  readonly notice = signal<Notice | null>(null);

  constructor(engine: Engine, host: Host) {
    this.engine = engine;
    this.host = host;
    // For the browser's console, and the tests.
    Object.assign(globalThis, { workbench: this });
  }

  showCode(place: CodePlace): void {
    if (this.host.showCode) this.host.showCode(place);
    else this.codePlace.value = place;
  }

  tell(text: string, action?: Notice["action"]): void {
    this.notice.value = { text, isError: false, action };
  }

  /** A call whose result is not needed. */
  send<Method extends keyof Calls>(method: Method, params: Calls[Method]["params"]): void {
    this.run(this.engine.call(method, params));
  }

  /** Lets work go on by itself, and tells the user if it fails. */
  run(work: Promise<unknown>): void {
    work.catch((failure: unknown) => {
      this.notice.value = { text: failure instanceof Error ? failure.message : String(failure), isError: true };
    });
  }
}

export const WorkbenchContext = createContext<Workbench | null>(null);

export function useWorkbench(): Workbench {
  const workbench = useContext(WorkbenchContext);
  if (!workbench) throw new Error("the component is outside the workbench");
  return workbench;
}
