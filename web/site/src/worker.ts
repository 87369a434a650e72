// Every thread of a program runs this, and then Emscripten's script.
import { channelFunctions, type Connect, type Message, transferOf } from "../../wasm/channels.ts";
import { System } from "../../wasm/system.ts";
import { loadProgram, type Program, startProgram, watchForCrash } from "./program.ts";
import { browserFunctions } from "./system.ts";

/** Emscripten's script defines it. */
declare const createProgram: (settings: object) => Promise<{ callMain(words: string[]): void }>;

const post = (message: Message): void => { postMessage(message, { transfer: transferOf(message) }); };
const end = (cause: unknown): void => { post({ ending: String(cause) }); };

function helperStarter(helpers: Program["helpers"]): (name: string) => Promise<Connect> {
  const loaded = new Map<string, Program>();
  return async (name) => {
    const files = helpers[name];
    if (!files) throw new Error(`the site has no ${name}`);
    const helper = loaded.get(name) ?? (await loadProgram(files));
    loaded.set(name, helper);
    return (onMessage) => startProgram(helper, onMessage);
  };
}

async function run({ script, module, helpers }: Program): Promise<void> {
  // What comes before the program asks for it must not be lost.
  const { port1: arrivals, port2: departures } = new MessageChannel();
  onmessage = ({ data }: MessageEvent<Message>) => { departures.postMessage(data, transferOf(data)); };
  const parent: Connect = (onMessage) => {
    arrivals.onmessage = ({ data }: MessageEvent<Message>) => { onMessage(data); };
    return { post };
  };

  class Thread extends Worker {
    constructor(_address: string, options: WorkerOptions) {
      super(script, options);
      watchForCrash(this, end);
    }
  }
  const program = await createProgram({
    system: new System({ ...browserFunctions, ...channelFunctions(helperStarter(helpers), parent) }),
    Worker: Thread,
    instantiateWasm: (imports: WebAssembly.Imports, take: (instance: WebAssembly.Instance, of: WebAssembly.Module) => void) => {
      WebAssembly.instantiate(module, imports).then((instance) => { take(instance, module); }, end);
    },
    onExit: end,
    // Emscripten's own remarks on a crash.
    printErr: () => undefined,
  });
  program.callMain([]);
}

if (self.name.startsWith("em-pthread")) Object.assign(globalThis, { shadekilnSystem: new System(browserFunctions) });
else onmessage = ({ data }: MessageEvent<Program>) => { run(data).catch(end); };
