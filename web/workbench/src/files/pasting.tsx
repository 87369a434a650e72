// Makes files of code that is pasted outside the editor.
import type { Template } from "../protocol/index.ts";
import { ask } from "../ui/questions.tsx";
import type { Workbench } from "../workbench.ts";
import { nameOf } from "./kinds.ts";
import { present } from "./opening.ts";
import { openTool } from "./tool_dialog.tsx";
import { words } from "./words.ts";

/** The name that a whole shader or script gives itself. */
function fileNameOf(text: string): string | null {
  const code = text.replace(/\/\*[^]*?\*\/|\/\/.*/g, "");
  const shader = /^(?:[^\S\n]|[\d.:|])*Shader\s*"(?:[^"\n]*\/)?([^"\n]*)"/im.exec(code)?.[1];
  if (shader !== undefined) return `${shader.replace(/[^\p{L}\p{N}_-]/gu, "") || "Pasted"}.shader`;
  const script = (/\bclass\s+([\p{L}\w]+)\s*:/u.exec(code) ?? /\bclass\s+([\p{L}\w]+)\s*\{/u.exec(code))?.[1];
  return script ? `${script}.cs` : null;
}

/** A piece of a shader, or the members of a script, go into a template. */
async function createAroundFragment(workbench: Workbench, text: string, template: Template): Promise<void> {
  const { engine } = workbench;
  const { path } = await engine.call("createFile", { template, name: "Pasted" });
  const placed = await engine.call("placeFragment", { path, text });
  if (!placed) {
    await engine.call("revertFile", { path });
    throw new Error(words("notCode"));
  }
  await engine.call("writeText", { path, text: placed.text });
  await present(workbench, path);
}

export async function createFromPaste(workbench: Workbench, text: string): Promise<void> {
  const name = fileNameOf(text);
  if (!name && /\bvoid\s+(Awake|Start|OnEnable|\w*Update|OnRenderImage)\s*\(/.test(text)) return createAroundFragment(workbench, text, "emptyScript");
  if (!name && workbench.engine.state.workspace.value.input === null) {
    return createAroundFragment(workbench, text, /\b(SV_\w+|v2f|pragma\s+(vertex|fragment))\b/i.test(text) ? "lit" : "surface");
  }
  if (!name) throw new Error(words("notWhole"));
  const { path } = await workbench.engine.call("addFile", { path: name }, new TextEncoder().encode(text));
  // This takes off the line numbers and the prose that came along from a web page.
  const placed = await workbench.engine.call("placeFragment", { path, text });
  if (placed?.placements[0]?.what === "file") await workbench.engine.call("writeText", { path, text: placed.text });
  if (!/\b(MenuItem|EditorWindow|ScriptableWizard)\b/.test(text)) return present(workbench, path);
  workbench.showCode({ path });
  workbench.tell(words("madeTool", nameOf(path)), { label: words("runTool"), run: () => { openTool.value = path; } });
}

export async function askForPaste(workbench: Workbench): Promise<void> {
  const answer = await ask({
    title: words("pasteTitle"),
    text: words("pasteText"),
    action: words("create"),
    fields: <label class="dialog-field">{words("code")}<textarea class="input" name="text" required spellcheck={false} /></label>,
  });
  if (answer?.text) await createFromPaste(workbench, answer.text);
}
