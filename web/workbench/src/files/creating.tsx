import type { Template } from "../protocol/index.ts";
import { selectedNode } from "../scene/selection.ts";
import type { IconName } from "../ui/icon.tsx";
import type { MenuEntry } from "../ui/menu.tsx";
import { ask, NameField } from "../ui/questions.tsx";
import type { Workbench } from "../workbench.ts";
import { isSceneless, present } from "./opening.ts";
import { askForPaste } from "./pasting.tsx";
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
