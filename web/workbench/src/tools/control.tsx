import type { JSX } from "preact";
import type { State, ToolControl, ToolValue } from "../protocol/index.ts";
import { IconButton } from "../ui/button.tsx";
import { ColorInput } from "../ui/color_input.tsx";
import { Checkbox, Select } from "../ui/inputs.tsx";
import { NumberInput, Slider } from "../ui/number_input.tsx";
import { useWorkbench, type Workbench } from "../workbench.ts";
import { words } from "./words.ts";

type Field = Extract<ToolControl, { value: unknown }>;
type ReferenceKind = Extract<Field, { kind: "node" | "material" | "texture" | "cube" | "shader" | "mesh" }>["kind"];

function choicesOf({ engine: { state } }: Workbench, kind: ReferenceKind): string[] {
  const filesThat = (fit: (file: State["files"][number]) => boolean): string[] => state.files.value.filter(fit).map(({ path }) => path);
  switch (kind) {
    case "node": return state.hierarchy.value.map(({ name }) => name);
    case "material": return [...state.assets.value.filter((asset) => asset.kind === kind).map(({ name }) => name), ...filesThat((file) => file.kind === kind)];
    case "texture": return filesThat((file) => file.kind === "picture" || /\.(cubemap|rendertexture)$/i.test(file.path));
    case "cube": return filesThat((file) => /\.cubemap$/i.test(file.path));
    case "shader": return filesThat((file) => file.kind === kind);
    case "mesh": return filesThat((file) => file.kind === "model");
  }
}

export function Control({ field, onChange }: { field: Field; onChange: (value: ToolValue) => void }): JSX.Element {
  const workbench = useWorkbench();
  const { label } = field;
  const optionsOf = (names: string[]): { value: string; label: string }[] => names.map((name) => ({ value: name, label: name || words("none") }));
  const makeCubemap = async (): Promise<void> => { onChange((await workbench.engine.call("createFile", { template: "cubemap", name: "NewCubemap" })).path); };

  switch (field.kind) {
    case "switch": return <Checkbox label={label} value={field.value} onChange={onChange} />;
    case "whole": case "number": {
      const props = { label, value: field.value, isWhole: field.kind === "whole", least: field.range?.[0], most: field.range?.[1], onChange };
      return <>{field.range && <Slider {...props} />}<NumberInput {...props} /></>;
    }
    // A tool may enable its button as soon as there is any text.
    case "text": return <input class="input" aria-label={label} spellcheck={false} value={field.value} onInput={(event) => { onChange(event.currentTarget.value); }} />;
    case "color": return <ColorInput label={label} value={field.value} isHdr={false} onChange={onChange} />;
    case "vector": return (
      <>
        {field.value.map((number, index) => (
          <NumberInput label={`${label} ${"XYZW".charAt(index)}`} prefix={"XYZW".charAt(index)} value={number} onChange={(next) => { onChange(field.value.with(index, next)); }} />
        ))}
      </>
    );
    case "choice": return <Select label={label} value={field.value} options={optionsOf(field.options)} onChange={onChange} />;
    case "unsupported": return <span class="dim">{words("unsupported")}</span>;
    default: return (
      <>
        <Select label={label} value={field.value} options={optionsOf(["", ...choicesOf(workbench, field.kind)])} onChange={onChange} />
        {field.kind === "cube" && <IconButton icon="plus" label={words("newCubemap")} onClick={() => { workbench.run(makeCubemap()); }} />}
      </>
    );
  }
}
