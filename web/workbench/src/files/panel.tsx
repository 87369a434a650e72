import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import type { FileEntry, FileKind, Path } from "../protocol/index.ts";
import { EmptyState } from "../ui/empty_state.tsx";
import { Icon } from "../ui/icon.tsx";
import { MenuButton, type MenuEntry } from "../ui/menu.tsx";
import { Panel } from "../ui/panel.tsx";
import { Tree } from "../ui/tree.tsx";
import { useWorkbench, type Workbench } from "../workbench.ts";
import { applyingToSelection } from "./applying.ts";
import { newFileMenu } from "./creating.tsx";
import { dragSource } from "./dropping.ts";
import { applicableKinds, codeKinds, drawableKinds, nameOf } from "./kinds.ts";
import { fileRows } from "./rows.ts";
import { openTool } from "./tool_dialog.tsx";
import { words } from "./words.ts";
import "./files.css";

const textureKinds: FileKind[] = ["picture", "asset"];

function showSettings(workbench: Workbench, name: Path): void {
  workbench.send("select", { selection: { kind: "texture", name } });
}

/** An object stays selected, since the file may be meant for it. */
function showFile(workbench: Workbench, { path, kind }: FileEntry): void {
  if (codeKinds.includes(kind)) workbench.showCode({ path });
  else if (textureKinds.includes(kind) && workbench.engine.state.selection.value.kind !== "node") showSettings(workbench, path);
}

function fileMenu(workbench: Workbench, file: FileEntry): MenuEntry[] {
  const { engine, host } = workbench;
  const { path, kind, isUnsaved } = file;
  const hasInput = engine.state.workspace.value.input !== null;
  const addToScene = (): void => { workbench.send("applyAsset", { asset: { source: "file", name: path }, node: null }); };
  return [
    drawableKinds.includes(kind) && { label: words("draw"), icon: "eye", shortcut: "Ctrl+Enter", run: () => { workbench.send("open", { path }); } },
    textureKinds.includes(kind) && { label: words("showSettings"), run: () => { showSettings(workbench, path); } },
    codeKinds.includes(kind) && { label: words("showCode"), icon: "code", run: () => { workbench.showCode({ path }); } },
    applyingToSelection(workbench, file) ??
      (applicableKinds.includes(kind) && { label: words("selectFirst"), icon: "object", isDisabled: true, run: () => undefined }),
    hasInput && kind === "model" && { label: words("addToScene"), icon: "plus", run: addToScene },
    kind === "script" && { label: words("runTool"), icon: "play", run: () => { openTool.value = path; } },
    isUnsaved && "separator",
    isUnsaved && host.kind !== "site" && { label: words("saveFile"), icon: "save", run: () => { workbench.send("saveFile", { path }); } },
    isUnsaved && {
      ...host.kind === "site" ? { label: words("remove"), icon: "trash", shortcut: "Delete" } : { label: words("revert"), icon: "reset" },
      run: () => { workbench.run(engine.call("revertFile", { path }).then(() => { workbench.tell(words("dropped", nameOf(path))); })); },
    },
  ];
}

function Marks({ file }: { file: FileEntry }): JSX.Element {
  const { engine, host } = useWorkbench();
  return (
    <>
      {file.path === engine.state.workspace.value.input && (
        <span class="file-mark" role="img" aria-label={words("isInput")} data-tip={words("isInput")}><Icon name="eye" size={13} /></span>
      )}
      {file.isInConflict && (
        <span class="file-mark conflict" role="img" aria-label={words("inConflict")} data-tip={words("inConflict")}><Icon name="warning" size={13} /></span>
      )}
      {file.isUnsaved && host.kind !== "site" && <span class="unsaved-dot" role="img" aria-label={words("unsaved")} data-tip={words("unsaved")} />}
    </>
  );
}

export function FilesPanel(): JSX.Element {
  const workbench = useWorkbench();
  const { state } = workbench.engine;
  const rows = useComputed(() => fileRows(state.files.value)).value;
  const input = useComputed(() => state.workspace.value.input);
  const current = useSignal<Path | null>(null);
  useSignalEffect(() => { if (workbench.codePlace.value) current.value = workbench.codePlace.value.path; });
  useSignalEffect(() => { current.value = input.value; });

  return (
    <Panel title={words("files")} actions={<MenuButton icon="plus" label={words("newFile")} entries={newFileMenu(workbench)} />}>
      {rows.length === 0 ? <EmptyState text={words("noFiles")} /> : (
        <Tree label={words("files")} rows={rows} current={current.value}
          onCurrent={(row) => { current.value = row.key; }}
          onChoose={({ file }) => { if (file) showFile(workbench, file); }}
          onDoubleClick={({ file }) => { if (file && drawableKinds.includes(file.kind)) workbench.send("open", { path: file.path }); }}
          menuOf={({ file }) => file ? fileMenu(workbench, file).filter(Boolean) : []}
          contentOf={({ label, file }) => <><span class="clipped">{label}</span>{file && <Marks file={file} />}</>}
          attributesOf={({ file }) => file ? dragSource({ asset: { source: "file", name: file.path } }) : {}} />
      )}
    </Panel>
  );
}
