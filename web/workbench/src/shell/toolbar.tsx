import type { JSX } from "preact";
import { newFileMenu } from "../files/creating.tsx";
import { nameOf } from "../files/kinds.ts";
import { words as fileWords } from "../files/words.ts";
import { isDark, switchLanguage, switchTheme } from "../ui/appearance.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { MenuButton } from "../ui/menu.tsx";
import { useWorkbench } from "../workbench.ts";
import { isGalleryOpen, isNarrow } from "./arrangement.ts";
import { CommandButton, menuItem } from "./command_button.tsx";
import { commandOf } from "./commands.ts";
import { Logo } from "./logo.tsx";
import { words } from "./words.ts";

function InputName(): JSX.Element {
  const { engine, host } = useWorkbench();
  const { name, input, hasUnsavedWork } = engine.state.workspace.value;
  return (
    <p class="input-name">
      {input !== null && <span class="clipped" data-tip={`${name}/${input}`}>{nameOf(input)}</span>}
      {hasUnsavedWork && host.kind !== "site" && <span class="unsaved-dot" role="img" aria-label={words("unsaved")} data-tip={words("unsaved")} />}
    </p>
  );
}

function SaveButton(): JSX.Element {
  const workbench = useWorkbench();
  const { label, keys, run } = commandOf(workbench, "save");
  const { hasUnsavedWork, saveTarget } = workbench.engine.state.workspace.value;
  return <Button look={hasUnsavedWork ? "primary" : "plain"} class="save-button" tip={saveTarget ?? label} shortcut={keys?.[0]} onClick={run}>{label}</Button>;
}

export function Toolbar(): JSX.Element {
  const workbench = useWorkbench();
  const { kind, Actions } = workbench.host;
  const hasDisk = kind !== "site";
  return (
    <header class="toolbar" inert={isGalleryOpen.value} aria-label={words("toolbar")}>
      {kind !== "editor" && (
        <>
          <h1><Logo size={20} /><span>shadekiln</span></h1>
          <Button look="quiet" icon="gallery" aria-label={words("gallery")} tip={words("galleryTip")} onClick={() => { isGalleryOpen.value = true; }}>
            <span>{words("gallery")}</span>
          </Button>
          <MenuButton icon="plus" label={fileWords("new")} entries={newFileMenu(workbench)}><span>{fileWords("new")}</span></MenuButton>
          <MenuButton icon="folder" label={words("open")} tip={words("openTip")} entries={[menuItem(workbench, "openFiles"), menuItem(workbench, "openFolder")]}>
            <span>{words("open")}</span>
          </MenuButton>
          <span class="divider" />
        </>
      )}
      <CommandButton name="undo" />
      <CommandButton name="redo" />
      <InputName />
      {Actions && <Actions />}
      {hasDisk && <SaveButton />}
      <span class="divider" />
      {!isNarrow() && (
        <>
          <div class="layout-buttons" role="group" aria-label={words("layout")}>
            {(["left", "code", "right"] as const).map((name) => <CommandButton name={name} />)}
          </div>
          <span class="divider" />
        </>
      )}
      <Button look="quiet" onClick={switchLanguage}>{words("otherLanguage")}</Button>
      <IconButton icon={isDark.value ? "sun" : "moon"} label={words(isDark.value ? "light" : "dark")} onClick={switchTheme} />
      <MenuButton icon="more" label={words("more")} entries={[
        hasDisk && menuItem(workbench, "saveAs"),
        hasDisk && menuItem(workbench, "reload"),
        !isNarrow() && menuItem(workbench, "stacked"),
        menuItem(workbench, "help"),
      ]} />
    </header>
  );
}
