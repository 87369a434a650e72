// The main thread of a helper program; see system/helpers.ts.
import { parentPort, workerData } from "node:worker_threads";

import { type Connect, type Message, transferOf } from "../../wasm/channels.ts";
import { startProgram } from "./program.ts";

const post = (message: Message): void => parentPort?.postMessage(message, transferOf(message));
const end = (cause: unknown): void => { post({ ending: String(cause) }); };

const parent: Connect = (onMessage) => {
  parentPort?.on("message", onMessage);
  return { post };
};

startProgram(workerData as string, { functions: {}, parent, onCrash: end, onExit: end })
  .then((helper) => { helper.callMain([]); })
  .catch(end);
