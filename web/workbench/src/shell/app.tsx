import { useComputed } from "@preact/signals";
import { render, type JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { debuggerOf } from "../debug/state.ts";
import { dropTarget } from "../files/dropping.ts";
import { welcomeFiles } from "../files/opening.ts";
import { ToolDialog } from "../files/tool_dialog.tsx";
import { Gallery } from "../gallery/gallery.tsx";
import { useTool } from "../picture/tools.ts";
import { Questions } from "../ui/questions.tsx";
import { Tooltips } from "../ui/tooltips.tsx";
import { useWorkbench, WorkbenchContext, type Workbench } from "../workbench.ts";
import { isEmbedded, isGalleryOpen, show } from "./arrangement.ts";
import { Help } from "./help.tsx";
import { Layout } from "./layout.tsx";
import { usePageEvents } from "./page_events.ts";
import { Ending, Notices, Progress } from "./status.tsx";
import { Toolbar } from "./toolbar.tsx";

function GalleryIfOpen(): JSX.Element | null {
  return isGalleryOpen.value ? <Gallery onClose={() => { isGalleryOpen.value = false; }} /> : null;
}

/** Brings forward whatever the user has asked for, by whatever way. */
function useRevealing(workbench: Workbench): void {
  const { engine, codePlace } = workbench;
  const hasPick = useComputed(() => debuggerOf(workbench).at.value !== null);
  useLayoutEffect(() => hasPick.subscribe((isPicked) => { if (isPicked) show("debug"); }), []);
  const input = useComputed(() => engine.state.workspace.value.input);
  useLayoutEffect(() => input.subscribe((path) => { if (path !== null) isGalleryOpen.value = false; }), []);
  useLayoutEffect(() => codePlace.subscribe((place) => { if (place) show("code"); }), []);
}

function App(): JSX.Element {
  const workbench = useWorkbench();
  useTool(workbench);
  usePageEvents(workbench);
  useRevealing(workbench);
  const drops = dropTarget(workbench, {
    accepts: ({ asset }) => asset.source === "file" && workbench.engine.state.workspace.value.input === null,
    onDrop: (items) => welcomeFiles(workbench, items.map((item) => item.asset.name)),
  });
  return (
    <div class="workbench" {...drops}>
      <Toolbar />
      <Ending />
      <Layout />
      <Progress />
      <GalleryIfOpen />
      <Help />
      <ToolDialog />
      <Questions />
      <Notices />
      <Tooltips />
    </div>
  );
}

export function mount(element: HTMLElement, workbench: Workbench): void {
  isEmbedded.value = workbench.host.kind === "editor";
  render(<WorkbenchContext.Provider value={workbench}><App /></WorkbenchContext.Provider>, element);
}
