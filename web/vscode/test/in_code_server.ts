// Tries out/shadekiln.vsix as a user would, and leaves screenshots in out/editor.
// It needs code-server and chromium on PATH.
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { chromium, type FrameLocator, type Locator, type Page } from "playwright-core";

const out = join(import.meta.dirname, "..", "..", "..", "out");
const scratch = mkdtempSync(join(tmpdir(), "shadekiln-editor-"));
const project = join(scratch, "我的 project");
const folders = ["--user-data-dir", join(scratch, "user"), "--extensions-dir", join(scratch, "extensions")];
const common = ["--config", join(scratch, "config.yaml"), ...folders];

const warmShader = `Shader "Warm" { SubShader { Pass {
CGPROGRAM
#pragma vertex vert
#pragma fragment frag
float4 vert(float4 p : POSITION) : SV_POSITION { return UnityObjectToClipPos(p); }
float4 frag() : SV_Target {
    float3 warm = float3(1, 0.5, 0);
    return float4(warm, 1);
}
ENDCG
} } }
`;

function prepare(): void {
  mkdirSync(join(scratch, "user", "User"), { recursive: true });
  const settings = {
    "workbench.startupEditor": "none",
    "workbench.colorTheme": "Default Dark Modern",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "chat.disableAIFeatures": true,
    "files.autoSave": "off",
    "security.workspace.trust.startupPrompt": "never",
    "extensions.autoCheckUpdates": false,
  };
  writeFileSync(join(scratch, "user", "User", "settings.json"), JSON.stringify(settings));
  // The workspace is not trusted, so all must work in spite of this.
  mkdirSync(join(project, ".vscode"), { recursive: true });
  writeFileSync(join(project, ".vscode", "settings.json"), JSON.stringify({ "shadekiln.program": join(project, "absent") }));
  rmSync(join(out, "editor"), { recursive: true, force: true });
  writeFileSync(join(project, "Tint.shader"), "");
  writeFileSync(join(project, "Warm.shader"), warmShader);
  execFileSync("code-server", [...common, "--install-extension", join(out, "shadekiln.vsix")]);
}

async function addressIn(log: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface(log)) {
    const address = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
    if (address) return address[0];
  }
  throw new Error("code-server ended before it listened");
}

class Editor {
  private readonly page: Page;
  private shots = 0;

  constructor(page: Page) {
    this.page = page;
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  type(text: string): Promise<void> {
    return this.page.keyboard.type(text, { delay: 40 });
  }

  insert(text: string): Promise<void> {
    return this.page.keyboard.insertText(text);
  }

  find(selector: string, hasText: string | RegExp = ""): Locator {
    return this.page.locator(selector, { hasText }).first();
  }

  /** A webview is a frame within a frame. */
  get preview(): FrameLocator {
    return this.page.frameLocator("iframe.webview").frameLocator("#active-frame");
  }

  /** Waits until it shows, and takes a screenshot. */
  async see(what: string, where: string | Locator, text?: string | RegExp): Promise<void> {
    try {
      await (typeof where === "string" ? this.find(where, text) : where).waitFor();
      console.log(`seen: ${what}`);
    } finally {
      const name = `${String(++this.shots).padStart(2, "0")}-${what.replaceAll(" ", "-")}.png`;
      await this.page.screenshot({ path: join(out, "editor", name) });
    }
  }

  async waitForNoErrors(): Promise<void> {
    await this.find(".markers-panel .codicon-error").waitFor({ state: "hidden" });
  }
}

async function work(editor: Editor): Promise<void> {
  // An empty shader has an error, which shows that the server is up.
  await editor.find(".explorer-item", "Tint.shader").dblclick();
  await editor.find(".statusbar-item [aria-label*='Errors: 1']").click();
  await editor.find(".view-lines").click();
  await editor.type("unlit");
  await editor.see("a snippet", ".suggest-widget .monaco-list-row", "unlit");
  await editor.press("Enter", "Tab", "Tab");
  await editor.waitForNoErrors();

  await editor.type("return _Colr;");
  await editor.see("an error as it is typed", ".markers-panel", "did you mean _Color");
  await editor.press("ArrowLeft", "ArrowLeft", "Control+k", "Control+i");
  await editor.see("its explanation", ".monaco-hover", "Check the spelling");
  await editor.press("Escape", "Control+.");
  await editor.see("a quick fix", ".action-widget", "Replace _Colr with _Color");
  await editor.press("Enter");
  await editor.see("the fixed line", ".view-line", /return\s_Color;/);
  await editor.waitForNoErrors();

  await editor.press("End", "ArrowLeft");
  await editor.type(" * tex2D(_MainTex, ");
  await editor.see("a signature", ".parameter-hints-widget", "sampler2D map");
  await editor.type("i.");
  await editor.see("members", ".suggest-widget .monaco-list-row", "uv");
  await editor.type("u");
  await editor.press("Enter", "Escape");
  await editor.see("the completed call", ".view-line", /tex2D\(_MainTex,\si\.uv/);

  await editor.press("Home");
  await editor.insert("#ifdef INVERT\nreturn 1 - _Color;\n#endif\n");
  await editor.waitForNoErrors();
  await editor.see("a dimmed branch", ".view-line:has([class*=TextEditorDecorationType])", /1\s-\s_Color/);

  await editor.press("Control+Home");
  await editor.find(".view-line span span", /^\s*_MainTex\s*$/).click();
  await editor.press("F2");
  await editor.find(".rename-box input").fill("_Albedo");
  await editor.press("Enter");
  await editor.see("a renamed texture", ".view-line", /float4\s_Albedo_ST/);

  await editor.find(".view-line span span", "UnityObjectToClipPos").click();
  await editor.press("F12");
  await editor.see("a definition in the library", ".tab.active", ".cginc");
  await editor.find(".view-line", /float4\sUnityObjectToClipPos/).waitFor();
  await editor.waitForNoErrors();
}

async function watch(editor: Editor): Promise<void> {
  const { preview } = editor;
  await editor.find(".explorer-item", "Warm.shader").dblclick();
  await editor.find(".editor-actions [aria-label^='Open the Preview']").click();
  await editor.see("the preview", preview.locator(".picture-surface > canvas"));

  await preview.getByRole("tab", { name: "Debug" }).click();
  await preview.getByRole("application").click();
  await editor.see("a pixel's values", preview.getByRole("button", { name: "warm (1, 0.5, 0)" }));
  await editor.find(".view-line span span", "0.5").click();
  await editor.press("End", "ArrowLeft");
  await editor.type(" / 2");
  await editor.see("values that follow the typing", preview.getByRole("button", { name: "warm (0.5, 0.25, 0)" }));

  await editor.type(" * lost");
  await editor.press("Control+Home");
  await preview.getByRole("tab", { name: "Messages" }).click();
  await preview.getByRole("tabpanel").getByRole("button", { name: "Warm.shader:7" }).click();
  await editor.see("the line of an error", ".statusbar-item", "Ln 7,");

  await editor.press("F1");
  await editor.type("File: Revert File");
  await editor.press("Enter");
  await preview.getByRole("tab", { name: "Debug" }).click();
  await editor.see("the saved file again", preview.getByRole("button", { name: "warm (1, 0.5, 0)" }));
}

prepare();
const quiet = ["--disable-telemetry", "--disable-update-check"];
const local = ["--auth", "none", "--bind-addr", "127.0.0.1:0"];
// In a group of its own, so that all its processes can be ended.
const server = spawn("code-server", [...common, ...quiet, ...local], { detached: true });
try {
  const address = await addressIn(server.stdout);
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 1300 } });
    page.setDefaultTimeout(30_000);
    await page.route((url) => url.protocol.startsWith("http") && url.origin !== address, (route) => route.abort());
    await page.goto(`${address}/?folder=${encodeURIComponent(project)}`);
    const editor = new Editor(page);
    await work(editor);
    await watch(editor);
  } finally {
    await browser.close();
  }
} finally {
  if (server.pid) process.kill(-server.pid, "SIGKILL");
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
