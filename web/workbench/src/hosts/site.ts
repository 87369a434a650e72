// The page in the static site. web/site/src/loader.ts downloads it with the engine.
import { type Program, startProgram } from "../../../site/src/program.ts";
import type { Transport } from "../protocol/index.ts";
import { startSite } from "../site/start.tsx";
import "./splash.css";
import { say } from "./words.ts";

function startEngine(program: Program): Transport & { stop(): void } {
  let isRunning = true;
  const end = (reason: string): void => {
    if (!isRunning) return;
    isRunning = false;
    engine.end();
    transport.onEnd(reason);
  };
  const engine = startProgram(program, (message) => {
    if (!isRunning) return;
    if (message instanceof Uint8Array) transport.onPacket(message);
    else if ("ending" in message) end(say("crashed", message.ending));
  });
  const transport: Transport & { stop(): void } = {
    send: (packet) => { engine.post(packet); },
    stop: () => { end(say("stopped")); },
    onPacket: () => undefined,
    onEnd: () => undefined,
  };
  return transport;
}

export async function start(element: HTMLElement, program: Program): Promise<void> {
  await startSite(element, () => Promise.resolve(startEngine(program)));
}
