import type { FileEntry, Path } from "../protocol/index.ts";
import type { Workbench } from "../workbench.ts";
import { applyingToSelection } from "./applying.ts";
import { codeKinds, drawableKinds, fileAt, nameOf } from "./kinds.ts";
import { words } from "./words.ts";

/** Whether another input would take nothing away that the user has built. */
export function isSceneless({ engine }: Workbench): boolean {
  const { input, stage } = engine.state.workspace.value;
  return input === null || stage !== null;
}

function likeliestInput(workbench: Workbench, files: FileEntry[]): FileEntry | undefined {
  const hasInput = workbench.engine.state.workspace.value.input !== null;
  const kinds = drawableKinds.filter((kind) =>
    kind === "scene" || kind === "unityScene" || (kind === "model" ? !hasInput : isSceneless(workbench)));
  return kinds.map((kind) => files.find((file) => file.kind === kind)).find(Boolean);
}

/** Draws the likeliest of some files that have just come, or says what can be done with them. */
export async function welcomeFiles(workbench: Workbench, paths: Path[]): Promise<void> {
  const arrived = new Set(paths);
  const files = workbench.engine.state.files.value.filter((file) => arrived.has(file.path));
  const [first] = files;
  if (!first) return;
  const input = likeliestInput(workbench, files);
  if (input) await workbench.engine.call("open", { path: input.path });
  else if (files.length === 1 && codeKinds.includes(first.kind)) workbench.showCode({ path: first.path });
  if (files.length > 1) workbench.tell(words("importedMany", files.length));
  else if (!input) workbench.tell(words("imported", nameOf(first.path)), applyingToSelection(workbench, first));
}

/** Draws a new file if nothing is lost by that, and otherwise says how to use it. */
export async function present(workbench: Workbench, path: Path): Promise<void> {
  const file = fileAt(workbench, path);
  if (!file) return;
  const { kind } = file;
  if (kind === "scene" || (kind === "shader" && isSceneless(workbench))) await workbench.engine.call("open", { path });
  else if (kind === "shader" || kind === "script") workbench.tell(words("made", nameOf(path)), applyingToSelection(workbench, file));
  if (codeKinds.includes(kind) && kind !== "scene") workbench.showCode({ path });
}
