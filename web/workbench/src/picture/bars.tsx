import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { nameOf } from "../files/kinds.ts";
import type { Stage } from "../protocol/index.ts";
import { labelOfKey } from "../scene/labels.ts";
import { CommandButton, menuItem } from "../shell/command_button.tsx";
import { Select } from "../ui/inputs.tsx";
import { MenuButton } from "../ui/menu.tsx";
import { NumberInput } from "../ui/number_input.tsx";
import { useWorkbench } from "../workbench.ts";
import { shownPicture } from "./feed.ts";
import { pacerOf } from "./pacer.ts";
import { fillsPanel, isSharp, showsMarks } from "./tools.ts";
import { words } from "./words.ts";

const stages: Stage[] = ["studio", "empty", "thumbnail", "sky-thumbnail"];
const builtInMeshes = ["sphere", "cube", "capsule", "cylinder", "plane", "quad"];

function StageChoice(): JSX.Element | null {
  const workbench = useWorkbench();
  const { workspace, files } = workbench.engine.state;
  const { stage } = workspace.value;
  if (!stage) return null;
  const meshes = [
    { value: "", label: words("usualMesh") },
    ...builtInMeshes.map((value) => ({ value, label: labelOfKey(value, "mesh") })),
    ...files.value.filter((file) => file.kind === "model").map(({ path }) => ({ value: path, label: nameOf(path) })),
  ];
  return (
    <>
      <Select label={words("stage")} tip={words("stageTip")} value={stage.kind} options={stages.map((value) => ({ value, label: words(value) }))}
        onChange={(kind) => { workbench.send("setStage", { ...stage, kind }); }} />
      <Select label={words("mesh")} tip={words("meshTip")} value={stage.mesh} options={meshes}
        onChange={(mesh) => { workbench.send("setStage", { ...stage, mesh }); }} />
    </>
  );
}

function CameraChoice(): JSX.Element | null {
  const workbench = useWorkbench();
  const { hierarchy, playback } = workbench.engine.state;
  const cameras = useComputed(() => hierarchy.value.filter((node) => node.kind === "camera")).value;
  const { camera } = playback.value;
  if (cameras.length < 2 || camera === null) return null;
  return (
    <Select label={words("camera")} tip={words("cameraTip")} value={camera} options={cameras.map(({ id, name }) => ({ value: id, label: name }))}
      onChange={(id) => { workbench.send("useCamera", { id }); }} />
  );
}

export function ToolBar(): JSX.Element {
  return (
    <div class="bar picture-bar" role="group" aria-label={words("tools")}>
      {(["select", "move", "turn", "scale", "inspect"] as const).map((name) => <CommandButton name={name} />)}
      <span class="spacer" />
      <StageChoice />
      <CameraChoice />
    </div>
  );
}

function Clock(): JSX.Element {
  const workbench = useWorkbench();
  const time = useComputed(() => Number((shownPicture.value?.time ?? 0).toFixed(2))).value;
  return (
    <NumberInput label={words("time")} prefix="t" value={time} decimals={2} least={0} step={0.1}
      onChange={(next) => { pacerOf(workbench).pace("time", () => { workbench.send("setTime", { time: next }); }); }} />
  );
}

export function PlayBar(): JSX.Element {
  const workbench = useWorkbench();
  return (
    <div class="bar picture-bar" role="group" aria-label={words("playback")}>
      <CommandButton name="rewind" />
      <CommandButton name="play" />
      <CommandButton name="step" />
      <Clock />
      <span class="spacer" />
      <CommandButton name="turntable" />
      <CommandButton name="resetView" />
      <CommandButton name="keepView" />
      <CommandButton name="screenshot" />
      <MenuButton icon="more" label={words("viewOptions")} entries={[
        menuItem(workbench, "frameSelection"),
        { label: words("marks"), isChecked: showsMarks.value, run: () => { showsMarks.value = !showsMarks.value; } },
        { label: words("fills"), isChecked: fillsPanel.value, run: () => { fillsPanel.value = !fillsPanel.value; } },
        devicePixelRatio > 1 && { label: words("sharp"), isChecked: isSharp.value, run: () => { isSharp.value = !isSharp.value; } },
      ]} />
    </div>
  );
}
