import { computed, signal } from "@preact/signals";
import { pickPixel } from "../debug/state.ts";
import { openTool } from "../files/tool_dialog.tsx";
import { perWorkbench } from "../per_workbench.ts";
import type { Lesson, LessonStep } from "../protocol/index.ts";
import { language } from "../words.ts";
import type { Workbench } from "../workbench.ts";
import { words } from "./words.ts";

export interface OpenLesson {
  lesson: Lesson;
  /** With its slash. */
  folder: string;
}

export const lessonsOf = perWorkbench((workbench) => {
  const all = signal<Lesson[]>([]);
  workbench.run(workbench.engine.call("listLessons", {}).then((lessons) => { all.value = lessons; }));
  const input = computed(() => workbench.engine.state.workspace.value.input);
  /** The input's path tells, so a lesson outlasts a reload, a save and a link. */
  const current = computed((): OpenLesson | null => {
    const [, folder, id] = /^((?:.*\/)?lesson-[^/]+\/)([^/]+)\.yaml$/.exec(input.value ?? "") ?? [];
    const lesson = all.value.find((each) => each.id === id);
    return lesson && folder ? { lesson, folder } : null;
  });
  return { all, current };
});

/** In the site, what `fill` adds is a new project. Elsewhere it joins the user's files. */
export function beginWork({ host }: Workbench, name: string, fill: () => Promise<unknown>): Promise<unknown> {
  return host.projects ? host.projects.begin(name, fill) : fill();
}

export async function openLesson(workbench: Workbench, lesson: Lesson): Promise<void> {
  await beginWork(workbench, lesson.title[language.value], () => workbench.engine.call("openLesson", { id: lesson.id }));
  const open = lessonsOf(workbench).current.value;
  if (open && lesson.steps[0]) await followStep(workbench, open, lesson.steps[0]);
}

/** Does what a step's link says. */
export async function followStep(workbench: Workbench, { folder }: OpenLesson, step: LessonStep): Promise<void> {
  const { engine } = workbench;
  if (step.file !== undefined) {
    const path = folder + step.file;
    const { text } = await engine.call("readText", { path });
    workbench.showCode({ path, line: text.split("\n").findIndex((line) => line.includes(step.line ?? "")) + 1 || 1 });
  }
  if (step.node !== undefined) {
    const node = engine.state.hierarchy.value.find(({ name }) => name === step.node);
    if (!node) throw new Error(words("missing", step.node));
    await engine.call("select", { selection: { kind: "node", id: node.id } });
  }
  for (const kind of ["material", "texture"] as const) {
    const name = step[kind];
    if (name !== undefined) await engine.call("select", { selection: { kind, name } });
  }
  if (step.tool !== undefined) openTool.value = folder + step.tool;
  if (step.debug) pickPixel(workbench, step.debug);
  if (step.action === "settings") await engine.call("select", { selection: { kind: "settings" } });
  if (step.action === "play") await engine.call("setPlaying", { isPlaying: true });
}
