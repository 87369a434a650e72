// Prints the rows of bench/workbench.py for the engine that SHADEKILN_ENGINE names. It uses the page as a person does.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { TestContext } from "node:test";
import { setTimeout } from "node:timers/promises";

import { root } from "../bundling.ts";
import type { Workbench } from "./src/workbench.ts";
import { type Bench, engineKind, openWorkbench } from "./test/harness.ts";

/** In the page. */
declare const workbench: Workbench;

const size = { width: 1280, height: 720 };
/** Each with a piece of its fragment code, which is scaled by a number that grows a digit with each keystroke. */
const shaders = {
  "fresnel/Fresnel.shader": "_Color.rgb",
  "normal-map/TangentSpace.shader": "_LightColor0.rgb",
  "glass/Glass.shader": "half4(color",
};
const keystrokesARound = 5;
const pauseMilliseconds = 300;

async function resizePicture({ page, picture }: Bench): Promise<void> {
  for (let tries = 0; tries < 12; ++tries) {
    await setTimeout(pauseMilliseconds);
    const [box, window] = [await picture.boundingBox(), page.viewportSize()];
    if (!box || !window) throw new Error("there is no picture");
    const [across, down] = [size.width - Math.round(box.width), size.height - Math.round(box.height)];
    if (across === 0 && down === 0) return;
    await page.setViewportSize({ width: window.width + across, height: window.height + down });
  }
}

/** From the key's event to the frame that shows its picture. */
async function timeKeystroke({ page }: Bench, key: string): Promise<number> {
  const timing = await page.evaluateHandle(() => ({
    milliseconds: new Promise<number>((resolve) => {
      addEventListener("keydown", ({ timeStamp }) => {
        const before = workbench.engine.lastCall;
        const stop = workbench.engine.on("picture", ({ afterCall }) => {
          if (afterCall <= before) return;
          stop();
          requestAnimationFrame(() => { resolve(performance.now() - timeStamp); });
        });
      }, { once: true, capture: true });
    }),
  }));
  await page.keyboard.press(key);
  return timing.evaluate(({ milliseconds }) => milliseconds);
}

/** Counts what is painted. */
function watchFrames({ picture }: Bench, seconds: number): Promise<{ rate: number; leastWidth: number }> {
  return picture.evaluate(async (canvas: HTMLCanvasElement, duration) => {
    const widths: number[] = [];
    const observer = new MutationObserver(() => widths.push(canvas.width));
    observer.observe(canvas, { attributeFilter: ["data-after-call"] });
    const start = performance.now();
    await new Promise((resolve) => globalThis.setTimeout(resolve, duration * 1000));
    observer.disconnect();
    return { rate: widths.length * 1000 / (performance.now() - start), leastWidth: Math.min(...widths) };
  }, seconds);
}

async function measure(example: string, piece: string, rounds: number): Promise<void> {
  const name = basename(example);
  const text = readFileSync(join(root, "examples", example), "utf8").replace(piece, `${piece} * 0.7`);
  const endings: (() => unknown)[] = [];
  const context = { after: (ending: () => unknown) => endings.push(ending) } as unknown as TestContext;
  const bench = await openWorkbench(context, { files: { [name]: text }, input: name, browser: { viewport: { width: 2400, height: 1000 } } });
  await bench.waitForPicture();
  await resizePicture(bench);

  const lines = text.slice(0, text.indexOf(" * 0.7") + " * 0.7".length).split("\n");
  const place = { path: name, line: lines.length, column: (lines.at(-1) ?? "").length + 1 };
  await bench.page.evaluate((given) => { workbench.showCode(given); }, place);
  const times: number[] = [];
  for (let count = 0; count < rounds * keystrokesARound; ++count) {
    // Every fifth takes the digits back, before a float has no room for more.
    if (count > 0 && count % keystrokesARound === 0) for (let i = 0; i < keystrokesARound; ++i) await bench.page.keyboard.press("Backspace");
    await setTimeout(pauseMilliseconds * (count % keystrokesARound === 0 ? 3 : 1));
    times.push(await timeKeystroke(bench, String(1 + Math.floor(Math.random() * 9))));
  }
  times.sort((a, b) => a - b);

  await bench.call("setTurning", { isTurning: true });
  await watchFrames(bench, 1);
  const { rate, leastWidth } = await watchFrames(bench, rounds);
  const inMilliseconds = (time = NaN): string => `${time.toFixed(0)} ms`;
  const cells = [`${name}, ${engineKind}`, inMilliseconds(times[times.length >> 1]), inMilliseconds(times.at(-1)), rate.toFixed(0), leastWidth];
  console.log(`| ${cells.join(" | ")} |`);
  for (const ending of endings.reverse()) await ending();
}

const [rounds = "3", ...only] = process.argv.slice(2);
for (const [example, piece] of Object.entries(shaders)) {
  if (only.length === 0 || only.includes(basename(example, ".shader"))) await measure(example, piece, Number(rounds));
}
