// The functions behind src/frontend/view_server/listener_wasm.cpp, which decides on each request.
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";

import type { WebSocket, WebSocketServer } from "ws";

import { Inbox } from "../../../wasm/inbox.ts";

const kinds = ["request", "socketRequest", "opening", "packet", "closing"] as const;

interface Event {
  kind: (typeof kinds)[number];
  id: number;
  bytes?: string | Uint8Array;
}

const events = new Inbox<Event>();
const requests = new Map<number, IncomingMessage>();
const sockets = new Map<number, WebSocket>();
let upgrader: WebSocketServer | undefined;
let nextId = 0;

function addRequest(kind: Event["kind"], request: IncomingMessage): void {
  const id = nextId++;
  requests.set(id, request);
  request.socket.on("error", () => undefined).on("close", () => requests.delete(id));
  const { method, url, headers } = request;
  events.put({ kind, id, bytes: [method, url?.split("?")[0], headers.host, headers.origin, ""].join("\n") });
}

/** Gives the port. */
async function listen(maxPayload: number): Promise<number> {
  // The other commands need not wait for these.
  const [{ createServer }, { WebSocketServer }] = await Promise.all([import("node:http"), import("ws")]);
  upgrader = new WebSocketServer({ noServer: true, maxPayload });
  const server = createServer((request) => { addRequest("request", request); });
  server.on("upgrade", (request) => { addRequest("socketRequest", request); });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

async function nextEvent(fields: Uint8Array): Promise<Event["bytes"]> {
  const { kind, id, bytes } = await events.take();
  new Uint32Array(fields.buffer, fields.byteOffset, 2).set([kinds.indexOf(kind), id]);
  return bytes;
}

function openSocket(id: number): undefined {
  const request = requests.get(id);
  if (!request) return;
  upgrader?.handleUpgrade(request, request.socket, Buffer.alloc(0), (socket) => {
    sockets.set(id, socket);
    events.put({ kind: "opening", id });
    socket.on("message", (bytes: Buffer) => { events.put({ kind: "packet", id, bytes }); });
    // It is closed after an error.
    socket.on("error", () => undefined).on("close", () => {
      sockets.delete(id);
      events.put({ kind: "closing", id });
    });
  });
}

export const listenerFunctions = {
  listen,
  nextEvent,
  openSocket,
  respond: (id: number, bytes: Uint8Array) => void requests.get(id)?.socket.end(bytes.slice()),
  sendPacket: (id: number, bytes: Uint8Array): undefined => { sockets.get(id)?.send(bytes.slice()); },
  closeSocket: (id: number, code: number): undefined => { sockets.get(id)?.close(code); },
};
