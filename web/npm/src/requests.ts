// Hands the jobs of the JavaScript interface to one engine, which does each on a thread of its own.
import { type Engine, startProgram } from "./program.ts";

export interface Answer {
  json: unknown;
  bytes: Uint8Array;
}

interface Pending {
  request: string;
  resolve(answer: Answer): void;
  reject(error: Error): void;
}

/** An engine, and the requests that it has not answered. */
class Connection {
  hasCrashed = false;
  private readonly pending = new Map<number, Pending>();
  private nextId = 0;
  private readonly engine = startProgram<Engine>("engine", {
    functions: {
      takeRequest: (id: number) => this.pending.get(id)?.request,
      answer: (id: number, json: string, bytes: Uint8Array): undefined => {
        this.pending.get(id)?.resolve({ json: JSON.parse(json), bytes: new Uint8Array(bytes) });
      },
    },
    onCrash: (cause) => {
      this.hasCrashed = true;
      for (const each of this.pending.values()) each.reject(new Error("shadekiln's engine has crashed", { cause }));
    },
  });

  async ask(request: string): Promise<Answer> {
    const id = this.nextId++;
    // The engine's threads do not keep the process alive, so that it can end between requests.
    const keepAlive = setInterval(() => undefined, 2 ** 30);
    try {
      const engine = await this.engine;
      return await new Promise((resolve, reject) => {
        this.pending.set(id, { request, resolve, reject });
        engine._startRequest(id);
      });
    } finally {
      clearInterval(keepAlive);
      this.pending.delete(id);
    }
  }
}

let connection: Connection | undefined;

export function ask(job: string, options: object): Promise<Answer> {
  if (!connection || connection.hasCrashed) connection = new Connection();
  return connection.ask(JSON.stringify({ job, options }));
}
