import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../ui/icon.tsx";
import { takeKey } from "../ui/keys.ts";
import { useWorkbench } from "../workbench.ts";
import type { Editor } from "./editor.ts";
import type { OpenFile } from "./open_file.ts";
import { words } from "./words.ts";

function FileTab({ editor, file }: { editor: Editor; file: OpenFile }): JSX.Element {
  const { engine, host } = useWorkbench();
  const element = useRef<HTMLDivElement>(null);
  const isCurrent = editor.current.value === file;
  const name = file.path.slice(file.path.lastIndexOf("/") + 1);
  const isUnsaved = host.kind !== "site" && engine.state.files.value.some(({ path, isUnsaved }) => path === file.path && isUnsaved);
  const hasErrors = engine.state.messages.value.some((message) => message.file === file.path && message.severity === "error");
  useEffect(() => { if (isCurrent) element.current?.scrollIntoView({ block: "nearest", inline: "nearest" }); }, [isCurrent]);
  return (
    <div ref={element} role="tab" class={hasErrors ? "code-tab has-errors" : "code-tab"} aria-selected={isCurrent} aria-label={name}
      tabIndex={isCurrent ? 0 : -1} data-tip={file.path}
      onClick={() => { editor.current.value = file; }}
      onAuxClick={(event) => { if (event.button === 1) editor.close(file); }}
      onKeyDown={(event) => takeKey(event, { Delete: () => { editor.close(file); }, Enter: () => { file.view.focus(); } })}>
      {name}
      {isUnsaved && <span class="code-unsaved" role="img" aria-label={words("unsaved")} />}
      <button type="button" tabIndex={-1} aria-label={words("closeFile", name)}
        onClick={(event) => { event.stopPropagation(); editor.close(file); }}>
        <Icon name="close" size={12} />
      </button>
    </div>
  );
}

export function FileTabs({ editor }: { editor: Editor }): JSX.Element {
  const files = editor.files.value;
  const onKeyDown = (event: KeyboardEvent): void => {
    const tabs = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>("[role=tab]")];
    const go = (steps: number) => () => {
      const tab = tabs.at((files.findIndex((file) => file === editor.current.value) + steps) % tabs.length);
      tab?.focus();
      tab?.click();
    };
    takeKey(event, { ArrowLeft: go(-1), ArrowRight: go(1) });
  };
  return (
    <div role="tablist" class="code-tabs" aria-label={words("openFiles")} onKeyDown={onKeyDown}>
      {files.map((file) => <FileTab key={file.path} editor={editor} file={file} />)}
    </div>
  );
}
