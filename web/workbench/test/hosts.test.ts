// What carries the page's packets, in each host.
import assert from "node:assert/strict";
import { type ChildProcess, execFileSync } from "node:child_process";
import { test } from "node:test";

import { newTab } from "./browser.ts";
import { Bench, engineKind, flatShader, folderWith, openWorkbench, until } from "./harness.ts";
import { serveSite, startView } from "./servers.ts";

const isSite = engineKind === "site";
const red = { files: { "Flat.shader": flatShader("float4(1, 0, 0, 1)") }, input: "Flat.shader" };

/** A glTF file of one large triangle, which only the helper can read. */
function triangleModel(): string {
  const corners = Buffer.from(Float32Array.of(-1, -1, 0, 1, -1, 0, 0, 1, 0).buffer);
  return JSON.stringify({
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: "VEC3", min: [-1, -1, 0], max: [1, 1, 0] }],
    bufferViews: [{ buffer: 0, byteLength: corners.length }],
    buffers: [{ byteLength: corners.length, uri: `data:application/octet-stream;base64,${corners.toString("base64")}` }],
  });
}

void test("a package is unpacked, large files go both ways, and a glTF model is drawn", async (context) => {
  const guid = "0123456789abcdef0123456789abcdef";
  const shader = "Assets/Flat.shader";
  const unpacked = folderWith({
    [`${guid}/asset`]: red.files["Flat.shader"],
    [`${guid}/asset.meta`]: `fileFormatVersion: 2\nguid: ${guid}\n`,
    [`${guid}/pathname`]: shader,
  });
  const bench = await openWorkbench(context);
  assert.ok((await bench.call("addPackage", {}, execFileSync("tar", ["-czC", unpacked, guid]))).paths.includes(shader));
  await bench.call("open", { path: shader });
  await bench.waitForColor([255, 0, 0]);

  const text = flatShader("float4(0, 1, 0, 1)").replace("CGPROGRAM", "Cull Off CGPROGRAM") + "// 注释\n".repeat(50_000);
  await bench.call("writeText", { path: shader, text });
  assert.equal((await bench.call("readText", { path: shader })).text, text);
  await bench.waitForColor([0, 255, 0]);

  const { path } = await bench.call("addFile", { path: "triangle.gltf" }, triangleModel());
  await bench.call("writeText", {
    path: (await bench.call("addFile", { path: "scene.yaml" })).path,
    text: `materials: {flat: {shader: ${shader}}}\nobjects: [{mesh: ${path}, material: flat}]\ncameras: [{position: [0, 0, -3]}]\n`,
  });
  await bench.call("writeText", { path: shader, text: text.replace("0, 1, 0, 1", "0, 0, 1, 1") });
  await bench.call("open", { path: "scene.yaml" });
  await bench.waitForColor([0, 0, 255]);
});

void test("a newer tab takes the work over, and a reload takes it back", { skip: isSite }, async (context) => {
  const folder = folderWith(red.files);
  const { address, view } = await startView(context, folder, [red.input, "--no-open"]);
  const older = new Bench(await newTab(context), folder);
  await older.page.goto(address);
  await older.ready();
  await older.call("writeText", { path: red.input, text: flatShader("float4(0, 1, 0, 1)") });

  const newer = new Bench(await older.page.context().newPage(), folder);
  await newer.page.goto(address);
  await newer.waitForColor([0, 255, 0]);
  await older.page.getByText("open in another tab").first().waitFor();
  await newer.page.close();

  await older.page.reload();
  await older.waitForColor([0, 255, 0]);
  view.kill();
  await older.page.getByText("has ended").first().waitFor();
});

void test("unsaved work outlasts a kill of the engine", { skip: isSite }, async (context) => {
  const bench = new Bench(await newTab(context), folderWith(red.files));
  const start = async (): Promise<ChildProcess> => {
    const { address, view } = await startView(context, bench.folder, [red.input, "--no-open"]);
    await bench.page.goto(address);
    await bench.ready();
    return view;
  };
  const first = await start();
  await bench.call("writeText", { path: red.input, text: flatShader("float4(0, 1, 0, 1)") });
  first.kill("SIGKILL");
  await bench.page.getByText("has ended").first().waitFor();

  await start();
  await bench.page.getByRole("button", { name: "Restore" }).click();
  await bench.waitForColor([0, 255, 0]);
});

void test("the site draws after at most 4 MB, and asks no other host", { skip: !isSite }, async (context) => {
  const { address, served } = await serveSite(context);
  const bench = new Bench(await newTab(context), "");
  const asked: string[] = [];
  bench.page.context().on("request", (request) => asked.push(request.url()));
  await bench.page.goto(address, { waitUntil: "commit" });
  await bench.ready();
  await bench.page.locator(".gallery button:has(img)").first().click();
  await bench.waitForPicture();

  const total = served.reduce((sum, { size }) => sum + size, 0);
  context.diagnostic(`${String(total)} bytes`);
  assert.ok(total <= 4_000_000, `${String(total)} bytes: ${JSON.stringify(served)}`);
  assert.deepEqual(served.filter(({ name }) => name.startsWith("assimp")), []);
  assert.deepEqual(asked.filter((url) => !url.startsWith(address) && !/^(blob|data):/.test(url)), []);
});

void test("the site says why it cannot run without its service worker", { skip: !isSite }, async (context) => {
  const { address } = await serveSite(context);
  const page = await newTab(context, { locale: "zh-CN" });
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serviceWorker"));
  await page.goto(address);
  await until(() => page.getByRole("alert").textContent(), (text) => text?.includes("多线程") === true);
});
