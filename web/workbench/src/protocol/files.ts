import type { Call, Message, NoParams, Path } from "./common.ts";

export type FileKind =
  "shader" | "include" | "script" | "scene" | "material" | "unityScene" | "picture" | "model" | "asset" | "other";

export interface FileEntry {
  path: Path;
  kind: FileKind;
  /** It differs from the disk, or is not there yet. In the site that holds for all. */
  isUnsaved: boolean;
  /** It has also been saved by another editor, and the two could not be merged. */
  isInConflict: boolean;
  /** The picture was made from it. */
  isUsed: boolean;
}

export type Stage = "studio" | "empty" | "thumbnail" | "sky-thumbnail";

export interface Workspace {
  name: string;
  /** The `file:` URI of its folder, by which the language server knows the files. */
  uri: string;
  /** What is drawn. The first change to a scene that has no scene file makes one, which then is the input. */
  input: Path | null;
  /** Only while the input is a shader or a material. */
  stage: { kind: Stage; mesh: string } | null;
  /** What `save` would write the scene to. */
  saveTarget: Path | null;
  hasUnsavedWork: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** With the unsaved files, it is all that `restore` needs. */
  bookmark: string;
  device: string;
}

export type Template =
  | "surface" | "unlit" | "lit" | "imageEffect" | "skybox" | "emptyShader"
  | "include" | "script" | "emptyScript" | "cubemap" | "scene";

export interface FileState {
  workspace: Workspace;
  /** Sorted by path. */
  files: FileEntry[];
  messages: Message[];
  /** The files have errors now, and the picture is from before them. */
  isOutdated: boolean;
  /** The files that an earlier run has left unsaved. If it is empty, that run has left only the values of a stage. */
  leftWork: Path[] | null;
}

/** Nothing but `save`, `saveFile` and `screenshot` writes to the project. */
export interface FileCalls {
  /** The first call of each page. All the state follows, and the language server starts anew. */
  hello: Call<NoParams>;
  /** Draws another shader, material, scene or model. Unsaved files stay. */
  open: Call<{ path: Path }>;
  /** Reads all files again. */
  reload: Call<NoParams>;
  setStage: Call<{ kind: Stage; mesh: string }>;

  /** Decoded, whatever its encoding. */
  readText: Call<{ path: Path }, { text: string }>;
  /** The bytes come with the result. */
  readFile: Call<{ path: Path }>;
  /**
   * What an editor shows now, and as `base` what it showed before. What else has changed in the file since then stays, and only
   * that brings a `filesChanged`. Without a `base`, the text replaces all.
   */
  writeText: Call<{ path: Path; text: string; base?: string }>;
  /** The same for an editor that keeps its own unsaved text, and never takes ours. Without a `text`, it shows the disk's file. */
  followBuffer: Call<{ path: Path; text?: string }>;
  /** The bytes go with the call. A path that is taken gets a number, unless it `replaces`. */
  addFile: Call<{ path: Path; replaces?: boolean }, { path: Path }>;
  /** Unpacks the `.unitypackage` whose bytes go with the call. */
  addPackage: Call<NoParams, { paths: Path[] }>;
  /** `name` has no extension. */
  createFile: Call<{ template: Template; name: string }, { path: Path }>;
  /** Drops what is unsaved of a file. One that is not on the disk is gone afterwards. It can be undone. */
  revertFile: Call<{ path: Path }>;
  /** Ends a conflict in favour of the unsaved text. */
  keepFile: Call<{ path: Path }>;

  /** Writes all that is unsaved. `target` is another scene file or a `.mat` for the scene, and becomes the input. */
  save: Call<{ target?: Path; replaces?: boolean }, { paths: Path[] }>;
  saveFile: Call<{ path: Path }>;
  /** Puts the stage and its values into a scene file, so that the command draws what the page shows. */
  makeSceneFile: Call<NoParams, { path: Path }>;

  /** Forgets the input, the history and all that is unsaved. */
  clear: Call<NoParams>;
  restore: Call<{ bookmark: string }>;
  /** These two end the offer of `leftWork`. Restoring can be undone. */
  restoreLeftWork: Call<NoParams>;
  dropLeftWork: Call<NoParams>;
  undo: Call<NoParams>;
  redo: Call<NoParams>;
}

export interface FileEvents {
  /** By an edit of the scene, an undo, a script or another editor. Some may be gone. */
  filesChanged: { paths: Path[] };
}
