import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { command, flatShader, folderWith, root, run } from "./support.ts";

const guid = "0123456789abcdef0123456789abcdef";
const material = `%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!21 &2100000
Material:
  m_Name: 红
  m_Shader: {fileID: 4800000, guid: ${guid}, type: 3}
`;
const project = {
  "ProjectSettings/ProjectVersion.txt": "m_EditorVersion: 2022.3.1f1\n",
  "Assets/着色 器/颜色.cginc": "#define COLOR_OF_IT float4(1, 0, 0, 1)\n",
  "Assets/着色 器/Flat.shader": flatShader("COLOR_OF_IT", '#include "颜色.cginc"'),
  "Assets/着色 器/Flat.shader.meta": `fileFormatVersion: 2\nguid: ${guid}\n`,
  "Assets/红.mat": material,
};

function tarOf(files: Record<string, string>): Buffer {
  const entries = Object.entries(files).map(([name, text]) => {
    const size = Buffer.byteLength(text);
    const entry = Buffer.alloc(512 + Math.ceil(size / 512) * 512);
    entry.write(name);
    entry.write(size.toString(8).padStart(11, "0"), 124);
    entry.write("        0", 148);
    entry.write(`${entry.reduce((sum, byte) => sum + byte).toString(8).padStart(6, "0")}\0`, 148);
    entry.write(text, 512);
    return entry;
  });
  return Buffer.concat([...entries, Buffer.alloc(1024)]);
}

await test("an example has the bytes of its reference, which the native build made", (context) => {
  const references = join(root, "tests", "examples", "references", "gooch");
  const words = ["test", join(root, "examples", "gooch"), "--suffix", ".yaml", "--size", "96x54"];
  const { status, stdout } = run(folderWith(context, {}), [...words, "--references", references]);
  assert.deepEqual([status, stdout.trim().split("\n").at(-1)], [0, "1 passed, 0 failed"]);
});

await test("a project is drawn alike through relative and absolute paths", (context) => {
  const folder = folderWith(context, { ...project, "Red.shader": flatShader("float4(1, 0, 0, 1)") });
  const draw = (input: string, output: string): Buffer => {
    const { status, stderr } = run(folder, ["render", input, "--size", "16x16", "-o", output]);
    assert.deepEqual([status, stderr], [0, ""]);
    return readFileSync(join(folder, "图 片", "a.png"));
  };
  const expected = draw("Red.shader", join("图 片", "a.png"));
  assert.deepEqual(draw(join("Assets", "红.mat"), join("图 片", "a.png")), expected);
  assert.deepEqual(draw(join(folder, "Assets", "红.mat"), join(folder, "图 片", "a.png")), expected);
});

await test("messages name files as the system does", (context) => {
  const folder = folderWith(context, { ...project, "Assets/着色 器/坏.shader": flatShader("nothing") });
  for (const assets of ["Assets", join(folder, "Assets")]) {
    const { status, stderr } = run(folder, ["check", assets]);
    assert.equal(status, 1);
    assert.ok(stderr.startsWith(`${join(assets, "着色 器", "坏.shader")}:7:`), stderr);
  }
});

await test("the cache is filled", (context) => {
  const folder = folderWith(context, {});
  const scene = join(root, "examples", "reflection", "reflection.yaml");
  assert.equal(run(folder, ["render", scene, "--size", "8x8", "-o", "a.png"]).status, 0);
  assert.notDeepEqual(readdirSync(join(folder, "缓存", "shadekiln")), []);
});

await test("what is absent says so, and wrong usage has its own status", (context) => {
  const folder = folderWith(context, { "A.shader": flatShader("1") });
  for (const [words, expected, pattern] of [
    [["render", "A.shader", "--device", "vulkan", "-o", "a.png"], 1, /no Vulkan device.*\[no-vulkan\]/],
    [["expand", "A.shader", "--show", "spirv"], 1, /no SPIR-V.*\[no-vulkan\]/],
    [["render", "A.shader"], 2, /\[usage\]/],
  ] as const) {
    const { status, stderr } = run(folder, [...words]);
    assert.equal(status, expected);
    assert.match(stderr, pattern);
  }
});

await test("it ends when nobody reads its output", { timeout: 60_000 }, async (context) => {
  const child = spawn(process.execPath, [command, "explain"], { signal: context.signal });
  child.stdout.destroy();
  const [status] = (await once(child, "exit")) as [number];
  assert.equal(status, 141);
});

// On Windows only a console can send the signal.
await test("Ctrl+C leaves no unpacked package", { skip: process.platform === "win32" }, async (context) => {
  const folder = folderWith(context, {});
  const temporary = join(folder, "temporary");
  mkdirSync(temporary);
  const assets = { [`${guid}/pathname`]: "Assets/A.shader", [`${guid}/asset`]: flatShader("1") };
  writeFileSync(join(folder, "A.unitypackage"), gzipSync(tarOf(assets)));
  const words = ["render", "A.unitypackage", "--size", "8192x8192", "--no-cache", "-o", "thumbnails"];
  const child = spawn(process.execPath, [command, ...words], { cwd: folder, env: { TMPDIR: temporary } });
  const ended = once(child, "exit");
  while (child.exitCode === null && readdirSync(temporary).length === 0) await setTimeout(5);
  child.kill("SIGINT");
  assert.deepEqual(await ended, [null, "SIGINT"]);
  assert.deepEqual(readdirSync(temporary), []);
});
