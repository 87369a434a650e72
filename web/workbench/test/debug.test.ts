import assert from "node:assert/strict";
import { test } from "node:test";

import { openWorkbench, until } from "./harness.ts";

const shader = `Shader "Wall" { SubShader { Pass {
CGPROGRAM
#pragma vertex vert
#pragma fragment frag
float4 _Shade;
float4 vert(float4 p : POSITION) : SV_POSITION { return UnityObjectToClipPos(p); }
float4 frag() : SV_Target {
    float3 warm = _Shade.rgb * 2;
    float lost = sqrt(_Shade.a);
    return float4(1 - abs(warm), 1);
}
ENDCG
} } }
`;

const files = {
  "Wall.shader": shader,
  "a.yaml": `objects:
  - {name: wall, mesh: quad, scale: 9, material: {shader: Wall.shader, uniforms: {_Shade: [0.4, 0.2, 0, -1]}}}
  - {name: ball, mesh: sphere, position: [0.5, 0.5, -1], scale: 0.3}
cameras: [{name: eye, position: [0, 0, -5], orthographicSize: 1}]
`,
};

void test("a pixel's values stand beside the code, follow it, and can be painted", async (context) => {
  const bench = await openWorkbench(context, { files, input: "a.yaml" });
  const { page } = bench;
  await bench.waitForColor([51, 153, 255]);
  await page.getByRole("tab", { name: "Debug" }).click();
  await page.getByRole("application").click({ position: { x: 60, y: 60 } });
  await page.getByRole("option", { name: "wall written" }).waitFor();
  const [x = 0, y = 0] = (await bench.state("pixelHistory"))?.pixel ?? [];
  await page.keyboard.press("ArrowLeft");
  await page.getByText(`Pixel ${String(x - 1)}, ${String(y)}`).waitFor();

  await page.locator(".debug-rows").getByRole("button", { name: "warm (0.8, 0.4, 0)" }).click();
  await bench.waitForColor([204, 102, 0]);
  await page.getByRole("button", { name: "Back to the picture" }).click();
  await bench.waitForColor([51, 153, 255]);

  await page.locator(".debug-source").getByText("abs").click();
  await page.getByRole("button", { name: "abs(warm) (0.8, 0.4, 0)" }).click();
  await bench.waitForColor([204, 102, 0]);

  await page.locator(".cm-line", { hasText: "float3 warm" }).getByText("2", { exact: true }).dblclick();
  await page.keyboard.type("1");
  await page.locator(".code-values").getByRole("button", { name: "warm (0.4, 0.2, 0)" }).waitFor();
  await bench.waitForColor([102, 51, 0]);
  await page.locator(".cm-line").getByText("sqrt").hover();
  await page.locator(".code-tip").getByRole("button", { name: "sqrt(_Shade.a) NaN" }).waitFor();

  await page.getByRole("button", { name: "Find NaNs" }).click();
  await page.getByText("'sqrt' gives NaN on wall").waitFor();
  await bench.waitForColor([255, 0, 255]);
});

void test("the frame debugger steps through draws, and stops with its panel", async (context) => {
  const bench = await openWorkbench(context, { files, input: "a.yaml" });
  const { page } = bench;
  await bench.waitForColor([51, 153, 255]);
  await page.getByRole("tab", { name: "Frame" }).click();
  await page.getByRole("button", { name: /_CameraDepthTexture/ }).waitFor();
  await page.getByRole("treeitem", { name: "Shadow map" }).waitFor();

  // The ball is nearer, so it is drawn first.
  await page.getByRole("treeitem", { name: "wall" }).last().click();
  await page.getByText("ZTest LEqual").waitFor();
  await page.keyboard.press("ArrowUp");
  await bench.waitForColor([49, 77, 121]);
  await page.keyboard.press("ArrowDown");
  await bench.waitForColor([51, 153, 255]);

  await page.getByRole("tab", { name: "Debug" }).click();
  await until(() => bench.state("frameDraws"), (frame) => frame === null);
  assert.equal(await bench.state("debugView"), null);
});
