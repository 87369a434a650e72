import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { strToU8, unzipSync, zipSync } from "fflate";

import { Bench, engineKind, flatShader, folderWith, openWorkbench, program, until } from "./harness.ts";

const onlyInSite = { skip: engineKind !== "site" };
const red = flatShader("float4(1, 0, 0, 1)");
const green = flatShader("float4(0, 1, 0, 1)");

async function paths(bench: Bench): Promise<string[]> {
  return (await bench.state("files")).map(({ path }) => path);
}

async function drop({ page }: Bench, name: string, bytes: Uint8Array): Promise<void> {
  const dataTransfer = await page.evaluateHandle(([fileName, text]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(text, (byte) => byte.charCodeAt(0))], fileName));
    return transfer;
  }, [name, Buffer.from(bytes).toString("latin1")] as const);
  await page.locator(".workbench").dispatchEvent("drop", { dataTransfer });
}

async function expectError({ page }: Bench, text: RegExp): Promise<void> {
  await page.getByRole("alert").filter({ hasText: text }).getByRole("button").click();
}

async function reload(bench: Bench): Promise<void> {
  await bench.page.reload();
  await bench.ready();
}

void test("a zip keeps its folders and loses its clutter, and a bad one adds nothing", { skip: engineKind === "site" }, async (context) => {
  const bench = await openWorkbench(context);
  const zipOf = (...names: string[]): Uint8Array => zipSync(Object.fromEntries(names.map((name) => [name, strToU8(red)])));
  /** Its directory gives another size for its last entry. */
  const lying = (zip: Uint8Array, size: number): Buffer => {
    const bytes = Buffer.from(zip);
    bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02") + 24);
    return bytes;
  };
  for (const [zip, error] of [
    [zipOf("a.shader", "../b.shader"), /leads out/],
    [zipOf("C:\\b.shader"), /leads out/],
    [zipOf("a.shader").subarray(0, -30), /damaged/],
    [zipSync(Object.fromEntries(Array.from({ length: 10_001 }, (_, index) => [index, new Uint8Array()])), { level: 0 }), /At most/],
    [lying(zipSync({ "a.png": new Uint8Array(2 ** 22) }), 10), /damaged/],
  ] as const) {
    await drop(bench, "bad.zip", zip);
    await expectError(bench, error);
  }
  assert.deepEqual(await paths(bench), []);

  await drop(bench, "good.zip", zipOf("P/Assets/Library/a.shader", "P/Library/b.shader", "P/Temp/c.shader", "P/.git/d.shader", "__MACOSX/e.shader"));
  await bench.waitForColor([255, 0, 0]);
  assert.deepEqual(await paths(bench), ["P/Assets/Library/a.shader"]);
});

void test("work survives a failure to store and a reload, a second tab gets a copy, and the command draws the download", onlyInSite, async (context) => {
  const bench = await openWorkbench(context, { files: { "Flat.shader": red }, input: "Flat.shader" });
  const { page } = bench;
  const mend = await page.evaluateHandle(() => {
    const working = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype).put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    return () => { Object.defineProperty(IDBObjectStore.prototype, "put", working); };
  });
  await bench.call("writeText", { path: "Flat.shader", text: green });
  const alert = page.getByText("cannot store your work (QuotaExceededError)");
  await alert.waitFor();
  await mend.evaluate((run) => { run(); });
  await bench.call("createFile", { template: "include", name: "Shared" });
  await alert.waitFor({ state: "detached" });
  await reload(bench);
  await bench.waitForColor([0, 255, 0]);

  const other = new Bench(await page.context().newPage(), bench.folder);
  await other.page.goto(page.url());
  await other.page.getByRole("button", { name: /^Flat/ }).click();
  await other.page.getByText("this is a copy").waitFor();
  await other.call("writeText", { path: "Flat.shader", text: red });
  await other.page.close();
  await reload(bench);
  await bench.waitForColor([0, 255, 0]);

  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Download" }).click()]);
  const cwd = folderWith(unzipSync(readFileSync(await download.path())));
  const trace = execFileSync(program, ["debug", (await bench.state("workspace")).input ?? "", "--size", "32x32", "--pixel", "16,16"], { cwd });
  assert.match(trace.toString(), /\(0, 1, 0, 1\)/);
});

void test("a flood of files is stored, and a scene with errors can be downloaded", onlyInSite, async (context) => {
  const includes = Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`${String(index)}.cginc`, new Uint8Array()]));
  const bench = await openWorkbench(context, { files: { "Scene.yaml": "objects: [{mesh: cube}]" }, input: "Scene.yaml" });
  await drop(bench, "many.zip", zipSync(includes));
  await until(() => paths(bench), (listed) => listed.length === 41);
  await bench.call("turnView", { degrees: [10, 0] });
  await bench.call("writeText", { path: "Scene.yaml", text: "objects: [" });
  const [download] = await Promise.all([bench.page.waitForEvent("download"), bench.page.getByRole("button", { name: "Download" }).click()]);
  assert.deepEqual(unzipSync(readFileSync(await download.path()))["Scene.yaml"], strToU8("objects: ["));
  await reload(bench);
  await until(() => paths(bench), (listed) => listed.length === 41);
});

void test("a link opens as a new project, and a bad one touches nothing", onlyInSite, async (context) => {
  const bench = await openWorkbench(context, { files: { "Flat.shader": red }, input: "Flat.shader" });
  const { page } = bench;
  await bench.call("addSample", { path: "maps/bricks.jpg" });
  await page.getByRole("button", { name: "Share" }).click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  assert.ok(link.length < 1000);
  await page.keyboard.press("Escape");
  await bench.call("writeText", { path: "Flat.shader", text: green });

  const linkOf = (json: string): string => `${page.url()}#project=${gzipSync(json).toString("base64url")}`;
  for (const [bad, error] of [
    [link.slice(0, -20), /damaged/],
    [linkOf("{}"), /damaged/],
    [linkOf(" ".repeat(2 ** 24)), /more than/],
    [linkOf('["", "", [["../a.shader", ""]]]'), /leads out/],
  ] as const) {
    await page.goto(bad);
    await expectError(bench, error);
  }
  await bench.waitForColor([0, 255, 0]);

  await page.goto(link);
  await bench.waitForColor([255, 0, 0]);
  assert.deepEqual(await paths(bench), ["Flat.shader", "maps/bricks.jpg"]);
  await page.getByRole("banner").getByRole("button", { name: /gallery|lessons/i }).click();
  await page.getByRole("button", { name: /^Flat/ }).nth(1).click();
  await bench.waitForColor([0, 255, 0]);
});

void test("Stop ends an engine that hangs, keeps what was typed meanwhile, and a reload does not draw it again", onlyInSite, async (context) => {
  const bench = await openWorkbench(context, { files: { "Flat.shader": red }, input: "Flat.shader" });
  const { page } = bench;
  await bench.waitForColor([255, 0, 0]);
  const slow = red.replace("float4 frag() : SV_Target { return", "float4 frag(float4 p : VPOS) : SV_Target { for (int i = 0; i < 200000; i++) p = sin(p + i); return p.x +");
  await bench.call("writeText", { path: "Flat.shader", text: slow });
  const stop = page.getByRole("button", { name: "Stop", exact: true });
  await stop.waitFor();
  const typing = bench.call("writeText", { path: "Flat.shader", text: green }).catch(() => null);
  await stop.click();
  await typing;
  await page.getByRole("button", { name: "Draw again" }).waitFor();

  await reload(bench);
  await until(() => paths(bench), (listed) => listed.length === 1);
  assert.equal((await bench.state("workspace")).input, null);
  await page.getByRole("button", { name: "Draw again" }).click();
  await bench.waitForColor([0, 255, 0]);
});
