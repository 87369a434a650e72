import type { Path } from "../protocol/index.ts";
import { offerDownload } from "../ui/download.ts";
import { ask, askingToReplace, NameField } from "../ui/questions.tsx";
import type { Workbench } from "../workbench.ts";
import { nameOf, withoutExtension } from "./kinds.ts";
import { words } from "./words.ts";

async function askForPath({ engine }: Workbench, title: string, value: Path, text?: string): Promise<Path | undefined> {
  const label = words("pathIn", engine.state.workspace.value.name);
  return (await ask({ title, text, action: words("save"), fields: <NameField label={label} name="path" value={value} /> }))?.path?.trim();
}

export async function save(workbench: Workbench, target?: Path): Promise<void> {
  const { engine, host } = workbench;
  if (host.kind === "site") {
    workbench.tell(words("keptInBrowser"));
    return;
  }
  const shownTarget = target ?? engine.state.workspace.value.saveTarget ?? "";
  const saved = await askingToReplace(shownTarget, (replaces) => engine.call("save", { target, replaces }));
  if (!saved) return;
  const { length } = saved.paths;
  workbench.tell(length === 0 ? words("nothingToSave") : length > 3 ? words("savedMany", length) : words("saved", saved.paths.join(", ")));
}

export async function saveAs(workbench: Workbench): Promise<void> {
  const { saveTarget, stage } = workbench.engine.state.workspace.value;
  const target = await askForPath(workbench, words("saveAsTitle"), saveTarget ?? "scene.yaml", stage ? words("saveAsText") : undefined);
  if (target) await save(workbench, target);
}

export async function saveScreenshot(workbench: Workbench): Promise<void> {
  const { engine, host } = workbench;
  const suggestion = `${withoutExtension(engine.state.workspace.value.input ?? "picture")}.png`;
  if (host.kind === "site") {
    const { bytes } = await engine.callForBytes("screenshot", {});
    offerDownload(nameOf(suggestion), new Blob([bytes], { type: "image/png" }));
    return;
  }
  const path = await askForPath(workbench, words("screenshotTitle"), suggestion);
  if (path && await askingToReplace(path, (replaces) => engine.call("screenshot", { path, replaces }).then(() => true))) {
    workbench.tell(words("saved", path));
  }
}
