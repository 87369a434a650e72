import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { dropTarget } from "../files/dropping.ts";
import { paint } from "../picture/feed.ts";
import type { AssetKind, Field, Reference } from "../protocol/index.ts";
import { IconButton } from "../ui/button.tsx";
import { Icon, type IconName } from "../ui/icon.tsx";
import { useWorkbench } from "../workbench.ts";
import { nameOfReference, ReferencePicker } from "./reference_picker.tsx";
import { followedLink } from "./selection.ts";
import { words } from "./words.ts";

const assetIcons: Record<AssetKind, IconName> = {
  material: "material", shader: "shader", texture: "picture", cube: "probe", target: "picture", mesh: "object", script: "script", node: "empty",
};

function Thumbnail({ id, version }: { id: string; version: string }): JSX.Element {
  const { engine } = useWorkbench();
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // The selection may have moved on meanwhile, and then there is nothing to show.
    engine.callForBytes("previewField", { id }).then(({ result, bytes }) => { if (ref.current) paint(ref.current, result, bytes); }, () => undefined);
  }, [id, version]);
  return <canvas ref={ref} class="thumbnail" />;
}

interface Props {
  label: string;
  field: Field & { kind: "reference" };
  /** What it says in place of "None". */
  placeholder?: string;
  onChange: (value: Reference) => void;
}

export function ReferenceInput({ label, field, placeholder, onChange }: Props): JSX.Element {
  const workbench = useWorkbench();
  const { id, value, accepts, opens, preview } = field;
  const picking = useSignal<{ anchor: Element; choices: Reference[] } | null>(null);
  const name = value.source === "none" && placeholder ? placeholder : nameOfReference(value, accepts);

  const pick = async (anchor: Element): Promise<void> => {
    picking.value = picking.value ? null : { anchor, choices: await workbench.engine.call("fieldChoices", { id }) };
  };
  const open = (): void => {
    if (opens?.kind === "file") {
      workbench.showCode({ path: opens.path });
    } else if (opens) {
      followedLink.value = { from: workbench.engine.state.selection.value, to: opens };
      workbench.send("select", { selection: opens });
    }
  };

  return (
    <>
      <button type="button" class="input reference" aria-label={label} aria-description={name} aria-haspopup="dialog" aria-expanded={picking.value !== null}
        data-tip={value.source === "none" ? words("chooseTip") : value.name} data-empty={value.source === "none" ? "" : undefined}
        onClick={(event) => { workbench.run(pick(event.currentTarget)); }}
        {...dropTarget(workbench, {
          accepts: ({ node }) => (node !== undefined) === (accepts === "node"),
          onDrop: ([item]) => { if (item) onChange(item.asset); },
        })}>
        {preview ? <Thumbnail id={id} version={preview} /> : <Icon name={assetIcons[accepts]} size={14} />}
        <span class="clipped">{name}</span>
        <Icon name="down" size={12} />
      </button>
      {opens && <IconButton icon={opens.kind === "file" ? "code" : "jump"} label={words(opens.kind === "file" ? "openCode" : "openSettings", name)} onClick={open} />}
      {picking.value && (
        <ReferencePicker {...picking.value} label={label} value={value} accepts={accepts} onChoose={onChange} onClose={() => { picking.value = null; }} />
      )}
    </>
  );
}
