import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { importChosen } from "../files/dropping.ts";
import { welcomeFiles } from "../files/opening.ts";
import type { Lesson, Template } from "../protocol/index.ts";
import { isDark, switchLanguage, switchTheme } from "../ui/appearance.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Icon, type IconName } from "../ui/icon.tsx";
import { language } from "../words.ts";
import { useWorkbench, type Workbench } from "../workbench.ts";
import { beginWork, lessonsOf, openLesson } from "./lessons.ts";
import { words } from "./words.ts";
import "./gallery.css";

const starts = [
  { template: "surface", icon: "material", name: "MySurface" },
  { template: "lit", icon: "shader", name: "MyShader" },
  { template: "emptyShader", icon: "paste", name: "Pasted" },
  { template: "scene", icon: "layers", name: "MyScene" },
] as const;

function startFrom(workbench: Workbench, template: Template, name: string): Promise<unknown> {
  return beginWork(workbench, "", async () => {
    const { path } = await workbench.engine.call("createFile", { template, name });
    await workbench.engine.call("open", { path });
    if (template !== "scene") workbench.showCode({ path });
  });
}

export function Gallery({ onClose }: { onClose: () => void }): JSX.Element {
  const workbench = useWorkbench();
  const { host, engine } = workbench;
  const lessons = lessonsOf(workbench).all.value;
  const opening = useSignal<string | null>(null);

  /** A second click waits for the first. */
  const opener = (key: string, open: () => Promise<unknown>): { "aria-busy": boolean; onClick: () => void } => ({
    "aria-busy": opening.value === key,
    onClick: () => {
      if (opening.value !== null) return;
      opening.value = key;
      workbench.run(open().then(onClose).finally(() => { opening.value = null; }));
    },
  });
  const start = (icon: IconName, key: (typeof starts)[number]["template"] | "files", props: object): JSX.Element => (
    <li><button type="button" {...props}><Icon name={icon} size={20} /><strong>{words(key)}</strong><span>{words(`${key}Note`)}</span></button></li>
  );
  const card = (lesson: Lesson): JSX.Element => (
    <li key={lesson.id}>
      <button type="button" {...opener(lesson.id, () => openLesson(workbench, lesson))}>
        <img src={`lesson-${lesson.id}.jpg`} alt="" loading="lazy" width={448} height={280} />
        <strong>{lesson.title[language.value]}</strong>
        <span>{lesson.summary[language.value]}</span>
      </button>
    </li>
  );

  return (
    <div class="gallery" role="region" aria-label={words("gallery")}>
      <nav>
        <img src="icon.svg" alt="" width={22} height={22} />
        <strong>shadekiln</strong>
        <span class="spacer" />
        <Button look="quiet" onClick={switchLanguage}>{language.value === "en" ? "中文" : "English"}</Button>
        <IconButton icon={isDark.value ? "sun" : "moon"} label={words("theme")} onClick={switchTheme} />
        <Button onClick={onClose}>{words(engine.state.workspace.value.input === null ? "toWorkbench" : "back")}</Button>
      </nav>
      <header>
        <h1>{words("headline")}</h1>
        <p>{words(host.kind === "site" ? "inSite" : "onDisk")}</p>
      </header>
      <ul class="gallery-starts">
        {starts.map(({ template, icon, name }) => start(icon, template, opener(template, () => startFrom(workbench, template, name))))}
        {start("upload", "files", { onClick: () => { workbench.run(importChosen(workbench, "files").then((paths) => paths.length > 0 ? welcomeFiles(workbench, paths).then(onClose) : undefined)); } })}
      </ul>
      {host.projects && <host.projects.List onOpen={onClose} />}
      {[...new Set(lessons.map(({ topic }) => topic))].map((topic) => (
        <section class="gallery-group" key={topic}>
          <header><h2>{words(topic)}</h2><p>{words(`${topic}Note`)}</p></header>
          <ul class="gallery-cards">{lessons.filter((lesson) => lesson.topic === topic).map(card)}</ul>
        </section>
      ))}
    </div>
  );
}
