import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Draw, DrawGroup, FrameDraws } from "../protocol/index.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { EmptyState } from "../ui/empty_state.tsx";
import type { IconName } from "../ui/icon.tsx";
import { clamp } from "../ui/numbers.ts";
import { Tree } from "../ui/tree.tsx";
import type { TreeRow } from "../ui/tree_rows.ts";
import { language } from "../words.ts";
import { useWorkbench } from "../workbench.ts";
import { Fact, LabelFacts, nameOf } from "./facts.tsx";
import { debuggerOf } from "./state.ts";
import { describe, Targets } from "./targets.tsx";
import { frameWords, words } from "./words.ts";
import "./panel.css";
import "./frame_panel.css";

interface DrawRow extends TreeRow {
  /** Of a group, its last. */
  draw: number;
  detail: string;
}

const faces = ["+X", "−X", "+Y", "−Y", "+Z", "−Z"];

function placeOf({ camera, light, names: [name], purpose, isCube, face }: DrawGroup): string {
  const showsName = purpose === "objects" || purpose === "effect";
  return [light || camera, showsName && name && `→ ${name}`, isCube && frameWords("face", faces[face] ?? "")].filter(Boolean).join(" ");
}

function iconOf({ purpose }: DrawGroup): IconName {
  if (purpose === "shadowMap" || purpose === "screenShadows" || purpose === "lights") return "light";
  return purpose === "objects" ? "camera" : "layers";
}

function rowsOf({ groups, draws }: FrameDraws): DrawRow[] {
  const lastOfGroup = new Map(draws.map(({ group }, index) => [group, index]));
  return draws.flatMap((draw, index) => {
    const label = draw.isBuiltIn && draw.object === "image effect" ? draw.shader : nameOf(draw);
    const row: DrawRow = { key: String(index), label, icon: "object", depth: 1, draw: index, detail: draw.pass === "ForwardAdd" ? `+ ${draw.light}` : "" };
    const group = groups[draw.group];
    if (!group || draws[index - 1]?.group === draw.group) return row;
    const last = lastOfGroup.get(draw.group) ?? index;
    return [{ key: `group ${String(draw.group)}`, label: frameWords(group.purpose), icon: iconOf(group), depth: 0, draw: last, detail: placeOf(group) }, row];
  });
}

function DrawDetails({ frame, draw }: { frame: FrameDraws; draw: Draw }): JSX.Element {
  const group = frame.groups[draw.group];
  return (
    <div class="frame-details">
      <dl class="debug-facts">
        <LabelFacts label={draw} />
        <Fact name={words("triangles")}>{draw.triangles}</Fact>
        {group && <Fact name={frameWords("target")}>{[...group.names, describe(group)].join(", ")}</Fact>}
        <Fact name={frameWords("state")}>{draw.state.map((command) => <code class="frame-command">{command}</code>)}</Fact>
      </dl>
      {draw.reads.length > 0 && <div><p class="debug-remark">{frameWords("reads")}</p><Targets frame={frame} shown={draw.reads} /></div>}
    </div>
  );
}

function AllTargets({ frame }: { frame: FrameDraws }): JSX.Element {
  if (frame.targets.length === 0) return <EmptyState icon="layers" text={`${frameWords("onlyPicture")} ${frameWords("howToStep")}`} />;
  // Those that are read last matter most to the picture.
  const shown = frame.targets.map(({ names }, target) => ({ name: names.join(", "), target })).reverse();
  return <div class="frame-details"><div><p class="debug-remark">{frameWords("onTheWay")}</p><Targets frame={frame} shown={shown} /></div></div>;
}

function Stepper({ frame }: { frame: FrameDraws }): JSX.Element {
  const workbench = useWorkbench();
  const debug = debuggerOf(workbench);
  const view = workbench.engine.state.debugView.value?.view;
  const rows = useMemo(() => rowsOf(frame), [frame, language.value]);
  const [key, setKey] = useState<string | null>(null);
  useEffect(() => { if (view?.kind !== "draw" && view?.kind !== "target") setKey(null); }, [view?.kind]);

  const count = frame.draws.length;
  const index = rows.find((row) => row.key === key)?.draw;
  const choose = (row: Pick<DrawRow, "key" | "draw">): void => {
    setKey(row.key);
    debug.show({ kind: "draw", index: row.draw, attachment: view?.kind === "draw" ? view.attachment : 0 });
  };
  const goTo = (draw: number): void => { choose({ key: String(clamp(draw, 0, count - 1)), draw: clamp(draw, 0, count - 1) }); };
  const draw = frame.draws[index ?? -1];
  return (
    <div class="debug-panel">
      <div class="bar frame-bar">
        <IconButton icon="left" label={frameWords("previous")} onClick={() => { goTo((index ?? count) - 1); }} />
        <input type="range" min={0} max={count - 1} value={index ?? count - 1} aria-label={frameWords("step")}
          onInput={(event) => { goTo(event.currentTarget.valueAsNumber); }} />
        <IconButton icon="right" label={frameWords("next")} onClick={() => { goTo((index ?? -1) + 1); }} />
        <span class="dim frame-count">{words("someOf", (index ?? count - 1) + 1, count)}</span>
        <Button look="quiet" icon="gallery" isPressed={!draw} onClick={() => { setKey(null); debug.show(null); }}>{frameWords("allTargets")}</Button>
      </div>
      <div class="debug-columns">
        <div class="debug-side frame-side">
          <Tree label={frameWords("draws")} rows={rows} current={key} onCurrent={choose} menuOf={() => []} attributesOf={() => ({})}
            contentOf={(row) => <span class="clipped">{row.label} <span class="dim">{row.detail}</span></span>} />
          {frame.lacksScriptDraws && <p class="debug-remark">{frameWords("lacksScriptDraws")}</p>}
          {frame.isCut && <p class="debug-remark">{frameWords("moreDraws")}</p>}
        </div>
        {draw ? <DrawDetails frame={frame} draw={draw} /> : <AllTargets frame={frame} />}
      </div>
    </div>
  );
}

/** The engine lists the draws only while this is mounted. */
export function FramePanel(): JSX.Element {
  const workbench = useWorkbench();
  const { engine } = workbench;
  useEffect(() => {
    workbench.send("watchDraws", { isOn: true });
    return () => { workbench.send("watchDraws", { isOn: false }); };
  }, []);
  const frame = engine.state.frameDraws.value;
  if (!frame?.draws.length) return <EmptyState icon="layers" text={frame ? frameWords("noDraws") : words("tracing")} />;
  return <Stepper frame={frame} />;
}
