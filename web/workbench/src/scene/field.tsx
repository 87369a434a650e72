import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { pacerOf } from "../picture/pacer.ts";
import type { Field, FieldValue } from "../protocol/index.ts";
import { IconButton } from "../ui/button.tsx";
import { ColorInput } from "../ui/color_input.tsx";
import { Checkbox, Select, TextInput } from "../ui/inputs.tsx";
import { NumberInput, Slider } from "../ui/number_input.tsx";
import { useWorkbench } from "../workbench.ts";
import { labelOfKey, tipOfKey } from "./labels.ts";
import { LayersInput } from "./layers_input.tsx";
import { ReferenceInput } from "./reference_input.tsx";
import { words } from "./words.ts";

type OnChange = (value: FieldValue, gesture?: number) => void;

const angleKeys = ["rotation", "spin"];

/** A long name from a script may wrap between its words. */
function breakable(name: string): JSX.Element[] {
  return name.split(/(?<=[a-z])(?=[A-Z])/).map((part) => <>{part}<wbr /></>);
}

function Control({ field, label, group, onChange }: { field: Field; label: string; group: string; onChange: OnChange }): JSX.Element {
  switch (field.kind) {
    case "switch":
      return <Checkbox label={label} value={field.value} onChange={onChange} />;
    case "text":
      return <TextInput label={label} value={field.value} onChange={onChange} />;
    case "number": {
      const { value, isWhole, least, most, power } = field;
      const shared = { value, isWhole, least, most, onChange };
      return <>{power !== undefined && <Slider label={words("slider", label)} power={power} {...shared} />}<NumberInput label={label} {...shared} /></>;
    }
    case "vector": {
      const letters = field.key === "viewport" ? "XYWH" : "XYZW";
      return (
        <>
          {field.value.map((part, index) => (
            <NumberInput label={`${label} ${letters.charAt(index)}`} prefix={letters.charAt(index)} value={part} step={angleKeys.includes(field.key) ? 2.5 : 0.1}
              onChange={(next, gesture) => { onChange(field.value.with(index, next), gesture); }} />
          ))}
        </>
      );
    }
    case "color":
      return <ColorInput label={label} value={field.value} isHdr={field.isHdr} onChange={onChange} />;
    case "choice": {
      const options = field.options.map((value) => ({ value, label: field.areKeys ? labelOfKey(value, field.key) : value }));
      return <Select label={label} value={field.value} options={options} onChange={onChange} />;
    }
    case "layers":
      return <LayersInput label={label} value={field.value} onChange={onChange} />;
    case "reference":
      return <ReferenceInput label={label} field={field} placeholder={group === "add" ? words("choose") : undefined} onChange={onChange} />;
  }
}

/** `group` is its group's key. `owner` names the field that an indented one belongs to. */
export function FieldRow({ field, group, owner }: { field: Field; group: string; owner?: string }): JSX.Element {
  const workbench = useWorkbench();
  const { id } = field;
  const form = workbench.engine.state.form.value;
  /** Shown until the engine has answered, so that a control never jumps back under the hand. */
  const unanswered = useSignal<{ value: FieldValue } | null>(null);
  const label = field.label ?? labelOfKey(field.key, group);
  const name = owner ? `${owner} ${label}` : label;

  const change: OnChange = (value, gesture) => {
    const edit = unanswered.value = { value };
    const pacer = pacerOf(workbench);
    pacer.pace(id, () => {
      workbench.run(workbench.engine.call("setField", { form, id, value, gesture }).finally(() => { if (unanswered.value === edit) unanswered.value = null; }));
    });
    if (gesture === undefined) pacer.flush();
  };
  const reset = (event: Event): void => {
    event.preventDefault();
    // The button goes away, so the focus moves to the field.
    (event.currentTarget as Element).parentElement?.querySelector<HTMLElement>("input, select, button")?.focus();
    if (field.isSet) workbench.send("resetField", { form, id });
  };

  return (
    <>
      {field.headers?.map((header) => <h4>{header}</h4>)}
      <div class="field" data-kind={field.kind} data-parts={field.kind === "vector" ? field.value.length : undefined}
        data-set={field.isSet ? "" : undefined} data-indented={field.isIndented ? "" : undefined}>
        <span class="field-label" data-tip={field.label === undefined ? tipOfKey(field.key) : field.key || undefined} onContextMenu={reset}>
          {breakable(label)}
        </span>
        <div class="field-control"><Control field={{ ...field, ...unanswered.value } as Field} label={name} group={group} onChange={change} /></div>
        {field.isSet && <IconButton icon="reset" class="field-reset" label={words("reset", name)} onClick={reset} />}
      </div>
    </>
  );
}
