import type { Call, NoParams, Path, PictureSize } from "./common.ts";

/** Means one node, or none any more. A node without a name gets another when the scene file is loaded with a new text. */
export type NodeId = number;

export type NodeKind = "empty" | "object" | "light" | "camera" | "probe";

export interface HierarchyNode {
  id: NodeId;
  name: string;
  kind: NodeKind;
  /** Parents come before their children, which follow at once. */
  depth: number;
  isEnabled: boolean;
  hasScripts: boolean;
}

/** What the inspector shows. */
export type Selection =
  | { kind: "settings" }
  | { kind: "node"; id: NodeId }
  | { kind: "material"; name: string }
  | { kind: "texture"; name: string };

export type AssetKind = "material" | "shader" | "texture" | "cube" | "target" | "mesh" | "script" | "node";

/** `named` is a material, a texture or a node of the scene. A `sample` becomes a file when it is chosen. */
export interface Reference {
  source: "none" | "file" | "named" | "builtIn" | "sample";
  name: string;
}

interface FieldBase {
  /** Holds while `form` does. */
  id: string;
  /** The scene file's key, which the page translates. */
  key: string;
  /** In place of that, the user's own words. */
  label?: string;
  /** The user's own headings above it. */
  headers?: string[];
  /** It belongs to the field above it. */
  isIndented?: boolean;
  /** The file gives a value, so `resetField` does something. */
  isSet: boolean;
}

export type Field = FieldBase & (
  | { kind: "switch"; value: boolean }
  | { kind: "text"; value: string }
  /** With `power`, it has a slider that is linear in that root of the value. */
  | { kind: "number"; value: number; isWhole: boolean; least?: number; most?: number; power?: number }
  | { kind: "vector"; value: number[] }
  /** Three or four numbers, as the inspector shows them. */
  | { kind: "color"; value: number[]; isHdr: boolean }
  /** With `areKeys`, the page translates the options. */
  | { kind: "choice"; value: string; options: string[]; areKeys: boolean }
  /** The layers that are on. */
  | { kind: "layers"; value: number[] }
  /** `opens` is what a link beside it leads to. `preview` changes when `previewField` would give another picture. */
  | { kind: "reference"; value: Reference; accepts: AssetKind; opens?: Selection | { kind: "file"; path: Path }; preview?: string }
);

export type FieldValue = Field["value"];

export interface FieldGroup {
  id: string;
  /** The page translates it: transform, object, light, camera, probe, material, script, effect, texture, sky, ambient, fog, shadows, quality, add. */
  key: string;
  /** The user's name for it. */
  name?: string;
  /** Whether `removeGroup` takes it. */
  isRemovable: boolean;
  fields: Field[];
}

export type NewNode =
  | "empty" | "sphere" | "cube" | "capsule" | "cylinder" | "plane" | "quad"
  | "directionalLight" | "pointLight" | "spotLight" | "camera" | "probe";

export interface SceneState {
  hierarchy: HierarchyNode[];
  /** The materials and textures that the scene has names for. */
  assets: { kind: "material" | "texture"; name: string }[];
  selection: Selection;
  inspector: FieldGroup[];
  /** The number of that inspector. An edit that names an older one is refused, since its id may mean something else by now. */
  form: number;
}

export interface SceneCalls {
  select: Call<{ selection: Selection }>;
  /** Calls with one `gesture`, such as those of a drag, are undone together. */
  setField: Call<{ form: number; id: string; value: FieldValue; gesture?: number }>;
  resetField: Call<{ form: number; id: string }>;
  /** What a reference can be set to. */
  fieldChoices: Call<{ id: string }, Reference[]>;
  previewField: Call<{ id: string }, PictureSize>;
  removeGroup: Call<{ form: number; id: string }>;

  // These select what they make.
  addNode: Call<{ what: NewNode; parent?: NodeId }>;
  duplicateNode: Call<{ id: NodeId }>;
  addMaterial: Call<{ shader: Reference }>;
  /** A `cube` is made of six pictures. */
  addTexture: Call<{ what: "renderTexture" | "renderCube" | "cube" }>;

  /** With its children. */
  removeNode: Call<{ id: NodeId }>;
  /** It keeps its place in the world. */
  setParent: Call<{ id: NodeId; parent: NodeId | null }>;
  /** Of the selected material or texture. Refused while something uses it. */
  removeAsset: Call<NoParams>;
  /**
   * What dropping a file or a named asset on a node means: a shader or a material dresses it, a picture fills its
   * main slot, a script is attached and a model is its mesh. Without a node, a model is added and a sky is used.
   */
  applyAsset: Call<{ asset: Reference; node: NodeId | null }>;
  /** The cubemap that is seen from a node, as an unsaved file. The extension chooses the format. */
  bake: Call<{ id: NodeId; size: number; path: Path }, { path: Path }>;
}
