import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { CodePanel } from "../code/panel.tsx";
import { FramePanel } from "../debug/frame_panel.tsx";
import { DebugPanel } from "../debug/panel.tsx";
import { FilesPanel } from "../files/panel.tsx";
import { words as fileWords } from "../files/words.ts";
import { LessonPanel } from "../gallery/lesson_panel.tsx";
import { lessonsOf } from "../gallery/lessons.ts";
import { PicturePanel } from "../picture/panel.tsx";
import { HierarchyPanel } from "../scene/hierarchy.tsx";
import { InspectorPanel } from "../scene/inspector.tsx";
import { useWorkbench } from "../workbench.ts";
import { isGalleryOpen, isNarrow, isOpen, isStacked, sizes } from "./arrangement.ts";
import { Dock } from "./dock.tsx";
import { MessageList } from "./messages.tsx";
import { Split } from "./split.tsx";
import { Welcome } from "./welcome.tsx";
import { words } from "./words.ts";
import "./layout.css";

const findings = { messages: MessageList, debug: DebugPanel, frame: FramePanel };

function useHasInput(): boolean {
  const { workspace } = useWorkbench().engine.state;
  return useComputed(() => workspace.value.input !== null).value;
}

function useHasLesson(): boolean {
  return lessonsOf(useWorkbench()).current.value !== null;
}

function Main(): JSX.Element {
  return useHasInput() ? <PicturePanel /> : <Welcome />;
}

function Code(): JSX.Element {
  return <section class="panel" aria-label={words("code")}><CodePanel /></section>;
}

function Lesson(): JSX.Element {
  return <div class="panel lesson-holder"><LessonPanel /></div>;
}

/** A lesson takes the room that a tall panel has below the picture, and else shares the inspector's. */
function useLessonPlace(): "picture" | "inspector" | null {
  if (!useHasLesson()) return null;
  return isOpen.code.value && !isStacked.value && !isOpen.dock.value ? "picture" : "inspector";
}

function Middle(): JSX.Element {
  const { codePlace } = useWorkbench();
  const lesson = useLessonPlace() === "picture" && <Lesson />;
  if (!useHasInput() && !codePlace.value) return <Welcome />;
  const [side, size] = isStacked.value ? ["below", sizes.codeBelow] as const : ["right", sizes.codeBeside] as const;
  return (
    <Split side={side} label={words("code")} pane={<Code />} size={size} usual="50%" least={160} isOpen={isOpen.code}>
      <div class="picture-column">
        <Split side="below" label={words("lesson")} pane={lesson} size={sizes.lessonBelow} usual="var(--spare-height)" least={100}><Main /></Split>
      </div>
    </Split>
  );
}

function Right(): JSX.Element {
  const lesson = useLessonPlace() === "inspector" && <Lesson />;
  return <Split side="above" label={words("lesson")} pane={lesson} size={sizes.lesson} usual="46%" least={100}><InspectorPanel /></Split>;
}

function WideLayout(): JSX.Element {
  const left = <Split side="below" label={fileWords("files")} pane={<FilesPanel />} size={sizes.files} usual="45%" least={70}><HierarchyPanel /></Split>;
  return (
    <Split side="right" label={words("right")} pane={<Right />} size={sizes.right} usual="clamp(290px, 21vw, 350px)" least={240} isOpen={isOpen.right}>
      <Split side="below" label={words("dock")} pane={<Dock panels={findings} />} size={sizes.dock} usual="40%" least={120} isOpen={isOpen.dock} leavesStrip>
        <Split side="left" label={words("left")} pane={left} size={sizes.left} usual="clamp(180px, 15vw, 260px)" least={140} isOpen={isOpen.left}>
          <Middle />
        </Split>
      </Split>
    </Split>
  );
}

const FilesAndCode = (): JSX.Element => <div class="pair"><FilesPanel /><Code /></div>;
const HierarchyAndInspector = (): JSX.Element => <div class="pair"><HierarchyPanel /><InspectorPanel /></div>;

function NarrowLayout(): JSX.Element {
  const hasEditor = useWorkbench().host.kind !== "editor";
  const hasLesson = useHasLesson();
  const dock = <Dock panels={{ lesson: hasLesson && Lesson, code: hasEditor && FilesAndCode, scene: HierarchyAndInspector, ...findings }} />;
  return (
    <Split side="below" label={words("dock")} pane={dock} size={sizes.narrowDock} usual="48%" least={120} isOpen={isOpen.narrowDock} leavesStrip>
      <Main />
    </Split>
  );
}

export function Layout(): JSX.Element {
  return <main inert={isGalleryOpen.value}>{isNarrow() ? <NarrowLayout /> : <WideLayout />}</main>;
}
