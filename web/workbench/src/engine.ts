import { batch, signal, type Signal } from "@preact/signals";
import type { Calls, Events, Message, State, Transport } from "./protocol/index.ts";

type Bytes = Uint8Array<ArrayBuffer>;

interface Incoming {
  id?: number;
  result?: unknown;
  error?: Message;
  event?: keyof Events;
  params?: unknown;
}

type CallWatcher = (method: keyof Calls, params: unknown, reply: Promise<unknown>) => void;

/** The engine has refused a call. */
export class Refusal extends Error {
  readonly code: string;

  constructor(message: Pick<Message, "code" | "text">) {
    super(message.text);
    this.code = message.code;
  }
}

function pack(json: unknown, bytes: Uint8Array = new Uint8Array()): Bytes {
  const text = new TextEncoder().encode(JSON.stringify(json));
  const packet = new Uint8Array(4 + text.length + bytes.length);
  new DataView(packet.buffer).setUint32(0, text.length, true);
  packet.set(text, 4);
  packet.set(bytes, 4 + text.length);
  return packet;
}

/** The page's end of the protocol. */
export class Engine {
  /** Each part is there once `connect` has returned. */
  readonly state = {} as { [Part in keyof State]: Signal<State[Part]> };
  /** Why the engine has gone, if it has. */
  readonly ending = signal<string | null>(null);
  /** The number of the last call, which a picture's `afterCall` can be compared with. */
  lastCall = 0;

  readonly #transport: Transport;
  readonly #waiting = new Map<number, (reply: Incoming, bytes: Bytes) => void>();
  readonly #listeners = new Map<keyof Events, Set<(params: never, bytes: Bytes) => void>>();
  readonly #callWatchers = new Set<CallWatcher>();

  static async connect(transport: Transport): Promise<Engine> {
    const engine = new Engine(transport);
    await engine.call("hello", {});
    return engine;
  }

  private constructor(transport: Transport) {
    this.#transport = transport;
    transport.onPacket = (packet) => { this.#receive(packet); };
    transport.onEnd = (reason) => { this.#end(reason); };
    this.on("state", (parts) => { batch(() => { this.#takeState(parts); }); });
  }

  async call<Method extends keyof Calls>(
    method: Method, params: Calls[Method]["params"], bytes?: Uint8Array,
  ): Promise<Calls[Method]["result"]> {
    return (await this.callForBytes(method, params, bytes)).result;
  }

  callForBytes<Method extends keyof Calls>(
    method: Method, params: Calls[Method]["params"], bytes?: Uint8Array,
  ): Promise<{ result: Calls[Method]["result"]; bytes: Bytes }> {
    const id = ++this.lastCall;
    const answered = new Promise<{ result: Calls[Method]["result"]; bytes: Bytes }>((resolve, reject) => {
      // The watchers still hear of it, so that the site keeps what is typed after a crash.
      if (this.ending.value !== null) throw new Refusal({ code: "ended", text: this.ending.value });
      this.#waiting.set(id, (reply, replyBytes) => {
        if (reply.error) reject(new Refusal(reply.error));
        else resolve({ result: reply.result as Calls[Method]["result"], bytes: replyBytes });
      });
      this.#transport.send(pack({ id, method, params }, bytes));
    });
    for (const watcher of this.#callWatchers) watcher(method, params, answered);
    return answered;
  }

  /** Hears of each call as it goes out. Returns what ends that. */
  watchCalls(watcher: CallWatcher): () => void {
    this.#callWatchers.add(watcher);
    return () => this.#callWatchers.delete(watcher);
  }

  tellLanguageServer(message: string): void {
    this.#transport.send(pack({ event: "language", params: { message } }));
  }

  /** Returns what ends the listening. */
  on<Event extends keyof Events>(event: Event, listener: (params: Events[Event], bytes: Bytes) => void): () => void {
    const listeners = this.#listeners.get(event) ?? new Set();
    this.#listeners.set(event, listeners.add(listener));
    return () => listeners.delete(listener);
  }

  #receive(packet: Bytes): void {
    const end = 4 + new DataView(packet.buffer, packet.byteOffset).getUint32(0, true);
    const incoming = JSON.parse(new TextDecoder().decode(packet.subarray(4, end))) as Incoming;
    const bytes = packet.subarray(end);
    if (incoming.event) {
      for (const listener of this.#listeners.get(incoming.event) ?? []) listener(incoming.params as never, bytes);
    } else if (incoming.id !== undefined) {
      this.#waiting.get(incoming.id)?.(incoming, bytes);
      this.#waiting.delete(incoming.id);
    }
  }

  #takeState(parts: Partial<State>): void {
    const signals = this.state as Record<string, Signal<unknown> | undefined>;
    for (const [name, value] of Object.entries(parts)) (signals[name] ??= signal()).value = value;
  }

  #end(reason: string): void {
    this.ending.value = reason;
    const error: Message = { severity: "error", code: "ended", text: reason, isOmission: false };
    for (const settle of this.#waiting.values()) settle({ error }, new Uint8Array());
    this.#waiting.clear();
  }
}
