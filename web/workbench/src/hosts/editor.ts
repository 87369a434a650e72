// The page in a webview of VS Code. The extension carries its packets, so the engine may be on another machine.
import { Engine } from "../engine.ts";
import type { Path, Transport } from "../protocol/index.ts";
import { mount } from "../shell/app.tsx";
import { isSystemDark } from "../ui/appearance.ts";
import { Workbench } from "../workbench.ts";
import type { FromEditor, ToEditor } from "./editor_messages.ts";
import { reasonOfClosing } from "./endings.ts";
import { Splash } from "./splash.ts";

declare function acquireVsCodeApi(): { postMessage(message: ToEditor): void };

const editor = acquireVsCodeApi();

function listen(listener: (message: FromEditor) => void): void {
  addEventListener("message", ({ data }: MessageEvent<FromEditor>) => { listener(data); });
}

function connect(): Promise<Transport> {
  return new Promise((resolve, reject) => {
    const transport: Transport = {
      send: (bytes) => { editor.postMessage({ kind: "packet", bytes }); },
      onPacket: () => undefined,
      onEnd: (reason) => { reject(new Error(reason)); },
    };
    listen((message) => {
      if (message.kind === "packet") transport.onPacket(message.bytes);
      else if (message.kind === "connected") resolve(transport);
      else if (message.kind === "closed") transport.onEnd(reasonOfClosing(message.code));
    });
    editor.postMessage({ kind: "connect" });
  });
}

async function followBuffer(engine: Engine, path: Path, text: string | undefined): Promise<void> {
  const file = engine.state.files.value.find((each) => each.path === path);
  if (!file || file.kind === "other") return;
  await engine.call("followBuffer", { path, text });
}

function followTheme(): void {
  isSystemDark.value = document.body.dataset.vscodeThemeKind?.endsWith("light") === false;
}

// VS Code's styles for webviews would mix its colours into the page's.
document.getElementById("_defaultStyles")?.remove();
followTheme();
new MutationObserver(followTheme).observe(document.body, { attributes: true });

await new Splash().waitFor(async (element) => {
  const engine = await Engine.connect(await connect());
  const workbench = new Workbench(engine, {
    kind: "editor",
    showCode: (place) => { editor.postMessage({ kind: "showCode", ...place }); },
  });
  listen((message) => { if (message.kind === "buffer") workbench.run(followBuffer(engine, message.path, message.text)); });
  editor.postMessage({ kind: "ready", folder: engine.state.workspace.value.uri });
  mount(element, workbench);
});
