import type { JSX } from "preact";
import type { LessonStep } from "../protocol/index.ts";
import { Button } from "../ui/button.tsx";
import { Icon, type IconName } from "../ui/icon.tsx";
import { language } from "../words.ts";
import { useWorkbench } from "../workbench.ts";
import { followStep, lessonsOf, type OpenLesson, openLesson } from "./lessons.ts";
import { words } from "./words.ts";
import "./lesson_panel.css";

function linkOf({ file, node, material, texture, debug, tool, action }: LessonStep): [IconName, string] | null {
  if (file) return ["code", words("showLine")];
  if (node) return ["object", words("select", node)];
  if (material) return ["material", words("select", material)];
  if (texture) return ["picture", words("select", texture)];
  if (debug) return ["crosshair", words("debug")];
  if (tool) return ["script", words("tool")];
  return action ? [action, words(action)] : null;
}

function Step({ open, step }: { open: OpenLesson; step: LessonStep }): JSX.Element {
  const workbench = useWorkbench();
  const link = linkOf(step);
  return (
    <li>
      {step[language.value].split("`").map((part, index) => index % 2 === 1 ? <code>{part}</code> : part)}{" "}
      {link && <button type="button" class="lesson-link" onClick={() => { workbench.run(followStep(workbench, open, step)); }}><Icon name={link[0]} size={13} />{link[1]}</button>}
    </li>
  );
}

/** Shows nothing unless the input is a lesson's scene. */
export function LessonPanel(): JSX.Element | null {
  const workbench = useWorkbench();
  const { all, current } = lessonsOf(workbench);
  const open = current.value;
  if (!open) return null;
  const { lesson } = open;
  const index = all.value.indexOf(lesson);
  const next = all.value[index + 1];
  return (
    <article class="lesson" aria-label={words("lesson")} key={open.folder}>
      <header>
        <p>{words("lessonOf", index + 1, all.value.length)}</p>
        <h2>{lesson.title[language.value]}</h2>
      </header>
      <ol>{lesson.steps.map((step) => <Step open={open} step={step} />)}</ol>
      <h3>{words("experiments")}</h3>
      <ul>{lesson.experiments.map((step) => <Step open={open} step={step} />)}</ul>
      {next && <Button icon="right" onClick={() => { workbench.run(openLesson(workbench, next)); }}>{words("next", next.title[language.value])}</Button>}
    </article>
  );
}
