// The functions behind src/host/helper_process_wasm.cpp, for a program's main thread.
import { Inbox } from "./inbox.ts";
import type { Failure, SystemFunctions } from "./system.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

/** A helper says how many seconds it may take, where 0 is no limit. An ending is the last message. */
export type Message = Bytes | { seconds: number } | { ending: string };

export interface Peer {
  post(message: Message): void;
  /** Only a helper can be ended. */
  end?(): void;
}

export type Connect = (onMessage: (message: Message) => void) => Peer;

export function transferOf(message: Message): ArrayBuffer[] {
  return message instanceof Uint8Array ? [message.buffer] : [];
}

const closed: Failure = { code: "EPIPE" };

class Channel {
  readonly peer: Peer;
  private readonly inbox = new Inbox<Bytes | Failure>();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(connect: Connect) {
    this.peer = connect((message) => {
      if (message instanceof Uint8Array) this.inbox.put(message);
      else if ("ending" in message) this.inbox.put(closed);
      else if (message.seconds > 0) this.timer = setTimeout(() => { this.inbox.put(closed); }, 1000 * message.seconds);
    });
  }

  async receive(): Promise<Bytes | Failure> {
    const item = await this.inbox.take();
    if (item === closed) this.inbox.put(closed);
    return item;
  }

  endHelper(): void {
    clearTimeout(this.timer);
    this.peer.end?.();
  }
}

/** Only a helper has a parent. */
export function channelFunctions(startHelper: (name: string) => Connect | Promise<Connect>, parent?: Connect): SystemFunctions {
  const channels = new Map<number, Channel>();
  let nextId = 0;
  const add = (channel: Channel): number => {
    channels.set(nextId, channel);
    return nextId++;
  };
  return {
    startHelper: (name: string) => Promise.resolve(startHelper(name)).then((connect) => add(new Channel(connect)), () => closed),
    becomeHelper: (seconds: number) => {
      if (!parent) return closed;
      const channel = new Channel(parent);
      channel.peer.post({ seconds });
      return add(channel);
    },
    send: (id: number, bytes: Uint8Array): undefined => { channels.get(id)?.peer.post(bytes.slice()); },
    receive: (id: number) => channels.get(id)?.receive() ?? closed,
    endHelper: (id: number): undefined => { channels.get(id)?.endHelper(); },
    closeChannel: (id: number) => void channels.delete(id),
  };
}
