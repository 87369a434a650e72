import assert from "node:assert/strict";
import { test } from "node:test";

import { ChangeSet } from "@codemirror/state";

import { applyToFileText, changesBetween, toDoc } from "../src/code/text_changes.ts";
import type { Workbench } from "../src/workbench.ts";
import { type Bench, flatShader, openWorkbench, until } from "./harness.ts";

/** In the page. */
declare const workbench: Workbench;

const sheet = ".code-sheet:not([inert])";

async function textOf(bench: Bench, path: string): Promise<string> {
  return (await bench.call("readText", { path })).text;
}

/** Puts the cursor there, as a click on a message does. */
async function goTo({ page }: Bench, path: string, line: number, column: number): Promise<void> {
  await page.evaluate(`workbench.showCode(${JSON.stringify({ path, line, column })})`);
  await page.getByRole("textbox", { name: `Code of ${path}` }).and(page.locator(":focus")).waitFor();
  await page.getByText(`Line ${String(line)}, column ${String(column)}`).waitFor();
}

async function paste({ page }: Bench, text: string): Promise<void> {
  await page.locator(`${sheet} .cm-content`).evaluate((content, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    content.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

void test("each line keeps its ending", () => {
  const edit = (text: string, from: number, to: number, insert: string): string =>
    applyToFileText(text, toDoc(text), ChangeSet.of({ from, to, insert }, toDoc(text).length));
  assert.equal(edit("a\r\nb\nc\r\n", 5, 5, "\nd"), "a\r\nb\nc\r\nd\r\n");
  assert.equal(edit("a\r\nb\nc", 1, 2, ""), "ab\nc");
  assert.equal(toDoc(edit("a\rb\nc", 2, 3, "")).toString(), "a\n\nc");
});

void test("a change from outside leaves what lies between its parts alone", () => {
  const [old, wanted] = [toDoc("one\n}\ntwo\n}\nthree"), toDoc("zero\none\n}\ntwo\n}\nthirty")];
  const changes = changesBetween(old, wanted);
  assert.equal(changes.apply(old).toString(), wanted.toString());
  assert.equal(changes.mapPos(old.toString().indexOf("wo")), wanted.toString().indexOf("wo"));
  assert.equal(changesBetween(wanted, toDoc("two\none")).apply(wanted).toString(), "two\none");
});

void test("the picture follows the typing, which is helped, mended and undone", async (context) => {
  const shader = flatShader("float4(1, 0, 0, 1)").replaceAll("\n", "\r\n");
  const bench = await openWorkbench(context, { files: { "Flat.shader": shader }, input: "Flat.shader" });
  const { page } = bench;
  await bench.waitForColor([255, 0, 0]);
  await goTo(bench, "Flat.shader", 6, 54);
  await page.keyboard.type(".gr");
  await page.keyboard.type("ba");
  await bench.waitForColor([0, 255, 0]);
  assert.equal(await textOf(bench, "Flat.shader"), shader.replace("1);", "1).grba;"));

  await page.keyboard.type(" * satur");
  await page.getByRole("option", { name: "saturate" }).waitFor();
  await page.keyboard.type("te(");
  await page.keyboard.type("0.2");
  await page.locator(".cm-lintRange-error", { hasText: "saturte" }).waitFor();
  await bench.waitForColor([0, 255, 0]);
  await until(async () => {
    await page.keyboard.press("Control+.");
    return textOf(bench, "Flat.shader");
  }, (text) => text.includes("saturate(0.2)"));
  await bench.waitForColor([0, 51, 0]);

  await until(async () => {
    await page.keyboard.press("Control+z");
    return textOf(bench, "Flat.shader");
  }, (text) => text === shader);

  await goTo(bench, "Flat.shader", 5, 60);
  await page.keyboard.press("Control+i");
  await page.locator(".code-tip", { hasText: "float4 UnityObjectToClipPos(" }).waitFor();
  await page.keyboard.press("F12");
  await page.getByText("Built in, and only to be read").waitFor();
  await page.locator(`${sheet} .cm-activeLine`, { hasText: "UnityObjectToClipPos" }).waitFor();
  await page.locator(`${sheet} .cm-focused`).waitFor();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator(".cm-content:focus").count(), 0);
});

void test("scene files and scripts are completed, and follow edits from outside", async (context) => {
  const files = {
    "a.yaml": "objects:\n  - {name: ball, mesh: sphere, scripts: [A.cs]}\nfog:\n  start: 1\n",
    "A.cs": "using UnityEngine;\npublic class A : MonoBehaviour {\n  void Start() {\n    \n  }\n}\n",
  };
  const bench = await openWorkbench(context, { files, input: "a.yaml" });
  const { page } = bench;
  await bench.waitForPicture();
  await goTo(bench, "a.yaml", 4, 11);
  await bench.call("addNode", { what: "cube" });
  await page.locator(`${sheet} .cm-line`, { hasText: "cube" }).waitFor();
  await page.keyboard.type("\ndens");
  await page.getByRole("option", { name: "density" }).waitFor();
  await page.keyboard.type("ity: 0\nmode: linear");
  await page.getByRole("option", { name: "linear" }).waitFor();
  await page.keyboard.type("\nend: 9");
  await until(() => textOf(bench, "a.yaml"), (text) => /cube[^]*start: 1\n {2}density: 0\n {2}mode: linear\n {2}end: 9\n/.test(text));

  await goTo(bench, "A.cs", 4, 5);
  await page.keyboard.type("transform.Rot");
  await page.getByRole("option", { name: "Rotate", exact: true }).waitFor();
  await page.keyboard.type("ate(");
  await page.locator(".code-signature", { hasText: "void Transform.Rotate(" }).waitFor();
  await page.keyboard.type("1, 2, 3); transform.Rotat(1);");
  await page.locator(`${sheet} .cm-lintRange`, { hasText: "Rotat" }).waitFor();
});

void test("keystrokes and edits of the scene that cross each other both stay", async (context) => {
  const bench = await openWorkbench(context, { files: { "a.yaml": "# \nobjects:\n  - {name: ball, mesh: sphere}\n" }, input: "a.yaml" });
  await goTo(bench, "a.yaml", 1, 3);
  // Within one task of the page, so that it hears of no edit before it has typed.
  await bench.page.locator(`${sheet} .cm-content`).evaluate((content) => {
    for (const letter of "note") {
      workbench.send("addNode", { what: "cube" });
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", letter);
      content.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }
  });
  await bench.page.keyboard.type("s kept");
  const text = await textOf(bench, "a.yaml");
  assert.match(text, /^# notes kept\nobjects:\n.*ball.*\n(.*mesh: cube.*\n){4}$/);
  await until(() => bench.page.locator(`${sheet} .cm-line`).allTextContents(), (lines) => lines.join("\n") === text);
});

void test("what is pasted can be put in its place", async (context) => {
  const bench = await openWorkbench(context, { files: { "Flat.shader": flatShader("1") }, input: "Flat.shader" });
  const { page } = bench;
  await goTo(bench, "Flat.shader", 1, 1);
  await paste(bench, "float4 frag() : SV_Target { return float4(0, 0, 1, 1); }");
  await page.getByText("This looks like a function.").waitFor();
  await page.keyboard.press("Enter");
  await bench.waitForColor([0, 0, 255]);
  assert.equal(await page.locator(".toast").count(), 0);
  await page.keyboard.press("Control+z");
  await until(() => textOf(bench, "Flat.shader"), (text) => text.startsWith("float4 frag()"));

  await paste(bench, flatShader("float4(1, 1, 0, 1)").split("\n").map((line, index) => `${String(index + 1)} ${line}`).join("\n"));
  await bench.waitForColor([255, 255, 0]);
});
