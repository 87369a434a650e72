import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { IconButton } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { ask, NameField } from "../ui/questions.tsx";
import { language } from "../words.ts";
import { useWorkbench } from "../workbench.ts";
import type { Site } from "./site.ts";
import { listRecords, type ProjectRecord, removeProject, whileClaimed, writeProject } from "./storage.ts";
import { words } from "./words.ts";

async function changeClosed(id: string, change: (record: ProjectRecord) => Promise<void>): Promise<void> {
  if (!await whileClaimed(id, change)) throw new Error(words("openElsewhere"));
}

/** The gallery's list of what is stored. */
export function Projects({ site, onOpen }: { site: Site; onOpen: () => void }): JSX.Element | null {
  const workbench = useWorkbench();
  const stored = useSignal<ProjectRecord[]>([]);
  const refresh = async (): Promise<void> => { stored.value = await listRecords(); };
  useEffect(() => { workbench.run(refresh()); }, []);

  const project = site.project.value;
  const current = project.record.value;
  const others = stored.value.filter(({ id, isUntouched, paths }) => id !== current.id && !isUntouched && paths.length > 0);
  const records = project.files.size > 0 ? [current, ...others] : others;

  const rename = async ({ id, name: old }: ProjectRecord): Promise<void> => {
    const answer = await ask({ title: words("rename"), action: words("rename"), fields: <NameField label={words("projectName")} name="name" value={old} /> });
    const name = answer?.name?.trim();
    if (!name) return;
    if (id === current.id) project.update({ name, isUntouched: false });
    else await changeClosed(id, (record) => writeProject({ ...record, name }, []));
    await refresh();
  };
  const remove = async ({ id, name }: ProjectRecord): Promise<void> => {
    if (!await ask({ title: words("removeNamed", name), text: words("removeText"), action: words("remove") })) return;
    if (id === current.id) {
      project.update({ isUntouched: true });
      await site.begin("", () => Promise.resolve());
    } else {
      await changeClosed(id, removeProject);
    }
    stored.value = stored.value.filter((record) => record.id !== id);
  };

  return records.length === 0 ? null : (
    <section class="gallery-group">
      <header><h2>{words("projects")}</h2><p>{words("projectsNote")}</p></header>
      <ul class="projects">
        {records.map((record) => (
          <li key={record.id}>
            <button type="button" onClick={() => { workbench.run(site.open(record.id).then(onOpen)); }}>
              {record.thumbnail ? <img src={record.thumbnail} alt="" /> : <Icon name="folder" size={22} />}
              <strong class="clipped">{record.name || words("untitled")}</strong>
              <span class="clipped">
                {record.id === current.id ? words("isOpen") : new Date(record.changedAt).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" })}
              </span>
            </button>
            <IconButton icon="pencil" label={words("rename")} onClick={() => { workbench.run(rename(record)); }} />
            <IconButton icon="trash" label={words("removeNamed", record.name)} onClick={() => { workbench.run(remove(record)); }} />
          </li>
        ))}
      </ul>
    </section>
  );
}
