import { render } from "preact";
import { mount } from "../shell/app.tsx";
import { isGalleryOpen } from "../shell/arrangement.ts";
import { type Host, Workbench } from "../workbench.ts";
import { Actions } from "./actions.tsx";
import { Alerts } from "./alerts.tsx";
import { isProjectLink, readLink } from "./link.ts";
import { Projects } from "./projects.tsx";
import { Site, type StartEngine } from "./site.ts";
import { sweep } from "./storage.ts";
import "./site.css";

/** The link leaves the address at once, so that a reload comes back to the project and does not make another. */
async function followLink(site: Site): Promise<void> {
  const { hash } = location;
  if (!isProjectLink(hash)) return;
  history.replaceState(null, "", location.pathname + location.search);
  await site.openShared(await readLink(hash));
  isGalleryOpen.value = false;
}

export async function startSite(element: HTMLElement, startEngine: StartEngine): Promise<void> {
  const host: Host = {
    kind: "site",
    Actions: () => <Actions site={site} />,
    projects: { List: ({ onOpen }) => <Projects site={site} onOpen={onOpen} />, begin: (name, fill) => site.begin(name, fill) },
  };
  const site: Site = await Site.start(startEngine, (engine) => new Workbench(engine, host));

  site.run.subscribe(({ workbench }) => {
    render(null, element);
    mount(element, workbench);
    isGalleryOpen.value = !site.isHolding.peek() && !site.hasEarlierProject && !isProjectLink(location.hash);
  });
  render(<Alerts site={site} />, document.body.appendChild(Object.assign(document.createElement("div"), { className: "site-alerts" })));

  // The page is there by now, so whatever a project does to the engine, Stop can be pressed.
  const arrive = async (): Promise<void> => {
    try {
      await (isProjectLink(location.hash) ? followLink(site) : site.reopen());
    } finally {
      if (site.project.peek().files.size === 0) isGalleryOpen.value = true;
    }
  };
  site.run.peek().workbench.run(arrive().then(sweep));
  addEventListener("hashchange", () => { site.run.peek().workbench.run(followLink(site)); });
  addEventListener("beforeunload", (event) => { if (site.project.peek().failure.peek() !== null) event.preventDefault(); });
}
