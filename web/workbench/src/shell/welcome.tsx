import type { JSX } from "preact";
import { createFromTemplate } from "../files/creating.tsx";
import { drawableKinds } from "../files/kinds.ts";
import { askForPaste } from "../files/pasting.tsx";
import { Icon, type IconName } from "../ui/icon.tsx";
import { showShortcut } from "../ui/keys.ts";
import { useWorkbench } from "../workbench.ts";
import { isGalleryOpen } from "./arrangement.ts";
import { commandOf } from "./commands.ts";
import { Logo } from "./logo.tsx";
import { words } from "./words.ts";
import "./welcome.css";

function Start({ icon, title, text, onClick }: { icon: IconName; title: string; text: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" aria-label={title} aria-description={text} onClick={onClick}>
      <Icon name={icon} size={20} /><strong>{title}</strong><span>{text}</span>
    </button>
  );
}

/** Takes the picture's place while nothing is drawn. */
export function Welcome(): JSX.Element {
  const workbench = useWorkbench();
  return (
    <section class="panel welcome" aria-label={words("welcome")}>
      <Logo size={44} />
      <h2>{words("welcome")}</h2>
      <p class="dim">{words("welcomeText")}</p>
      <div>
        <Start icon="shader" title={words("newShader")} text={words("newShaderText")} onClick={() => { workbench.run(createFromTemplate(workbench, "surface")); }} />
        <Start icon="paste" title={words("pasteCode")} text={words("pasteCodeText", showShortcut("Ctrl+V"))} onClick={() => { workbench.run(askForPaste(workbench)); }} />
        <Start icon="folder" title={words("openOrDrop")} text={words("openOrDropText")} onClick={commandOf(workbench, "openFiles").run} />
        <Start icon="gallery" title={words("browse")} text={words("browseText")} onClick={() => { isGalleryOpen.value = true; }} />
      </div>
      {workbench.engine.state.files.value.some(({ kind }) => drawableKinds.includes(kind)) && <p class="dim">{words("orYourFiles")}</p>}
    </section>
  );
}
