import { createScene } from "../files/creating.tsx";
import { fileAt } from "../files/kinds.ts";
import { isSelectionMeant } from "../picture/tools.ts";
import type { Calls, HierarchyNode, NewNode, Selection } from "../protocol/index.ts";
import { menuItem } from "../shell/command_button.tsx";
import type { IconName } from "../ui/icon.tsx";
import type { MenuEntry, MenuItem } from "../ui/menu.tsx";
import { ask, mayReplace, NameField } from "../ui/questions.tsx";
import type { Workbench } from "../workbench.ts";
import { labelOfKey } from "./labels.ts";
import { words } from "./words.ts";

const faceSizes = [32, 64, 128, 256, 512, 1024];

function usingAsSky(workbench: Workbench, name: string): MenuItem {
  return { label: words("useAsSky"), icon: "sun", run: () => { workbench.send("applyAsset", { asset: { source: "named", name }, node: null }); } };
}

export function addMenu(workbench: Workbench): MenuEntry[] {
  const add = async <Method extends keyof Calls>(method: Method, params: Calls[Method]["params"]): Promise<void> => {
    if (workbench.engine.state.workspace.value.input === null) await createScene(workbench);
    await workbench.engine.call(method, params);
    isSelectionMeant.value = true;
  };
  const item = (label: string, icon: IconName, work: () => Promise<void>): MenuItem => ({ label, icon, run: () => { workbench.run(work()); } });
  const node = (what: NewNode, label: string, icon: IconName): MenuItem => item(label, icon, () => add("addNode", { what }));
  const addMaterial = (name: string): Promise<void> => add("addMaterial", { shader: { source: "builtIn", name } });
  const addSky = async (): Promise<void> => {
    await addMaterial("Skybox/6 Sided");
    const made = workbench.engine.state.selection.value;
    if (made.kind === "material") workbench.tell(words("skyMade"), usingAsSky(workbench, made.name));
  };
  return [
    { heading: words("objects") },
    ...(["sphere", "cube", "capsule", "cylinder", "plane", "quad"] as const).map((what) => node(what, labelOfKey(what, "mesh"), "object")),
    node("empty", words("empty"), "empty"),
    { heading: words("lightsAndCameras") },
    ...(["directionalLight", "pointLight", "spotLight"] as const).map((what) => node(what, words(what), "light")),
    ...(["camera", "probe"] as const).map((what) => node(what, labelOfKey(what), what)),
    { heading: words("assets") },
    item(labelOfKey("material"), "material", () => addMaterial("Standard")),
    item(words("skyMaterial"), "material", addSky),
    ...(["renderTexture", "renderCube", "cube"] as const).map((what) =>
      item(what === "cube" ? words("sixPictures") : labelOfKey(what), "picture", () => add("addTexture", { what }))),
  ];
}

async function bakeFrom(workbench: Workbench, { id, name }: HierarchyNode): Promise<void> {
  const answer = await ask({
    title: words("bakeTitle"),
    text: words("bakeText", name),
    action: words("bake"),
    fields: (
      <>
        <NameField label={labelOfKey("file")} name="path" value="Surroundings.cubemap" />
        <label class="dialog-field">
          {words("faceSize")}
          <select class="input" name="size">{faceSizes.map((size) => <option selected={size === 256}>{size}</option>)}</select>
        </label>
      </>
    ),
  });
  const wanted = answer?.path?.trim();
  if (!wanted || (fileAt(workbench, wanted)?.isUnsaved === false && !await mayReplace(wanted))) return;
  const { path } = await workbench.engine.call("bake", { id, size: Number(answer?.size), path: wanted });
  workbench.tell(words("baked", path));
}

function nodeMenu(workbench: Workbench, node: HierarchyNode): MenuEntry[] {
  const { id, depth } = node;
  const hierarchy = workbench.engine.state.hierarchy.value;
  const above = hierarchy.slice(0, hierarchy.indexOf(node));
  const previous = above.findLast((other) => other.depth <= depth);
  const grandparent = above.findLast((other) => other.depth < depth - 1);
  const moveUnder = (parent?: HierarchyNode) => () => { workbench.send("setParent", { id, parent: parent?.id ?? null }); };
  return [
    { label: words("duplicate"), icon: "copy", shortcut: "Ctrl+D", run: () => { workbench.send("duplicateNode", { id }); } },
    { label: words("remove"), icon: "trash", shortcut: "Delete", run: () => { workbench.send("removeNode", { id }); } },
    "separator",
    { label: words("addChild"), icon: "plus", run: () => { workbench.send("addNode", { what: "empty", parent: id }); } },
    { label: words("indent"), icon: "right", shortcut: "Alt+ArrowRight", isDisabled: previous?.depth !== depth, run: moveUnder(previous) },
    { label: words("outdent"), icon: "left", shortcut: "Alt+ArrowLeft", isDisabled: depth === 0, run: moveUnder(grandparent) },
    "separator",
    menuItem(workbench, "frameSelection"),
    node.kind === "camera" && { label: words("lookThrough"), icon: "camera", run: () => { workbench.send("useCamera", { id }); } },
    { label: words("bakeHere"), icon: "probe", run: () => { workbench.run(bakeFrom(workbench, node)); } },
  ];
}

/** What can be done to something that is selected. */
export function selectionMenu(workbench: Workbench, selection: Selection): MenuEntry[] {
  if (selection.kind === "settings") return [];
  if (selection.kind === "node") {
    const node = workbench.engine.state.hierarchy.value.find(({ id }) => id === selection.id);
    return node ? nodeMenu(workbench, node) : [];
  }
  return [
    { label: words("remove"), icon: "trash", shortcut: "Delete", run: () => { workbench.send("removeAsset", {}); } },
    selection.kind === "material" && usingAsSky(workbench, selection.name),
  ];
}
