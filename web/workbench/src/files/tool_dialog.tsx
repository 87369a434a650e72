import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Path } from "../protocol/index.ts";
import { ToolPanel } from "../tools/panel.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { nameOf } from "./kinds.ts";

/** The editor script whose window shows. */
export const openTool = signal<Path | null>(null);

export function ToolDialog(): JSX.Element | null {
  const path = openTool.value;
  return path === null ? null : <Dialog title={nameOf(path)} onClose={() => { openTool.value = null; }}><ToolPanel path={path} /></Dialog>;
}
