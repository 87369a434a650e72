// Opens the workbench for a test, on the engine that SHADEKILN_ENGINE names.
import type { TestContext } from "node:test";
import { setTimeout } from "node:timers/promises";

import type { BrowserContextOptions, Locator, Page } from "playwright-core";

import type { Calls, Point, State } from "../src/protocol/index.ts";
import type { Workbench } from "../src/workbench.ts";
import { newTab, patienceMilliseconds } from "./browser.ts";
import { engineKind, type Files, folderWith, serveSite, startView } from "./servers.ts";

export { engineKind, folderWith, program } from "./servers.ts";

/** In the page. */
declare const workbench: Workbench;

/** From 0 to 255. */
export type Color = readonly [red: number, green: number, blue: number];

export interface Setup {
  /** On the disk, or in the site as if they had been dropped. */
  files?: Files;
  /** The one that is drawn. */
  input?: string;
  /** Such as the locale, the viewport or the colour scheme. */
  browser?: BrowserContextOptions;
}

/** Covers what it is drawn on with one colour, which is an HLSL expression. */
export function flatShader(color: string): string {
  return `Shader "Flat" { SubShader { Pass {
CGPROGRAM
#pragma vertex vert
#pragma fragment frag
float4 vert(float4 p : POSITION) : SV_POSITION { return UnityObjectToClipPos(p); }
float4 frag() : SV_Target { return ${color}; }
ENDCG
} } }
`;
}

/** Reads a value until it is as wanted, and fails with the last one if it never is. */
export async function until<Value>(read: () => Value | Promise<Value>, isWanted: (value: Value) => boolean): Promise<Value> {
  const deadline = Date.now() + patienceMilliseconds;
  for (;;) {
    const value = await read();
    if (isWanted(value)) return value;
    if (Date.now() > deadline) throw new Error(`still ${JSON.stringify(value)}, which fails ${String(isWanted)}`);
    await setTimeout(40);
  }
}

export class Bench {
  readonly page: Page;
  /** Where `view` runs. The site never sees it. */
  readonly folder: string;
  readonly picture: Locator;

  constructor(page: Page, folder: string) {
    this.page = page;
    this.folder = folder;
    this.picture = page.locator(".picture-surface > canvas");
  }

  /** After a load or a reload. */
  async ready(): Promise<void> {
    await this.page.waitForFunction(() => "workbench" in globalThis && !document.querySelector(".splash"));
  }

  /** Past the page's controls, to set a test up. */
  call<Method extends keyof Calls>(method: Method, params: Calls[Method]["params"], bytes: string | Uint8Array = ""): Promise<Calls[Method]["result"]> {
    const call = { method, params: params as unknown, bytes: Buffer.from(bytes).toString("latin1") };
    return this.page.evaluate(
      (sent) => workbench.engine.call(sent.method as never, sent.params as never, Uint8Array.from(sent.bytes, (byte) => byte.charCodeAt(0))),
      call,
    );
  }

  state<Part extends keyof State>(part: Part): Promise<State[Part]> {
    return this.page.evaluate((name) => workbench.engine.state[name].value, part) as Promise<State[Part]>;
  }

  /** What the page shows there now, or null before its first picture. */
  colorAt(at: Point = [0.5, 0.5]): Promise<Color | null> {
    return this.picture.evaluate((canvas: HTMLCanvasElement, [x, y]) => {
      const probe = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
      if (!probe || canvas.width * canvas.height === 0) return null;
      probe.drawImage(canvas, -Math.floor(x * canvas.width), -Math.floor(y * canvas.height));
      const [red = 0, green = 0, blue = 0, alpha] = probe.getImageData(0, 0, 1, 1).data;
      return alpha ? ([red, green, blue] as const) : null;
    }, at);
  }

  async waitForPicture(): Promise<void> {
    await until(() => this.colorAt(), (color) => color !== null);
  }

  /** A colour is met within 2 in each channel. */
  async waitForColor(wanted: Color | ((color: Color) => boolean), at?: Point): Promise<void> {
    const isWanted = typeof wanted === "function" ? wanted : (color: Color) => color.every((value, i) => Math.abs(value - (wanted[i] ?? 0)) <= 2);
    await until(() => this.colorAt(at), (color) => color !== null && isWanted(color));
  }
}

export async function openWorkbench(context: TestContext, { files = {}, input, browser }: Setup = {}): Promise<Bench> {
  const folder = folderWith(files);
  const { address } = await (engineKind === "site" ? serveSite(context) : startView(context, folder, ["--no-open", ...(input ? [input] : [])]));
  const bench = new Bench(await newTab(context, browser), folder);
  await bench.page.goto(address, { waitUntil: "commit" });
  await bench.ready();
  if (engineKind === "site") {
    for (const [path, content] of Object.entries(files)) await bench.call("addFile", { path, replaces: true }, content);
    if (input) await bench.call("open", { path: input });
  }
  return bench;
}
