// Starts one of the modules that cmake/wasm/platform.cmake links.
import { createRequire } from "node:module";

import { channelFunctions, type Connect } from "../../wasm/channels.ts";
import { System, type SystemFunctions } from "../../wasm/system.ts";
import { commonFunctions } from "./system/functions.ts";
import { startHelper } from "./system/helpers.ts";
import { libraryFile, Thread } from "./system/threads.ts";

export interface Program {
  callMain(words: string[]): void;
}

/** See src/frontend/node/main/engine_wasm.cpp. */
export interface Engine extends Program {
  _abandonTemporaryPaths(): void;
  _startRequest(id: number): void;
}

export interface Settings {
  /** For the thread that starts it, beside the common ones. */
  functions: SystemFunctions;
  /** Of a helper. */
  parent?: Connect;
  /** One of its threads has crashed, and so none can be trusted. */
  onCrash(cause: unknown): void;
  /** Without this, it lives as long as the process. */
  onExit?(status: number): void;
}

export function startProgram<Kind extends Program>(name: string, settings: Settings): Promise<Kind> {
  class ProgramThread extends Thread {
    /** Emscripten would throw the error where nobody can catch it. */
    override emit(event: string, ...values: unknown[]): boolean {
      if (event !== "error") return super.emit(event, ...values);
      settings.onCrash(values[0]);
      return true;
    }
  }
  const create = createRequire(__filename)(libraryFile(`${name}.js`)) as (module: object) => Promise<Kind>;
  const hadWorker = "Worker" in globalThis;
  const program = create({
    system: new System({ ...commonFunctions, ...channelFunctions(startHelper, settings.parent), ...settings.functions }),
    Worker: ProgramThread,
    noExitRuntime: !settings.onExit,
    onExit: settings.onExit?.bind(settings),
    // Emscripten's own remarks on a crash.
    printErr: () => undefined,
  });
  if (!hadWorker) Reflect.deleteProperty(globalThis, "Worker");
  return program;
}
