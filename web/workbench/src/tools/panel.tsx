import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import type { Calls, Message, Path, ToolAnswers, ToolControl, ToolForm, ToolValue } from "../protocol/index.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/inputs.tsx";
import { useWorkbench } from "../workbench.ts";
import { Control } from "./control.tsx";
import { words } from "./words.ts";
import "./tools.css";

function Messages({ messages }: { messages: Message[] }): JSX.Element {
  return <>{messages.map(({ severity, file, line, text }) => <p class={`tool-message ${severity}`}>{file && line ? `${file}:${String(line)}: ${text}` : text}</p>)}</>;
}

/** The window or the wizard of an editor script. The engine runs the script anew after each answer, to see what it shows then. */
export function ToolPanel({ path }: { path: Path }): JSX.Element {
  const workbench = useWorkbench();
  const { engine } = workbench;
  const menuItem = useSignal<string | undefined>(undefined);
  const values = useSignal<Record<string, ToolValue>>({});
  const form = useSignal<ToolForm | null>(null);
  const outcome = useSignal<Calls["runTool"]["result"] | null>(null);
  const isDescribing = useSignal(false);
  const isRunning = useSignal(false);

  /** Only for the controls that are shown. An empty reference is left unanswered. */
  const answers = (): ToolAnswers => {
    const given: ToolAnswers = { path, menuItem: menuItem.peek(), values: {}, files: {} };
    for (const { label, kind, isEnabled } of form.peek()?.controls ?? []) {
      const value = values.peek()[label];
      if (value === undefined || !isEnabled || (value === "" && kind !== "text")) continue;
      const file = kind === "text" || kind === "choice" ? undefined : engine.state.files.peek().find((each) => each.path === value);
      if (file) given.files[label] = file.path;
      else given.values[label] = value;
    }
    return given;
  };

  // Answers that come while the engine is at work are described together afterwards.
  const describe = async (): Promise<void> => {
    isDescribing.value = true;
    try {
      for (let described = ""; described !== JSON.stringify(answers());) {
        described = JSON.stringify(answers());
        form.value = await engine.call("describeTool", answers());
      }
    } finally {
      isDescribing.value = false;
    }
  };
  useSignalEffect(() => values.subscribe(() => { if (!isDescribing.peek()) workbench.run(describe()); }));

  const press = (button?: string) => () => {
    isRunning.value = true;
    outcome.value = null;
    workbench.run(engine.call("runTool", { ...answers(), button })
      .then((result) => { outcome.value = result; }).finally(() => { isRunning.value = false; }));
  };
  const row = (control: ToolControl): JSX.Element => {
    const { label, isEnabled } = control;
    if (!("value" in control)) {
      return control.kind === "label" ? <p class="dim">{label}</p>
        : <Button key={label} look="primary" disabled={!isEnabled || isRunning.value} onClick={press(label)}>{label}</Button>;
    }
    return (
      <fieldset key={label} class="tool-field" disabled={!isEnabled}>
        <span class="clipped">{label}</span>
        <div>
          <Control field={{ ...control, value: values.value[label] ?? control.value } as typeof control}
            onChange={(value) => { values.value = { ...values.value, [label]: value }; }} />
        </div>
      </fieldset>
    );
  };

  if (!form.value) return <p class="dim">{words("running")}</p>;
  const { menuItems, controls, messages } = form.value;
  const isChosen = menuItems.length === 1 || menuItem.value !== undefined;
  const written = outcome.value?.paths ?? [];
  return (
    <div class="tool" aria-busy={isDescribing.value}>
      {menuItems.length === 1 && <h3>{menuItems[0]}</h3>}
      {menuItems.length > 1 && (
        <Select label={words("menuItem")} value={menuItem.value ?? words("choose")} options={menuItems.map((value) => ({ value, label: value }))}
          onChange={(value) => { menuItem.value = value; values.value = {}; }} />
      )}
      {controls.map(row)}
      {isChosen && !controls.some(({ kind }) => kind === "button") && <Button look="primary" disabled={isRunning.value} onClick={press()}>{words("run")}</Button>}
      <div role="status">
        <Messages messages={outcome.value?.messages ?? messages} />
        {isRunning.value && <p class="dim">{words("running")}</p>}
        {written.length > 0 && <p class="tool-message written">{words("wrote", written.join(", "))} {written.some((each) => /\.(cubemap|png|jpg|exr)$/.test(each)) && words("useIt")}</p>}
        {outcome.value && written.length === 0 && <p class="dim">{words("wroteNothing")}</p>}
      </div>
    </div>
  );
}
