import { useComputed } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { shownPicture } from "../picture/feed.ts";
import { IconButton } from "../ui/button.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { useWorkbench } from "../workbench.ts";
import { chosenTab, isDockOpen, show, type DockTab } from "./arrangement.ts";
import { MessageCount } from "./messages.tsx";
import { words } from "./words.ts";

function Timing(): JSX.Element {
  const text = useComputed(() => {
    const picture = shownPicture.value;
    return picture ? words("drawnIn", picture.width, picture.height, Math.round(picture.milliseconds)) : "";
  });
  const { device, input } = useWorkbench().engine.state.workspace.value;
  return <span class="timing clipped" data-tip={device} hidden={input === null}>{text}</span>;
}

/** Tabs, of which only the chosen one is rendered. The first is the usual one. */
export function Dock({ panels }: { panels: Partial<Record<DockTab, ComponentType | false>> }): JSX.Element {
  const isOpen = isDockOpen();
  const ids = (Object.keys(panels) as DockTab[]).filter((id) => panels[id]);
  const current = isOpen.value ? ids.find((id) => id === chosenTab.value) ?? ids[0] : undefined;
  const Content = current && panels[current];
  return (
    <section class="panel dock" aria-label={words("dock")}>
      <div class="bar">
        <Tabs label={words("panels")} current={current ?? null} onChange={show}
          tabs={ids.map((id) => ({ id, label: words(id), badge: id === "messages" && <MessageCount /> }))} />
        <Timing />
        <IconButton icon={isOpen.value ? "down" : "up"} label={words(isOpen.value ? "hideDock" : "showDock")} shortcut="Alt+4"
          onClick={() => { isOpen.value = !isOpen.value; }} />
      </div>
      {Content && <div role="tabpanel" aria-label={words(current)}><Content /></div>}
    </section>
  );
}
