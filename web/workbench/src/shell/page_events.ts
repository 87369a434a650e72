// What the page as a whole listens to.
import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { nameOf } from "../files/kinds.ts";
import { welcomeFiles } from "../files/opening.ts";
import { createFromPaste } from "../files/pasting.tsx";
import { selectionMenu } from "../scene/menus.tsx";
import { importDropped } from "../site/import.ts";
import { shortcutOf, takeKey, takesText } from "../ui/keys.ts";
import { keysOf } from "../ui/menu.tsx";
import type { Workbench } from "../workbench.ts";
import { isGalleryOpen } from "./arrangement.ts";
import { commandOf, commands, type CommandName } from "./commands.ts";
import { words } from "./words.ts";

/** Whether the key means something to the control that has the focus. */
function belongsToControl(shortcut: string, target: Element): boolean {
  if (takesText(target)) {
    const isHistory = /^Ctrl\+(Shift\+)?[ZY]$/.test(shortcut);
    return isHistory ? !target.matches("[data-settled]") : !/^(Ctrl\+|Alt\+\d|(Shift\+)?F\d)/.test(shortcut);
  }
  if (target.matches("select")) return /^(.|Space|Home)$/.test(shortcut);
  return (shortcut === "Space" && target.matches("button, input, summary")) || (shortcut === "Home" && target.matches("input"));
}

function onKeyDown(workbench: Workbench, event: KeyboardEvent): void {
  const target = event.target instanceof Element ? event.target : document.body;
  const shortcut = shortcutOf(event);
  const isCovered = isGalleryOpen.value || document.querySelector("dialog:modal") !== null || workbench.engine.ending.value !== null;
  if (isCovered || event.defaultPrevented || belongsToControl(shortcut, target)) return;
  if (target.matches("[role=application]") && takeKey(event, keysOf(selectionMenu(workbench, workbench.engine.state.selection.value)))) return;
  const command = (Object.keys(commands) as CommandName[]).map((name) => commandOf(workbench, name)).find(({ keys }) => keys?.includes(shortcut));
  if (!command) return;
  event.preventDefault();
  if (!command.isDisabled && !(event.repeat && (command.isOn !== undefined || shortcut === "Space"))) command.run();
}

function onPaste(workbench: Workbench, { target, clipboardData, defaultPrevented }: ClipboardEvent): void {
  // The code editor may have replaced the element that it pasted into.
  if (defaultPrevented || takesText(target) || !clipboardData) return;
  const text = clipboardData.getData("text/plain");
  if (clipboardData.files.length > 0) workbench.run(importDropped(workbench, clipboardData.files).then((paths) => welcomeFiles(workbench, paths)));
  else if (text.trim() !== "") workbench.run(createFromPaste(workbench, text));
}

export function usePageEvents(workbench: Workbench): void {
  const { engine, host } = workbench;
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("keydown", (event) => { onKeyDown(workbench, event); }, options);
    addEventListener("paste", (event) => { onPaste(workbench, event); }, options);
    addEventListener("beforeunload", (event) => {
      if (host.kind === "server" && engine.ending.value === null && engine.state.workspace.value.hasUnsavedWork) event.preventDefault();
    }, options);
    return () => { listening.abort(); };
  }, []);
  useLayoutEffect(() => {
    let { input, stage } = engine.state.workspace.peek();
    return engine.state.workspace.subscribe((now) => {
      const stemOf = (path: string | null): string | undefined => path?.replace(/\d*\.\w+$/, "");
      if (stage && !now.stage && now.input !== null && now.hasUnsavedWork && stemOf(now.input) === stemOf(input)) {
        workbench.notice.value = { text: words("madeScene", nameOf(now.input)), isError: false };
      }
      ({ input, stage } = now);
    });
  }, []);
  useSignalEffect(() => {
    const { input, hasUnsavedWork } = engine.state.workspace.value;
    document.title = `${hasUnsavedWork && host.kind === "server" ? "• " : ""}${input === null ? "" : `${nameOf(input)} – `}shadekiln`;
  });
}
