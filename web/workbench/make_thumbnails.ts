// Remakes thumbnails/ from the lessons, with the native engine: node web/workbench/make_thumbnails.ts
import { writeFileSync } from "node:fs";
import { test } from "node:test";

import type { Workbench } from "./src/workbench.ts";
import { openWorkbench } from "./test/harness.ts";

/** In the page. */
declare const workbench: Workbench;

/** The engine draws twice as large, and the browser encodes, since the engine's JPEGs are too good to be small. */
async function thumbnailOf(id: string): Promise<string> {
  const { engine } = workbench;
  const canvas = Object.assign(document.createElement("canvas"), { width: 448, height: 280 });
  await engine.call("openLesson", { id });
  const opened = engine.lastCall;
  const drawn = new Promise<ImageData>((resolve) => {
    const stop = engine.on("picture", ({ width, afterCall }, pixels) => {
      if (afterCall <= opened) return;
      stop();
      resolve(new ImageData(new Uint8ClampedArray(pixels), width));
    });
  });
  await engine.call("wantPicture", { width: 2 * canvas.width, height: 2 * canvas.height, whileMoving: "exact" });
  canvas.getContext("2d")?.drawImage(await createImageBitmap(await drawn), 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/jpeg", 0.64);
}

void test("thumbnails", async (context) => {
  const bench = await openWorkbench(context);
  // With its own page gone, nothing else asks for pictures.
  await bench.page.addStyleTag({ content: "body { display: none }" });
  await bench.call("setTool", { tool: "none", showsMarks: false });
  for (const { id } of await bench.call("listLessons", {})) {
    const [, digits = ""] = (await bench.page.evaluate(thumbnailOf, id)).split(",");
    writeFileSync(new URL(`thumbnails/lesson-${id}.jpg`, import.meta.url), Buffer.from(digits, "base64"));
  }
});
