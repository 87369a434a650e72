import { type Connect, transferOf } from "../../../wasm/channels.ts";
import { libraryFile, Thread } from "./threads.ts";

export function startHelper(name: string): Connect {
  return (onMessage) => {
    const helper = new Thread(libraryFile("helper.js"), { workerData: name });
    helper.on("message", onMessage);
    helper.on("error", (error) => { onMessage({ ending: String(error) }); });
    return {
      post: (message) => { helper.postMessage(message, transferOf(message)); },
      end: () => void helper.terminate(),
    };
  };
}
