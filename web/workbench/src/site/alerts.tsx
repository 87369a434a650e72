import type { JSX } from "preact";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { download } from "./actions.tsx";
import type { Site } from "./site.ts";
import { words } from "./words.ts";

/** What is wrong with the engine or the storage, and the way out. */
export function Alerts({ site }: { site: Site }): JSX.Element {
  const { workbench, pace } = site.run.value;
  const ending = workbench.engine.ending.value;
  const failure = site.project.value.failure.value;
  const alert = (text: string, action: string, work: () => Promise<void>): JSX.Element => (
    <div class="site-alert" role="alert">
      <Icon name="warning" />
      <p>{text}</p>
      <Button look="primary" onClick={() => { workbench.run(work()); }}>{action}</Button>
    </div>
  );
  return (
    <>
      {pace.value === "stuck" && alert(words("busy"), words("stop"), () => site.restart())}
      {ending === null && site.isHolding.value && alert(words("held"), words("drawAgain"), () => site.drawAgain())}
      {failure !== null && alert(words("notStored", failure), words("download"), () => download(site))}
    </>
  );
}
