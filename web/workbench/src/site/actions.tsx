import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { offerDownload } from "../ui/download.ts";
import { useWorkbench } from "../workbench.ts";
import { mostLinkCharacters, writeLink } from "./link.ts";
import type { Site } from "./site.ts";
import { words } from "./words.ts";
import { writeZip } from "./zip.ts";

/** It needs no engine, so work can be rescued from one that hangs. */
export async function download(site: Site): Promise<void> {
  const { workbench, pace } = site.run.value;
  const { engine } = workbench;
  const canAsk = engine.state.workspace.value.input !== null && pace.value === "fine" && engine.ending.value === null;
  // A scene with errors is refused, and its files are wanted all the same.
  const scene = canAsk ? await engine.call("makeSceneFile", {}).catch(() => null) : null;
  offerDownload(`${site.project.value.record.value.name || "shadekiln"}.zip`, writeZip(await site.files()));
  if (scene) workbench.tell(words("downloaded", scene.path));
}

export function Actions({ site }: { site: Site }): JSX.Element {
  const workbench = useWorkbench();
  const link = useSignal<string | null>(null);
  const isEmpty = workbench.engine.state.files.value.length === 0;
  const close = (): void => { link.value = null; };
  const share = async (): Promise<void> => { link.value = await writeLink(await site.shared()); };
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(link.value ?? "");
    close();
    workbench.tell(words("copied"));
  };
  return (
    <>
      <Button look="quiet" icon="download" tip={words("downloadTip")} disabled={isEmpty} onClick={() => { workbench.run(download(site)); }}>{words("download")}</Button>
      <Button look="primary" icon="link" tip={words("shareTip")} disabled={isEmpty} onClick={() => { workbench.run(share()); }}>{words("share")}</Button>
      {link.value !== null && (
        <Dialog title={words("share")} onClose={close} onSubmit={() => { workbench.run(copy()); }}
          actions={<Button type="submit" look="primary" icon="copy">{words("copy")}</Button>}>
          <p class="dim">{words("shareText", link.value.length.toLocaleString(), mostLinkCharacters.toLocaleString())}</p>
          <input class="input" readOnly aria-label={words("link")} value={link.value} onFocus={(event) => { event.currentTarget.select(); }} />
        </Dialog>
      )}
    </>
  );
}
