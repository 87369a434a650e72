import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { test } from "node:test";

import { type Bench, engineKind, flatShader, openWorkbench, until } from "./harness.ts";

async function paths(bench: Bench): Promise<string[]> {
  return (await bench.state("files")).map(({ path }) => path);
}

void test("a lesson opens from the gallery, and its links lead to the code, the scene and the next lesson", async (context) => {
  const bench = await openWorkbench(context);
  const { page } = bench;
  if (engineKind !== "site") await page.getByRole("banner").getByRole("button", { name: /gallery|lessons/i }).click();

  const thumbnails = new URL("../thumbnails/", import.meta.url);
  const names = (await bench.call("listLessons", {})).map(({ id }) => `lesson-${id}.jpg`);
  assert.deepEqual(readdirSync(thumbnails).sort(), names.sort());
  assert.ok(names.reduce((sum, name) => sum + statSync(new URL(name, thumbnails)).size, 0) < 200_000);
  const card = page.getByRole("button", { name: /^Lambert's law/ });
  await card.locator("img").evaluate((image: HTMLImageElement) => image.decode());

  await card.click();
  await bench.waitForColor(([red, , blue]) => red > 150 && blue < 120);
  const lesson = page.getByRole("article", { name: "Lesson" });
  await lesson.getByRole("button", { name: "Show the line" }).nth(1).click();
  await page.locator(".cm-activeLine", { hasText: "#pragma surface" }).waitFor();
  await lesson.getByRole("button", { name: "Select Clay" }).click();
  await until(() => bench.state("selection"), (selection) => selection.kind === "material" && selection.name === "Clay");

  await lesson.getByRole("button", { name: /^Next/ }).click();
  await lesson.getByRole("heading", { name: "Your own lighting model" }).waitFor();
  assert.equal((await paths(bench)).includes("lesson-lambert/Lambert.shader"), engineKind !== "site");
  assert.deepEqual(readdirSync(bench.folder), []);
});

const painter = `using System.IO; using UnityEditor; using UnityEngine;
public class Painter : EditorWindow {
  GameObject model; string file = "";
  [MenuItem("Tools/Painter")] static void Open() => GetWindow<Painter>();
  void OnGUI() {
    model = (GameObject)EditorGUILayout.ObjectField("Model", model, typeof(GameObject), true);
    if (!model) return;
    GUILayout.Label("at " + model.transform.position.y);
    file = EditorGUILayout.TextField("File", file);
    if (GUILayout.Button("Write")) File.WriteAllText(file + ".txt", model.name);
  }
}`;

void test("an editor window becomes a form, and what it writes is an unsaved file", async (context) => {
  const scene = "objects: [{name: Ball, mesh: sphere, material: Flat.shader, position: [0, 2, 0]}]";
  const bench = await openWorkbench(context, { files: { "a.yaml": scene, "Flat.shader": flatShader("1"), "Painter.cs": painter }, input: "a.yaml" });
  const { page } = bench;
  await page.getByRole("treeitem", { name: "Painter.cs" }).click({ button: "right" });
  await page.getByRole("menuitem", { name: /tool/i }).click();
  await page.getByRole("combobox", { name: "Model" }).selectOption("Ball");
  await page.getByText("at 2").waitFor();
  await page.getByRole("textbox", { name: "File" }).fill("名字: #1");
  await page.getByRole("button", { name: "Write" }).click();
  await page.getByText("no path within the project").waitFor();
  await page.getByRole("textbox", { name: "File" }).fill("名字 #1");
  await page.getByRole("button", { name: "Write" }).click();
  await page.getByText("It has written 名字 #1.txt").waitFor();
  assert.deepEqual(await bench.call("readText", { path: "名字 #1.txt" }), { text: "Ball" });
  assert.ok(!readdirSync(bench.folder).includes("名字 #1.txt"));
});
