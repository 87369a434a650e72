import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

import { WebSocket } from "ws";

import type { Invocation } from "./program.ts";

/** A running `shadekiln view`. Its token stays in the extension. */
export interface ViewProcess {
  connect(): WebSocket;
  dispose(): void;
}

/** Fails with what the program has said, if it ends before it gives its address. */
export function startView({ command, args, options }: Invocation): Promise<ViewProcess> {
  const child = spawn(command, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  let complaint = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => (complaint += text));
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", () => { reject(new Error(complaint)); });
    createInterface(child.stdout).once("line", (address) => {
      resolve({
        connect: () => new WebSocket(`${address}socket`, { origin: new URL(address).origin, perMessageDeflate: false, maxPayload: 0 }),
        dispose: () => child.kill(),
      });
    });
  });
}
