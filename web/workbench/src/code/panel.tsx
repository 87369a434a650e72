import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { openSearchPanel } from "@codemirror/search";
import { perWorkbench } from "../per_workbench.ts";
import type { FileKind } from "../protocol/index.ts";
import { IconButton } from "../ui/button.tsx";
import { EmptyState } from "../ui/empty_state.tsx";
import { MenuButton, type MenuEntry } from "../ui/menu.tsx";
import { useWorkbench, type Workbench } from "../workbench.ts";
import { Editor } from "./editor.ts";
import { FileTabs } from "./file_tabs.tsx";
import { isInLibrary } from "./language_client.ts";
import type { OpenFile } from "./open_file.ts";
import { words } from "./words.ts";
import { wrapsLines } from "./wrapping.ts";
import "./panel.css";
import "./editor.css";

const editorOf = perWorkbench((workbench) => new Editor(workbench));

const codeKinds: FileKind[] = ["shader", "include", "script", "scene"];
const maxMenuEntries = 30;

/** Those that the picture uses come first. */
function filesToOpen(workbench: Workbench): MenuEntry[] {
  return workbench.engine.state.files.value
    .filter(({ kind }) => codeKinds.includes(kind))
    .toSorted((a, b) => Number(b.isUsed) - Number(a.isUsed))
    .slice(0, maxMenuEntries)
    .map(({ path }) => ({ label: path, run: () => { workbench.showCode({ path }); } }));
}

/** Those that are behind stay laid out, and so keep their scrolling. */
function Sheet({ file, isCurrent }: { file: OpenFile; isCurrent: boolean }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => { element.current?.append(file.view.dom); }, [file]);
  return <div ref={element} class="code-sheet" inert={!isCurrent} />;
}

function StatusLine({ file }: { file: OpenFile }): JSX.Element {
  const entry = useWorkbench().engine.state.files.value.find(({ path }) => path === file.path);
  const { line, column } = file.cursor.value;
  const isIdle = entry?.kind === "shader" && !entry.isUsed;
  return (
    <div class="code-status">
      <span>{words("cursor", line, column)}</span>
      <span class="clipped">{isInLibrary(file.path) ? words("readOnly") : isIdle && words("notDrawn")}</span>
      <span class="spacer" />
      <span class="clipped code-leave">{words("howToLeave")}</span>
      <button type="button" aria-pressed={wrapsLines.value} onClick={() => { wrapsLines.value = !wrapsLines.value; }}>{words("wrap")}</button>
    </div>
  );
}

export function CodePanel(): JSX.Element {
  const workbench = useWorkbench();
  const editor = editorOf(workbench);
  const current = editor.current.value;
  const entries = filesToOpen(workbench);
  return (
    <div class="code-panel">
      <div class="bar">
        <FileTabs editor={editor} />
        <span class="spacer" />
        <MenuButton icon="folder" label={words("openFile")} entries={entries} disabled={entries.length === 0} />
        <IconButton icon="search" label={words("find")} shortcut="Ctrl+F" disabled={!current}
          onClick={() => { if (current) openSearchPanel(current.view); }} />
      </div>
      <div class="code-sheets">
        {editor.files.value.map((file) => <Sheet key={file.path} file={file} isCurrent={file === current} />)}
        {!current && (
          <EmptyState icon="code" text={words("nothingOpen")}>
            {entries.length > 0 && <MenuButton look="plain" label={words("openFile")} entries={entries}>{words("openFile")}</MenuButton>}
          </EmptyState>
        )}
      </div>
      {current && <StatusLine file={current} />}
    </div>
  );
}
