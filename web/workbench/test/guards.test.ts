// Who may reach `view`, and what it gives them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { type IncomingMessage, request, type RequestOptions } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test, type TestContext } from "node:test";

import { WebSocket } from "ws";

import { until } from "./harness.ts";
import { engineKind, folderWith, program, startView } from "./servers.ts";

const skip = engineKind === "site";

async function serve(context: TestContext): Promise<URL> {
  return new URL((await startView(context, folderWith({ "secret.txt": "secret" }), ["--no-open"])).address);
}

/** The path is sent as it is written. */
async function get(server: URL, path: string, options: RequestOptions = {}): Promise<IncomingMessage> {
  const [response] = (await once(request(server, { ...options, path }).end(), "response")) as [IncomingMessage];
  return response;
}

function socketTo(server: URL, path: string, origin?: string, host = server.host): WebSocket {
  return new WebSocket(`ws://${server.host}${path}`, { origin, headers: { host } });
}

async function openSocket(server: URL): Promise<WebSocket> {
  const socket = socketTo(server, `${server.pathname}socket`, server.origin);
  await once(socket, "open");
  return socket;
}

/** Says hello, in two frames, and waits for the answer. */
async function greet(socket: WebSocket): Promise<void> {
  const answered = new Promise((resolve) => {
    socket.on("message", (packet: Buffer) => {
      if ((JSON.parse(packet.toString("utf8", 4, 4 + packet.readUInt32LE())) as { id?: number }).id === 7) resolve(null);
    });
  });
  const json = Buffer.from(JSON.stringify({ id: 7, method: "hello", params: {} }));
  socket.send(Uint32Array.of(json.length), { fin: false });
  socket.send(json);
  await answered;
}

void test("view gives its page, and nothing else, to one who has the token", { skip }, async (context) => {
  const server = await serve(context);
  const home = server.pathname;
  assert.match(server.href, /^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);

  const page = await get(server, home);
  assert.equal(page.statusCode, 200);
  assert.equal(page.headers["referrer-policy"], "no-referrer");
  assert.equal(page.headers["content-security-policy"], "frame-ancestors 'none'");
  assert.match(await text(page), /default-src 'none'; script-src 'self';/);
  assert.match(await text(await get(server, `${home}licenses.txt?query`)), /==== preact ====/);
  assert.equal((await get(server, home.slice(0, -1))).headers.location, server.href);

  const nearly = home.replace(/.\/$/, (last) => (last === "0/" ? "1/" : "0/"));
  for (const path of ["/", "/index.html", "/page.js", nearly, home.slice(0, -2), `/x${home}`, `/?${home}`]) {
    assert.equal((await get(server, path)).statusCode, 403, path);
  }
  for (const name of ["secret.txt", "socket", ".", "../workbench/page.js", "..%2fworkbench%2fpage.js", "page.js%00", program]) {
    assert.equal((await get(server, home + name)).statusCode, 404, name);
  }
  for (const host of ["rebound.test", `rebound.test:${server.port}`, `localhost:${server.port}`, "127.0.0.1", `${server.host}0`]) {
    assert.equal((await get(server, home, { headers: { host } })).statusCode, 403, host);
  }
  assert.equal((await get(server, home, { headers: { origin: "http://other.test" } })).statusCode, 403);
  for (const method of ["POST", "PUT", "DELETE", "OPTIONS"]) assert.equal((await get(server, home, { method })).statusCode, 403, method);
});

void test("only the page itself may open the socket", { skip }, async (context) => {
  const server = await serve(context);
  const path = `${server.pathname}socket`;
  const page = await openSocket(server);
  const strangers: [path: string, origin?: string, host?: string][] = [
    [path], [path, "null"], [path, "http://other.test"], [path, "http://127.0.0.1"], [path, `${server.origin}0`],
    [path, "http://rebound.test", "rebound.test"], ["/socket", server.origin], [server.pathname, server.origin],
  ];
  for (const stranger of strangers) await assert.rejects(once(socketTo(server, ...stranger), "open"), /response: 403/, String(stranger));
  await greet(page);
});

void test("the newest socket takes over, and the older one is told", { skip }, async (context) => {
  const server = await serve(context);
  const older = await openSocket(server);
  await greet(older);
  const closed = once(older, "close");
  const newer = await openSocket(server);
  assert.equal((await closed)[0], 4000);
  newer.send("not a packet");
  await greet(newer);
});

void test("view listens on the loopback interface alone, until Ctrl+C", { skip }, async (context) => {
  const { address, view } = await startView(context, folderWith({}), ["--no-open"]);
  const port = Number(new URL(address).port).toString(16).toUpperCase().padStart(4, "0");
  const listening = new RegExp(`\\w+(?=:${port} 0+:0000 0A)`, "g");
  assert.deepEqual(readFileSync("/proc/net/tcp", "utf8").match(listening), ["0100007F"]);

  await greet(await openSocket(new URL(address)));
  view.kill("SIGINT");
  assert.deepEqual(await once(view, "exit"), [null, "SIGINT"]);
});

void test("the browser's command line has no token, and leads to the page once", { skip }, async (context) => {
  const folder = folderWith({ browser: '#!/bin/sh\nprintf %s "$1" >"$0.part" && mv "$0.part" "$0.log"\n' });
  const browser = join(folder, "browser");
  chmodSync(browser, 0o755);
  const server = new URL((await startView(context, folder, [], { BROWSER: browser })).address);
  await until(() => existsSync(`${browser}.log`), Boolean);

  const { origin, pathname } = new URL(readFileSync(`${browser}.log`, "utf8"));
  assert.equal(origin, server.origin);
  assert.equal((await get(server, `${pathname}/`)).statusCode, 403);
  assert.equal((await get(server, pathname)).headers.location, server.href);
  assert.equal((await get(server, pathname)).statusCode, 403);
});

void test("view refuses an input that it cannot draw", { skip }, () => {
  const view = (input: string): number | null => spawnSync(program, ["view", input, "--no-open"], { cwd: folderWith({}) }).status;
  assert.equal(view("Missing.shader"), 1);
  assert.equal(view("notes.txt"), 2);
});
