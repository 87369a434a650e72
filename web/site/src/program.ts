// Starts one of the engine's WebAssembly programs in a worker.
import { type Message, type Peer, transferOf } from "../../wasm/channels.ts";
import { download, type Packed, scriptAddress } from "./download.ts";

export interface ProgramFiles {
  script: Packed;
  module: Packed;
}

/** It can be started any number of times, with no further download. */
export interface Program {
  script: string;
  module: WebAssembly.Module;
  /** By their names. They are downloaded when they are needed. */
  helpers: Record<string, ProgramFiles>;
}

export async function loadProgram(files: ProgramFiles, helpers: Program["helpers"] = {}, onBytes?: (count: number) => void): Promise<Program> {
  const [script, module] = await Promise.all([download(files.script, onBytes), download(files.module, onBytes)]);
  return { script: scriptAddress(script), module: await WebAssembly.compile(module), helpers };
}

/** A crash becomes the reason of an ending, and goes no further. */
export function watchForCrash(worker: Worker, end: (reason: string) => void): void {
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    end(event.message);
  });
}

/** Ending it also ends the threads and helpers that it has started. */
export function startProgram(program: Program, onMessage: (message: Message) => void): Required<Peer> {
  const worker = new Worker(program.script);
  watchForCrash(worker, (ending) => { onMessage({ ending }); });
  worker.onmessage = ({ data }: MessageEvent<Message>) => { onMessage(data); };
  worker.postMessage(program);
  return {
    post: (message) => { worker.postMessage(message, transferOf(message)); },
    end: () => { worker.terminate(); },
  };
}
