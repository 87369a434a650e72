import type { FileEntry, FileKind, Path } from "../protocol/index.ts";
import type { IconName } from "../ui/icon.tsx";
import type { Workbench } from "../workbench.ts";

export const fileIcons: Record<FileKind, IconName> = {
  shader: "shader", include: "code", script: "script", scene: "layers", material: "material", unityScene: "layers",
  picture: "picture", model: "object", asset: "file", other: "file",
};

/** Those that can be the input. Of several files, the first kind is the likeliest to be meant. */
export const drawableKinds: readonly FileKind[] = ["scene", "unityScene", "material", "shader", "model"];

export const codeKinds: readonly FileKind[] = ["shader", "include", "script", "scene", "material"];

/** Those that can be dropped on an object. */
export const applicableKinds: readonly FileKind[] = ["shader", "material", "picture", "script", "model", "asset"];

export function fileAt({ engine }: Workbench, path: Path): FileEntry | undefined {
  return engine.state.files.value.find((file) => file.path === path);
}

export function nameOf(path: Path): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function withoutExtension(path: Path): string {
  return path.replace(/\.[^./]+$/, "");
}
