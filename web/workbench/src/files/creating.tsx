import type { Path, Template } from "../protocol/index.ts";
import { selectedNode } from "../scene/selection.ts";
import type { IconName } from "../ui/icon.tsx";
import type { MenuEntry } from "../ui/menu.tsx";
import { ask, NameField } from "../ui/questions.tsx";
import type { Workbench } from "../workbench.ts";
import { applyingToSelection } from "./applying.ts";
import { codeKinds, fileAt, nameOf } from "./kinds.ts";
import { isSceneless } from "./opening.ts";
import { openTool } from "./tool_dialog.tsx";
import { words } from "./words.ts";

const templates: Record<Template, { name: string; icon: IconName }> = {
  surface: { name: "NewSurface", icon: "shader" },
  unlit: { name: "NewUnlit", icon: "shader" },
  lit: { name: "NewLit", icon: "shader" },
  imageEffect: { name: "NewEffect", icon: "shader" },
  skybox: { name: "NewSkybox", icon: "shader" },
  emptyShader: { name: "NewShader", icon: "shader" },
  script: { name: "NewBehaviour", icon: "script" },
  emptyScript: { name: "NewScript", icon: "script" },
  include: { name: "NewInclude", icon: "code" },
  cubemap: { name: "NewCubemap", icon: "probe" },
  scene: { name: "NewScene", icon: "layers" },
};

/** Draws a new file if nothing is lost by that, and otherwise says how to use it. */
async function present(workbench: Workbench, path: Path): Promise<void> {
  const file = fileAt(workbench, path);
  if (!file) return;
  const { kind } = file;
  if (kind === "scene" || (kind === "shader" && isSceneless(workbench))) await workbench.engine.call("open", { path });
  else if (kind === "shader" || kind === "script") workbench.tell(words("made", nameOf(path)), applyingToSelection(workbench, file));
  if (codeKinds.includes(kind) && kind !== "scene") workbench.showCode({ path });
}

export async function createFromTemplate(workbench: Workbench, template: Template): Promise<void> {
  const { engine } = workbench;
  const node = selectedNode(workbench);
  const isScript = templates[template].icon === "script";
  const dresses = ["surface", "unlit", "lit"].includes(template) && node?.kind === "object" && !isSceneless(workbench);
  const answer = await ask({
    title: words("newOf", words(template)),
    action: words("create"),
    fields: (
      <>
        <NameField label={words("name")} name="name" value={templates[template].name} />
        {node && (dresses || isScript) && (
          <label class="dialog-option">
            <input type="checkbox" class="checkbox" name="applies" defaultChecked={template !== "emptyScript"} />
            {words(isScript ? "attachTo" : "applyTo", node.name)}
          </label>
        )}
      </>
    ),
  });
  if (!answer?.name) return;
  const { path } = await engine.call("createFile", { template, name: answer.name.trim() });
  if (!node || !answer.applies) return present(workbench, path);
  workbench.showCode({ path });
  await engine.call("applyAsset", { asset: { source: "file", name: path }, node: node.id });
}

/** The name that a whole shader or script gives itself. */
function fileNameOf(text: string): string | null {
  const code = text.replace(/\/\*[^]*?\*\/|\/\/.*/g, "");
  const shader = /^[\s\d.:|]*Shader\s*"(?:[^"\n]*\/)?([^"\n]*)"/im.exec(code)?.[1];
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

export function newFileMenu(workbench: Workbench): MenuEntry[] {
  const items = (Object.keys(templates) as Template[]).map((template) => ({
    label: words(template), icon: templates[template].icon, run: () => { workbench.run(createFromTemplate(workbench, template)); },
  }));
  return [
    ...items.filter((item) => item.icon === "shader"), "separator",
    ...items.filter((item) => item.icon !== "shader"), "separator",
    { label: words("paste"), icon: "paste", run: () => { workbench.run(askForPaste(workbench)); } },
  ];
}

export async function createScene({ engine }: Workbench): Promise<void> {
  await engine.call("open", await engine.call("createFile", { template: "scene", name: templates.scene.name }));
}
