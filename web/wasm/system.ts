// Carries out the calls of src/host/javascript.h, in Node and in the browser.

/** An error as the system names it, such as ENOENT. It may be thrown or returned. */
export interface Failure {
  code: string;
}

export type Reply = number | string | Uint8Array | Failure | undefined;
/** Only one that is called on the main thread, from another, may give a promise. */
export type SystemFunctions = Record<string, (...values: never[]) => Reply | Promise<Reply>>;

const argumentBytes = 24;
const kinds = ["number", "text", "bytes"] as const;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const encoder = new TextEncoder();

function asFailure(error: unknown): Failure {
  if (typeof error === "object" && error !== null && "code" in error) return { code: String(error.code) };
  throw error;
}

function readArgument(memory: ArrayBufferLike, address: number): number | string | Uint8Array {
  const fields = new DataView(memory, address, argumentBytes);
  const kind = kinds[fields.getUint32(8, true)];
  if (kind === "number") return fields.getFloat64(0, true);
  const bytes = new Uint8Array(memory, fields.getUint32(12, true), fields.getUint32(16, true));
  // A browser decodes no shared memory.
  return kind === "text" ? decoder.decode(bytes.slice()) : bytes;
}

/** Each thread has one. */
export class System {
  private readonly functions: SystemFunctions;

  constructor(functions: SystemFunctions) {
    this.functions = functions;
  }

  call(memory: ArrayBufferLike, name: number, list: number, count: number, settle: (reply: number | Uint8Array | Failure) => void): void {
    const called = String(readArgument(memory, name));
    const run = this.functions[called];
    if (!run) throw new Error(`the system has no function ${called}`);
    const values = Array.from({ length: count }, (_, i) => readArgument(memory, list + i * argumentBytes));
    const finish = (reply: Reply): void => {
      settle(typeof reply === "string" ? encoder.encode(reply) : (reply ?? 0));
    };
    let reply: Reply | Promise<Reply>;
    try {
      reply = run(...(values as never[]));
    } catch (error) {
      reply = asFailure(error);
    }
    if (reply instanceof Promise) void reply.catch(asFailure).then(finish);
    else finish(reply);
  }
}
