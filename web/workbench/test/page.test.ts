// The page's own flows: starting, building a scene, the picture's tools, files and the layout.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import type { Locator, Page } from "playwright-core";

import { type Bench, type Color, engineKind, flatShader, openWorkbench, until } from "./harness.ts";

const red: Color = [255, 0, 0];
const green: Color = [0, 255, 0];
const blue: Color = [0, 0, 255];

const tinted = flatShader("_Tint")
  .replace("{ SubShader", '{ Properties { _Tint ("Tint", Color) = (1, 0, 0, 1) } SubShader')
  .replace("float4 vert", "float4 _Tint;\nfloat4 vert");

/** A red box of side 1 in the middle of a blue picture that is 4 high. */
const boxScene = {
  input: "box.yaml",
  files: {
    "Tinted.shader": tinted,
    "Green.shader": flatShader("float4(0, 1, 0, 1)"),
    "box.yaml": `skybox: none
lights: []
cameras: [{name: Eye, position: [0, 0, -5], orthographicSize: 2, clearFlags: color, background: [0, 0, 1]}]
objects:
  - {name: Box, mesh: cube, material: Tinted.shader, control: wasd}
`,
  },
};

const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });
const row = (page: Page, name: string): Locator => page.getByRole("treeitem", { name, exact: true });
const box = (page: Page, name: string): Locator => page.getByRole("textbox", { name, exact: true });
const picture = (page: Page): Locator => page.getByRole("application", { name: "Picture" });

async function type(input: Locator, text: string): Promise<void> {
  await input.fill(text);
  await input.press("Enter");
}

async function choose(page: Page, menu: string, item: string): Promise<void> {
  await button(page, menu).click();
  await page.getByRole("menuitem", { name: item, exact: true }).click();
}

async function drag(page: Page, from: Locator, right: number): Promise<void> {
  await from.hover();
  const { x = 0, y = 0, width = 0, height = 0 } = await from.boundingBox() ?? {};
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + right, y + height / 2, { steps: 4 });
  await page.mouse.up();
}

/** Children are indented by a dash. */
async function waitForHierarchy(bench: Bench, wanted: RegExp): Promise<void> {
  const outline = async (): Promise<string> => (await bench.state("hierarchy")).map(({ depth, name }) => "-".repeat(depth) + name).join();
  await until(outline, (text) => wanted.test(text));
}

void test("a shader that is pasted on an empty page is drawn, and its properties can be set", async (context) => {
  const bench = await openWorkbench(context);
  const { page } = bench;
  if (engineKind === "site") await page.getByRole("button", { name: /workbench/i }).click();
  await button(page, "Paste code").click();
  await box(page, "Code").fill(tinted);
  await button(page, "Create").click();
  await bench.waitForColor(red);
  await row(page, "Flat.shader").waitFor();

  await type(box(page, "Tint, hexadecimal"), "0f0");
  await bench.waitForColor(green);
  await button(page, "Reset Tint").click();
  await bench.waitForColor(red);

  await bench.call("writeText", { path: "Flat.shader", text: tinted.replace("return _Tint", "return missing") });
  await page.getByText("Showing the last good picture").waitFor();
  await page.getByRole("tab", { name: "Messages" }).click();
  await page.getByRole("list", { name: "Messages" }).getByRole("button", { name: "Flat.shader:7" }).waitFor();
  await bench.waitForColor(red);
});

void test("a drag goes on when it turns a shader's stage into a scene", async (context) => {
  const bench = await openWorkbench(context, { ...boxScene, input: "Green.shader" });
  const { page } = bench;
  await row(page, "subject").click();
  await page.keyboard.press("r");
  await page.locator("[data-handle=x] .tip").hover();
  await page.mouse.down();
  const { x = 0, y = 0, width = 0, height = 0 } = await picture(page).boundingBox() ?? {};
  const scale = (): Promise<number> => box(page, "Scale X").inputValue().then(Number);
  await page.mouse.move(x + width - 40, y + height / 2);
  const first = await until(scale, (value) => value > 1);
  await row(page, "Green.yaml").waitFor();
  await page.mouse.move(x + width + 100, y + height / 2);
  await until(scale, (value) => value > first);
});

// They share one page, since starting the engine takes longer than any of them.
void test("a scene is worked on", async (context) => {
  const bench = await openWorkbench(context, { ...boxScene, files: { ...boxScene.files, "other.yaml": "# Mine\n" } });
  const { page } = bench;
  const startAfresh = async (): Promise<void> => {
    for (const [path, text] of Object.entries(boxScene.files)) await bench.call("addFile", { path, replaces: true }, text);
    await bench.call("open", { path: boxScene.input });
    await bench.waitForColor(red);
  };

  await context.test("the view moves without moving the camera, until it is kept", async () => {
    await startAfresh();
    await page.keyboard.down("Shift");
    await drag(page, picture(page), 120);
    await page.keyboard.up("Shift");
    await bench.waitForColor(blue);
    await page.keyboard.press("Home");
    await bench.waitForColor(red);

    await drag(page, picture(page), 100);
    await row(page, "Eye").click();
    await until(() => box(page, "Name").inputValue(), (name) => name === "Eye");
    assert.equal(await box(page, "Rotation Y").inputValue(), "0");
    await button(page, "Keep view").click();
    await until(() => box(page, "Rotation Y").inputValue(), (text) => Math.abs(Number(text) - 35) < 0.01);
  });

  await context.test("in the picture an object is selected, dragged, steered and dressed", async () => {
    await startAfresh();
    const x = (): Promise<number> => box(page, "Position X").inputValue().then(Number);
    await bench.waitForColor(red);
    await picture(page).click();
    await page.getByRole("treeitem", { name: "Box", exact: true, selected: true }).waitFor();

    const { height = 0 } = await picture(page).boundingBox() ?? {};
    await page.keyboard.down("Control");
    await drag(page, page.locator("[data-handle=x] .tip"), height / 4 + 2);
    await page.keyboard.up("Control");
    await until(x, (value) => value === 1);
    await bench.waitForColor(blue);
    await button(page, "Undo").click();
    await until(x, (value) => value === 0);

    await row(page, "Green.shader").dragTo(picture(page));
    await bench.waitForColor(green, [0.47, 0.53]);

    await picture(page).focus();
    await page.keyboard.down("a");
    await bench.waitForColor(blue, [0.47, 0.53]);
    await page.keyboard.up("a");
  });

  await context.test("the hierarchy adds, renames, duplicates, parents and deletes by the keyboard", async () => {
    await startAfresh();
    await choose(page, "Add", "Sphere");
    await row(page, "Sphere").click();
    await page.keyboard.press("F2");
    await type(box(page, "New name"), "Ball");
    await row(page, "Ball").waitFor();
    await page.keyboard.press("Alt+ArrowRight");
    await page.getByRole("treeitem", { name: "Ball", level: 2 }).waitFor();
    await page.keyboard.press("Control+d");
    await waitForHierarchy(bench, /Box,-Ball,-Ball[^,]+/);
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Delete");
    await waitForHierarchy(bench, /^Eye$/);
    await bench.waitForColor(blue);
    await page.keyboard.press("Control+z");
    await waitForHierarchy(bench, /Box,-Ball,-Ball/);
    await row(page, "Ball").dragTo(row(page, "Eye"));
    await waitForHierarchy(bench, /Eye,-Ball(,|$)/);
  });

  await context.test("a field keeps what is half typed, and a reference is found by its name", async () => {
    await startAfresh();
    await row(page, "Box").click();
    await box(page, "Position Y").fill("0.");
    await bench.call("writeText", { path: "Tinted.shader", text: tinted.replace('"Tint"', '"Glaze"') });
    await box(page, "Glaze, hexadecimal").waitFor();
    await page.keyboard.type("25\n");
    await until(() => bench.call("readText", { path: "box.yaml" }), ({ text }) => text.includes("[0, 0.25, 0]"));

    await button(page, "Shader").click();
    await type(page.getByRole("combobox", { name: "Search" }), "green");
    await bench.waitForColor(green, [0.47, 0.53]);
  });

  await context.test("a script is attached from its menu, and what it leaves out is said", async () => {
    await startAfresh();
    await bench.call("addFile", { path: "Sparks.cs" }, "class Sparks : UnityEngine.MonoBehaviour { void Start() { GetComponent<UnityEngine.ParticleSystem>().Play(); } }");
    await row(page, "Box").click();
    await row(page, "Sparks.cs").click({ button: "right" });
    await page.getByRole("menuitem", { name: "Attach to Box" }).click();
    await page.getByText("Left out of the picture").waitFor();
    await button(page, "Remove Script Sparks").click();
    await page.getByText("Left out of the picture").waitFor({ state: "detached" });
  });

  await context.test("saving asks before it replaces a file", { skip: engineKind === "site" && "the site has no disk" }, async () => {
    await startAfresh();
    const saved = (name: string): string => readFileSync(join(bench.folder, name), "utf8");
    await row(page, "Box").click();
    await type(box(page, "Scale X"), "3");
    await page.keyboard.press("Control+s");
    await page.getByText(/^Saved .*box.yaml/).waitFor();
    assert.match(saved("box.yaml"), /scale: \[3, 1, 1\]/);

    await page.keyboard.press("Control+Shift+s");
    await type(page.getByRole("dialog").getByRole("textbox"), "other.yaml");
    await page.getByRole("dialog", { name: "Replace the file?" }).waitFor();
    assert.equal(saved("other.yaml"), "# Mine\n");
    await button(page, "Replace").click();
    await page.getByText("Saved other.yaml").waitFor();
    assert.match(saved("other.yaml"), /scale: \[3, 1, 1\]/);
  });

  await context.test("the language, the theme and the panels' sizes outlast a reload", async () => {
    page.on("dialog", (warning) => void warning.accept());
    const widthOf = async (name: string): Promise<number> => (await page.getByRole("region", { name }).boundingBox())?.width ?? 0;
    const width = await widthOf("Inspector");
    await page.getByRole("separator", { name: "Resize: Inspector" }).press("ArrowLeft");
    await button(page, "Dark theme").click();
    await button(page, "中文").click();
    await page.reload();
    await page.locator("html[lang=zh-Hans][data-theme=dark] main").waitFor();
    assert.equal(await widthOf("检查器"), Math.round(width + 24));
  });
});

void test("a long hierarchy renders only the rows in sight, and can be searched", async (context) => {
  const objects = Array.from({ length: 2000 }, (_, index) => `  - {name: Thing ${String(index)}}\n`).join("");
  const { page } = await openWorkbench(context, { input: "many.yaml", files: { "many.yaml": `objects:\n${objects}` } });
  await row(page, "Scene settings").click();
  assert.ok(await page.getByRole("treeitem").count() < 60);
  await page.getByRole("searchbox", { name: "Search in Hierarchy" }).fill("1999");
  await row(page, "Thing 1999").click();
  await until(() => box(page, "Name").inputValue(), (name) => name === "Thing 1999");
});
